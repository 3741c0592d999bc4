/* help.c: --help, made from the tables of commands and options. */
#include <stdio.h>

#include "app/command.h"

static void print_usage(const char *lead, const Subcommand *command)
{
    printf("%ssouthpaw %s%s%s\n", lead, command->name ? command->name : "", command->name ? " " : "", command->usage);
}

static void print_options(const char *heading, OptionSet options)
{
    if (options)
        printf("\n%s\n", heading);
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (!(options & OPTION_BIT(option)))
            continue;
        const OptionInfo *info = option_info(option);
        int width = info->letter ? printf("  -%c, ", info->letter) : printf("      ");
        width += printf("--%s %s", info->name, info->value ? info->value : "");
        printf("%*s%s\n", 32 - width, "", info->help);
    }
}

static OptionSet print_commands(void)
{
    puts("Southpaw draws a Direct3D 9 scene twice, through OpenGL and on the CPU, and shows each step.\n\nUsage:");
    OptionSet options = OPTION_BIT(OPTION_VERSION);
    for (int i = 0; i < command_count(); i++) {
        print_usage("  ", command_at(i));
        printf("      %s\n", command_at(i)->summary);
        options |= command_at(i)->options;
    }
    return options;
}

void command_print_help(const Subcommand *command)
{
    OptionSet options = command->options;
    if (command->name) {
        print_usage("Usage: ", command);
        printf("%s.\n", command->summary);
    } else {
        options = print_commands();
    }
    if (options & OPTION_BIT(OPTION_SLIDE))
        puts("\nA SUBJECT is a lesson, a lecture or an assignment (southpaw list names them), a scene of your\n"
             "own (a .lua file; \"scene\" starts one), a model file (.obj, .ply, .stl, .gltf, .glb, .fbx or .x),\n"
             "a saved deck or a link. Only the window and the quiz need a display.");
    const OptionSet of_subject = options & OPTION_BIT(OPTION_SLIDE) ? options & SUBJECT_OPTIONS : 0;
    print_options("For any SUBJECT:", of_subject);
    print_options("Options:", (options & ~of_subject) | OPTION_BIT(OPTION_HELP));
    puts("\nExit status: 0 done, 1 compare found a difference, 2 bad usage or input.\n"
         "SOUTHPAW_THREADS sets the number of threads that the CPU path uses.");
}
