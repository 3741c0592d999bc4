#include "app/command.h"

#include <limits.h>
#include <string.h>

#include "base/array.h"
#include "classroom/names.h"

#define WITH(name)    OPTION_BIT(OPTION_##name)
#define PANEL_OPTIONS (WITH(THEME) | WITH(TEXT_SIZE) | WITH(PRESENT))

/* The window comes first. */
static const Subcommand commands[] = {
    {.usage = "[SUBJECT]",
     .summary = "Open the window",
     .most_arguments = 1,
     .options = SUBJECT_OPTIONS | PANEL_OPTIONS | WITH(PATH) | WITH(VIEW) | WITH(RENDER_TARGET),
     .run = command_window},
    {.name = "list",
     .usage = "[LESSON] [--json]",
     .summary = "Name the lessons, lectures and mistakes, or one lesson's parameters",
     .most_arguments = 1,
     .options = WITH(JSON),
     .run = command_list},
    {.name = "render",
     .usage = "SUBJECT -o FILE.png [--path gl|cpu|diff] [--window | --figure] [--duration SECONDS]",
     .summary = "Save a picture, a figure or an animation",
     .fewest_arguments = 1,
     .most_arguments = 1,
     .options = SUBJECT_OPTIONS | PANEL_OPTIONS | WITH(OUTPUT) | WITH(PATH) | WITH(VIEW) | WITH(RENDER_TARGET) |
                WITH(WINDOW) | WITH(FIGURE) | WITH(OBSERVER) | WITH(DURATION) | WITH(SWEEP),
     .required = WITH(OUTPUT),
     .run = command_render},
    {.name = "compare",
     .usage = "[SUBJECT | SUBMISSION... --against OTHER [--csv FILE.csv]] [--json]",
     .summary = "Check GL against the CPU path (with no subject, on every lesson), or mark homework",
     .most_arguments = INT_MAX,
     .options = SUBJECT_OPTIONS | WITH(AGAINST) | WITH(AGAINST_SLIDE) | WITH(CSV) | WITH(PATH) | WITH(JSON),
     .run = command_compare},
    {.name = "trace",
     .usage = "SUBJECT (--draw N --vertex N | --pixel X,Y) [--json]",
     .summary = "Follow one vertex through every space, or list all that happened to one pixel",
     .fewest_arguments = 1,
     .most_arguments = 1,
     .options =
         SUBJECT_OPTIONS | WITH(DRAW) | WITH(VERTEX) | WITH(PIXEL) | WITH(RENDER_TARGET) | WITH(PATH) | WITH(JSON),
     .run = command_trace},
    {.name = "why",
     .usage = "SUBJECT [--draw N] [--json]",
     .summary = "Say why a draw shows nothing, or shows black",
     .fewest_arguments = 1,
     .most_arguments = 1,
     .options = SUBJECT_OPTIONS | WITH(DRAW) | WITH(PATH) | WITH(JSON),
     .run = command_why},
    {.name = "explain",
     .usage = "[FILE | WORLD VIEW PROJECTION] [--point X,Y,Z] [--json]",
     .summary = "Say what a matrix is, or follow a point through three; reads standard input by default",
     .most_arguments = 3,
     .options = WITH(JSON) | WITH(POINT) | WITH(FROM) | WITH(ORDER),
     .run = command_explain},
    {.name = "convert",
     .usage = "[FILE] --from SYSTEM --to SYSTEM --as KIND [--order written|memory] [--json]",
     .summary = "Convert a matrix, a point or a quaternion from one system's conventions to another's",
     .most_arguments = 1,
     .options = WITH(JSON) | WITH(FROM) | WITH(TO) | WITH(AS) | WITH(ORDER),
     .required = WITH(FROM) | WITH(TO) | WITH(AS),
     .run = command_convert},
    {.name = "quiz",
     .usage = "[--seed N]",
     .summary = "Name the mistake hidden in each of ten scenes",
     .options = PANEL_OPTIONS | WITH(SEED) | WITH(SIZE),
     .run = command_quiz},
    {.name = "shaders",
     .usage = "FOLDER [--starter fog|lighting]",
     .summary = "Write the shaders to a folder, to be edited and used with --shaders",
     .fewest_arguments = 1,
     .most_arguments = 1,
     .options = WITH(STARTER),
     .run = command_shaders},
    {.name = "link",
     .usage = "SUBJECT",
     .summary = "Print what to put after the web page's address to open this slide",
     .fewest_arguments = 1,
     .most_arguments = 1,
     .options = (SUBJECT_OPTIONS & ~(WITH(SIZE) | WITH(SHADERS))) | WITH(PATH) | WITH(VIEW) | WITH(RENDER_TARGET),
     .run = command_link},
};

int command_count(void)
{
    return (int)COUNT_OF(commands);
}

const Subcommand *command_at(int index)
{
    return &commands[index];
}

static bool take_word(Options *options, const char *word)
{
    if (!arrlen(options->arguments) || strcmp(options->arguments[0], word) != 0)
        return false;
    memmove(options->arguments, options->arguments + 1, (arrlenu(options->arguments) - 1) * sizeof(char *));
    (void)arrpop(options->arguments);
    return true;
}

/* Any word that is no command is the window's subject, unless it looks more like a command mistyped. */
static bool check_not_mistyped(const Options *options, Problem *problem)
{
    const char *word = arrlen(options->arguments) ? options->arguments[0] : NULL;
    if (!word || strpbrk(word, "./\\#"))
        return true;
    NearestName command = {.typed = word}, lesson = {.typed = word};
    for (int i = 1; i < command_count(); i++)
        nearest_name_offer(&command, commands[i].name);
    names_offer_lessons(&lesson);
    const bool close = command.distance <= 2 || arrlen(options->arguments) > 1;
    return !close || command.distance >= lesson.distance || names_refuse("command", command, problem);
}

static const Subcommand *take_command(Options *options, Problem *problem)
{
    if (take_word(options, "help"))
        options->given |= WITH(HELP);
    for (int i = 1; i < command_count(); i++)
        if (take_word(options, commands[i].name))
            return &commands[i];
    return check_not_mistyped(options, problem) ? &commands[0] : NULL;
}

static bool refuse_stray(const Subcommand *command, Option option, Problem *problem)
{
    problem_refuse(problem, "option-misplaced", "--%s does not go with %s; it is for", option_info(option)->name,
                   command->name ? command->name : "the window");
    const char *separator = " ";
    for (int i = 0; i < command_count(); i++) {
        if (commands[i].options & OPTION_BIT(option)) {
            problem_reword(problem, "%s%s%s", problem->text, separator, i ? commands[i].name : "the window");
            separator = ", ";
        }
    }
    return false;
}

static bool check_usage(const Subcommand *command, const Options *options, Problem *problem)
{
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (options->given & ~command->options & OPTION_BIT(option))
            return refuse_stray(command, option, problem);

    Option missing = 0;
    while (missing < OPTION_COUNT && !(command->required & ~options->given & OPTION_BIT(missing)))
        missing++;
    if (arrlen(options->arguments) > command->most_arguments)
        problem_refuse(problem, "argument-extra", "\"%.200s\" is one argument too many",
                       options->arguments[command->most_arguments]);
    else if (arrlen(options->arguments) < command->fewest_arguments)
        problem_refuse(problem, "argument-missing", "an argument is missing");
    else if (missing < OPTION_COUNT)
        problem_refuse(problem, "option-missing", "--%s is missing", option_info(missing)->name);
    else
        return true;
    return problem_reword(problem, "%s; write southpaw %s%s%s", problem->text, command->name ? command->name : "",
                          command->name ? " " : "", command->usage);
}

const Subcommand *command_parse(int argc, char **argv, Options *options, Problem *problem)
{
    const Subcommand *command = options_parse(argc, argv, options, problem) ? take_command(options, problem) : NULL;
    if (!command || options->given & (WITH(HELP) | WITH(VERSION)))
        return command;
    return check_usage(command, options, problem) ? command : NULL;
}
