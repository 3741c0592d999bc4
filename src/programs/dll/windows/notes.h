/* notes.h: where Southpaw's sentences go in someone else's program. They reach its debugger and its standard error. A
 * windowed program usually has none; then they go to southpaw.log beside its .exe, and over its picture for a while. */
#pragma once
#include <windows.h>

/* Paints the recent ones along the bottom, if there are any, and takes that strip out of the context's clip. */
void notes_paint(HDC context, int width, int height);
