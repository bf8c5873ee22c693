#include "test.h"

#include "base/xalloc.h"
#include "read/names.h"

#include <stdlib.h>
#include <string.h>

void for_rows(const char *name, int rows, void (*visit)(char **fields))
{
    char path[80], *line = nullptr;
    snprintf(path, sizeof path, "tests/data/%s", name);
    FILE *file = fopen(path, "r");
    if (!EXPECT(file != nullptr))
        return;
    size_t room = 0;
    for (bool heading = true; getline(&line, &room, file) > 0; heading = false) {
        char *fields[4] = {strtok(line, "\t\n")};
        for (int i = 1; i < 4; i++)
            fields[i] = strtok(nullptr, "\t\n");
        if (!heading) {
            visit(fields);
            rows--;
        }
    }
    free(line);
    fclose(file);
    EXPECT(rows == 0);
}

Board board_written(const char *text)
{
    Board board;
    if (parse_board_size(text, &board, nullptr))
        return board;
    uint32_t cols = (uint32_t)strcspn(text, "/");
    board = rectangle((uint32_t)(strlen(text) + 1) / (cols + 1), cols);
    for (uint32_t at = 0; text[at]; at++)
        if (text[at] == '#')
            board_punch(&board, square_at(at / (cols + 1), at % (cols + 1)));
    return board;
}

static void (*visit_known)(const KnownBoard *known);

static void visit_both_ways(char **fields)
{
    uint32_t rows = (uint32_t)strtoul(fields[0], nullptr, 10),
             cols = (uint32_t)strtoul(fields[1], nullptr, 10);
    KnownBoard known = {rectangle(rows, cols), *fields[2] == '1', ""};
    KnownBoard turned = {rectangle(cols, rows), known.has_closed_tour, ""};
    for (uint32_t index = 0; index < rows * cols; index++)
        turned.starts[index % cols * rows + index / cols] = known.starts[index] = fields[3][index];
    visit_known(&known);
    visit_known(&turned);
}

void for_known_boards(void (*visit)(const KnownBoard *known))
{
    visit_known = visit;
    for_rows("starts.tsv", 204, visit_both_ways);
}

static void print_request(const Request *request)
{
    printf("    undecided or in error, from %u of ", number_of(request->board, request->start));
    for (Square at = 0; in_bounds(request->board, at); at = square_after(request->board, at))
        printf("%s%c", at > 0 && col_of(at) == 0 ? "/" : "",
               on_board(request->board, at) ? '.' : '#');
    putchar('\n');
}

Square *searched_tour(Request request)
{
    Square *tour = allocate(request.board.length, sizeof *tour);
    Search *search = search_new(request.board, request.demands.seed, STEPS_FOR_EFFORT);
    Failure failure;
    bool found = search_tour(search, &request, tour, &failure);
    search_free(search);
    if (found)
        return tour;
    if (!EXPECT(failure.kind == FAILED_NO_TOUR))
        print_request(&request);
    free(tour);
    return nullptr;
}

bool has_tour(Request request)
{
    Square *tour = searched_tour(request);
    bool found = tour != nullptr;
    free(tour);
    return found;
}

uint64_t counted_tours(Request request)
{
    Search *search = search_new(request.board, request.demands.seed, STEPS_FOR_EFFORT);
    uint64_t count = 0;
    Failure failure;
    EXPECT(search_all(search, &request, UINT64_MAX, nullptr, nullptr, &count, &failure) ||
           failure.kind == FAILED_NO_TOUR);
    search_free(search);
    return count;
}

bool made_table(Board board, Demands demands, bool compact, Table *table, Failure *failure)
{
    return precompute(ONE_THREAD, &(TableSpec){board, demands, .compact = compact}, table, failure);
}

Square random_square(Board board, Random *random)
{
    return square_from(board, square_of(board, random_below(random, board_area(board))));
}
