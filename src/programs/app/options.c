#include "app/options.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "app/option_values.h"
#include "base/array.h"
#include "base/number.h"
#include "classroom/names.h"

static const OptionInfo infos[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", "FILE.png", "where to write the picture; with --duration, FILE.gif", 'o'},
    [OPTION_PATH] = {"path", "gl|cpu|diff", "which path draws; the window also has both and wipe", 0},
    [OPTION_VIEW] = {"view", "NAME", "colour, depth, wireframe or overdraw", 0},
    [OPTION_RENDER_TARGET] = {"render-target", "N", "0 is the back buffer; the others count in order of use", 0},
    [OPTION_WINDOW] = {"window", NULL, "draw the whole window, with its panels", 0},
    [OPTION_FIGURE] = {"figure", NULL, "draw it antialiased, with its labels, plots and observer", 0},
    [OPTION_OBSERVER] = {"observer", "SPACE[:SPACE]", "off, or the observer's space; in a GIF, two to morph between",
                         0},
    [OPTION_DURATION] = {"duration", "SECONDS", "make a looping GIF of this length", 0},
    [OPTION_SWEEP] = {"sweep", "NAME[=FROM:TO]", "move this parameter in the GIF, and not the clock", 0},
    [OPTION_AGAINST] = {"against", "OTHER", "mark each subject, file or folder against this subject or PNG", 0},
    [OPTION_AGAINST_SLIDE] = {"against-slide", "N", "which slide of OTHER", 0},
    [OPTION_CSV] = {"csv", "FILE.csv", "also write the marks as a table, for a spreadsheet", 0},
    [OPTION_DRAW] = {"draw", "N", "a draw call, counted from 0", 0},
    [OPTION_VERTEX] = {"vertex", "N", "a vertex of that draw, counted from 0", 0},
    [OPTION_PIXEL] = {"pixel", "X,Y", "a pixel, counted from 0 at the top left", 0},
    [OPTION_FROM] = {"from", "SYSTEM", "the system that the numbers come from", 0},
    [OPTION_TO] = {"to", "SYSTEM", "the system to convert them to", 0},
    [OPTION_AS] = {"as", "KIND", "world, view, projection, pose, point or quaternion", 0},
    [OPTION_ORDER] = {"order", "written|memory", "whether a matrix is given as on paper or as it is stored", 0},
    [OPTION_POINT] = {"point", "X,Y,Z", "a point to follow through World, View and Projection", 0},
    [OPTION_SEED] = {"seed", "N", "the same seed gives everyone the same questions", 0},
    [OPTION_STARTER] = {"starter", "fog|lighting", "leave that answer out, for students to write", 0},
    [OPTION_THEME] = {"theme", "dark|light", "the panels' or the figure's colours (dark)", 0},
    [OPTION_TEXT_SIZE] = {"text-size", "PERCENT", "the size of their text (100)", 0},
    [OPTION_PRESENT] = {"present", NULL, "show the window as a class sees it", 0},
    [OPTION_JSON] = {"json", NULL, "answer in JSON", 0},
    [OPTION_SIZE] = {"size", "WxH", "of the picture or the window, in pixels (1280x720)", 0},
    [OPTION_TIME] = {"time", "SECONDS", "the moment to show", 0},
    [OPTION_SET] = {"set", "NAME=VALUE", "change a lesson's parameter; may be repeated", 0},
    [OPTION_MISTAKE] = {"mistake", "NAME", "make a mistake on the GL path; may be repeated", 0},
    [OPTION_SLIDE] = {"slide", "N", "a slide of a deck, counted from 1", 0},
    [OPTION_SHADERS] = {"shaders", "FOLDER", "use these shaders in place of the built-in ones", 0},
    [OPTION_HANDEDNESS] = {"handedness", "left|right", "the GL path's hand (right)", 0},
    [OPTION_MAJORNESS] = {"majorness", "row|column", "its storage order (column)", 0},
    [OPTION_VECTORS] = {"vectors", "row|column", "its vector side (column)", 0},
    [OPTION_DEPTH] = {"depth", "0..1|-1..1", "its projection's depth range (-1..1)", 0},
    [OPTION_HELP] = {"help", NULL, "show this help", 'h'},
    [OPTION_VERSION] = {"version", NULL, "show the version", 0},
};

const OptionInfo *option_info(Option option)
{
    return &infos[option];
}

/* What getopt_long returns for a word that is no option, and for the first of the long options. */
enum { CODE_ARGUMENT = 1, CODE_FIRST_LONG = 256 };

typedef struct GetoptTables {
    struct option longs[OPTION_COUNT + 1];
    char shorts[2 * OPTION_COUNT + 3];
} GetoptTables;

static GetoptTables getopt_tables(void)
{
    GetoptTables tables = {.shorts = "-:"}; /* keep the words in order, and leave the messages to us */
    char *end = strchr(tables.shorts, '\0');
    for (int i = 0; i < OPTION_COUNT; i++) {
        tables.longs[i] =
            (struct option){infos[i].name, infos[i].value ? required_argument : no_argument, NULL, CODE_FIRST_LONG + i};
        if (infos[i].letter)
            *end++ = infos[i].letter;
        if (infos[i].letter && infos[i].value)
            *end++ = ':';
    }
    return tables;
}

/* OPTION_COUNT if there is none. */
static Option option_of_code(int code)
{
    Option option = 0;
    while (option < OPTION_COUNT && code != CODE_FIRST_LONG + (int)option && !(code && code == infos[option].letter))
        option++;
    return option;
}

static bool refuse_option(const char *word, Problem *problem)
{
    const Option misused = option_of_code(optopt);
    if (misused < OPTION_COUNT && infos[misused].value)
        return problem_refuse(problem, "value-missing", "%s needs a value: %s %s", word, word, infos[misused].value);
    if (misused < OPTION_COUNT)
        return problem_refuse(problem, "value-unwanted", "--%s takes no value; give it alone", infos[misused].name);

    char name[64];
    word += strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", (int)LESSER(strcspn(word, "="), sizeof name), word);
    NearestName nearest = {.typed = name};
    for (int i = 0; i < OPTION_COUNT; i++)
        nearest_name_offer(&nearest, infos[i].name);
    return problem_refuse(problem, "unknown-option",
                          "there is no option \"%s\"; did you mean --%s? (--help lists them)", name, nearest.name);
}

bool options_parse(int argc, char **argv, Options *options, Problem *problem)
{
    *options = (Options){.width = 1280, .height = 720, .text_percent = 100};
    const GetoptTables tables = getopt_tables();
    optind = 0; /* starts afresh */
    for (int word = 1, code; (code = getopt_long(argc, argv, tables.shorts, tables.longs, NULL)) != -1; word = optind) {
        if (code == CODE_ARGUMENT) {
            arrput(options->arguments, optarg);
            continue;
        }
        const Option option = option_of_code(code);
        if (option == OPTION_COUNT)
            return refuse_option(argv[word], problem);
        options->given |= OPTION_BIT(option);
        options->text[option] = infos[option].value ? optarg : NULL;
        if (infos[option].value && !option_read_value(option, optarg, options, problem))
            return problem_reword(problem, "--%s: %s", infos[option].name, problem->text);
    }
    while (optind < argc) /* those after "--" */
        arrput(options->arguments, argv[optind++]);
    return true;
}

void options_free(Options *options)
{
    arrfree(options->arguments);
    arrfree(options->settings);
    arrfree(options->mistakes);
}

static bool apply_setting(const char *setting, Slide *slide, Problem *problem)
{
    char *name = memory_copy_string(setting);
    char *equals = strchr(name, '=');
    *equals = '\0';
    const bool good = slide_set_value(slide->code.values, slide->lesson, name, equals + 1, problem);
    free(name);
    return good;
}

bool options_apply(const Options *options, Slide *slide, Problem *problem)
{
    for (size_t i = 0; i < arrlenu(options->settings); i++)
        if (!apply_setting(options->settings[i], slide, problem))
            return false;
    for (size_t i = 0; i < arrlenu(options->mistakes); i++)
        if (!slide_add_mistake(slide, options->mistakes[i], problem))
            return false;
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (options_have(options, (Option)(OPTION_HANDEDNESS + which)))
            switch_set(&slide->convention, which, switch_get(options->convention, which));
    if (options_have(options, OPTION_TIME)) {
        slide->seconds = options->seconds;
        slide->playing = false;
    }
    if (options_have(options, OPTION_PATH))
        slide->layout.path = options->path;
    if (options_have(options, OPTION_VIEW))
        slide->layout.view = options->view;
    if (options->render_target < 0)
        return problem_refuse(problem, "no-such-target",
                              "there is no render target %d; they count from 0, the back buffer",
                              options->render_target);
    if (options_have(options, OPTION_RENDER_TARGET))
        slide->inspector.render_target = options->render_target;
    if (options_have(options, OPTION_OBSERVER)) {
        slide->layout.observer = options->observer[0] != SPACE_COUNT;
        if (slide->layout.observer)
            slide->inspector.observer.space = (float)options->observer[0];
    }
    return true;
}
