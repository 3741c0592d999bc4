/* system_font.h: single characters, drawn from whichever of the system's or the browser's fonts has them. Nothing is
 * loaded until the first is asked for. Main thread only. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* In pixels, from the pen on the baseline, with y down. */
typedef struct DrawnGlyph {
    uint8_t *coverage; /* width x height, top row first; for the caller to free. A blank may have none. */
    int width, height;
    float left, top;
    float advance;
} DrawnGlyph;

/* `em` is the font's size in pixels. False if no font has the character. */
bool system_font_draw(uint32_t character, int em, bool bold, DrawnGlyph *glyph);
