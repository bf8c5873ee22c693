#include "test.h"

#include "board/existence.h"
#include "board/symmetry.h"
#include "board/tour.h"

#include <string.h>

static void compare_rule(const KnownBoard *known)
{
    Board board = known->board;
    for (uint32_t index = 0; index < board_squares(board); index++)
        EXPECT(!why_no_tour(board, square_of(board, index)) == (known->starts[index] == '1'));
    EXPECT(!why_no_closed_tour(board) == known->has_closed_tour);
    EXPECT(!why_no_tours(board) == (strchr(known->starts, '1') != NULL));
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
    Board board = {7, 7};
    for (Symmetry symmetry = 0; symmetry < 8; symmetry++) {
        Square image = symmetry_apply(board, symmetry, square_at(1, 2));
        EXPECT(symmetry_first_image(board, image) == square_at(1, 2));
        EXPECT(symmetry_between(board, square_at(1, 2), image) == symmetry);
    }
    EXPECT(symmetry_first_image((Board){5, 7}, square_at(3, 6)) == square_at(1, 0));
}

/* Checks a tour of 3x4 after putting `square` at `step`. */
static bool finds(FaultKind kind, uint32_t at, uint32_t step, Square square, Demand demand)
{
    static const uint32_t numbers[] = {1, 7, 9, 2, 8, 10, 3, 12, 6, 4, 11, 5};
    Board board = {3, 4};
    Square tour[12];
    for (uint32_t i = 0; i < 12; i++)
        tour[i] = i == step ? square : square_numbered(board, numbers[i]);
    Fault fault = tour_check(board, tour, demand);
    return fault.kind == kind && fault.step == at;
}

static void tour_check_finds_each_kind_of_fault(void)
{
    Demand any = {NO_SQUARE, false};
    Square corner = square_at(0, 0);
    EXPECT(finds(FAULT_NONE, 12, 0, corner, (Demand){corner, false}));
    EXPECT(finds(FAULT_OFF_BOARD, 0, 0, NO_SQUARE, any));
    EXPECT(finds(FAULT_OFF_BOARD, 2, 2, square_at(3, 1), any));
    EXPECT(finds(FAULT_OFF_BOARD, 2, 2, square_at(0, 4), any));
    EXPECT(finds(FAULT_REPEAT, 2, 2, corner, any));
    EXPECT(finds(FAULT_REPEAT, 11, 11, square_at(0, 1), any));
    EXPECT(finds(FAULT_NO_MOVE, 1, 1, square_at(0, 2), any)); /* 1 to 3 is +2, as 4 to 6 is */
    EXPECT(finds(FAULT_WRONG_START, 12, 0, corner, (Demand){square_at(1, 0), false}));
    EXPECT(finds(FAULT_NOT_CLOSED, 12, 0, corner, (Demand){corner, true}));
}

void board_tests(void)
{
    RUN(existence_rule_matches_the_computed_boards);
    RUN(directions_and_moves_are_inverses);
    RUN(symmetries_are_found_again);
    RUN(tour_check_finds_each_kind_of_fault);
}
