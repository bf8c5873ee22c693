#include "cli/tables.h"

#include "cli/output.h"
#include "cli/report.h"
#include "generate/header.h"
#include "pipeline/verify.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool open_table(const char *path, Table *table, Failure *failure)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(failure, FAILED_TROUBLE, "%s", strerror(errno));
    return table_open(table, file, failure);
}

void describe_table(FILE *file, const Layout *layout, uint64_t size)
{
    fprintf(file, "%ux%u, %s, %u tour%s, %u start%s without a tour, %" PRIu64 " bytes",
            layout->board.rows, layout->board.cols,
            layout->kind == LAYOUT_FULL ? "full" : "compact", layout->tours,
            layout->tours == 1 ? "" : "s", layout->unanswered, layout->unanswered == 1 ? "" : "s",
            size);
}

static int generate_from(const Table *table, const Arguments *arguments, Generate *generate)
{
    const char *path = arguments->operands[0];
    Failure failure;
    Output output;
    if (!header_check_size(&table->layout, &failure) || !verify_table(table, NULL, &failure))
        return report(path, failure.text);
    if (!output_open(&output, option_or(arguments, OPTION_OUTPUT, "-"), table->file))
        return STATUS_TROUBLE;
    if (!generate(output.file, table, arguments, &failure))
        return report(path, failure.text);
    return outputs_commit(&output, 1) ? STATUS_YES : STATUS_TROUBLE;
}

int generate_from_table(const Arguments *arguments, Generate *generate)
{
    Table table;
    Failure failure;
    if (!open_table(arguments->operands[0], &table, &failure))
        return report(arguments->operands[0], failure.text);
    int status = generate_from(&table, arguments, generate);
    table_close(&table);
    return status;
}
