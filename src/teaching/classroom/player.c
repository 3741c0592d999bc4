#include "classroom/player.h"

#include <string.h>

#include "base/check.h"
#include "base/memory.h"
#include "classroom/model_keeper.h"
#include "d3d9/recorder.h"

struct Player {
    IDirect3DDevice9 *device;
    Studio *studio;
    ModelKeeper *models;
    SceneRunner *runner;
    SceneFault fault; /* with a line of 0 if there is none */
    Take take;
};

Player *player_create(void)
{
    Player *player = memory_allocate(1, sizeof *player);
    player->device = memory_require(recorder_create(1, 1, D3DFMT_D24S8));
    player->studio = memory_require(studio_create(player->device));
    player->runner = scene_runner_create(player->studio);
    player->models = model_keeper_create(player->device);
    return player;
}

void player_destroy(Player *player)
{
    if (!player)
        return;
    model_keeper_destroy(player->models);
    scene_runner_destroy(player->runner);
    studio_destroy(player->studio);
    IDirect3DDevice9_Release(player->device);
    free(player);
}

PlayerLoad player_prepare(Player *player, const Slide *slide, float *fraction, Problem *problem)
{
    if (!model_keeper_is_ready(player->models, slide->model, fraction))
        return PLAYER_LOADING;
    return model_keeper_take_up(player->models, slide->model, problem) ? PLAYER_READY : PLAYER_FAILED;
}

void player_forget_model(Player *player)
{
    model_keeper_forget(player->models);
}

const char *player_model_warning(const Player *player, int index)
{
    return model_keeper_warning(player->models, index);
}

static UINT count_draws(IDirect3DDevice9 *device)
{
    return frame_draw_count(recorder_frame(device));
}

static LessonInput input_of(const Player *player, const Slide *slide, PlayerView view)
{
    LessonInput input = {.rows = slide->code.rows,
                         .camera = slide->camera,
                         .seconds = slide->seconds,
                         .width = view.width,
                         .height = view.height,
                         .has_cursor = view.has_cursor,
                         .cursor = {view.cursor[0], view.cursor[1]},
                         .right_handed = !slide->convention.left_handed,
                         .count_draws = count_draws,
                         .model = model_keeper_find(player->models, slide->model)};
    memcpy(input.values, slide->code.values, sizeof input.values);
    return input;
}

static MistakeSet mistakes_asked_for(const Lesson *lesson, const LessonOutput *output)
{
    MistakeSet mistakes = 0;
    for (int i = 0; i < output->mistake_count; i++) {
        Mistake mistake;
        CHECK(mistake_find(output->mistakes[i], &mistake),
              "the lesson %s asks for the mistake \"%s\", and there is none; `southpaw list` names them", lesson->name,
              output->mistakes[i]);
        mistakes |= MISTAKE_BIT(mistake);
    }
    return mistakes;
}

static bool play_scene(Player *player, const Slide *slide, PlayerView view, Problem *problem)
{
    const SceneRequest request = {.scene = slide->code.scene,
                                  .input = &player->take.input,
                                  .reference = slide->target.kind == TARGET_CODE ? slide->target.code.scene : NULL,
                                  .stepped_draw = view.stepped_draw,
                                  .factors_left_out = view.factors_left_out};
    SceneFault *fault = &player->fault;
    return scene_draw(player->runner, &request, &player->take.output, fault) || scene_refuse(fault, problem);
}

const SceneFault *player_scene_fault(const Player *player)
{
    return player->fault.line ? &player->fault : NULL;
}

const Take *player_record(Player *player, const Slide *slide, PlayerView view, Problem *problem)
{
    player->fault.line = 0;
    if (!model_keeper_find(player->models, slide->model) &&
        !model_keeper_take_up(player->models, slide->model, problem))
        return NULL;
    const LessonInput input = input_of(player, slide, view);
    if (!recorder_restart(player->device, view.width, view.height, lesson_depth_format(slide->lesson, &input))) {
        problem_refuse(problem, "picture-too-large", "cannot draw %dx%d pixels; the limit is %d each way", view.width,
                       view.height, IMAGE_SIZE_LIMIT);
        return NULL;
    }
    Take *take = &player->take;
    take->input = input;
    take->notation = slide_notation(slide);
    take->runner = slide->code.scene ? player->runner : NULL;
    if (!slide->code.scene)
        lesson_draw(slide->lesson, player->studio, &take->input, &take->output);
    else if (!play_scene(player, slide, view, problem))
        return NULL;
    take->frame = recorder_frame(player->device);
    take->mistakes = mistakes_add(mistakes_asked_for(slide->lesson, &take->output), slide->mistakes);
    return take;
}
