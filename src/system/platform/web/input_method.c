/* input_method.c: input_method.h in a browser; see composition.js. */
#include "platform/input_method.h"

#include "platform/web/bridge.h"

void input_method_follow(PlatformWindow *window, Caret caret)
{
    (void)window;
    PAGE_DO(followCaret($0, $1, $2), caret.x, caret.top, caret.height);
}
