#include "cli/settings.h"

#include "cli/arguments.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "read/drawing.h"
#include "read/names.h"
#include "read/stream.h"
#include "search/search.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

bool parse_number(const Arguments *arguments, Option option, uint64_t most, uint64_t *number,
                  Failure *failure)
{
    const char *text = arguments->options[option];
    if (!text)
        return true;
    char *end = nullptr;
    long long value = strtoll(text, &end, 10);
    *number = (uint64_t)value;
    return (!*end && value >= 1 && *number <= most) ||
           FAIL(failure, FAILED_MALFORMED,
                "'%.40s' is no value for --%s; the limit is 1 to %" PRIu64, text,
                option_name(option), most);
}

const char *input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

FILE *open_input(const char *path, Failure *failure)
{
    static bool taken;
    bool piped = strcmp(path, "-") == 0;
    if (piped && taken) {
        failure_set(failure, FAILED_TROUBLE, "it can be read only once");
        return nullptr;
    }
    taken |= piped;
    FILE *file = piped ? stdin : fopen(path, "rb");
    if (!file)
        failure_set(failure, FAILED_TROUBLE, "%s", strerror(errno));
    return file;
}

static bool parse_size_or_drawing(const char *text, const char *squares, Board *board,
                                  Failure *failure)
{
    if (is_board_size(text) ||
        (strcmp(text, "-") != 0 && access(text, F_OK) != 0 && errno == ENOENT))
        return parse_board_size(text, board, failure);
    FILE *file = open_input(text, failure);
    Stream stream;
    bool read = file && read_drawing(stream_begin(&stream, file), squares, board, failure);
    if (file) {
        stream_end(&stream);
        fclose(file);
    }
    return read || FAIL(failure, failure->kind, "%.150s: %s", input_name(text), failure->text);
}

bool parse_board(const Arguments *arguments, const char *text, Board *board, Failure *failure)
{
    *board = rectangle(1, 1);
    return parse_size_or_drawing(text, arguments->options[OPTION_SQUARES], board, failure) &&
           (!arguments->holes || parse_holes(arguments->holes, board, failure));
}

static bool parse_request(const Arguments *arguments, Request *request, Failure *failure)
{
    const char *end = arguments->options[OPTION_END];
    Board *board = &request->board;
    uint64_t seed = 0;
    bool sound =
        parse_number(arguments, OPTION_SEED, UINT32_MAX, &seed, failure) &&
        parse_board(arguments, arguments->count ? arguments->operands[0] : "8x8", board, failure) &&
        (!end || parse_square(end, *board, &request->demands.end, failure));
    request->demands.closed = arguments->options[OPTION_CLOSED];
    request->demands.seed = (uint32_t)seed;
    return sound;
}

int run_on_request(const Arguments *arguments, int (*run)(const Arguments *, Request *))
{
    Request request = request_for(rectangle(1, 1), NO_SQUARE, NO_DEMANDS);
    Failure failure;
    int status = parse_request(arguments, &request, &failure) ? run(arguments, &request)
                                                              : report_failure(nullptr, &failure);
    board_free(request.board);
    return status;
}

bool parse_team(const Arguments *arguments, const Request *request, Team *team, Failure *failure)
{
    uint64_t threads = 0, effort = 1;
    bool sound = parse_number(arguments, OPTION_THREADS, MAX_THREADS, &threads, failure) &&
                 parse_number(arguments, OPTION_EFFORT, MAX_EFFORT, &effort, failure);
    *team =
        (Team){(uint32_t)threads, effort * STEPS_FOR_EFFORT, .monitor = {progress_show, nullptr},
               .search_monitor = {progress_show_search, nullptr}};
    return sound && (!request || request->demands.end == NO_SQUARE ||
                     fits_exact_search(request->board, "--end", failure));
}

bool parse_look(const Arguments *arguments, Board board, Look *look, Failure *failure)
{
    look->animated = arguments->options[OPTION_ANIMATE];
    const char *name = option_or(arguments, OPTION_FORMAT, look->animated ? "svg" : "list");
    return parse_format(name, board, &look->format, failure) &&
           (!look->animated || look->format == FORMAT_SVG ||
            FAIL(failure, FAILED_MALFORMED, "--animate is for --format svg"));
}

bool parse_style(const Arguments *arguments, bool implied, Style *style, Failure *failure)
{
    const char *language = arguments->options[OPTION_LANG],
               *prefix = arguments->options[OPTION_PREFIX];
    if (!implied && !arguments->options[OPTION_HEADER] && (language || prefix))
        return FAIL(failure, FAILED_MALFORMED, "--%s is for --header FILE",
                    language ? "lang" : "prefix");
    *style = DEFAULT_STYLE;
    style->prefix = prefix ? prefix : style->prefix;
    style->language = language ? language_named(language, failure) : style->language;
    return style->language && header_check_prefix(style->prefix, failure);
}
