/* controls.c: the time, and the sliders, toggles and choices. The run that opens a scene declares them; later runs
 * read them from their input. */
#include <assert.h>

#include "base/decimal.h"
#include "scenes/words/words.h"

enum { MOST_NAME_BYTES = 40, MOST_HELP_BYTES = 160, MOST_CHOICES = 32 };
#define LARGEST 1e9f

static_assert(LESSON_MAX_PARAMETERS <= 2 * LESSON_MAX_HANDLES, "every control may be half of a handle");

static const char *argument_name(lua_State *L, int index)
{
    const char *name = argument_caption(L, index, MOST_NAME_BYTES);
    if (!*name || strchr(name, '='))
        sandbox_fail(L, "scene-argument", "a control cannot be called \"%s\"; give it a name with no = in it", name);
    return name;
}

static int find_control(const Parameter *controls, const char *name)
{
    for (int i = 0; i < arrlen(controls); i++)
        if (strcmp(controls[i].name, name) == 0)
            return i;
    return -1;
}

/* True if the caller is to declare this control. */
static bool is_new(lua_State *L, const char *name)
{
    const Declaration *declaring = run_of(L)->declaring;
    if (!declaring || find_control(declaring->controls, name) >= 0)
        return false;
    if (arrlen(declaring->controls) == LESSON_MAX_PARAMETERS)
        sandbox_fail(L, "scene-too-many-controls", "the scene is over its limit of %d controls; use fewer",
                     LESSON_MAX_PARAMETERS);
    return true;
}

/* `help_index` is where its help stands among the arguments, if it has any; or 0. */
static void declare(lua_State *L, const char *name, int help_index, Parameter control)
{
    control.name = control.title = declaration_keep(name);
    const bool has_help = help_index && lua_gettop(L) >= help_index;
    control.help = has_help ? declaration_keep(argument_caption(L, help_index, MOST_HELP_BYTES)) : "";
    control.control = true;
    arrput(run_of(L)->declaring->controls, control);
}

static const Parameter *controls_of(const Run *run)
{
    return (run->declaring ? run->declaring : scene_declaration(run->request->scene))->controls;
}

static const Parameter *read_control(lua_State *L, const char *name, ParameterKind kind, float *value)
{
    const Run *run = run_of(L);
    const Parameter *controls = controls_of(run);
    const int index = find_control(controls, name);
    if (index < 0)
        sandbox_fail(L, "scene-late-control",
                     "the control \"%s\" was not reached when the scene opened; make it at the top, outside any 'if'",
                     name);
    if (controls[index].kind != kind)
        sandbox_fail(L, "scene-control-twice", "two kinds of control are called \"%s\"; rename one", name);
    *value = run->declaring ? controls[index].initial
                            : parameter_clamp(&controls[index], run->request->input->values[index]);
    return &controls[index];
}

/* Its range and its help are the word's arguments from the third on. */
static float read_slider(lua_State *L, const char *name, float initial)
{
    if (is_new(L, name)) {
        const float low = argument_between(L, 3, -LARGEST, LARGEST);
        const float high = argument_between(L, 4, -LARGEST, LARGEST);
        if (!(low < high))
            sandbox_fail(L, "scene-argument", "this slider runs from %g to %g; put the lower end first", (double)low,
                         (double)high);
        declare(L, name, 5, (Parameter){.kind = PARAMETER_NUMBER, .initial = initial + 0.0f, .min = low, .max = high});
    }
    float value;
    read_control(L, name, PARAMETER_NUMBER, &value);
    return value;
}

static int slider(lua_State *L)
{
    const char *name = argument_name(L, 1);
    lua_pushnumber(L, decimal_shortest(read_slider(L, name, argument_between(L, 2, -LARGEST, LARGEST))));
    return 1;
}

static int handle(lua_State *L)
{
    const char *name = argument_name(L, 1);
    const float *initial = argument_vector(L, 2, 2)->v;
    Run *run = run_of(L);
    float point[2];
    int parameters[3] = {-1, -1, -1};
    for (int axis = 0; axis < 2; axis++) {
        if (!(fabsf(initial[axis]) <= LARGEST))
            argument_refuse(L, 2, "a point within a thousand million units");
        char part[MOST_NAME_BYTES + sizeof "_x"];
        snprintf(part, sizeof part, "%s_%c", name, "xy"[axis]);
        point[axis] = read_slider(L, part, initial[axis]);
        parameters[axis] = find_control(controls_of(run), part);
        if (run->declaring)
            run->declaring->controls[parameters[axis]].control = false;
    }
    const LessonOutput *output = run->studio->output;
    bool is_noted = false;
    for (int i = 0; i < output->handle_count; i++)
        is_noted |= output->handles[i].parameters[0] == parameters[0];
    if (!is_noted)
        note_handle(run->studio, name, xyz(point[0], point[1], 0), parameters);
    return value_push_vector(L, point, 2);
}

/* Controls are made at the top of a scene, before its camera is set. */
void controls_end(Run *run)
{
    LessonOutput *output = run->studio->output;
    const int count = output->handle_count;
    output->handle_count = 0;
    for (int i = 0; i < count; i++) {
        const LessonHandle made = output->handles[i];
        note_handle(run->studio, made.name, made.point, made.parameters);
    }
}

static int toggle(lua_State *L)
{
    const char *name = argument_name(L, 1);
    if (is_new(L, name))
        declare(L, name, 3,
                (Parameter){
                    .kind = PARAMETER_TOGGLE, .initial = (float)(lua_gettop(L) > 1 && argument_flag(L, 2)), .max = 1});
    float value;
    read_control(L, name, PARAMETER_TOGGLE, &value);
    lua_pushboolean(L, value != 0);
    return 1;
}

/* From choice(name, "a", "b") or choice(name, {"a", "b"}, initial). Returns their number. */
static int read_choices(lua_State *L, const char *names[MOST_CHOICES + 1])
{
    const bool is_list = lua_istable(L, 2);
    const int count = is_list ? list_length(L, 2) : lua_gettop(L) - 1;
    if (count < 2 || count > MOST_CHOICES)
        sandbox_fail(L, "scene-argument", "this choice has %d to choose from; give it 2 to %d", count, MOST_CHOICES);
    for (int i = 0; i < count; i++) {
        if (is_list)
            lua_rawgeti(L, 2, i + 1);
        names[i] = declaration_keep(argument_caption(L, is_list ? -1 : i + 2, MOST_NAME_BYTES));
        lua_pop(L, is_list);
        for (int j = 0; j < i; j++)
            if (names[j] == names[i])
                sandbox_fail(L, "scene-argument", "this choice offers \"%s\" twice; rename one", names[i]);
    }
    return count;
}

static void declare_choice(lua_State *L, const char *name)
{
    const char *names[MOST_CHOICES + 1] = {0};
    const int count = read_choices(L, names);
    const int initial = lua_istable(L, 2) && lua_gettop(L) > 2 ? argument_choice(L, 3, names) : 0;
    ParameterChoice *choices = memory_allocate((size_t)count, sizeof *choices);
    for (int i = 0; i < count; i++)
        choices[i].name = names[i];
    declare(
        L, name, lua_istable(L, 2) ? 4 : 0,
        (Parameter){.kind = PARAMETER_CHOICE, .initial = (float)initial, .max = (float)count - 1, .choices = choices});
}

static int choice(lua_State *L)
{
    const char *name = argument_name(L, 1);
    if (is_new(L, name))
        declare_choice(L, name);
    float value;
    const Parameter *control = read_control(L, name, PARAMETER_CHOICE, &value);
    lua_pushstring(L, control->choices[(int)value].name);
    return 1;
}

static int give_time(lua_State *L)
{
    const Run *run = run_of(L);
    if (run->declaring)
        run->declaring->reads_time = true;
    return value_push_number(L, run->request->input->seconds);
}

static int give_aspect(lua_State *L)
{
    return value_push_number(L, studio_aspect(run_of(L)->studio));
}

static const Word words[] = {
    VALUE("t", give_time, "The time in seconds. The window's clock goes round in 20 pi."),
    VALUE("aspect", give_aspect, "The viewport's width over its height."),
    FUNCTION("slider", "name, initial, low, high [, help]", slider,
             "Gives a number that the panel, --set and a deck can change."),
    FUNCTION("handle", "name, initial, low, high [, help]", handle,
             "Gives a vec2 that the mouse drags in the world's plane z = 0, as the scene's last camera sees it. To "
             "--set it is name_x and name_y."),
    FUNCTION("toggle", "name [, initial, help]", toggle, "The same for true or false."),
    FUNCTION("choice", "name, choices, ...", choice,
             "The same for a text: choice(\"mode\", {\"a\", \"b\"}, \"b\", help)."),
    {0},
};

const Topic topic_controls = {.title = "Time and controls", .words = words};
