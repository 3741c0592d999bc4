/* touch.c: touch_screen.h in a browser, with touch.js. */
#include "platform/web/touch.h"

#include <emscripten/html5.h>

#include "platform/touch_screen.h"
#include "platform/web/bridge.h"

enum { MOST_HURRIED_STEPS = 12 }; /* a tap on a field takes five */

static void (*hurried_step)(void *context);
static bool hurries;

bool touch_screen_is_main(void)
{
    return PAGE_INT(touch.isMain());
}

void touch_screen_show_keypad(Keypad keypad)
{
    static const char *const input_modes[] = {[KEYPAD_NONE] = "", [KEYPAD_TEXT] = "text", [KEYPAD_NUMBERS] = "decimal"};
    PAGE_DO(touch.showKeypad(UTF8ToString($0)), input_modes[keypad]);
}

void touch_screen_hurry(void)
{
    hurries = true;
}

static EM_BOOL finger_lifted(int type, const EmscriptenTouchEvent *event, void *context)
{
    (void)type;
    (void)event;
    hurries = true;
    for (int i = 0; i < MOST_HURRIED_STEPS && hurries; i++) {
        hurries = false;
        hurried_step(context);
    }
    return false;
}

void touch_take_steps(void (*step)(void *context), void *context)
{
    hurried_step = step;
    emscripten_set_touchend_callback("#canvas", context, false, finger_lifted);
}
