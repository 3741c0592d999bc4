#include "scenes/runner.h"

#include "base/array.h"
#include "scenes/lua/run.h"

SceneRunner *scene_runner_create(Studio *studio)
{
    SceneRunner *runner = memory_allocate(1, sizeof *runner);
    runner->studio = studio;
    return runner;
}

void scene_runner_destroy(SceneRunner *runner)
{
    if (!runner)
        return;
    for (int i = 0; i < MOST_TEXTURES; i++) {
        IUnknown_Release((IUnknown *)runner->textures[i].texture);
        free(runner->textures[i].texels);
    }
    arrfree(runner->factors);
    arrfree(runner->draws);
    free(runner);
}

bool scene_draw(SceneRunner *runner, const SceneRequest *request, LessonOutput *output, SceneFault *fault)
{
    Run run;
    const bool drawn = run_start(&run, runner, request, output, fault);
    run_end(&run);
    return drawn;
}

static const DrawOrigin *origin_of(const SceneRunner *runner, int draw)
{
    static const DrawOrigin none = {.world = FACTOR_NONE};
    return draw >= 0 && draw < arrlen(runner->draws) ? &runner->draws[draw] : &none;
}

int scene_draw_line(const SceneRunner *runner, int draw)
{
    return origin_of(runner, draw)->line;
}

bool scene_draw_is_guide(const SceneRunner *runner, int draw)
{
    return origin_of(runner, draw)->is_guide;
}

int scene_draw_factors(const SceneRunner *runner, int draw, SceneFactor factors[SCENE_MAX_FACTORS])
{
    return factors_list(runner->factors, origin_of(runner, draw)->world, runner->notation, factors);
}
