/* imgui_fonts.cpp: the atlas of glyphs, and the measuring of text.
 * The atlas starts small, so that the window opens quickly, and is rebuilt when some text needs another character. */
#include "ui/imgui_face.hpp"

extern "C" {
#include "base/embedded.h"
}

namespace
{

const char SANS[] = "DejaVuSans.ttf", BOLD[] = "DejaVuSans-Bold.ttf", MONO[] = "DejaVuSansMono.ttf";
const char COMMON_SIGNS[] = "°±·×÷−–—‘’“”…←↑→↓↔↶⇒≈≠≤≥≡∞√′ᵀ⁻¹²³θπφ•●○■▶◀▾▴▸✓✗⚠\uFFFD";

struct Glyphs {
    ImFontGlyphRangesBuilder wanted;
    ImVector<ImWchar> ranges;
    ImFont *fonts[UI_FONT_COUNT];
    float em;
    bool stale;
};

Glyphs *glyphs;

ImFont *add_font(const char *name, float ems)
{
    const EmbeddedFile &file = *embedded_find(embedded_fonts, name);
    const float size = roundf(ems * glyphs->em);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = size < 24 ? 2 : 1; /* small letters need positions between pixels to space evenly */
    config.OversampleV = 1;
    config.RasterizerMultiply = size < 24 ? 1.15f : 1;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char *>(file.bytes), int(file.size), size, &config,
                                                      glyphs->ranges.Data);
}

void rebuild(Painter *painter)
{
    ImFontAtlas &atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
    atlas.TexDesiredWidth = glyphs->em < 40 ? 1024 : 4096;
    glyphs->ranges.resize(0);
    glyphs->wanted.BuildRanges(&glyphs->ranges);
    glyphs->fonts[UI_FONT_BODY] = add_font(SANS, 1);
    glyphs->fonts[UI_FONT_SMALL] = add_font(SANS, 0.875f);
    glyphs->fonts[UI_FONT_BOLD] = add_font(BOLD, 1);
    glyphs->fonts[UI_FONT_TITLE] = add_font(BOLD, 1.25f);
    glyphs->fonts[UI_FONT_MONO_LARGE] = add_font(MONO, 1.1875f);
    glyphs->fonts[UI_FONT_MONO] = add_font(MONO, 1);
    glyphs->fonts[UI_FONT_MONO_SMALL] = add_font(MONO, 0.875f);
    glyphs->fonts[UI_FONT_MONO_TINY] = add_font(MONO, 0.75f);

    unsigned char *coverage = nullptr;
    int width = 0, height = 0;
    atlas.GetTexDataAsAlpha8(&coverage, &width, &height);
    painter_set_glyphs(painter, coverage, width, height);
    atlas.ClearTexData();
    glyphs->stale = false;
}

} // namespace

void face::fonts_begin_frame(float em, Painter *painter)
{
    if (!glyphs) {
        static const ImWchar ascii[] = {' ', '~', 0};
        glyphs = IM_NEW(Glyphs)();
        glyphs->wanted.AddRanges(ascii);
        glyphs->wanted.AddText(COMMON_SIGNS);
    }
    if (glyphs->stale || glyphs->em != em) {
        glyphs->em = em;
        rebuild(painter);
    }
}

void face::fonts_release()
{
    IM_DELETE(glyphs);
    glyphs = nullptr;
}

static UiReader reader;

void ui_read_along(UiReader new_reader)
{
    reader = new_reader;
}

ImFont *face::font_for(UiFont font, const char *text, const char *end)
{
    if (reader)
        reader(text, end);
    while (text != end && *text) {
        unsigned character = static_cast<unsigned char>(*text);
        text += character < 0x80 ? 1 : ImTextCharFromUtf8(&character, text, end);
        if (character >= 0x80 && !glyphs->wanted.GetBit(character)) {
            glyphs->wanted.SetBit(character);
            glyphs->stale = true;
            ui_request_frame();
        }
    }
    return glyphs->fonts[font];
}

float ui_line_height(UiFont font)
{
    return roundf(1.18f * glyphs->fonts[font]->FontSize);
}

float ui_span_width(UiFont font, const char *text, const char *end)
{
    const ImFont *chosen = face::font_for(font, text, end);
    return chosen->CalcTextSizeA(chosen->FontSize, FLT_MAX, 0, text, end).x;
}

const char *ui_span_that_fits(UiFont font, const char *text, const char *end, float width)
{
    const ImFont *chosen = glyphs->fonts[font];
    const char *rest = text;
    chosen->CalcTextSizeA(chosen->FontSize, width, 0, text, end, &rest);
    return rest;
}

void ui_draw_span(UiPoint top_left, UiFont font, UiColor color, const char *text, const char *end)
{
    const ImFont *chosen = face::font_for(font, text, end);
    const ImVec2 at = {roundf(top_left.x), roundf(top_left.y + (ui_line_height(font) - chosen->FontSize) / 2)};
    ImGui::GetWindowDrawList()->AddText(chosen, chosen->FontSize, at, face::packed(color), text, end);
}
