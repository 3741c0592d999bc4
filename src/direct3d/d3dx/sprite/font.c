/* font.c: ID3DXFont. Text is broken into lines, the lines are placed in the rectangle, and each letter is a sprite. */
#include "base/array.h"
#include "base/number.h"
#include "common/misuse.h"
#include "d3dx/asset.h"
#include "d3dx/object.h"
#include "d3dx/sprite/glyphs.h"

enum { SPACES_IN_TAB = 8 };

typedef struct Line {
    size_t start, end; /* in `characters` */
    int width;
} Line;

struct ID3DXFont {
    IUnknown unknown;
    Glyphs *glyphs;
    ID3DXSprite *sprite;

    /* The text being drawn. These keep their memory from call to call; the last two are stb_ds arrays. */
    Text utf8;
    uint32_t *characters;
    Line *lines;
};

static void destroy(IUnknown *object)
{
    ID3DXFont *font = (ID3DXFont *)object;
    object_release(font->sprite);
    glyphs_destroy(font->glyphs);
    text_free(&font->utf8);
    arrfree(font->characters);
    arrfree(font->lines);
    free(font);
}

HRESULT D3DXCreateFontIndirectA(IDirect3DDevice9 *device, const D3DXFONT_DESCA *description, ID3DXFont **font)
{
    REQUIRE_POINTERS(device, description, font);
    *font = NULL;
    if (description->Height < -MOST_FONT_PIXELS || description->Height > MOST_FONT_PIXELS ||
        description->Width > MOST_FONT_PIXELS)
        return REFUSE("font-too-large", "A font cannot be %d high and %u wide; the limit is %d pixels each way.",
                      description->Height, description->Width, MOST_FONT_PIXELS);
    D3DXFONT_DESCA terminated = *description;
    terminated.FaceName[LF_FACESIZE - 1] = '\0';
    *font = memory_allocate(1, sizeof **font);
    com_init(&(*font)->unknown, &ID3DXFont_kind, (IUnknown *)device, destroy);
    (*font)->glyphs = glyphs_create(device, &terminated);
    return D3DXCreateSprite(device, &(*font)->sprite);
}

HRESULT D3DXCreateFontA(D3DXCreateFont_PARAMETERS(CHAR))
{
    D3DXFONT_DESCA description = {height,
                                  width,
                                  weight,
                                  mip_levels,
                                  italic,
                                  (BYTE)charset,
                                  (BYTE)precision,
                                  (BYTE)quality,
                                  (BYTE)pitch_and_family,
                                  ""};
    text_copy_if_fits(description.FaceName, LF_FACESIZE, face ? face : "");
    return D3DXCreateFontIndirectA(device, &description, font);
}

HRESULT D3DXCreateFontW(D3DXCreateFont_PARAMETERS(WCHAR))
{
    RETURN_WITH_NARROW(face, D3DXCreateFontA(device, height, width, weight, mip_levels, italic, charset, precision,
                                             quality, pitch_and_family, narrow, font));
}

HRESULT D3DXCreateFontIndirectW(IDirect3DDevice9 *device, const D3DXFONT_DESCW *description, ID3DXFont **font)
{
    REQUIRE_POINTERS(device, description);
    D3DXFONT_DESCW d = *description;
    d.FaceName[LF_FACESIZE - 1] = L'\0';
    return D3DXCreateFontW(device, d.Height, d.Width, d.Weight, d.MipLevels, d.Italic, d.CharSet, d.OutputPrecision,
                           d.Quality, d.PitchAndFamily, d.FaceName, font);
}

static void decode_text(ID3DXFont *font)
{
    array_clear(font->characters);
    for (const char *at = text_string(&font->utf8); *at;)
        arrput(font->characters, glyphs_take_character(&at));
}

/* Where the pen is after a character, given where it was; both from the start of the line. */
static int move_pen(ID3DXFont *font, int pen, uint32_t character, DWORD format)
{
    if (character == '\t' && format & DT_EXPANDTABS) {
        const int tab = GREATER(SPACES_IN_TAB * glyphs_find(font->glyphs, 'x').advance, 1);
        return (pen / tab + 1) * tab;
    }
    return character < ' ' || pen > INT_MAX / 2 ? pen : pen + glyphs_find(font->glyphs, character).advance;
}

/* Returns where the next line starts. A line breaks at its last space that fits, never inside a word. */
static size_t take_line(ID3DXFont *font, size_t start, int64_t room, DWORD format)
{
    const uint32_t *text = font->characters;
    const bool single = format & DT_SINGLELINE, wraps = !single && format & DT_WORDBREAK;
    Line line = {start, start, 0}, at_last_space = line;
    size_t last_word = start;
    for (; line.end < arrlenu(text) && (single || text[line.end] != '\n'); line.end++) {
        const bool space = text[line.end] == ' ', after_space = line.end > start && text[line.end - 1] == ' ';
        if (space && !after_space)
            at_last_space = line;
        if (!space && after_space)
            last_word = line.end;
        line.width = move_pen(font, line.width, text[line.end], format);
        if (wraps && !space && line.width > room && at_last_space.end > start) {
            arrput(font->lines, at_last_space);
            return last_word;
        }
    }
    arrput(font->lines, line);
    return line.end + 1;
}

/* Where something `size` long starts between two edges. */
static LONG align(LONG low, LONG high, LONG size, bool centred, bool at_high)
{
    return (LONG)(centred ? ((int64_t)low + high - size) / 2 : at_high ? (int64_t)high - size : low);
}

/* Clips by shrinking the part of the page that is drawn. A NULL `clip` is no limit. */
static void draw_glyph(ID3DXSprite *sprite, Glyph glyph, int64_t x, int64_t y, const RECT *clip, D3DCOLOR color)
{
    const int64_t dx = x + glyph.left - glyph.area.left, dy = y + glyph.top - glyph.area.top; /* from page to screen */
    const RECT whole = glyph.area;
    RECT area = whole;
    if (clip)
        area = (RECT){(LONG)CLAMPED(clip->left - dx, whole.left, whole.right),
                      (LONG)CLAMPED(clip->top - dy, whole.top, whole.bottom),
                      (LONG)CLAMPED(clip->right - dx, whole.left, whole.right),
                      (LONG)CLAMPED(clip->bottom - dy, whole.top, whole.bottom)};
    const D3DXVECTOR3 position = {(float)(area.left + dx), (float)(area.top + dy), 0};
    if (area.left < area.right && area.top < area.bottom)
        ID3DXSprite_Draw(sprite, glyph.page, &area, NULL, &position, color);
}

static void draw_lines(ID3DXFont *font, ID3DXSprite *sprite, const RECT *area, int64_t top, DWORD format,
                       D3DCOLOR color)
{
    for (size_t i = 0; i < arrlenu(font->lines); i++, top += glyphs_line_height(font->glyphs)) {
        const Line line = font->lines[i];
        const int64_t left = align(area->left, area->right, line.width, format & DT_CENTER, format & DT_RIGHT);
        int pen = 0;
        for (size_t at = line.start; at < line.end; at++) {
            const uint32_t character = font->characters[at];
            if (character > ' ')
                draw_glyph(sprite, glyphs_find(font->glyphs, character), left + pen, top,
                           format & DT_NOCLIP ? NULL : area, color);
            pen = move_pen(font, pen, character, format);
        }
    }
}

static INT draw_text(ID3DXFont *font, ID3DXSprite *sprite, RECT *given_area, DWORD format, D3DCOLOR color)
{
    const RECT area = given_area ? *given_area : (RECT){0};
    if (!given_area)
        format = (format | DT_NOCLIP) & ~DT_WORDBREAK;
    decode_text(font);
    array_clear(font->lines);
    int width = 0;
    for (size_t start = 0; start < arrlenu(font->characters);) {
        start = take_line(font, start, (int64_t)area.right - area.left, format);
        width = GREATER(width, arrlast(font->lines).width);
    }
    const LONG height = (LONG)arrlenu(font->lines) * glyphs_line_height(font->glyphs);
    const LONG top = align(area.top, area.bottom, height, format & DT_VCENTER, format & DT_BOTTOM);

    if (format & DT_CALCRECT) {
        const LONG left = align(area.left, area.right, width, format & DT_CENTER, format & DT_RIGHT);
        if (given_area)
            *given_area = (RECT){left, top, (LONG)((int64_t)left + width), (LONG)((int64_t)top + height)};
    } else if (sprite) {
        draw_lines(font, sprite, &area, top, format, color);
    } else if (SUCCEEDED(ID3DXSprite_Begin(font->sprite, D3DXSPRITE_ALPHABLEND | D3DXSPRITE_SORT_TEXTURE))) {
        draw_lines(font, font->sprite, &area, top, format, color);
        ID3DXSprite_End(font->sprite);
    }
    return height ? (INT)((int64_t)top + height - area.top) : 0;
}

static bool start_text(ID3DXFont *font, const void *text)
{
    if (!font) {
        misuse_report_null("DrawText", "", 0);
        return false;
    }
    if (!text)
        ADVISE("null-pointer", "DrawText was given NULL for its text; pass a string.");
    text_clear(&font->utf8);
    return text != NULL;
}

INT ID3DXFont_DrawTextA(ID3DXFont *self, SOUTHPAW_DRAW_TEXT_PARAMETERS(CHAR))
{
    if (!start_text(self, text))
        return 0;
    text_append_bytes(&self->utf8, text, strnlen(text, count < 0 ? INT_MAX : (size_t)count));
    return draw_text(self, sprite, area, format, color);
}

INT ID3DXFont_DrawTextW(ID3DXFont *self, SOUTHPAW_DRAW_TEXT_PARAMETERS(WCHAR))
{
    if (!start_text(self, text))
        return 0;
    text_append_wide(&self->utf8, text, wcsnlen(text, count < 0 ? INT_MAX : (size_t)count));
    return draw_text(self, sprite, area, format, color);
}

HRESULT ID3DXFont_PreloadCharacters(ID3DXFont *self, UINT first, UINT last)
{
    REQUIRE_POINTERS(self);
    for (UINT character = first; character <= LESSER(last, 0xFFFFu); character++)
        glyphs_find(self->glyphs, character);
    return D3D_OK;
}

HRESULT ID3DXFont_GetDevice(ID3DXFont *self, IDirect3DDevice9 **device)
{
    REQUIRE_POINTERS(self, device);
    return object_get_device((IUnknown *)self, device);
}

/* The pages are in D3DPOOL_MANAGED and survive a Reset, so only the sprite has anything to do. */
HRESULT ID3DXFont_OnLostDevice(ID3DXFont *self)
{
    REQUIRE_POINTERS(self);
    return ID3DXSprite_OnLostDevice(self->sprite);
}

HRESULT ID3DXFont_OnResetDevice(ID3DXFont *self)
{
    REQUIRE_POINTERS(self);
    return ID3DXSprite_OnResetDevice(self->sprite);
}
