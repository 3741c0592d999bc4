/* colors.c: the lessons' palette. */
#include "scenes/words/words.h"

#define BLACK 0xFF000000u

static int give_color(lua_State *L)
{
    const Color color = color_unpack(run_of(L)->word->constant);
    return value_push_vector(L, (const float[]){color.r, color.g, color.b, color.a}, 4);
}

/* clang-format off */
#define COLOR(color, help_) {.name = #color, .call = give_color, .constant = (color), .help = (help_)}
/* clang-format on */

static const Word words[] = {
    COLOR(RED, "The colour of x. A colour is a vec4, a vec3 or a number such as 0xFF8000."),
    COLOR(GREEN, "The colour of y."),
    COLOR(BLUE, "The colour of z."),
    COLOR(GOLD, "With an alpha below 1, as in vec4(GOLD.rgb, 0.3), a shape is seen through."),
    COLOR(TEAL, "A blue green."),
    COLOR(VIOLET, "A light purple."),
    COLOR(PINK, "A light magenta."),
    COLOR(SILVER, "A light grey."),
    COLOR(SLATE, "A dark grey."),
    COLOR(WHITE, "(1, 1, 1)."),
    COLOR(BLACK, "(0, 0, 0)."),
    COLOR(BACKDROP, "What the picture is cleared to."),
    {0},
};

const Topic topic_colors = {.title = "Colours", .words = words};
