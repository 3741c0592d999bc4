/* teaching.c: what makes a scene a lesson: things to try, and the panels that it opens with. */
#include "scenes/words/words.h"

enum { MOST_TRY_BYTES = 240 };

static int state_tries(lua_State *L)
{
    Declaration *declaring = run_of(L)->declaring;
    for (int i = 0; i < lua_gettop(L) && i < LESSON_MAX_TRIES; i++) {
        const char *text = argument_caption(L, i + 1, MOST_TRY_BYTES);
        if (declaring)
            declaring->tries[i] = declaration_keep(text);
    }
    return 0;
}

static bool field_flag(lua_State *L, const char *name, bool otherwise)
{
    const int field = field_push(L, name);
    return field ? argument_flag(L, field) : otherwise;
}

static int open_panels(lua_State *L)
{
    static const D3DTRANSFORMSTATETYPE matrices[] = {D3DTS_WORLD, D3DTS_WORLD, D3DTS_VIEW, D3DTS_PROJECTION};
    fields_allow(L, NAMES("matrix", "observer", "trace", "legend", "one_notation"));
    const int matrix = field_choice(L, "matrix", NAMES("world", "model", "view", "projection"), -1);
    const LessonPanels panels = {.matrices = matrix >= 0,
                                 .matrix = matrices[matrix >= 0 ? matrix : 0],
                                 .observer = field_flag(L, "observer", false),
                                 .trace = field_flag(L, "trace", false),
                                 .no_legend = !field_flag(L, "legend", true),
                                 .one_notation = field_flag(L, "one_notation", false)};
    if (run_of(L)->declaring)
        run_of(L)->declaring->panels = panels;
    return 0;
}

static const Word words[] = {
    FUNCTION("tries", "first [, second, third]", state_tries, "The sentences under \"Try this\"."),
    FUNCTION("panels", "fields", open_panels,
             "What the window opens with: a matrix, by its name, and true or false for "
             "observer, trace, legend and one_notation."),
    {0},
};

const Topic topic_teaching = {.title = "A lesson", .words = words};
