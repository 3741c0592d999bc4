#include "classroom/player.h"

#include <string.h>

#include "base/file.h"
#include "classroom/model_loader.h"
#include "d3d9/recorder.h"
#include "d3dx/model_mesh.h"

/* All zero is none. */
typedef struct LoadedModel {
    char *filename;
    bool stale;
    ModelMesh *mesh;
    char **warnings; /* an array of base/array.h */
    LessonModel for_lesson;
} LoadedModel;

struct Player {
    IDirect3DDevice9 *device;
    Studio *studio;
    LoadedModel model;
    ModelLoader *loader;
    Take take;
};

Player *player_create(void)
{
    Player *player = memory_allocate(1, sizeof *player);
    player->device = memory_require(recorder_create(1, 1, D3DFMT_D24S8));
    player->studio = memory_require(studio_create(player->device));
    return player;
}

static void unload(LoadedModel *model)
{
    for (size_t i = 0; i < arrlenu(model->warnings); i++)
        free(model->warnings[i]);
    arrfree(model->warnings);
    model_mesh_destroy(model->mesh);
    free(model->filename);
    *model = (LoadedModel){0};
}

void player_destroy(Player *player)
{
    if (!player)
        return;
    model_loader_cancel(player->loader);
    unload(&player->model);
    studio_destroy(player->studio);
    IDirect3DDevice9_Release(player->device);
    free(player);
}

static LessonModel describe(const char *filename, const Model *model, const ModelMesh *mesh)
{
    const float *min = model->bounds.min, *max = model->bounds.max;
    return (LessonModel){.name = filename_without_folder(filename),
                         .format = model->source.format,
                         .right_handed = model->source.right_handed,
                         .z_up = model->source.z_up,
                         .mesh = mesh->mesh,
                         .subset_count = mesh->subset_count,
                         .materials = mesh->materials,
                         .textures = mesh->textures,
                         .min = {min[0], min[1], min[2]},
                         .max = {max[0], max[1], max[2]}};
}

/* Waits for the loader. The old model stays unless the new one is good. */
static bool finish_loading(Player *player, const char *filename, Problem *problem)
{
    Model *model = model_loader_finish(player->loader, problem);
    player->loader = NULL;
    if (!model)
        return false;
    ModelMesh *mesh = model_mesh_create(player->device, model);
    if (mesh) {
        unload(&player->model);
        player->model = (LoadedModel){.filename = memory_copy_string(filename), .mesh = mesh};
        player->model.for_lesson = describe(player->model.filename, model, mesh);
        for (uint32_t i = 0; i < model->warning_count; i++)
            arrput(player->model.warnings, memory_copy_string(model->warnings[i]));
    }
    model_destroy(model);
    return mesh || problem_set(problem, "%s is too large to draw; use a model with fewer triangles", filename);
}

static bool has_model(const Player *player, const char *filename)
{
    return !filename[0] || (player->model.filename && strcmp(player->model.filename, filename) == 0);
}

static void start_loading(Player *player, const char *filename)
{
    if (player->loader && strcmp(model_loader_filename(player->loader), filename) == 0)
        return;
    model_loader_cancel(player->loader);
    player->loader = model_loader_start(filename);
}

PlayerLoad player_prepare(Player *player, const Slide *slide, float *fraction, Problem *problem)
{
    *fraction = 1;
    if (!slide->model[0] || (has_model(player, slide->model) && !player->model.stale))
        return PLAYER_READY;
    start_loading(player, slide->model);
    if (!model_loader_is_done(player->loader, fraction))
        return PLAYER_LOADING;
    return finish_loading(player, slide->model, problem) ? PLAYER_READY : PLAYER_FAILED;
}

void player_forget_model(Player *player)
{
    player->model.stale = true;
}

const char *player_model_warning(const Player *player, int index)
{
    return player->take.input.model && index < arrlen(player->model.warnings) ? player->model.warnings[index] : NULL;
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
                         .model = slide->model[0] ? &player->model.for_lesson : NULL};
    memcpy(input.values, slide->code.values, sizeof input.values);
    return input;
}

static MistakeSet mistakes_asked_for(const LessonOutput *output)
{
    MistakeSet mistakes = 0;
    Mistake mistake;
    for (int i = 0; i < output->mistake_count; i++)
        if (mistake_find(output->mistakes[i], &mistake))
            mistakes |= MISTAKE_BIT(mistake);
    return mistakes;
}

const Take *player_record(Player *player, const Slide *slide, PlayerView view, Problem *problem)
{
    if (!has_model(player, slide->model)) {
        start_loading(player, slide->model);
        if (!finish_loading(player, slide->model, problem))
            return NULL;
    }
    const LessonInput input = input_of(player, slide, view);
    if (!recorder_restart(player->device, view.width, view.height, lesson_depth_format(slide->lesson, &input))) {
        problem_set(problem, "cannot draw %dx%d pixels; the limit is %d each way", view.width, view.height,
                    IMAGE_SIZE_LIMIT);
        return NULL;
    }
    Take *take = &player->take;
    take->input = input;
    lesson_draw(slide->lesson, player->studio, &take->input, &take->output);
    take->frame = recorder_frame(player->device);
    take->mistakes = mistakes_add(mistakes_asked_for(&take->output), slide->mistakes);
    return take;
}
