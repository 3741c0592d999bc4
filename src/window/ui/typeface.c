#include "ui/typeface.h"

#include <math.h>
#include <stb_truetype.h>

#include "base/memory.h"
#include "base/number.h"

#define SMALL_SIZE 24 /* below it, letters are oversampled, and darkened a little */

static const char SANS[] = "DejaVuSans.ttf", BOLD[] = "DejaVuSans-Bold.ttf", MONO[] = "DejaVuSansMono.ttf";

static const struct {
    const char *name;
    float ems;
} fonts[UI_FONT_COUNT] = {
    [UI_FONT_BODY] = {SANS, 1},
    [UI_FONT_SMALL] = {SANS, 0.875f},
    [UI_FONT_BOLD] = {BOLD, 1},
    [UI_FONT_TITLE] = {BOLD, 1.25f},
    [UI_FONT_MONO_LARGE] = {MONO, 1.1875f},
    [UI_FONT_MONO] = {MONO, 1},
    [UI_FONT_MONO_SMALL] = {MONO, 0.875f},
    [UI_FONT_MONO_TINY] = {MONO, 0.75f},
};

const EmbeddedFile *typeface_file(UiFont font)
{
    return embedded_find(embedded_fonts, fonts[font].name);
}

float typeface_size(UiFont font, float em)
{
    return roundf(fonts[font].ems * em);
}

static stbtt_fontinfo open_face(UiFont font)
{
    stbtt_fontinfo face = {0};
    stbtt_InitFont(&face, (const unsigned char *)typeface_file(font)->bytes, 0);
    return face;
}

static bool draw_own(UiFont font, float size, uint32_t character, TypefaceGlyph *glyph)
{
    const stbtt_fontinfo face = open_face(font);
    const int number = stbtt_FindGlyphIndex(&face, (int)character), columns = size < SMALL_SIZE ? 2 : 1;
    if (!number)
        return false;
    const float scale = stbtt_ScaleForPixelHeight(&face, size), scale_x = scale * (float)columns;
    int advance, left, top, right, bottom;
    stbtt_GetGlyphHMetrics(&face, number, &advance, NULL);
    stbtt_GetGlyphBitmapBox(&face, number, scale_x, scale, &left, &top, &right, &bottom);

    const int width = right - left + columns - 1, height = bottom - top;
    uint8_t *coverage = memory_allocate((size_t)width * (size_t)height + 1, 1);
    float shift_x, shift_y; /* that the filter makes */
    stbtt_MakeGlyphBitmapSubpixelPrefilter(&face, coverage, width, height, width, scale_x, scale, 0, 0, columns, 1,
                                           &shift_x, &shift_y, number);
    *glyph = (TypefaceGlyph){
        {coverage, width, height, (float)left / (float)columns + shift_x, (float)top, scale * (float)advance}, columns};
    return true;
}

/* A shaper would choose each Thai tone mark's height. As on a typewriter, they all stand clear of the vowels instead.
 */
static void raise_tone_mark(DrawnGlyph *mark, int em, bool bold)
{
    enum { SARA_II = 0x0E35 };
    DrawnGlyph vowel;
    if (!system_font_draw(SARA_II, em, bold, &vowel))
        return;
    mark->top = fminf(mark->top, vowel.top - (float)mark->height);
    free(vowel.coverage);
}

static bool draw_borrowed(UiFont font, float size, uint32_t character, TypefaceGlyph *glyph)
{
    const stbtt_fontinfo face = open_face(font);
    const int em = (int)lroundf(stbtt_ScaleForPixelHeight(&face, size) / stbtt_ScaleForMappingEmToPixels(&face, 1));
    const bool bold = fonts[font].name == BOLD;
    if (!system_font_draw(character, em, bold, &glyph->drawn))
        return false;
    if (character >= 0x0E48 && character <= 0x0E4C)
        raise_tone_mark(&glyph->drawn, em, bold);
    glyph->drawn.advance = roundf(glyph->drawn.advance); /* which keeps the next one sharp */
    glyph->columns_per_pixel = 1;
    return true;
}

bool typeface_draw(UiFont font, float size, uint32_t character, TypefaceGlyph *glyph)
{
    if (!draw_own(font, size, character, glyph) && !draw_own(UI_FONT_BODY, size, character, glyph) &&
        !draw_borrowed(font, size, character, glyph))
        return false;
    uint8_t *coverage = glyph->drawn.coverage;
    for (int i = 0; size < SMALL_SIZE && i < glyph->drawn.width * glyph->drawn.height; i++)
        coverage[i] = (uint8_t)LESSER(1.15f * (float)coverage[i], 255.0f);
    return true;
}
