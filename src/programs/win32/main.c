/* main.c: main, which calls WinMain. It is alone in its file, so the linker takes it only if the program has none. */
#include "win32/layer.h"

/* The arguments after the program's name, with quotes round those that have a space, as Windows passes them. */
static char *join_arguments(int count, char **arguments)
{
    size_t room = 1;
    for (int i = 1; i < count; i++)
        room += strlen(arguments[i]) + 3;
    char *line = allocate(room, 1), *end = line;
    for (int i = 1; i < count; i++) {
        const char *quote = strchr(arguments[i], ' ') ? "\"" : "";
        end += snprintf(end, room - (size_t)(end - line), "%s%s%s%s", i > 1 ? " " : "", quote, arguments[i], quote);
    }
    return line;
}

int main(int count, char **arguments)
{
    southpaw_seconds(); /* starts the clock */
    char *command_line = join_arguments(count, arguments);
    int status = WinMain(GetModuleHandle(NULL), NULL, command_line, SW_SHOWDEFAULT);
    free(command_line);
    return status;
}
