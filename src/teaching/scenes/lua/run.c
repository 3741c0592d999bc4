/* run.c: from a text to a frame. */
#include "scenes/lua/run.h"

#include "base/array.h"
#include "d3d9/recorder.h"
#include "scenes/hints.h"
#include "scenes/lua/globals.h"
#include "scenes/words/words.h"

static const LessonCamera OPENING_CAMERA = {.yaw = -25, .pitch = 20, .distance = 9};
enum { UNSEEN_WIDTH = 640, UNSEEN_HEIGHT = 360 };

static void begin_frame(Run *run, SceneRunner *runner, const LessonInput *input, LessonOutput *output)
{
    run->runner = runner;
    run->studio = runner->studio;
    run->device = runner->studio->device;
    array_clear(runner->factors);
    array_clear(runner->draws);
    studio_begin(run->studio, &(Lesson){.name = SCENE_LESSON_NAME, .camera = input->camera}, input, output);
    transforms_begin(run);
    lighting_begin(run);
}

static int run_text(lua_State *L)
{
    const Text *text = &run_of(L)->text;
    globals_open(L);
    values_open(L);
    sandbox_load(L, text_string(text), text->length);
    lua_call(L, 0, 0);
    transforms_end(L);
    controls_end(run_of(L));
    return 0;
}

static bool run_in_sandbox(Run *run, SceneFault *fault)
{
    lua_State *L = sandbox_open(&run->sandbox, fault);
    *(Run **)lua_getextraspace(L) = run;
    const bool good = sandbox_call(&run->sandbox, run_text, NULL);
    if (!good)
        hint_at_habits(text_string(&run->text), !run->sandbox.has_loaded, fault);
    return good;
}

bool run_start(Run *run, SceneRunner *runner, const SceneRequest *request, LessonOutput *output, SceneFault *fault)
{
    *run = (Run){.request = request};
    begin_frame(run, runner, request->input, output);
    if (scene_fault(request->scene)) {
        *fault = *scene_fault(request->scene);
        return false;
    }
    scene_text(request->scene, &run->text);
    return run_in_sandbox(run, fault);
}

void run_end(Run *run)
{
    sandbox_close(&run->sandbox);
    studio_end(run->studio);
    run->runner->notation = run->notation;
    text_free(&run->text);
}

/* All that an unseen run needs. There is one such run at a time. */
typedef struct Backstage {
    IDirect3DDevice9 *device;
    SceneRunner *runner;
    SceneRequest request;
    LessonInput input;
    LessonOutput output;
} Backstage;

static Backstage *clear_backstage(const Lesson *lesson)
{
    static Backstage backstage;
    if (!backstage.device) {
        backstage.device = memory_require(recorder_create(UNSEEN_WIDTH, UNSEEN_HEIGHT, D3DFMT_D24S8));
        backstage.runner = scene_runner_create(memory_require(studio_create(backstage.device)));
    }
    recorder_restart(backstage.device, UNSEEN_WIDTH, UNSEEN_HEIGHT, D3DFMT_D24S8);
    backstage.input = lesson_initial_input(lesson, UNSEEN_WIDTH, UNSEEN_HEIGHT);
    backstage.request = (SceneRequest){.input = &backstage.input};
    return &backstage;
}

bool run_start_unseen(Run *run, const Scene *scene, const Scene *reference, SceneFault *fault)
{
    Backstage *backstage = clear_backstage(scene_lesson(scene));
    backstage->request.scene = scene;
    backstage->request.reference = reference;
    return run_start(run, backstage->runner, &backstage->request, &backstage->output, fault);
}

bool run_survey(const char *text, Declaration *declaration, SceneFault *fault)
{
    *declaration = (Declaration){.camera = OPENING_CAMERA};
    Backstage *backstage = clear_backstage(&(Lesson){.camera = OPENING_CAMERA});
    Run run = {.request = &backstage->request, .declaring = declaration};
    text_append(&run.text, text);
    begin_frame(&run, backstage->runner, &backstage->input, &backstage->output);
    const bool good = run_in_sandbox(&run, fault);
    declaration->notation = run.notation;
    run_end(&run);
    return good;
}
