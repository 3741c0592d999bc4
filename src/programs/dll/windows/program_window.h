/* program_window.h: a window that belongs to the program, and the desktop that it is on. */
#pragma once
#include "base/image.h"
#include "platform/window.h"

typedef struct ProgramWindow ProgramWindow;

/* NULL if the handle is not a window's. Release it with free. */
ProgramWindow *program_window_create(void *handle);
void *program_window_handle(const ProgramWindow *window);

WindowSize program_window_size(const ProgramWindow *window);
void program_window_title(const ProgramWindow *window, char *utf8, int size);

/* Covers the window's monitor, without changing its mode. The program hears of it by WM_SIZE. */
void program_window_set_full_screen(ProgramWindow *window, bool full_screen);

/* Stretches the picture over the window, as Direct3D does. */
void program_window_paint(const ProgramWindow *window, const Image *picture);

/* For a program that draws only on WM_PAINT. */
void program_window_ask_for_frame(const ProgramWindow *window);

void program_wait_for_monitor(void);
void *program_primary_monitor(void);

/* Call before opening any window of ours. GLFW would otherwise declare that the whole process knows of scaled monitors,
 * which changes the units of the program's sizes and mouse. */
void program_keep_scaling(void);
