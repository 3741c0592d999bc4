/* system_font.c: system_font.h in a browser; glyphs.js does the drawing. */
#include "platform/system_font.h"

#include "base/memory.h"
#include "platform/web/bridge.h"

bool system_font_draw(uint32_t character, int em, bool bold, DrawnGlyph *glyph)
{
    PAGE_DO(glyphs.draw($0, $1, $2), character, em, bold);
    *glyph = (DrawnGlyph){.width = PAGE_INT(glyphs.last.width),
                          .height = PAGE_INT(glyphs.last.height),
                          .left = PAGE_FLOAT(glyphs.last.left),
                          .top = PAGE_FLOAT(glyphs.last.top),
                          .advance = PAGE_FLOAT(glyphs.last.advance)};
    glyph->coverage = memory_allocate((size_t)glyph->width, (size_t)glyph->height);
    PAGE_DO(glyphs.copyCoverage(HEAPU8, $0), glyph->coverage);
    return true; /* for a character that it lacks, a browser draws a box */
}
