/* touch.h: the steps that touch_screen_hurry promises. */
#pragma once

void touch_take_steps(void (*step)(void *context), void *context);
