#include "test.h"

#include "board/existence.h"
#include "board/symmetry.h"
#include "board/tour.h"

#include <stdlib.h>
#include <string.h>

static void compare_rule(const KnownBoard *known)
{
    Board board = known->board;
    for (uint32_t index = 0; index < board.length; index++)
        EXPECT(!why_no_tour_from(board, square_of(board, index)) == (known->starts[index] == '1'));
    EXPECT(!why_no_closed_tour(board) == known->has_closed_tour);
    EXPECT(!why_no_tours(board) == (strchr(known->starts, '1') != nullptr));
}

static void existence_rule_matches_the_computed_boards(void)
{
    for_known_boards(compare_rule);
}

static void directions_and_moves_are_inverses(void)
{
    Square from = square_at(5, 5);
    EXPECT(from + move_towards(0) == square_at(3, 6));
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++) {
        EXPECT(is_knight_move(from, from + move_towards(direction)));
        EXPECT(direction_of(from, from + move_towards(direction)) == direction);
    }
}

static void symmetries_are_found_again(void)
{
    Board board = rectangle(7, 7);
    Symmetries all = symmetries_of(board, NO_SQUARE);
    for (Symmetry symmetry = 0; symmetry < 8; symmetry++) {
        Square image = symmetry_apply(board, symmetry, square_at(1, 2));
        EXPECT(symmetry_first_image(board, all, image) == square_at(1, 2));
        EXPECT(symmetry_between(board, all, square_at(1, 2), image) == symmetry);
    }
    EXPECT(symmetries_of(rectangle(5, 7), NO_SQUARE) == 0x0F);
    EXPECT(symmetries_of(board, square_at(0, 3)) == (ONLY_IDENTITY | 1 << FLIP_COLS));
    board_punch(&board, square_at(1, 1));
    EXPECT(symmetries_of(board, NO_SQUARE) == (ONLY_IDENTITY | 1 << TRANSPOSE));
    board_free(board);
}

/* Checks a tour of 3x4 after putting `square` at `step`. */
static bool finds(FaultKind kind, uint32_t at, uint32_t step, Square square, Request request)
{
    static const uint32_t numbers[] = {1, 7, 9, 2, 8, 10, 3, 12, 6, 4, 11, 5};
    Board board = request.board;
    Square tour[12];
    for (uint32_t i = 0; i < 12; i++)
        tour[i] = i == step ? square : square_numbered(board, numbers[i]);
    Fault fault = tour_check(&request, tour);
    return fault.kind == kind && fault.step == at;
}

static void tour_check_finds_each_kind_of_fault(void)
{
    Board board = rectangle(3, 4);
    Request any = request_for(board, NO_SQUARE, NO_DEMANDS);
    Square corner = square_at(0, 0);
    EXPECT(finds(FAULT_NONE, 12, 0, corner, request_for(board, corner, NO_DEMANDS)));
    EXPECT(finds(FAULT_OFF_BOARD, 0, 0, NO_SQUARE, any));
    EXPECT(finds(FAULT_OFF_BOARD, 2, 2, square_at(3, 1), any));
    EXPECT(finds(FAULT_OFF_BOARD, 2, 2, square_at(0, 4), any));
    EXPECT(finds(FAULT_REPEAT, 2, 2, corner, any));
    EXPECT(finds(FAULT_REPEAT, 11, 11, square_at(0, 1), any));
    EXPECT(finds(FAULT_NO_MOVE, 1, 1, square_at(0, 2), any)); /* 1 to 3 is +2, as 4 to 6 is */
    EXPECT(
        finds(FAULT_WRONG_START, 12, 0, corner, request_for(board, square_at(1, 0), NO_DEMANDS)));
    EXPECT(finds(FAULT_NOT_CLOSED, 12, 0, corner,
                 request_for(board, corner, (Demands){NO_SQUARE, .closed = true})));
    EXPECT(finds(FAULT_WRONG_END, 12, 0, corner,
                 request_for(board, corner, (Demands){.end = square_at(2, 3)})));
    EXPECT(finds(FAULT_WRONG_START, 12, 0, corner,
                 (Request){board, corner, NO_DEMANDS, &(Square){square_at(2, 1)}, 1}));
    board_punch(&any.board, square_at(2, 0));
    EXPECT(finds(FAULT_OFF_BOARD, 2, 0, corner, any));
    board_free(any.board);
}

/* The quick check works in chunks, so each place of a longer tour is spoiled in turn. */
static void tour_check_finds_a_fault_at_any_step(void)
{
    Request request = request_for(rectangle(33, 34), square_at(0, 0), NO_DEMANDS);
    Square *tour = searched_tour(request);
    for (uint32_t step = 2; step < request.board.length; step++) {
        Square held = tour[step];
        tour[step] = tour[step - 2];
        EXPECT(tour_check(&request, tour).step == step);
        tour[step] = tour[step - 1]; /* a swap keeps every square */
        tour[step - 1] = held;
        EXPECT(tour_check(&request, tour).step == step - 1);
        tour[step - 1] = tour[step];
        tour[step] = held;
    }
    free(tour);
}

void board_tests(void)
{
    RUN(existence_rule_matches_the_computed_boards);
    RUN(directions_and_moves_are_inverses);
    RUN(symmetries_are_found_again);
    RUN(tour_check_finds_each_kind_of_fault);
    RUN(tour_check_finds_a_fault_at_any_step);
}
