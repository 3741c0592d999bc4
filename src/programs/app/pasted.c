/* Input and output for the two commands that take pasted numbers. */
#include "app/pasted.h"

#include <string.h>

#include "base/file.h"
#include "classroom/names.h"
#include "explain/reader.h"

static bool is_standard_input(const char *filename)
{
    return !filename || strcmp(filename, "-") == 0;
}

bool pasted_read(const char *filename, Text *contents, Problem *problem)
{
    if (is_standard_input(filename))
        return file_read_stream(stdin, "standard input", READER_LIMIT, "pasted texts", contents, problem);
    return file_read(filename, READER_LIMIT, "pasted texts", contents, problem);
}

bool pasted_blame(const char *filename, Problem *problem)
{
    return is_standard_input(filename) ? false : problem_reword(problem, "%.300s: %s", filename, problem->text);
}

bool pasted_order(const Options *options, Order *order, Problem *problem)
{
    const char *typed = options->text[OPTION_ORDER];
    int index = 0;
    if (typed && !names_choose((const char *const[]){"written", "memory", NULL}, typed, &index, problem))
        return problem_reword(problem, "--order: %s", problem->text);
    *order = !typed ? ORDER_UNKNOWN : index ? ORDER_MEMORY : ORDER_WRITTEN;
    return true;
}

void pasted_print(const Report *report)
{
    Text text = {0};
    report_write(report, &text);
    fputs(text_string(&text), stdout);
    text_free(&text);
}
