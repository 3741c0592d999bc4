/* main.c: reads the command line, runs one command, and reports what went wrong in one line. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "app/command.h"
#include "base/log.h"
#include "base/system.h"
#include "platform/alert.h"

static Status run(const Subcommand *command, const Options *options, Problem *problem)
{
    Status status = STATUS_DONE;
    if (options_have(options, OPTION_HELP))
        command_print_help(command);
    else if (options_have(options, OPTION_VERSION))
        puts("southpaw " SOUTHPAW_VERSION);
    else
        status = command->run(options, problem);

    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    problem_refuse(problem, "output-unwritable",
                   "cannot write to standard output: %s; send it somewhere that is open and has room", strerror(errno));
    return STATUS_REFUSED;
}

int main(int argc, char **argv)
{
    system_prepare_streams();
    Options options;
    Problem problem = {0};
    const Subcommand *command = command_parse(argc, argv, &options, &problem);
    const Status status = command ? run(command, &options, &problem) : STATUS_REFUSED;
    if (status == STATUS_REFUSED) {
        log_problem(&problem);
        alert_show(problem.text);
    }
    options_free(&options);
    return (int)status;
}
