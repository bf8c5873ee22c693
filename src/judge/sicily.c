/* Reads starts until -1 or the end of the input, and prints the tour from each
 * on one line. There is no search: a query is one lookup and one copy. */
#include "io.h"
#include "tours_table.h"

/* A line is spelled out the first time it is asked for. Up to 64 MB of lines are
 * kept: all of them, on boards of up to 3,600 squares. */
#define LINE_ROOM (TOURS_SQUARES * (TOURS_SQUARES < 100 ? 3L : TOURS_SQUARES < 10000 ? 5L : 8L))
#define LINES_THAT_FIT ((1L << 26) / LINE_ROOM)
#define SLOTS (TOURS_SQUARES < LINES_THAT_FIT ? TOURS_SQUARES : LINES_THAT_FIT)

typedef struct {
    int start;
    const char *begin, *end;
    char room[LINE_ROOM];
} Answer;

static void prepare(Answer *answer, int start)
{
    static const char no_tour[] = "no tour\n";
    static int squares[TOURS_LENGTH];
    char *at = answer->room + LINE_ROOM;
    int step;
    answer->start = start;
    if (tours_tour(start, squares) == 0) {
        answer->begin = no_tour;
        answer->end = no_tour + strlen(no_tour);
        return;
    }
    answer->end = at;
    for (step = TOURS_LENGTH - 1; step >= 0; step--) {
        at[-1] = at == answer->end ? '\n' : ' ';
        at = spell(squares[step], at - 1);
    }
    answer->begin = at;
}

int main(void)
{
    static Answer answers[SLOTS];
    long number;
    while (read_number(&number) && number != -1) {
        int start = in_range(number, 1, TOURS_SQUARES, "square");
        Answer *answer = &answers[(start - 1) % SLOTS];
        if (answer->start != start)
            prepare(answer, start);
        put(answer->begin, (size_t)(answer->end - answer->begin));
    }
    flush();
    return 0;
}
