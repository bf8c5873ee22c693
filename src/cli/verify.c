#include "pipeline/verify.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/tables.h"

#include <limits.h>

static bool verify_file(const char *path, Failure *failure)
{
    Table table;
    if (!open_table(path, &table, failure))
        return false;
    progress_begin();
    bool sound = verify_table(&table, progress_show, failure);
    progress_clear();
    if (sound) {
        printf("%s: ok: ", path);
        describe_table(stdout, &table.layout, table.size);
        putchar('\n');
    }
    table_close(&table);
    return sound;
}

static int run(const Arguments *arguments)
{
    Status worst = STATUS_YES;
    for (int i = 0; i < arguments->count; i++) {
        Failure failure;
        if (verify_file(arguments->operands[i], &failure))
            continue;
        report(arguments->operands[i], failure.text);
        if (worst != STATUS_TROUBLE)
            worst = failure.kind == FAILED_WRONG ? STATUS_NO : STATUS_TROUBLE;
    }
    return (int)worst;
}

const Command verify_command = {
    .name = "verify",
    .summary = "Check every byte and every tour of tables",
    .usage = "verify TABLE...",
    .help = "Exits 1 if a file is not a right table, and 2 if it cannot be read.\n\n"
            "Example:\n  ktour verify tours.bin\n",
    .required = {"TABLE"},
    .most_operands = INT_MAX,
    .run = run,
};
