#include "base/numbers.h"
#include "base/xalloc.h"
#include "cli/report.h"
#include "cli/settings.h"
#include "find/findings.h"
#include "print/json.h"
#include "read/names.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    const Request *request;
    Notation notation;
    bool named; /* there are several files */
    FILE *verdicts;
    Printer *json; /* or null; it gets each answer at once */
} Checker;

static const struct {
    const char *name, *description;
} notations[ANY_NOTATION] = {[LIST] = {"list", "a list of squares"},
                             [GRID] = {"grid", "a grid of steps"},
                             [CHESS] = {"chess", "chess names"},
                             [ROW_COL] = {"row,col", "row and column pairs"},
                             [COL_ROW] = {"col,row", "column and row pairs"}};

static bool parse_notation(const char *name, Notation *notation, Failure *failure)
{
    for (*notation = GRID; *notation < ANY_NOTATION; ++*notation)
        if (name && notations[*notation].name && strcmp(name, notations[*notation].name) == 0)
            return true;
    return !name ||
           FAIL(failure, FAILED_MALFORMED,
                "'%.40s' is not a notation; choose list, grid, chess, row,col or col,row", name);
}

static void answer_in_json(const Checker *checker, const char *name, const Finding *finding,
                           const char *message)
{
    Printer *printer = checker->json;
    bool valid = finding && finding->verdict == VALID;
    const char *if_not_valid = finding ? "invalid" : "unclear";
    json_begin(printer, valid ? "tour" : if_not_valid);
    json_text(printer, "file", name);
    if (valid)
        json_tour(printer, checker->request->board, finding->path);
    else
        json_text(printer, "message", message);
    if (finding && finding->has_step)
        json_number(printer, "step", finding->step);
    json_end(printer);
}

/* With several files, each has its line among the verdicts, also if it cannot be judged. */
static int report_unclear(const Checker *checker, const char *name, const Failure *failure)
{
    if (checker->json)
        answer_in_json(checker, name, nullptr, failure->text);
    if (checker->named && checker->verdicts == stdout) {
        printf("%s: unclear: %s\n", name, advised(failure).text);
        return STATUS_TROUBLE;
    }
    return report_failure(name, failure);
}

static int pronounce(const Checker *checker, const char *name, const Finding *finding)
{
    Board board = checker->request->board;
    FILE *file = checker->verdicts;
    if (finding->verdict == DOUBTFUL) {
        Failure doubt;
        failure_set(&doubt, finding->kind, "line %u: %s", finding->first_line, finding->fault);
        return report_unclear(checker, name, &doubt);
    }
    if (checker->json)
        answer_in_json(checker, name, finding, finding->fault);
    if (checker->named)
        fprintf(file, "%s: ", name);
    if (finding->verdict == VALID)
        fprintf(file, "valid %s tour of %ux%u from square %u",
                tour_is_closed(board, finding->path) ? "closed" : "open", board.rows, board.cols,
                number_of(board, finding->path[0]));
    else
        fprintf(file, "invalid: %s", finding->fault);
    fprintf(file, " (read as %s",
            finding->is_json ? "JSON" : notations[finding->notation].description);
    if (!finding->is_json && finding->notation != CHESS)
        fprintf(file, " counted from %d", finding->from_one);
    fputs(") on line", file);
    if (finding->last_line > finding->first_line)
        fprintf(file, "s %u to %u\n", finding->first_line, finding->last_line);
    else
        fprintf(file, " %u\n", finding->first_line);
    return finding->verdict == VALID ? STATUS_YES : STATUS_NO;
}

/* Call findings_free() whatever the status. */
static int check_file(const Checker *checker, const char *path, Findings *findings)
{
    Failure failure;
    FILE *file = open_input(path, &failure);
    bool found = file && find_tours(file, (Wanted){checker->request, checker->notation, false},
                                    findings, &failure);
    if (file)
        fclose(file);
    int status = found ? STATUS_YES : report_unclear(checker, input_name(path), &failure);
    for (size_t i = 0; i < findings->count; i++)
        status = worse(status, pronounce(checker, input_name(path), &findings->all[i]));
    return status;
}

static bool is_shown(const Finding *finding, Look look)
{
    return finding->verdict == VALID || (look.format == FORMAT_SVG && finding->verdict != DOUBTFUL);
}

/* A file and what was found in it. */
typedef struct {
    const char *name;
    Findings findings;
} Checked;

static Contents contents_of(const Checked *files, size_t count, Look look)
{
    Contents contents = {.labelled = count > 1};
    for (const Checked *file = files; file < files + count; file++)
        for (size_t i = 0; i < file->findings.count; i++) {
            const Finding *finding = &file->findings.all[i];
            if (!is_shown(finding, look))
                continue;
            contents.count++;
            if (finding->fault && strlen(finding->fault) > contents.note_length)
                contents.note_length = strlen(finding->fault);
        }
    return contents;
}

static int show(const Checked *files, size_t count, Board board, Look look)
{
    Display display;
    Failure failure;
    if (!display_begin(&display, stdout, look, board, contents_of(files, count, look), &failure))
        return report_failure(nullptr, &failure);
    for (const Checked *file = files; file < files + count; file++)
        for (size_t i = 0; i < file->findings.count; i++) {
            const Finding *one = &file->findings.all[i];
            Picture picture = {one->path, one->length, one->fault, count > 1 ? file->name : nullptr,
                               one->culprit};
            if (is_shown(one, look) && look.format == FORMAT_SVG)
                display_draw(&display, &picture);
            else if (is_shown(one, look))
                display_add(&display, one->path);
        }
    display_end(&display);
    return STATUS_YES;
}

static int check(const Arguments *arguments, Request *request)
{
    const char *start = arguments->options[OPTION_START];
    bool shown = arguments->options[OPTION_FORMAT] || arguments->options[OPTION_ANIMATE];
    Checker checker = {request, .named = arguments->count > 2, .verdicts = shown ? stderr : stdout};
    Look look;
    Failure failure;
    if ((start && !parse_square(start, request->board, &request->start, &failure)) ||
        !parse_notation(arguments->options[OPTION_AS], &checker.notation, &failure) ||
        !parse_look(arguments, request->board, &look, &failure))
        return report_failure(nullptr, &failure);
    Printer json;
    printer_begin(&json, stdout);
    if (look.format == FORMAT_JSON) {
        checker.json = &json;
        shown = false;
    }
    size_t count = arguments->count > 1 ? (size_t)arguments->count - 1 : 1;
    Checked *files = allocate(count, sizeof *files);
    int status = STATUS_YES;
    for (size_t i = 0; i < count; i++) {
        const char *path = arguments->count > 1 ? arguments->operands[i + 1] : "-";
        files[i].name = input_name(path);
        status = worse(status, check_file(&checker, path, &files[i].findings));
        if (!shown)
            findings_free(files[i].findings);
    }
    printer_flush(&json);
    if (shown)
        status = worse(status, show(files, count, request->board, look));
    for (size_t i = 0; shown && i < count; i++)
        findings_free(files[i].findings);
    free(files);
    return status;
}

static int run(const Arguments *arguments)
{
    /* A lone file that is no drawing is far likelier to be the tour than a mistyped board. */
    const char *first = arguments->operands[0];
    struct stat status;
    if (arguments->count == 1 && !is_board_size(first) && stat(first, &status) == 0 &&
        S_ISREG(status.st_mode)) {
        Board board;
        Failure failure;
        bool drawn = parse_board(arguments, first, &board, &failure);
        board_free(board);
        if (!drawn && (failure.kind == FAILED_SYMBOLS || failure.kind == FAILED_MALFORMED) &&
            !arguments->holes) {
            failure_set(&failure, FAILED_MALFORMED,
                        "%.150s is no drawing of a board; if it holds a tour, give its BOARD "
                        "first, such as 8x8",
                        first);
            return report_usage(failure.text);
        }
    }
    return run_on_request(arguments, check);
}

const Command check_command = {
    .name = "check",
    .summary = "Find the tours in whatever a program printed, and judge them",
    .usage = "check BOARD [FILE...] [OPTION...]",
    .help = "Reads each FILE, or standard input. Exits 0 for whole tours and no wrong one, 1\n"
            "for a wrong or unfinished one, and 2 if there is none or the text is "
            "unclear.\n" HELP_BOARD HELP_START
            "\n  --start SQUARE       tours begin there\n" HELP_BOARD_OPTIONS
            "  --as NOTATION        only list, grid, chess, row,col or col,row\n" HELP_LOOK
            "                       (verdicts then go to standard error; svg marks a fault)\n\n"
            "Example:\n  ktour solve 5x5 1 --format chess | ktour check 5x5\n",
    .takes = TAKES(START) | TAKES_REQUEST | TAKES(AS) | TAKES_LOOK,
    .required = {"BOARD"},
    .most_operands = INT_MAX,
    .run = run,
};
