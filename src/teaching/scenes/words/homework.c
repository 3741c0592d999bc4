/* homework.c: what a reference asks of a submission. Neither word does anything to the scene that it stands in. */
#include "scenes/hints.h"
#include "scenes/words/words.h"

static Range read_range(lua_State *L, int index)
{
    if (lua_type(L, index) == LUA_TSTRING)
        return (Range){.kind = (RangeKind)argument_choice(L, index, NAMES("point", "direction", "matrix"))};
    if (!lua_istable(L, index) || lua_rawlen(L, index) != 2)
        argument_refuse(L, index, "{low, high}, \"point\", \"direction\" or \"matrix\"");
    lua_rawgeti(L, index, 1);
    const float low = argument_between(L, -1, -1e9f, 1e9f);
    lua_rawgeti(L, index, 2);
    const float high = argument_between(L, -1, low, 1e9f);
    lua_pop(L, 2);
    return (Range){RANGE_NUMBER, low, high};
}

static int check(lua_State *L)
{
    Declaration *declaring = run_of(L)->declaring;
    if (!declaring)
        return 0;
    Check added = {declaration_keep(argument_caption(L, 1, 60)), .argument_count = lua_gettop(L) - 1};
    if (added.argument_count > CHECK_MAX_ARGUMENTS || arrlen(declaring->checks) == SCENE_MAX_CHECKS)
        sandbox_fail(L, "scene-too-many-checks", "a scene may have %d checks of %d arguments each; use fewer",
                     SCENE_MAX_CHECKS, CHECK_MAX_ARGUMENTS);
    for (int i = 0; i < added.argument_count; i++)
        added.ranges[i] = read_range(L, i + 2);
    arrput(declaring->checks, added);
    return 0;
}

static int withhold(lua_State *L)
{
    Run *run = run_of(L);
    for (int i = 1; run->declaring && i <= lua_gettop(L); i++) {
        const Word *word = vocabulary_find(argument_text(L, i)).word;
        Problem problem;
        if (!word) {
            hint_at_name("", lua_tostring(L, i), run->notation, &problem);
            sandbox_raise(L, &problem);
        }
        if (arrlen(run->declaring->withheld) == SCENE_MAX_WITHHELD)
            sandbox_fail(L, "scene-too-many-checks", "a scene may withhold %d names; use fewer", SCENE_MAX_WITHHELD);
        arrput(run->declaring->withheld, word->name);
    }
    return 0;
}

static const Word words[] = {
    FUNCTION("check", "name, ...", check,
             "In a reference: marks a submission by calling that function in both. Each argument is drawn from "
             "{low, high}, or is a \"point\", a \"direction\" or a \"matrix\"."),
    FUNCTION("withhold", "name, ...", withhold, "In a reference: the submission runs without these names."),
    {0},
};

const Topic topic_homework = {.title = "Homework", .words = words};
