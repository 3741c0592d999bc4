/* line_end.h: where a line of a paragraph ends, also in scripts that have no spaces. */
#pragma once
#include "ui/canvas.h"

/* The last place that fits `width` and at which a line may end; else within a word, after at least one character.
 * If the result points at a space, that belongs to neither line. */
const char *ui_line_end(UiFont font, const char *text, const char *text_end, float width);
