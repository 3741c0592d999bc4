/* typeface.h: one character of one of the interface's fonts, as pixels. It comes from DejaVu, which is part of the
 * program, or else from the system's fonts. Characters are drawn one by one: nothing joins or reorders them. */
#pragma once
#include "base/embedded.h"
#include "platform/system_font.h"
#include "ui/theme.h"

const EmbeddedFile *typeface_file(UiFont font);
/* From the top of its letters to their bottom, where the body font's is `em`. */
float typeface_size(UiFont font, float em);

typedef struct TypefaceGlyph {
    DrawnGlyph drawn;
    int columns_per_pixel; /* small letters have two, so that they can stand between pixels and space evenly */
} TypefaceGlyph;

/* `size` is typeface_size's. False if no font has the character. */
bool typeface_draw(UiFont font, float size, uint32_t character, TypefaceGlyph *glyph);
