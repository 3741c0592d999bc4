/* southpaw convert: a point, a quaternion or a matrix, from one system's conventions to another's. */
#include "app/command.h"
#include "app/pasted.h"
#include "base/array.h"
#include "classroom/names.h"
#include "explain/answer_json.h"

static bool read_porting(const Options *options, Porting *porting, Problem *problem)
{
    if (!(porting->from = system_named(options->text[OPTION_FROM], problem)) ||
        !(porting->to = system_named(options->text[OPTION_TO], problem)))
        return false;
    int index;
    if (!names_choose(QUANTITY_NAMES, options->text[OPTION_AS], &index, problem))
        return problem_reword(problem, "--as: %s", problem->text);
    porting->quantity = (Quantity)index;
    return porting_is_possible(*porting, problem);
}

Status command_convert(const Options *options, Problem *problem)
{
    const char *filename = arrlen(options->arguments) ? options->arguments[0] : NULL;
    Porting porting = {0};
    Order order;
    Text text = {0};
    Report report = {0};
    Value value;
    bool read = read_porting(options, &porting, problem) && pasted_order(options, &order, problem) &&
                pasted_read(filename, &text, problem) &&
                (porting_read(porting, order, text_string(&text), text.length, &value, &report, problem) ||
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
