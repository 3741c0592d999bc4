/* command.h: what a command is. Each has a file of its own and a row in the table in command.c. */
#pragma once
#include "app/options.h"

/* The program's exit status. */
typedef enum Status { STATUS_DONE, STATUS_DIFFERENT, STATUS_REFUSED } Status;

static inline Status status_of(bool done)
{
    return done ? STATUS_DONE : STATUS_REFUSED;
}

/* Prints its answer on standard output; main checks that it was written. With STATUS_REFUSED it has printed nothing,
 * and main prints the problem. */
typedef Status CommandFunction(const Options *options, Problem *problem);

typedef struct Subcommand {
    const char *name;    /* NULL for the window, which needs none */
    const char *usage;   /* what follows the name */
    const char *summary; /* for the help */
    int fewest_arguments, most_arguments;
    OptionSet options, required; /* any other option is refused, as is a missing one */
    CommandFunction *run;
} Subcommand;

CommandFunction command_window, command_list, command_render, command_compare, command_trace, command_why,
    command_explain, command_convert, command_quiz, command_shaders, command_link;

int command_count(void);
const Subcommand *command_at(int index);

/* Prints the help for one command, or for the whole program if it is the window's. */
void command_print_help(const Subcommand *command);

/* Reads the command line. The command's name is taken off options->arguments. NULL means a problem; with --help or
 * --version, missing arguments are none. Call options_free whatever the result. */
const Subcommand *command_parse(int argc, char **argv, Options *options, Problem *problem);
