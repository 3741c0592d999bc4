/* southpaw explain: what one matrix is, or what World, View and Projection do to a point. */
#include <string.h>

#include "app/command.h"
#include "app/pasted.h"
#include "base/array.h"
#include "explain/answer_json.h"
#include "explain/describe.h"

static bool analyse_file(const char *filename, Analysis *analysis, Problem *problem)
{
    Text text = {0};
    Grid grid;
    bool read =
        pasted_read(filename, &text, problem) &&
        (grid_read(text_string(&text), text.length, WANTED_MATRIX, &grid, problem) || pasted_blame(filename, problem));
    text_free(&text);
    if (read)
        analyse(&grid, analysis);
    return read;
}

static bool explain_one(const Options *options, Problem *problem)
{
    if (options_have(options, OPTION_POINT) || options_have(options, OPTION_FROM) ||
        options_have(options, OPTION_ORDER))
        return problem_refuse(problem, "needs-three-matrices",
                              "--point, --from and --order go with three files; give World, View and Projection");
    Analysis analysis;
    if (!analyse_file(arrlen(options->arguments) ? options->arguments[0] : NULL, &analysis, problem))
        return false;
    if (options_have(options, OPTION_JSON)) {
        json_print(analysis_json(&analysis));
        return true;
    }
    Report report = {0};
    describe(&analysis, &report);
    pasted_print(&report);
    report_free(&report);
    return true;
}

static bool read_chain(const Options *options, Chain *chain, Problem *problem)
{
    if (arrlen(options->arguments) != MATRIX_ROLE_COUNT)
        return problem_refuse(problem, "needs-three-matrices",
                              "found two files; give one, or three: World, View and Projection, in that order");
    const char *from = options->text[OPTION_FROM];
    if (from && !(chain->program = system_named(from, problem)))
        return false;
    if (from && !porting_is_possible((Porting){chain->program, chain->program, MATRIX_PROJECTION}, problem))
        return false;
    Order order;
    if (!pasted_order(options, &order, problem))
        return false;
    chain->side_given = order != ORDER_UNKNOWN;
    chain->side = system_side_of_grid(from ? chain->program : SYSTEM_OPENGL, order);
    memcpy(chain->point, options->point, sizeof chain->point);
    for (int i = 0; i < MATRIX_ROLE_COUNT; i++)
        if (!analyse_file(options->arguments[i], &chain->slots[i], problem))
            return false;
    return true;
}

static bool explain_three(const Options *options, Problem *problem)
{
    Chain chain = {0};
    if (!read_chain(options, &chain, problem))
        return false;
    Journey journey = chain_follow(&chain);
    Report report = {0};
    chain_describe(&chain, &journey, &report);
    report_add(&report, LINE_HEADING, "The matrices (explain one alone for more)");
    for (int i = 0; i < MATRIX_ROLE_COUNT; i++) {
        Text *text = report_start(&report, LINE_PLAIN);
        text_printf(text, "%s is ", MATRIX_ROLE_TITLES[i]);
        describe_briefly(&chain.slots[i], text);
        text_append(text, ".");
    }
    if (options_have(options, OPTION_JSON))
        json_print(journey_json(&chain, &journey, &report));
    else
        pasted_print(&report);
    report_free(&report);
    return true;
}

Status command_explain(const Options *options, Problem *problem)
{
    bool done = arrlen(options->arguments) > 1 ? explain_three(options, problem) : explain_one(options, problem);
    return done ? STATUS_DONE : STATUS_REFUSED;
}
