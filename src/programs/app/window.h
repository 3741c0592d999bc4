/* window.h: the window, drawn with no display. */
#pragma once
#include "app/options.h"

/* What `southpaw SUBJECT` would first show with these options. */
bool window_write_png(const Options *options, const char *filename, Problem *problem);

/* Its picture, labels, plots and observer alone: a PNG, or with --duration a GIF. */
bool window_write_figure(const Options *options, const char *filename, Problem *problem);
