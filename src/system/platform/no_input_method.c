/* no_input_method.c: input_method.h where the system places its own window. */
#include "platform/input_method.h"

void input_method_follow(PlatformWindow *window, Caret caret)
{
    (void)window, (void)caret;
}
