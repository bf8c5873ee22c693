#include "contest/circuits.h"

#include "base/xalloc.h"
#include "search/search.h"

#include <stdlib.h>

enum { MIN_SIDE = 6, LINE_LETTERS = 72 };

/* Two moves to a letter, or they would not fit in 30,720 bytes. None of these needs escaping. */
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-"

/* Short strings, as C89 allows only 509 characters in one. */
static void write_moves(FILE *file, Board board, const Square *tour)
{
    uint32_t squares = board.length;
    fprintf(file, "static const char circuit_%u[][%d] = {", board.rows, LINE_LETTERS + 1);
    for (uint32_t step = 0; step < squares; step += 2) {
        if (step / 2 % LINE_LETTERS == 0)
            fputs(step == 0 ? "\n    \"" : "\",\n    \"", file);
        uint32_t first = direction_of(tour[step], tour[step + 1]);
        uint32_t second = direction_of(tour[step + 1], tour[(step + 2) % squares]);
        fputc(LETTERS[first * DIRECTIONS + second], file);
    }
    fputs("\"};\n", file);
}

static bool write_circuit(FILE *file, uint32_t side, Failure *failure)
{
    Board board = rectangle(side, side);
    Request request = request_for(board, square_at(0, 0), (Demands){NO_SQUARE, .closed = true});
    Square *tour = allocate(board.length, sizeof *tour);
    Search *search = or_exit(search_new(board, 0, STEPS_FOR_EFFORT));
    bool found = search_tour(search, &request, tour, failure);
    if (found)
        write_moves(file, board, tour);
    search_free(search);
    free(tour);
    return found;
}

bool circuits_write(FILE *file, uint32_t max_side, Failure *failure)
{
    fprintf(file,
            "/* A closed tour of each even square board, from its top left corner. A letter is\n"
            " * two moves, each a direction clockwise from \"two up, one right\". */\n"
            "#ifndef CIRCUITS_H\n#define CIRCUITS_H\n\n"
            "#define CIRCUITS_MIN_SIDE %d\n#define CIRCUITS_MAX_SIDE %u\n\n",
            MIN_SIDE, max_side);
    for (uint32_t side = MIN_SIDE; side <= max_side; side += 2)
        if (!write_circuit(file, side, failure))
            return false;
    fprintf(file, "\nstatic const char (*const circuits[])[%d] = {", LINE_LETTERS + 1);
    for (uint32_t side = MIN_SIDE; side <= max_side; side += 2)
        fprintf(file, "%scircuit_%u,", (side - MIN_SIDE) % 12 == 0 ? "\n    " : " ", side);
    fprintf(file,
            "\n};\n\n"
            "static int circuits_direction(int side, int move)\n{\n"
            "    static const char letters[] =\n        \"" LETTERS "\";\n"
            "    char letter = circuits[(side - CIRCUITS_MIN_SIDE) / 2][move / 2 / %d][move / 2 %% "
            "%d];\n"
            "    int pair = (int)(strchr(letters, letter) - letters);\n"
            "    return move %% 2 == 0 ? pair / 8 : pair %% 8;\n"
            "}\n\n#endif /* CIRCUITS_H */\n",
            LINE_LETTERS, LINE_LETTERS);
    return true;
}
