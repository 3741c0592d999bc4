/* southpaw convert: a point, a quaternion or a matrix, from one system's conventions to another's. */
#include <string.h>

#include "app/command.h"
#include "app/pasted.h"
#include "base/array.h"
#include "explain/answer_json.h"

static bool read_porting(const Options *options, Porting *porting, Problem *problem)
{
    if (!(porting->from = system_named(options->text[OPTION_FROM], problem)) ||
        !(porting->to = system_named(options->text[OPTION_TO], problem)))
        return false;
    for (porting->quantity = 0; porting->quantity < QUANTITY_COUNT; porting->quantity++)
        if (strcmp(options->text[OPTION_AS], QUANTITY_NAMES[porting->quantity]) == 0)
            return porting_is_possible(*porting, problem);
    return problem_set(problem, "--as cannot be \"%.60s\"; write world, view, projection, point or quaternion",
                       options->text[OPTION_AS]);
}

Status command_convert(const Options *options, Problem *problem)
{
    const char *filename = arrlen(options->arguments) ? options->arguments[0] : NULL;
    Porting porting;
    Text text = {0};
    Report report = {0};
    Value value;
    bool read = read_porting(options, &porting, problem) && pasted_read(filename, &text, problem) &&
                (porting_read(porting, text_string(&text), text.length, &value, &report, problem) ||
                 pasted_blame(filename, problem));
    if (read) {
        porting_describe(porting, value, &report);
        if (options_have(options, OPTION_JSON))
            json_print(porting_json(porting, convert(porting, value), &report));
        else
            pasted_print(&report);
    }
    text_free(&text);
    report_free(&report);
    return read ? STATUS_DONE : STATUS_REFUSED;
}
