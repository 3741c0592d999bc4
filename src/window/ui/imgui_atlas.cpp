/* imgui_atlas.cpp: the texture of glyphs. It starts all but empty, so that the window opens quickly, and each character
 * joins it in the frame that first measures or draws it. */
#include "ui/imgui_face.hpp"

#include <string.h>

extern "C" {
#include "ui/typeface.h"
}

namespace
{

constexpr int LEAST_WIDTH = 1024, LEAST_HEIGHT = 384, MOST_DOUBLINGS = 3;
constexpr int WIDEST = 4096, MOST_GLYPHS = 0xFFF0; /* what any driver has, and what a font can count */
constexpr int GAP = 1;                             /* so that filtering does not pick up a neighbour */

struct Atlas {
    ImFont *fonts[UI_FONT_COUNT];
    ImFontGlyphRangesBuilder tried[UI_FONT_COUNT];
    float em;
    int doublings;         /* of its width and height */
    bool is_new, is_stale; /* it was made for this frame; it must be made again for the next */

    ImFontAtlasCustomRect room; /* is filled row by row */
    int x, y, row_height;
    int first_changed_row;
};

Atlas *atlas;

void add_font(UiFont font)
{
    static const ImWchar least[] = {' ', ' ', IM_UNICODE_CODEPOINT_INVALID, IM_UNICODE_CODEPOINT_INVALID, 0};
    const EmbeddedFile &file = *typeface_file(font);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    atlas->fonts[font] = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char *>(file.bytes), int(file.size),
                                                                    typeface_size(font, atlas->em), &config, least);
    atlas->tried[font].AddRanges(least);
}

void start_again(float em, int doublings, Painter *painter)
{
    face::atlas_release();
    atlas = IM_NEW(Atlas)();
    atlas->em = em;
    atlas->doublings = doublings;
    atlas->is_new = true;

    ImFontAtlas &sheet = *ImGui::GetIO().Fonts;
    sheet.Clear();
    sheet.Flags = ImFontAtlasFlags_NoMouseCursors;
    sheet.TexDesiredWidth = ImMin(LEAST_WIDTH << doublings, WIDEST);
    for (int font = 0; font < UI_FONT_COUNT; font++)
        add_font(UiFont(font));
    const int room = sheet.AddCustomRectRegular(sheet.TexDesiredWidth - 2 * GAP, LEAST_HEIGHT << doublings);
    sheet.Build();
    atlas->room = *sheet.GetCustomRectByIndex(room);
    atlas->first_changed_row = INT_MAX;
    painter_set_glyphs(painter, sheet.TexPixelsAlpha8, sheet.TexWidth, sheet.TexHeight);
}

bool find_place(const DrawnGlyph &glyph, PixelBox *place)
{
    if (atlas->x + glyph.width + 2 * GAP > atlas->room.Width) {
        atlas->y += atlas->row_height;
        atlas->x = atlas->row_height = 0;
    }
    if (glyph.width + 2 * GAP > atlas->room.Width || atlas->y + glyph.height + 2 * GAP > atlas->room.Height)
        return false;
    const int left = atlas->room.X + atlas->x + GAP, top = atlas->room.Y + atlas->y + GAP;
    *place = {left, top, left + glyph.width, top + glyph.height};
    atlas->x += glyph.width + GAP;
    atlas->row_height = ImMax(atlas->row_height, glyph.height + GAP);
    return true;
}

void copy_coverage(const DrawnGlyph &glyph, PixelBox place)
{
    const ImFontAtlas &sheet = *ImGui::GetIO().Fonts;
    for (ptrdiff_t y = 0; y < glyph.height; y++)
        memcpy(sheet.TexPixelsAlpha8 + (place.top + y) * sheet.TexWidth + place.left, glyph.coverage + y * glyph.width,
               size_t(glyph.width));
    atlas->first_changed_row = ImMin(atlas->first_changed_row, place.top);
}

void enter_glyph(ImFont &font, ImWchar name, const TypefaceGlyph &glyph, PixelBox place)
{
    const DrawnGlyph &drawn = glyph.drawn;
    const ImVec2 texel = font.ContainerAtlas->TexUvScale;
    const float top = drawn.top + roundf(font.Ascent), width = float(drawn.width) / float(glyph.columns_per_pixel);
    font.AddGlyph(nullptr, name, drawn.left, top, drawn.left + width, top + float(drawn.height),
                  float(place.left) * texel.x, float(place.top) * texel.y, float(place.right) * texel.x,
                  float(place.bottom) * texel.y, drawn.advance);

    /* BuildLookupTable would do this, but for every character each time. */
    font.IndexAdvanceX.resize(ImMax(font.IndexAdvanceX.Size, name + 1), font.FallbackAdvanceX);
    font.IndexLookup.resize(font.IndexAdvanceX.Size, ImWchar(-1));
    font.IndexAdvanceX[name] = drawn.advance;
    font.IndexLookup[name] = ImWchar(font.Glyphs.Size - 1);
    font.FallbackGlyph = font.FindGlyphNoFallback(font.FallbackChar);
}

/* The next frame gets a larger atlas, or at least an empty one; unless that is what this one had. */
void note_overflow()
{
    if (atlas->is_new && atlas->doublings == MOST_DOUBLINGS)
        return;
    atlas->is_stale = true;
    ui_request_frame();
}

} // namespace

void face::atlas_begin_frame(float em, Painter *painter)
{
    if (!atlas || atlas->em != em)
        start_again(em, (em > 20) + (em > 40) + (em > 80), painter);
    else if (atlas->is_stale)
        start_again(em, ImMin(atlas->doublings + 1, MOST_DOUBLINGS), painter);
    else
        atlas->is_new = false;
}

void face::atlas_end_frame(Painter *painter)
{
    const ImFontAtlas &sheet = *ImGui::GetIO().Fonts;
    const PixelBox rows = {0, atlas->first_changed_row, sheet.TexWidth, atlas->room.Y + atlas->y + atlas->row_height};
    if (!box_is_empty(rows))
        painter_add_glyphs(painter, sheet.TexPixelsAlpha8, rows);
    atlas->first_changed_row = INT_MAX;
}

void face::atlas_release()
{
    IM_DELETE(atlas);
    atlas = nullptr;
}

ImFont *face::atlas_font(UiFont font)
{
    return atlas->fonts[font];
}

ImWchar face::atlas_add(UiFont font, unsigned character)
{
    const ImWchar name = ImWchar(stand_in(character));
    if (name < ' ' || atlas->tried[font].GetBit(name))
        return name;
    atlas->tried[font].SetBit(name);
    ImFont &chosen = *atlas->fonts[font];
    TypefaceGlyph glyph;
    if (!typeface_draw(font, chosen.FontSize, character, &glyph))
        return name;
    PixelBox place;
    if (chosen.Glyphs.Size < MOST_GLYPHS && find_place(glyph.drawn, &place)) {
        copy_coverage(glyph.drawn, place);
        enter_glyph(chosen, name, glyph, place);
    } else {
        note_overflow();
    }
    free(glyph.drawn.coverage);
    return name;
}
