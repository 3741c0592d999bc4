#include "marking/glsl.h"

#include "d3d9/recorder.h"
#include "gl/backend.h"
#include "marking/trials.h"

void glsl_marker_free(GlslMarker *marker)
{
    renderer_destroy(marker->student);
    renderer_destroy(marker->built_in);
    if (marker->device)
        IDirect3DDevice9_Release(marker->device);
    *marker = (GlslMarker){0};
}

bool glsl_find_exercise(const Lesson *lesson, ShaderExercise *exercise)
{
    for (*exercise = 0; *exercise < SHADER_EXERCISE_COUNT; ++*exercise)
        if (strcmp(lesson->name, gl_exercise_name(*exercise)) == 0)
            return true;
    return false;
}

bool glsl_choose(const Lesson *lesson, const GlShaders *given, GlShaders *counted)
{
    ShaderExercise exercise;
    const bool has_starter = glsl_find_exercise(lesson, &exercise);
    gl_shaders_built_in(counted);
    for (ShaderFile file = 0; given && file < SHADER_FILE_COUNT; file++) {
        if (!has_starter || file == gl_exercise_file(exercise)) {
            text_clear(&counted->files[file]);
            text_append(&counted->files[file], text_string(&given->files[file]));
        }
    }
    return gl_shaders_edited(counted) != 0;
}

static bool open_renderer(Renderer **renderer, Problem *problem)
{
    if (!*renderer)
        *renderer = renderer_create(RENDERER_GL, problem);
    return *renderer != NULL;
}

MarkOutcome glsl_compile(GlslMarker *marker, const GlShaders *shaders, Problem *problem)
{
    if (!open_renderer(&marker->student, problem))
        return MARK_IMPOSSIBLE;
    GlBackend *gl = renderer_gl(marker->student);
    ShaderFault fault;
    if (gl_shaders_equal(gl_shaders(gl), shaders) || gl_set_shaders(gl, shaders, &fault))
        return MARK_GIVEN;
    problem_refuse(problem, "shader-does-not-compile", "the shaders do not compile; mend %s", fault.problem.text);
    return MARK_UNREADABLE;
}

typedef struct Tally {
    int tried, right;
    Text wrong; /* the names of the rest */
    float off;
} Tally;

/* Draws the frame with both sets of shaders in each hand. A variant that does not compile is wrong. */
static bool try_frame(GlslMarker *marker, const Frame *frame, const char *name, Tally *tally, Problem *problem)
{
    bool right[2];
    for (int left = 0; left < 2; left++) {
        const Convention convention = {.left_handed = left};
        renderer_set_conversion(marker->student, convention, 0);
        renderer_set_conversion(marker->built_in, convention, 0);
        if (!renderer_draw(marker->built_in, frame, problem))
            return false;
        PixelCounts counts = {.all = 1, .differing = 1};
        if (renderer_draw(marker->student, frame, &(Problem){0}))
            pictures_agree(renderer_picture(marker->student), renderer_picture(marker->built_in), &counts,
                           &(Finding){0});
        right[left] = counts.differing <= counts.all / 100000; /* the driver may round another formula another way */
        tally->off = fmaxf(tally->off, (float)counts.differing / (float)counts.all);
    }
    tally->tried++;
    tally->right += right[0] && right[1];
    if (!right[0] || !right[1])
        text_printf(&tally->wrong, "%s%s%s", tally->wrong.length ? "; " : "", name,
                    right[0]   ? " when left-handed"
                    : right[1] ? " when right-handed"
                               : "");
    return true;
}

static bool try_exercise(GlslMarker *marker, ShaderExercise exercise, bool hurried, Tally *tally, Problem *problem)
{
    if (!marker->device)
        marker->device = memory_require(recorder_create(TRIAL_SIZE, TRIAL_SIZE, D3DFMT_UNKNOWN));
    for (int trial = 0; trial < trial_count(exercise) && !(hurried && tally->wrong.length); trial++) {
        recorder_restart(marker->device, TRIAL_SIZE, TRIAL_SIZE, D3DFMT_UNKNOWN);
        trial_draw(exercise, trial, marker->device);
        if (!try_frame(marker, recorder_frame(marker->device), trial_name(exercise, trial), tally, problem))
            return false;
    }
    return true;
}

static bool try_all(GlslMarker *marker, unsigned edited, const Frame *answer, bool hurried, Tally *tally,
                    Problem *problem)
{
    for (ShaderExercise exercise = 0; exercise < SHADER_EXERCISE_COUNT; exercise++) {
        const unsigned file = 1u << gl_exercise_file(exercise);
        if (edited & file && !try_exercise(marker, exercise, hurried, tally, problem))
            return false;
        edited &= ~file;
    }
    return !edited || try_frame(marker, answer, "the slide's own picture", tally, problem);
}

MarkOutcome glsl_mark(GlslMarker *marker, const GlShaders *shaders, const Frame *answer, bool hurried, Mark *mark,
                      Problem *problem)
{
    MarkOutcome outcome = glsl_compile(marker, shaders, problem);
    Tally tally = {0};
    if (outcome == MARK_GIVEN && !(open_renderer(&marker->built_in, problem) &&
                                   try_all(marker, gl_shaders_edited(shaders), answer, hurried, &tally, problem)))
        outcome = MARK_IMPOSSIBLE;
    if (tally.wrong.length && hurried)
        finding_report(&mark->finding, tally.off, "the GLSL is wrong for %s", tally.wrong.bytes);
    else if (tally.wrong.length)
        finding_report(&mark->finding, tally.off, "the GLSL is wrong in %d of %d cases: %s", tally.tried - tally.right,
                       tally.tried, tally.wrong.bytes);
    mark->score = !tally.wrong.length ? 1 : hurried ? 0 : (float)tally.right / (float)tally.tried;
    text_free(&tally.wrong);
    return outcome;
}
