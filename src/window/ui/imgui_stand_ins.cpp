/* imgui_stand_ins.cpp: characters past U+FFFF, such as emoji, in a field and in the atlas.
 *
 * Dear ImGui, as systems build it, knows 16-bit characters and turns the others into U+FFFD. So to it each of those is
 * a stand-in from the Yi syllables; a real Yi syllable gets a stand-in too. (The private use area will not do: Dear
 * ImGui drops it when it is typed.) */
#include "ui/imgui_face.hpp"

namespace
{

constexpr unsigned FIRST_STAND_IN = 0xA000, STAND_IN_COUNT = 0x48D;

unsigned stood_for[STAND_IN_COUNT], stand_ins_used;

/* Both kinds take three or four bytes of UTF-8. Other bytes pass as they are. */
void recode(const char *text, unsigned (*change)(unsigned), ImVector<char> &result)
{
    result.resize(0);
    while (*text) {
        const unsigned lead = static_cast<unsigned char>(*text);
        const int length = (lead & 0xF8) == 0xF0 ? 4 : (lead & 0xF0) == 0xE0 ? 3 : 1;
        unsigned character = lead & (0x7Fu >> length);
        int read = 1;
        for (; read < length && (text[read] & 0xC0) == 0x80; read++)
            character = character << 6 | (text[read] & 0x3F);
        if (length == 1 || read < length) {
            result.push_back(*text++);
            continue;
        }
        character = change(character);
        int shift = character > 0xFFFF ? 18 : 12;
        result.push_back(char((shift == 18 ? 0xF0 : 0xE0) | character >> shift));
        while ((shift -= 6) >= 0)
            result.push_back(char(0x80 | (character >> shift & 0x3F)));
        text += length;
    }
    result.push_back('\0');
}

} // namespace

unsigned face::stand_in(unsigned character)
{
    if (character <= 0xFFFF && character - FIRST_STAND_IN >= STAND_IN_COUNT)
        return character;
    unsigned index = 0;
    while (index < stand_ins_used && stood_for[index] != character)
        index++;
    if (index == STAND_IN_COUNT)
        return IM_UNICODE_CODEPOINT_INVALID;
    stood_for[index] = character;
    stand_ins_used = ImMax(stand_ins_used, index + 1);
    return FIRST_STAND_IN + index;
}

unsigned face::real_character(unsigned character)
{
    return character - FIRST_STAND_IN < stand_ins_used ? stood_for[character - FIRST_STAND_IN] : character;
}

void face::with_stand_ins(const char *text, ImVector<char> &result)
{
    recode(text, stand_in, result);
}

void face::without_stand_ins(const char *text, ImVector<char> &result)
{
    recode(text, real_character, result);
}
