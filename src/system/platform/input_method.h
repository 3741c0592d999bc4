/* input_method.h: tells the system where text is being typed, for the input methods that compose Chinese, Japanese or
 * Korean. What they compose arrives as ordinary characters. GLFW offers no way to do this on Linux or macOS. */
#pragma once
#include "platform/window.h"

/* In the framebuffer's pixels. With no height, nothing is being typed, and keys are shortcuts. */
typedef struct Caret {
    float x, top, height;
} Caret;

void input_method_follow(PlatformWindow *window, Caret caret);
