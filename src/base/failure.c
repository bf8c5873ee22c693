#include "base/failure.h"

#include <stdarg.h>
#include <stdio.h>

void failure_set(Failure *failure, FailureKind kind, const char *format, ...)
{
    if (!failure)
        return;
    Failure fresh = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.text, sizeof fresh.text, format, arguments);
    va_end(arguments);
    *failure = fresh;
}
