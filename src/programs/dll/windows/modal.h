/* modal.h: F1, and keeping the program still while the inspector runs on its thread. */
#pragma once
#include "dll/windows/program_window.h"

/* From now on the window's thread does not get F1, except with Shift. */
void modal_watch_for_key(const ProgramWindow *window);

/* Whether F1 has been pressed since the last modal_begin, in this window or its family. */
bool modal_was_asked_for(const ProgramWindow *window);

/* Between these the thread's windows are disabled, and what is posted to them waits. `window` shows the picture. Call
 * the second while the inspector's window is still open, or the focus goes to another program. It may come alone. */
void modal_begin(const ProgramWindow *window, const Image *picture);
void modal_end(void);
