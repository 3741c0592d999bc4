/* wide_main.c: a WinMain that calls wWinMain. Like main.c, it is linked only if the program has none of its own. */
#include "win32/layer.h"

int WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR command_line, int show)
{
    size_t count = strlen(command_line) + 1;
    wchar_t *wide = allocate(count, sizeof *wide);
    southpaw_widen(command_line, count, wide, count);
    int status = wWinMain(instance, previous, wide, show);
    free(wide);
    return status;
}
