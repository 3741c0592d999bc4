/* window.h: the window, drawn with no display. */
#pragma once
#include "app/options.h"

/* What `southpaw SUBJECT` would first show with these options. */
bool window_write_png(const Options *options, const char *filename, Problem *problem);
