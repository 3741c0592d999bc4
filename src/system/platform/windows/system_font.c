/* system_font.c: system_font.h on GDI, which draws a glyph from a family that it is given, but does not choose one. */
#include "platform/system_font.h"

#include <stb_truetype.h>
#include <string.h>
#include <windows.h>

#include "base/array.h"

typedef struct Family {
    wchar_t name[LF_FACESIZE];
} Family;

static HDC context;
static Family *families; /* an array of base/array.h, the likeliest first; it lasts as long as the program */

static void add_family(const wchar_t *name)
{
    Family family;
    lstrcpynW(family.name, name, LF_FACESIZE);
    arrput(families, family);
}

static int CALLBACK add_installed(const LOGFONTW *font, const TEXTMETRICW *metrics, DWORD type, LPARAM unused)
{
    (void)metrics, (void)unused;
    const bool is_upright = font->lfFaceName[0] != L'@',
               is_new = lstrcmpW(font->lfFaceName, arrlast(families).name) != 0;
    if (type != RASTER_FONTTYPE && is_upright && is_new)
        add_family(font->lfFaceName);
    return TRUE;
}

/* The font of the user's own menus decides between the Chinese, Japanese and Korean forms of a character. */
static void list_families(void)
{
    static const wchar_t *const usual[] = {L"Microsoft YaHei UI", L"Yu Gothic UI", L"Malgun Gothic",
                                           L"Leelawadee UI",      L"Nirmala UI",   L"Segoe UI Emoji",
                                           L"Segoe UI Symbol"};
    context = CreateCompatibleDC(NULL);
    NONCLIENTMETRICSW metrics = {.cbSize = sizeof metrics};
    if (SystemParametersInfoW(SPI_GETNONCLIENTMETRICS, sizeof metrics, &metrics, 0))
        add_family(metrics.lfMenuFont.lfFaceName);
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        add_family(usual[i]);
    EnumFontFamiliesExW(context, &(LOGFONTW){.lfCharSet = DEFAULT_CHARSET}, add_installed, 0, 0);
}

/* GDI looks up only 16-bit characters. The others are in the part of the font's "cmap" table that is marked 3, 10. */
static WORD wide_glyph_number(uint32_t character)
{
    enum { CMAP = 'c' | 'm' << 8 | 'a' << 16 | 'p' << 24, HEADER_SIZE = 4, ENTRY_SIZE = 8 };
    const DWORD size = GetFontData(context, CMAP, 0, NULL, 0);
    if (size == GDI_ERROR || size < HEADER_SIZE)
        return 0;
    stbtt_fontinfo font = {.data = memory_allocate(size, 1)};
    GetFontData(context, CMAP, 0, font.data, size);
    const uint8_t *entry = font.data + HEADER_SIZE;
    for (int left = font.data[3]; left > 0 && entry + ENTRY_SIZE <= font.data + size; left--, entry += ENTRY_SIZE)
        if (memcmp(entry, "\0\3\0\12\0", 5) == 0)
            font.index_map = entry[5] << 16 | entry[6] << 8 | entry[7];
    const int number = font.index_map ? stbtt_FindGlyphIndex(&font, (int)character) : 0;
    free(font.data);
    return (WORD)number;
}

/* In the selected font; 0 for none. */
static WORD glyph_number(uint32_t character)
{
    if (character > 0xFFFF)
        return wide_glyph_number(character);
    WORD number = 0;
    GetGlyphIndicesW(context, &(wchar_t){(wchar_t)character}, 1, &number, GGI_MARK_NONEXISTING_GLYPHS);
    return number == 0xFFFF ? 0 : number;
}

/* GDI's coverage goes up to 64, in rows of a multiple of four bytes. */
static bool draw_glyph(WORD number, DrawnGlyph *glyph)
{
    static const MAT2 identity = {.eM11.value = 1, .eM22.value = 1};
    const UINT format = GGO_GRAY8_BITMAP | GGO_GLYPH_INDEX;
    GLYPHMETRICS metrics;
    const DWORD size = GetGlyphOutlineW(context, number, format, &metrics, 0, NULL, &identity);
    if (size == GDI_ERROR)
        return false;
    const DWORD pitch = (metrics.gmBlackBoxX + 3) & ~3u;
    *glyph = (DrawnGlyph){memory_allocate(size + 1, 1),      (int)pitch,
                          pitch ? (int)(size / pitch) : 0,   (float)metrics.gmptGlyphOrigin.x,
                          (float)-metrics.gmptGlyphOrigin.y, metrics.gmCellIncX};
    GetGlyphOutlineW(context, number, format, &metrics, size, glyph->coverage, &identity);
    for (DWORD i = 0; i < size; i++)
        glyph->coverage[i] = (uint8_t)(glyph->coverage[i] * 255 / 64);
    return true;
}

bool system_font_draw(uint32_t character, int em, bool bold, DrawnGlyph *glyph)
{
    if (!families)
        list_families();
    bool drawn = false;
    for (ptrdiff_t i = 0; i < arrlen(families) && !drawn; i++) {
        HFONT font = CreateFontW(-em, 0, 0, 0, bold ? FW_BOLD : FW_NORMAL, FALSE, FALSE, FALSE, DEFAULT_CHARSET,
                                 OUT_OUTLINE_PRECIS, CLIP_DEFAULT_PRECIS, ANTIALIASED_QUALITY, 0, families[i].name);
        HGDIOBJ before = SelectObject(context, font);
        const WORD number = glyph_number(character);
        drawn = number && draw_glyph(number, glyph);
        SelectObject(context, before);
        DeleteObject(font);
    }
    return drawn;
}
