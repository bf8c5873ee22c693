#include "contest/grade.h"
#include "cli/output.h"
#include "cli/report.h"

#include <errno.h>
#include <inttypes.h>

enum { TESTLIB_WRONG_ANSWER = 1, TESTLIB_WRONG_FORMAT = 2, KATTIS_ACCEPTED = 42, KATTIS_REJECTED };

/* Prints the verdict as testlib does, and returns testlib's status. */
static int pronounce(FILE *file, bool accepted, uint64_t answers, const Failure *failure)
{
    if (accepted) {
        fprintf(file, "ok %" PRIu64 " answer%s\n", answers, answers == 1 ? "" : "s");
        return STATUS_YES;
    }
    bool wrong = failure->kind == FAILED_WRONG;
    fprintf(file, "wrong %s %s\n", wrong ? "answer" : "output format", failure->text);
    return wrong ? TESTLIB_WRONG_ANSWER : TESTLIB_WRONG_FORMAT;
}

static int grade_for_testlib(const Problem *problem, FILE *input, const char *path)
{
    Failure failure;
    uint64_t answers = 0;
    FILE *output = fopen(path, "rb");
    if (!output && errno != ENOENT)
        return report_errno(path);
    /* As in testlib, a contestant who wrote no file is at fault, and not the checker. */
    bool accepted = output ? grade(problem, input, output, &answers, &failure)
                           : FAIL(&failure, FAILED_MALFORMED, "the output file does not exist");
    if (output)
        fclose(output);
    if (!accepted && failure.kind == FAILED_TROUBLE)
        return report(NULL, failure.text);
    return pronounce(stderr, accepted, answers, &failure);
}

static int grade_for_kattis(const Problem *problem, FILE *input, const char *folder)
{
    char path[PATH_MAX];
    if (!*folder || snprintf(path, sizeof path, "%s/judgemessage.txt", folder) >= PATH_MAX)
        return report_usage("FEEDBACK_DIR is empty or too long");
    Failure failure;
    uint64_t answers = 0;
    bool accepted = grade(problem, input, stdin, &answers, &failure);
    if (!accepted && failure.kind == FAILED_TROUBLE)
        return report(NULL, failure.text);
    Output message;
    if (!output_open(&message, path, input))
        return STATUS_CHECKER_FAILED;
    pronounce(message.file, accepted, answers, &failure);
    if (!outputs_commit(&message, 1))
        return STATUS_CHECKER_FAILED;
    return accepted ? KATTIS_ACCEPTED : KATTIS_REJECTED;
}

static int run(const Arguments *arguments)
{
    bool kattis = arguments->options[OPTION_KATTIS];
    if (arguments->count < (kattis ? 4 : 3))
        return report_usage(kattis ? "--kattis needs PROBLEM INPUT ANSWER FEEDBACK_DIR"
                                   : "OUTPUT is missing");
    Failure failure;
    const Problem *problem = problem_named(arguments->operands[0], &failure);
    if (!problem)
        return report(NULL, failure.text);
    FILE *input = fopen(arguments->operands[1], "rb");
    if (!input)
        return report_errno(arguments->operands[1]);
    int status = kattis ? grade_for_kattis(problem, input, arguments->operands[3])
                        : grade_for_testlib(problem, input, arguments->operands[2]);
    fclose(input);
    return status;
}

const Command grade_command = {
    .name = "grade",
    .summary = "Judge a contestant's whole output, as a testlib or Kattis checker",
    .usage = "grade PROBLEM INPUT OUTPUT [ANSWER]\n"
             "       ktour grade --kattis PROBLEM INPUT ANSWER FEEDBACK_DIR < OUTPUT",
    .help = HELP_PROBLEM
    "ANSWER is not read.\n"
    "Exits 0 if accepted, 1 for a wrong answer, 2 for a wrong output format, and 3\n"
    "if the checker failed.\n\n"
    "  --kattis  exit 42 if accepted and 43 if not, and write the reason to\n"
    "            FEEDBACK_DIR/judgemessage.txt\n\n"
    "Example:\n  echo 2 1 > in.txt\n  ktour solve 8x8 1,2 --format grid > out.txt\n"
    "  ktour grade cses1689 in.txt out.txt\n",
    .takes = {[OPTION_KATTIS] = true},
    .required = {"PROBLEM", "INPUT"},
    .most_operands = 4,
    .is_checker = true,
    .run = run,
};
