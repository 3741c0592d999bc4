/* readouts.c: numbers beside the picture, and text in it. */
#include "base/unicode.h"
#include "scenes/words/words.h"

const char *argument_caption(lua_State *L, int index, size_t most_bytes)
{
    const char *text = argument_text(L, index);
    bool is_plain = text_valid_length(text) == lua_rawlen(L, index);
    for (const char *c = text; *c; c++)
        is_plain &= (unsigned char)*c >= ' ';
    if (!is_plain)
        sandbox_fail(L, "scene-argument", "%s takes one line of plain text; leave out the \\ codes",
                     run_of(L)->word->name);
    if (strlen(text) > most_bytes)
        sandbox_fail(L, "scene-long-caption", "\"%s\" is over %s's limit of %zu bytes; shorten it", text,
                     run_of(L)->word->name, most_bytes);
    return text;
}

static void add_line(lua_State *L, const char *name, const char *text)
{
    Studio *studio = run_of(L)->studio;
    if (studio->output->readout_count == LESSON_MAX_READOUTS)
        sandbox_fail(L, "scene-too-many-readouts", "the scene shows over %d lines; show fewer", LESSON_MAX_READOUTS);
    note_readout(studio, name, "%s", text);
}

/* In columns. What rounding left in place of a zero shows as one. */
static void add_numbers(lua_State *L, const char *name, const float *numbers, int count)
{
    char line[96] = "";
    for (int i = 0; i < count; i++) {
        const double number = fabsf(numbers[i]) < 5e-7f ? 0 : (double)numbers[i];
        const bool fits = number == 0 || (fabs(number) >= 0.005 && fabs(number) < 1e5);
        snprintf(strchr(line, '\0'), sizeof line - strlen(line), fits ? "%8.4f " : "%8.3g ", number);
    }
    line[strlen(line) - 1] = '\0';
    add_line(L, name, line);
}

static void show_value(lua_State *L, const char *name, int index)
{
    const Value *value = value_at(L, index);
    if (lua_type(L, index) == LUA_TSTRING) {
        add_line(L, name, argument_caption(L, index, sizeof((LessonReadout *)0)->text - 1));
    } else if (lua_isinteger(L, index) || lua_isboolean(L, index) || lua_isnil(L, index)) {
        add_line(L, name, luaL_tolstring(L, index, NULL));
        lua_pop(L, 1);
    } else if (lua_isnumber(L, index)) {
        add_numbers(L, name, &(float){argument_number(L, index)}, 1);
    } else if (!value) {
        argument_refuse(L, index, "a number, a vector, a matrix or a text");
    } else if (value_is_matrix(value)) {
        const D3dMatrix paper = notation_paper(run_of(L)->notation, &value->m);
        for (int row = 0; row < value->size; row++)
            add_numbers(L, row ? "" : name, paper.m[row], value->size);
    } else {
        add_numbers(L, name, value->v, value->size);
    }
}

static int show(lua_State *L)
{
    show_value(L, argument_caption(L, 1, sizeof((LessonReadout *)0)->name - 1), 2);
    return 0;
}

static int print(lua_State *L)
{
    char name[24];
    snprintf(name, sizeof name, "line %d", sandbox_line(L));
    for (int i = 1; i <= lua_gettop(L); i++)
        show_value(L, i == 1 ? name : "", i);
    return 0;
}

static int label(lua_State *L)
{
    Run *run = run_of(L);
    const int count = lua_gettop(L);
    if (lua_type(L, 1) == LUA_TNUMBER)
        lua_tostring(L, 1); /* which makes it text */
    const char *text = argument_caption(L, 1, sizeof((LessonLabel *)0)->text - 1);
    const D3DXVECTOR3 position = count > 1 ? argument_place_in(L, 2, 1) : xyz(0, 0, 0);
    const D3DCOLOR color = count > 2 ? color_pack(argument_color(L, 3)) : WHITE;
    if (run->studio->output->label_count == LESSON_MAX_LABELS)
        sandbox_fail(L, "scene-too-many-labels", "the scene has over %d labels; use fewer", LESSON_MAX_LABELS);
    const D3dMatrix world = transforms_world(run);
    note_label(run->studio, xyz_point(position, (const D3DXMATRIX *)&world), color, "%s", text);
    return 0;
}

static const Word words[] = {
    FUNCTION("show", "name, value", show, "A readout of a number, vector or matrix. A matrix is shown as on paper."),
    FUNCTION("print", "...", print, "The same, named after its line."),
    FUNCTION("label", "text [, position, color]", label,
             "Text in the picture, at a point that the world matrix moves."),
    {0},
};

const Topic topic_readouts = {.title = "Readouts", .words = words};
