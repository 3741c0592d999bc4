#include "d3dx/sprite/glyphs.h"

#include <strings.h>

#include "base/array.h"
#include "base/embedded.h"
#include "base/number.h"
#include "base/text.h"
#include "base/unicode.h"
#include "d3dx/object.h"

enum { GAP = 1 }; /* clear texels round each letter, so that a scaled one does not pick up its neighbour */

static const float italic_slant = 0.2f;

struct Glyphs {
    IDirect3DDevice9 *device;
    stbtt_fontinfo face;
    float scale_x, scale_y, slant;
    int ascent, line_height;
    struct {
        int key; /* the face's own number for the letter */
        Glyph value;
    } * known; /* an stb_ds map */

    /* Letters fill the last page in rows. */
    IDirect3DTexture9 **pages;
    int page_size, next_x, next_y, row_height;
};

static const char *choose_face(const D3DXFONT_DESCA *description)
{
    static const char *const monospaced[] = {"courier", "consol", "mono", "terminal", "fixed"};
    for (size_t at = 0; at < LF_FACESIZE - 1 && description->FaceName[at]; at++)
        for (size_t i = 0; i < COUNT_OF(monospaced); i++)
            if (strncasecmp(description->FaceName + at, monospaced[i], strlen(monospaced[i])) == 0)
                return "DejaVuSansMono.ttf";
    if ((description->PitchAndFamily & 3) == FIXED_PITCH || (description->PitchAndFamily & 0xF0) == FF_MODERN)
        return "DejaVuSansMono.ttf";
    return description->Weight >= FW_SEMIBOLD ? "DejaVuSans-Bold.ttf" : "DejaVuSans.ttf";
}

stbtt_fontinfo glyphs_face(const D3DXFONT_DESCA *description)
{
    stbtt_fontinfo face = {0};
    stbtt_InitFont(&face, (const unsigned char *)embedded_find(embedded_fonts, choose_face(description))->bytes, 0);
    return face;
}

uint32_t glyphs_take_character(const char **text)
{
    uint32_t character;
    const size_t length = text_decode_character(*text, &character);
    character = length ? character : (unsigned char)**text;
    *text += length ? length : 1;
    return character;
}

Glyphs *glyphs_create(IDirect3DDevice9 *device, const D3DXFONT_DESCA *description)
{
    Glyphs *glyphs = memory_allocate(1, sizeof *glyphs);
    glyphs->face = glyphs_face(description);
    const stbtt_fontinfo *face = &glyphs->face;
    const float height = description->Height ? (float)description->Height : 16;
    glyphs->scale_y =
        height > 0 ? stbtt_ScaleForPixelHeight(face, height) : stbtt_ScaleForMappingEmToPixels(face, -height);

    int ascent, descent, x_width;
    stbtt_GetFontVMetrics(face, &ascent, &descent, NULL);
    stbtt_GetCodepointHMetrics(face, 'x', &x_width, NULL);
    glyphs->scale_x = description->Width ? (float)description->Width / (float)x_width : glyphs->scale_y;
    glyphs->slant = description->Italic ? italic_slant : 0;
    glyphs->ascent = (int)lroundf((float)ascent * glyphs->scale_y);
    glyphs->line_height = (int)lroundf((float)(ascent - descent) * glyphs->scale_y);
    glyphs->device = device;
    return glyphs;
}

void glyphs_destroy(Glyphs *glyphs)
{
    if (!glyphs)
        return;
    for (size_t i = 0; i < arrlenu(glyphs->pages); i++)
        object_release(glyphs->pages[i]);
    arrfree(glyphs->pages);
    hmfree(glyphs->known);
    free(glyphs);
}

int glyphs_line_height(const Glyphs *glyphs)
{
    return glyphs->line_height;
}

static bool start_page(Glyphs *glyphs, int least_size)
{
    UINT size = 256;
    while ((int)size < least_size || ((int)size < 8 * glyphs->line_height && size < 2048))
        size *= 2;
    IDirect3DTexture9 *page;
    D3DLOCKED_RECT locked;
    if (FAILED(D3DXCreateTexture(glyphs->device, size, size, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &page)))
        return false;
    arrput(glyphs->pages, page);
    if (FAILED(IDirect3DTexture9_LockRect(page, 0, &locked, NULL, 0)))
        return false;
    for (size_t i = 0; i < size * (size_t)locked.Pitch / sizeof(D3DCOLOR); i++)
        ((D3DCOLOR *)locked.pBits)[i] = 0x00FFFFFF; /* clear white: filtering with clear black would darken the edges */
    IDirect3DTexture9_UnlockRect(page, 0);
    glyphs->page_size = (int)size;
    glyphs->next_x = glyphs->next_y = glyphs->row_height = 0;
    return true;
}

static bool find_room(Glyphs *glyphs, int width, int height, Glyph *glyph)
{
    if (glyphs->next_x + width + 2 * GAP > glyphs->page_size) {
        glyphs->next_y += glyphs->row_height;
        glyphs->next_x = glyphs->row_height = 0;
    }
    const int side = GREATER(width, height) + 2 * GAP;
    if (glyphs->next_y + side > glyphs->page_size && !start_page(glyphs, side))
        return false;
    const int x = glyphs->next_x + GAP, y = glyphs->next_y + GAP;
    glyph->page = arrlast(glyphs->pages);
    glyph->area = (RECT){x, y, x + width, y + height};
    glyphs->next_x += width + GAP;
    glyphs->row_height = GREATER(glyphs->row_height, height + GAP);
    return true;
}

static void copy_to_page(const Glyph *glyph, const unsigned char *coverage)
{
    D3DLOCKED_RECT locked;
    if (FAILED(IDirect3DTexture9_LockRect(glyph->page, 0, &locked, &glyph->area, 0)))
        return;
    for (ptrdiff_t y = 0; y < glyph->area.bottom - glyph->area.top; y++) {
        D3DCOLOR *row = (D3DCOLOR *)((char *)locked.pBits + y * locked.Pitch);
        for (int x = 0; x < glyph->area.right - glyph->area.left; x++)
            row[x] = D3DCOLOR_ARGB(*coverage++, 255, 255, 255);
    }
    IDirect3DTexture9_UnlockRect(glyph->page, 0);
}

/* An italic is the outline sheared: each point moves right in step with its height. */
int glyphs_outline(const stbtt_fontinfo *face, int number, bool italic, stbtt_vertex **outline)
{
    const int count = stbtt_GetGlyphShape(face, number, outline);
    for (int i = 0; italic && i < count; i++) {
        stbtt_vertex *point = *outline + i;
        point->x = (short)((float)point->x + italic_slant * (float)point->y);
        point->cx = (short)((float)point->cx + italic_slant * (float)point->cy);
    }
    return count;
}

static Glyph draw_glyph(Glyphs *glyphs, int number)
{
    int advance, left, bottom, right, top; /* in the face's units, with y up */
    stbtt_GetGlyphHMetrics(&glyphs->face, number, &advance, NULL);
    Glyph glyph = {.advance = (int)lroundf((float)advance * glyphs->scale_x)};
    if (!stbtt_GetGlyphBox(&glyphs->face, number, &left, &bottom, &right, &top))
        return glyph;

    const int x = (int)floorf(((float)left + glyphs->slant * (float)bottom - 1) * glyphs->scale_x);
    const int y = (int)floorf((float)-top * glyphs->scale_y);
    stbtt__bitmap bitmap = {.w = (int)ceilf(((float)right + glyphs->slant * (float)top + 1) * glyphs->scale_x) - x,
                            .h = (int)ceilf((float)-bottom * glyphs->scale_y) - y};
    if (bitmap.h == 0 || !find_room(glyphs, bitmap.w, bitmap.h, &glyph))
        return glyph;
    glyph.left = x;
    glyph.top = glyphs->ascent + y;

    stbtt_vertex *outline;
    const int count = glyphs_outline(&glyphs->face, number, glyphs->slant > 0, &outline);
    bitmap.stride = bitmap.w;
    bitmap.pixels = memory_allocate((size_t)bitmap.w, (size_t)bitmap.h);
    stbtt_Rasterize(&bitmap, 0.35f, outline, count, glyphs->scale_x, glyphs->scale_y, 0, 0, x, y, true, NULL);
    copy_to_page(&glyph, bitmap.pixels);
    free(bitmap.pixels);
    stbtt_FreeShape(&glyphs->face, outline);
    return glyph;
}

Glyph glyphs_find(Glyphs *glyphs, uint32_t character)
{
    const int number = stbtt_FindGlyphIndex(&glyphs->face, (int)character);
    if (hmgeti(glyphs->known, number) < 0) {
        const Glyph glyph = draw_glyph(glyphs, number);
        hmput(glyphs->known, number, glyph);
    }
    return hmget(glyphs->known, number);
}
