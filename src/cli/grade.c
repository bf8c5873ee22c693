#include "contest/grade.h"
#include "cli/output.h"
#include "cli/report.h"
#include "print/printer.h"

#include <errno.h>
#include <inttypes.h>
#include <strings.h>

/* In the order of testlib's exit statuses. */
typedef enum { ACCEPTED, WRONG_ANSWER, WRONG_FORMAT, CHECKER_FAILED } Outcome;
enum { KATTIS_ACCEPTED = 42, KATTIS_REJECTED };

/* The places of the operands. */
enum { PROBLEM, INPUT, OUTPUT, FEEDBACK_DIR, REPORT, APPES };

static const char *const in_words[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
static const char *const in_xml[] = {"accepted", "wrong-answer", "presentation-error", "fail"};

static FILE *open_file(const char *path, FailureKind if_missing, Failure *message)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        failure_set(message, errno == ENOENT ? if_missing : FAILED_TROUBLE, "%.200s: %s", path,
                    strerror(errno));
    return file;
}

/* `message` gets the verdict's text, whatever it is. */
static Outcome grade_output(const Arguments *arguments, FILE *input, Failure *message)
{
    const Problem *problem = problem_named(arguments->operands[PROBLEM], message);
    FILE *output = nullptr;
    /* As in testlib, a contestant who wrote no file is at fault, and not the checker. */
    if (problem)
        output = arguments->options[OPTION_KATTIS]
                     ? stdin
                     : open_file(arguments->operands[OUTPUT], FAILED_MALFORMED, message);
    uint64_t answers = 0;
    bool accepted = output && grade(problem, input, output, &answers, message);
    if (output)
        fclose(output);
    if (accepted) {
        snprintf(message->text, sizeof message->text, "%" PRIu64 " answer%s", answers,
                 plural(answers));
        return ACCEPTED;
    }
    if (!problem || message->kind == FAILED_TROUBLE)
        return CHECKER_FAILED;
    return message->kind == FAILED_WRONG ? WRONG_ANSWER : WRONG_FORMAT;
}

static int tell_testlib(const Arguments *arguments, FILE *input, Outcome outcome,
                        const char *message)
{
    if (arguments->count > REPORT) {
        Output report;
        Printer printer;
        if (!output_open(&report, arguments->operands[REPORT], input))
            return STATUS_CHECKER_FAILED;
        printer_begin(&printer, report.file);
        if (arguments->count > APPES) {
            print_format(&printer, "<?xml version=\"1.0\"?><result outcome = \"%s\">",
                         in_xml[outcome]);
            print_xml(&printer, message, strlen(message));
            print_text(&printer, "</result>");
        } else {
            print_text(&printer, message);
        }
        print_char(&printer, '\n');
        printer_flush(&printer);
        if (!outputs_commit(&report, 1))
            return STATUS_CHECKER_FAILED;
    }
    fprintf(stderr, "%s %s\n", in_words[outcome], message);
    return (int)outcome;
}

static int tell_kattis(const char *folder, FILE *input, Outcome outcome, const char *message)
{
    char path[PATH_MAX];
    Output feedback;
    if (outcome == CHECKER_FAILED)
        return report(nullptr, message);
    if (!*folder || snprintf(path, sizeof path, "%s/judgemessage.txt", folder) >= PATH_MAX)
        return report_usage("FEEDBACK_DIR is empty or too long");
    if (!output_open(&feedback, path, input))
        return STATUS_CHECKER_FAILED;
    fprintf(feedback.file, "%s %s\n", in_words[outcome], message);
    if (!outputs_commit(&feedback, 1))
        return STATUS_CHECKER_FAILED;
    return outcome == ACCEPTED ? KATTIS_ACCEPTED : KATTIS_REJECTED;
}

static int run(const Arguments *arguments)
{
    bool kattis = arguments->options[OPTION_KATTIS];
    if (arguments->count <= (kattis ? FEEDBACK_DIR : OUTPUT))
        return report_usage(kattis ? "--kattis needs PROBLEM INPUT ANSWER FEEDBACK_DIR"
                                   : "OUTPUT is missing");
    if (!kattis && arguments->count > APPES &&
        (arguments->count > APPES + 1 || strcasecmp(arguments->operands[APPES], "-appes") != 0))
        return report_usage("only -appes may follow REPORT");
    Failure message;
    FILE *input = open_file(arguments->operands[INPUT], FAILED_TROUBLE, &message);
    Outcome outcome = input ? grade_output(arguments, input, &message) : CHECKER_FAILED;
    int status = kattis
                     ? tell_kattis(arguments->operands[FEEDBACK_DIR], input, outcome, message.text)
                     : tell_testlib(arguments, input, outcome, message.text);
    if (input)
        fclose(input);
    return status;
}

const Command grade_command = {
    .name = "grade",
    .summary = "Judge a contestant's whole output, as a testlib or Kattis checker",
    .usage = "grade PROBLEM INPUT OUTPUT [ANSWER [REPORT [-appes]]]\n"
             "       ktour grade --kattis PROBLEM INPUT ANSWER FEEDBACK_DIR [ARGUMENT...] < OUTPUT",
    .help = HELP_PROBLEM
    "ANSWER, --testset, --group and each ARGUMENT are ignored. REPORT gets the\nmessage, as XML "
    "with -appes.\n"
    "Exits 0 if accepted, 1 for a wrong answer, 2 for a wrong output format, and 3\n"
    "if the checker failed.\n\n"
    "  --kattis  exit 42 if accepted and 43 if not, and write the reason to\n"
    "            FEEDBACK_DIR/judgemessage.txt\n\n"
    "Example:\n  echo 2 1 > in.txt\n  ktour solve 8x8 1,2 --format grid > out.txt\n"
    "  ktour grade cses1689 in.txt out.txt\n",
    .takes = TAKES(KATTIS) | TAKES(TESTSET) | TAKES(GROUP),
    .required = {"PROBLEM", "INPUT"},
    .most_operands = INT_MAX,
    .is_checker = true,
    .run = run,
};
