#include "cli/tables.h"

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/settings.h"
#include "generate/arrays.h"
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

void describe_table(FILE *file, const Table *table)
{
    const Layout *layout = &table->layout;
    Board board = layout->board;
    uint32_t holes = board_area(board) - board.length, tours = layout_tours(layout);
    uint32_t unanswered = board.length - layout_answered_starts(layout);
    fprintf(file, "%ux%u", board.rows, board.cols);
    if (holes > 0)
        fprintf(file, " with %u hole%s", holes, plural(holes));
    fprintf(file, ", %s%s", layout->kind == LAYOUT_FULL ? "full" : "compact",
            layout->demands.closed ? ", closed" : "");
    if (layout->demands.end != NO_SQUARE)
        fprintf(file, ", end %u", number_of(board, layout->demands.end));
    if (layout->demands.seed != 0)
        fprintf(file, ", seed %u", layout->demands.seed);
    fprintf(file, ", %u tour%s, %u start%s without a tour, %" PRIu64 " bytes", tours, plural(tours),
            unanswered, plural(unanswered), table->size);
}

static int generate_from(const Table *table, const Arguments *arguments, Generate *generate)
{
    const char *path = arguments->operands[0];
    Team team;
    Style style;
    Output output;
    Failure failure;
    if (!parse_team(arguments, nullptr, &team, &failure) ||
        !parse_style(arguments, true, &style, &failure))
        return report_failure(nullptr, &failure);
    progress_begin();
    if (!arrays_fit(&table->layout, &failure) || !verify_table(&team, table, false, &failure))
        return report_failure(path, &failure);
    progress_clear();
    if (!output_open(&output, option_or(arguments, OPTION_OUTPUT, "-"), table->file))
        return STATUS_TROUBLE;
    if (!generate(output.file, table, style, &failure))
        return report_failure(path, &failure);
    return outputs_commit(&output, 1) ? STATUS_YES : STATUS_TROUBLE;
}

int generate_from_table(const Arguments *arguments, Generate *generate)
{
    Table table;
    Failure failure;
    if (!open_table(arguments->operands[0], &table, &failure))
        return report_failure(arguments->operands[0], &failure);
    int status = generate_from(&table, arguments, generate);
    table_close(&table);
    return status;
}
