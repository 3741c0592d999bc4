/* alert.c: alert.h on Windows. */
#include "platform/alert.h"

#include <stdbool.h>
#include <windows.h>

static bool has_left_console;

/* As after a double click: Windows has opened a console for this program alone, and will close it as it ends. */
static bool has_own_console(void)
{
    DWORD process;
    return GetConsoleProcessList(&process, 1) == 1 && IsWindowVisible(GetConsoleWindow());
}

void alert_close_own_console(void)
{
    has_left_console = has_own_console() && FreeConsole();
}

void alert_show(const char *message)
{
    if (has_left_console || has_own_console())
        MessageBoxA(NULL, message, "Southpaw", MB_OK | MB_ICONERROR);
}
