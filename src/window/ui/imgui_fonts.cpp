/* imgui_fonts.cpp: the measuring and drawing of one line of text. */
#include "ui/imgui_face.hpp"

#include <string.h>

extern "C" {
#include "base/unicode.h"
}

namespace
{

UiReader reader;

unsigned take_character(const char *&text, const char *end)
{
    uint32_t character = static_cast<unsigned char>(*text);
    const size_t length = character < 0x80 ? 1 : text_decode_character(text, &character);
    const bool is_whole = length > 0 && length <= size_t(end - text);
    text += is_whole ? length : 1;
    return is_whole ? character : IM_UNICODE_CODEPOINT_INVALID;
}

/* Takes the next character if it is one of `count` from `first`, and tells which; else -1. */
int take_among(const char *&text, const char *end, unsigned first, unsigned count)
{
    const char *rest = text;
    const unsigned index = text < end ? take_character(rest, end) - first : count;
    text = index < count ? rest : text;
    return index < count ? int(index) : -1;
}

/* A Mac spells the Korean in a file's name letter by letter, where fonts have syllables (Unicode, section 3.12). */
unsigned take_letter(const char *&text, const char *end)
{
    constexpr unsigned LEADS = 19, VOWELS = 21, TAILS = 27;
    const unsigned character = take_character(text, end), lead = character - 0x1100;
    const int vowel = lead < LEADS ? take_among(text, end, 0x1161, VOWELS) : -1;
    if (vowel < 0)
        return character;
    return 0xAC00 + (lead * VOWELS + unsigned(vowel)) * (TAILS + 1) +
           unsigned(take_among(text, end, 0x11A8, TAILS) + 1);
}

/* The span in the atlas's own names for its letters, all of which the atlas then has. Valid until the next call. */
const ImVector<char> &spell(UiFont font, const char *text, const char *end)
{
    static ImVector<char> spelling;
    if (reader)
        reader(text, end);
    end = end ? end : text + strlen(text);
    spelling.resize(0);
    while (text < end && *text) {
        char bytes[5];
        for (const char *byte = ImTextCharToUtf8(bytes, face::atlas_add(font, take_letter(text, end))); *byte; byte++)
            spelling.push_back(*byte);
    }
    spelling.push_back('\0');
    return spelling;
}

} // namespace

void ui_read_along(UiReader new_reader)
{
    reader = new_reader;
}

ImFont *face::font_for(UiFont font, const char *text, const char *end)
{
    if (reader)
        reader(text, end);
    for (end = end ? end : text + strlen(text); text < end;)
        atlas_add(font, take_character(text, end));
    for (const ImWchar typed : ImGui::GetIO().InputQueueCharacters)
        atlas_add(font, real_character(typed));
    return atlas_font(font);
}

float ui_line_height(UiFont font)
{
    return roundf(1.18f * face::atlas_font(font)->FontSize);
}

float ui_span_width(UiFont font, const char *text, const char *end)
{
    const ImFont *chosen = face::atlas_font(font);
    return chosen->CalcTextSizeA(chosen->FontSize, FLT_MAX, 0, spell(font, text, end).Data).x;
}

const char *ui_span_that_fits(UiFont font, const char *text, const char *end, float width)
{
    const ImFont *chosen = face::atlas_font(font);
    for (float used = 0; text < end;) {
        const char *rest = text;
        const ImWchar name = face::atlas_add(font, take_letter(rest, end));
        used += name == '\r' ? 0 : chosen->GetCharAdvance(name);
        if (used >= width)
            break;
        text = rest;
    }
    return text;
}

void ui_draw_span(UiPoint top_left, UiFont font, UiColor color, const char *text, const char *end)
{
    const ImFont *chosen = face::atlas_font(font);
    const ImVec2 at = {roundf(top_left.x), roundf(top_left.y + (ui_line_height(font) - chosen->FontSize) / 2)};
    ImGui::GetWindowDrawList()->AddText(chosen, chosen->FontSize, at, face::packed(color), spell(font, text, end).Data);
}
