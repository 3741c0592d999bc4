/* screenshot.h: the window's picture as a PNG file. */
#pragma once
#include "platform/window.h"
#include "viewer/message.h"

/* Saves the frame that was last painted in the current folder, under the first number that is free. */
void screenshot_save(WindowSize size, Message *message);

typedef struct ScreenshotName {
    char text[32];
} ScreenshotName;

/* "southpaw-001.png", or the first such name that is free in the current folder. */
ScreenshotName screenshot_free_name(const char *extension);

/* Says where a file was saved. The page downloads it. */
void screenshot_announce(const char *name, Message *message);
