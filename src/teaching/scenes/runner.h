/* runner.h: draws a Scene on a Studio's device, and tells which line and which factors made each draw. */
#pragma once
#include "base/matrix.h"
#include "scenes/scene.h"

enum { SCENE_MAX_FACTORS = 16 };

/* Keeps textures and memory from one frame to the next. It serves one studio, which must outlive it. */
typedef struct SceneRunner SceneRunner;

SceneRunner *scene_runner_create(Studio *studio);
void scene_runner_destroy(SceneRunner *runner);

typedef struct SceneRequest {
    const Scene *scene;
    const LessonInput *input;
    const Scene *reference; /* NULL, or the answer to this exercise, whose `withhold` then applies */
    int stepped_draw;       /* this draw's world matrix goes without ... */
    int factors_left_out;   /* ... so many of the factors that act last */
} SceneRequest;

/* Draws one frame, as lesson_draw does. After a fault, the frame holds what was drawn before it. */
bool scene_draw(SceneRunner *runner, const SceneRequest *request, LessonOutput *output, SceneFault *fault);

/* ---- About the frame that was drawn last ---- */

/* The line of the call that made the draw; 0 if there is no such draw. */
int scene_draw_line(const SceneRunner *runner, int draw);

/* Whether it is a grid or axes, which count in no mark. */
bool scene_draw_is_guide(const SceneRunner *runner, int draw);

typedef struct SceneFactor {
    const char *name; /* of the function that made it: "glm.rotate" */
    int line;
    D3dMatrix matrix; /* in Direct3D's conventions, as the Frame's matrices are */
} SceneFactor;

/* The factors of the draw's world matrix, in the order in which they act, and their number. Identities that a product
 * began from are left out, and past the limit the earlier products count as one factor. */
int scene_draw_factors(const SceneRunner *runner, int draw, SceneFactor factors[SCENE_MAX_FACTORS]);
