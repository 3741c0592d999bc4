/* screenshot.h: the window's picture as a PNG file. */
#pragma once
#include "platform/window.h"
#include "viewer/message.h"

/* Saves the frame that was last painted in the current folder, under the first number that is free. */
void screenshot_save(WindowSize size, Message *message);
