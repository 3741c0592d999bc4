/* painting.c: a texel is inked by how near its centre lies to a stroke. */
#include "lessons/props/painting.h"

#include "lessons/props/glyphs.h"
#include "lessons/props/palette.h"
#include "lessons/props/require.h"
#include "lessons/props/vector.h"

#include <string.h>

static D3DCOLOR *texel_at(const Painting *painting, int x, int y)
{
    REQUIRE(x >= 0 && x < painting->width && y >= 0 && y < painting->height,
            "it paints the texel %d,%d, outside a texture of %dx%d", x, y, painting->width, painting->height);
    return (D3DCOLOR *)painting->texels.pBits + y * (painting->texels.Pitch / (int)sizeof(D3DCOLOR)) + x;
}

void paint_rectangle(const Painting *painting, int left, int top, int width, int height, D3DCOLOR color)
{
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            *texel_at(painting, x, y) = color;
}

static float distance_squared(const Stroke *stroke, float x, float y)
{
    const float along_x = stroke->to.x - stroke->from.x, along_y = stroke->to.y - stroke->from.y;
    x -= stroke->from.x;
    y -= stroke->from.y;
    const float t = saturate((x * along_x + y * along_y) / (along_x * along_x + along_y * along_y));
    return (x - t * along_x) * (x - t * along_x) + (y - t * along_y) * (y - t * along_y);
}

void paint_text(const Painting *painting, const char *text, float x, float y, float height, D3DCOLOR color)
{
    Stroke strokes[TEXT_MAX_STROKES];
    const int count = text_strokes(text, strokes);
    const float pen_radius = 0.1f * height;
    const float reach_x = 0.5f * height * (float)strlen(text) + 1, reach_y = 0.5f * height + pen_radius + 1;
    for (int row = (int)fmaxf(y - reach_y, 0); row < (int)fminf(y + reach_y, (float)painting->height); row++) {
        for (int column = (int)fmaxf(x - reach_x, 0); column < (int)fminf(x + reach_x, (float)painting->width);
             column++) {
            const float text_x = ((float)column + 0.5f - x) / height, text_y = (y - (float)row - 0.5f) / height;
            float nearest = INFINITY;
            for (int i = 0; i < count; i++)
                nearest = fminf(nearest, distance_squared(&strokes[i], text_x, text_y));
            D3DCOLOR *texel = texel_at(painting, column, row);
            *texel = color_mix(*texel, color, saturate(pen_radius + 0.5f - height * sqrtf(nearest)));
        }
    }
}
