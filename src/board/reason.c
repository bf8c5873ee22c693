#include "board/reason.h"

#include "board/fault.h"

#include <stdio.h>

#define ALTERNATES "a knight alternates colours"

/* The words are documented, and programs rely on them. Beside each is its sentence, or the part of
 * it that say() fills in. */
static const struct {
    const char *word, *sentence;
} phrases[] = {
    [IS_A_HOLE] = {"hole", "it is a hole"},
    [TOO_NARROW] = {"unreachable", "with a side of 1 or 2, a knight cannot reach every square"},
    [CENTRE_OF_3X3] = {"unreachable", "a knight can neither reach nor leave the centre of 3x3"},
    [CRAMPED_BOARD] = {"cramped", "this board is too cramped: every path ends early"},
    [CRAMPED_START] = {"cramped", "on this small board every path from this square ends early, "
                                  "though other squares have tours"},
    [CRAMPED_CYCLE] = {"cramped",
                       "3x8 is too cramped: none of its tours ends a move from its start"},
    [OFF_THE_CORNERS_COLOUR] =
        {"colours", ALTERNATES
         ", so with an odd number of squares it must start on the colour of the corners"},
    [ODD_CYCLE] = {"colours", ALTERNATES ", so a closed tour needs an even number of squares"},
    [INNER_LINE] = {"four", "with a side of 4, a tour must start and end on the two outer lines, "
                            "and this square is on an inner one"},
    [CYCLE_WITH_SIDE_OF_4] =
        {"four",
         "with a side of 4, a tour starts and ends on the outer lines, which no move joins"},
    [UNEQUAL_COLOURS] = {"colours", "one"},
    [START_OF_RARER_COLOUR] = {"colours", "the start's colour"},
    [END_OF_RARER_COLOUR] = {"colours", "the end's colour"},
    [END_OF_THE_STARTS_COLOUR] = {"colours", nullptr},
    [END_IS_START] = {"end", "a tour cannot end on its own start"},
    [END_IS_NO_MOVE_AWAY] = {"end", "the end is not a knight's move from the start"},
    [END_IN_OPENING] = {"end", nullptr},
    [NO_START_FITS] = {"end", "no start can meet the demands"},
    [OUT_OF_REACH] = {"unreachable", nullptr},
    [DEAD_ENDS] = {"deadend", nullptr},
    [DEAD_END_IN_CYCLE] = {"deadend", "a closed tour passes through every square"},
    [DEAD_END_OF_WRONG_COLOUR] = {"deadend", "the last square must have the other colour"},
    [DEAD_END_IS_NOT_THE_END] = {"deadend", "the tour must end elsewhere"},
    [RULED_OUT] = {"search", "the search has ruled out every path"},
};

static SquareName name_of(Board board, Square square)
{
    SquareName name;
    snprintf(name.text, sizeof name, "square %u (%u,%u)", number_of(board, square),
             row_of(square) + 1, col_of(square) + 1);
    return name;
}

#define SAY(...) failure_set(failure, FAILED_NO_TOUR, __VA_ARGS__)

static void say_dead_ends(Board board, Reason reason, Failure *failure)
{
    uint32_t count = reason.counts[0];
    SAY("a tour has one end, but there are %u dead ends: %s", count,
        name_of(board, reason.squares[0]).text);
    for (uint32_t i = 1; i < count && i <= NAMED_SQUARES; i++)
        SAY("%s, %s", failure->text,
            i < NAMED_SQUARES ? name_of(board, reason.squares[i]).text : "...");
}

static void say(Board board, Reason reason, Failure *failure)
{
    const char *sentence = phrases[reason.kind].sentence;
    switch (reason.kind) {
    case UNEQUAL_COLOURS:
    case START_OF_RARER_COLOUR:
    case END_OF_RARER_COLOUR:
        SAY(ALTERNATES ", but the board has %u square%s of %s and %u of the other",
            reason.counts[0], plural(reason.counts[0]), sentence, reason.counts[1]);
        break;
    case END_OF_THE_STARTS_COLOUR:
        SAY(ALTERNATES
            " and the board has %u squares of each, so the end cannot have the colour of the start",
            reason.counts[0]);
        break;
    case END_IN_OPENING:
        SAY("the opening visits the end at step %u", reason.counts[0]);
        break;
    case OUT_OF_REACH:
        SAY("the knight cannot reach %s", name_of(board, reason.squares[0]).text);
        break;
    case DEAD_ENDS:
        say_dead_ends(board, reason, failure);
        break;
    case DEAD_END_IN_CYCLE:
    case DEAD_END_OF_WRONG_COLOUR:
    case DEAD_END_IS_NOT_THE_END:
        SAY("%s is a dead end, but %s", name_of(board, reason.squares[0]).text, sentence);
        break;
    default:
        SAY("%s", sentence);
    }
}

bool passes(Board board, Reason reason, Failure *failure)
{
    if (reason.kind == NO_REASON || !failure)
        return reason.kind == NO_REASON;
    say(board, reason, failure);
    if (reason.of_the_end)
        SAY("no tour ends on %s, as none starts there: %s", name_of(board, reason.squares[0]).text,
            failure->text);
    failure->reason = phrases[reason.kind].word;
    return false;
}
