#include "generate/languages.h"

#include <string.h>

const Language *language_named(const char *name, Failure *failure)
{
    static const Language *const languages[] = {&language_c, &language_js, &language_python,
                                                nullptr};
    for (const Language *const *language = languages; *language; language++)
        if (strcmp(name, (*language)->name) == 0)
            return *language;
    failure_set(failure, FAILED_MALFORMED, "'%.40s' is not a language; choose c, js or python",
                name);
    return nullptr;
}
