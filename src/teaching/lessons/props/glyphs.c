/* glyphs.c: the alphabet. */
#include "lessons/props/glyphs.h"
#include "lessons/props/require.h"

#include <string.h>

enum { GLYPH_WIDTH = 4, GLYPH_HEIGHT = 6, GLYPH_ADVANCE = 6 };

/* Each pair of digits is a point x, y that the pen goes to; a space lifts the pen. */
static const char *const paths[128] = {
    ['B'] = "00063645443303 3342413000",
    ['D'] = "00063645413000",
    ['F'] = "000646 0333",
    ['L'] = "060040",
    ['R'] = "00063645443303 2340",
    ['U'] = "060110304146",
    ['V'] = "062046",
    ['X'] = "0046 0640",
    ['Y'] = "062346 2320",
    ['Z'] = "06460040",
    ['+'] = "0343 2125",
    ['-'] = "0343",
    ['0'] = "100105163645413010",
    ['1'] = "152620 1030",
    ['2'] = "0516364544010040",
    ['3'] = "05163645443323 334241301001",
    ['4'] = "30360242",
    ['5'] = "460604344341301001",
    ['6'] = "36160501103041423303",
    ['7'] = "064610",
    ['8'] = "13040516364544331302011030414233",
    ['9'] = "10304145361605041343",
};

static D3DXVECTOR2 path_point(const char *digits, float left)
{
    return (D3DXVECTOR2){(left + (float)(digits[0] - '0')) / GLYPH_HEIGHT,
                         (float)(digits[1] - '0') / GLYPH_HEIGHT - 0.5f};
}

int text_strokes(const char *text, Stroke strokes[TEXT_MAX_STROKES])
{
    int count = 0;
    float left = -0.5f * (float)((strlen(text) - 1) * GLYPH_ADVANCE + GLYPH_WIDTH);
    for (; *text; text++) {
        const char *pen = (unsigned char)*text < 128 ? paths[(unsigned char)*text] : NULL;
        REQUIRE(pen, "there is no glyph for the first character of \"%s\"; add its path to glyphs.c", text);
        while (pen[2]) {
            if (pen[2] == ' ') {
                pen += 3;
                continue;
            }
            REQUIRE_ROOM(count, TEXT_MAX_STROKES, "strokes in one text");
            strokes[count++] = (Stroke){path_point(pen, left), path_point(pen + 2, left)};
            pen += 2;
        }
        left += GLYPH_ADVANCE;
    }
    return count;
}
