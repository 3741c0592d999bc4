/* input_method.c: input_method.h on Windows. Away from a field the input method is off, or it would keep the shortcuts.
 */
#include "platform/input_method.h"

#include "platform/window_state.h"

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3native.h>
#include <imm.h>

void input_method_follow(PlatformWindow *window, Caret caret)
{
    HWND handle = glfwGetWin32Window(window->handle);
    ImmAssociateContextEx(handle, NULL, caret.height > 0 ? IACE_DEFAULT : 0);
    HIMC context = ImmGetContext(handle);
    if (!context)
        return;
    COMPOSITIONFORM form = {.dwStyle = CFS_FORCE_POSITION, .ptCurrentPos = {(LONG)caret.x, (LONG)caret.top}};
    ImmSetCompositionWindow(context, &form);
    ImmReleaseContext(handle, context);
}
