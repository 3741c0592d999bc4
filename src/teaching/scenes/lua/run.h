/* run.h: one run of a scene, as the files of this folder share it. */
#pragma once
#include <lauxlib.h>
#include <lua.h>

#include "base/random.h"
#include "lessons/props/notes.h"
#include "scenes/declaration.h"
#include "scenes/lua/sandbox.h"
#include "scenes/lua/value.h"
#include "scenes/vocabulary.h"

enum { MOST_TEXTURES = 16, MOST_PUSHES = 64, MOST_LOOKS = 32, RENDER_STATE_LIMIT = 256 };

typedef struct DrawOrigin {
    int line;
    FactorId world;
    bool is_guide;
} DrawOrigin;

typedef struct KeptTexture {
    IDirect3DTexture9 *texture;
    D3DCOLOR *texels;
    int width, height;
} KeptTexture;

struct SceneRunner {
    Studio *studio;
    KeptTexture textures[MOST_TEXTURES]; /* in the order of a run's calls */

    /* Of the last run. The arrays are base/array.h's. */
    Notation notation;
    FactorNode *factors;
    DrawOrigin *draws;
};

/* What the draws so far will cost whoever rasterizes them. */
typedef struct Spent {
    double primitives, typed_vertices, pixels;
    int textures;
    uint64_t look;              /* a hash of the states that have a say in the GL path's shader */
    uint64_t looks[MOST_LOOKS]; /* each that has been drawn with */
    int look_count;
} Spent;

typedef struct Run {
    Sandbox sandbox;
    SceneRunner *runner;
    Studio *studio;
    IDirect3DDevice9 *device;
    const SceneRequest *request;
    Text text;
    Declaration *declaring; /* NULL unless this is the run that opens the scene */

    Notation notation;
    bool has_begun;   /* so it is too late to choose the notation */
    const Word *word; /* being called */
    Random random;

    Value worlds[MOST_PUSHES + 1];
    int depth; /* worlds[depth] is the world matrix */
    bool has_matrix[MATRIX_ROLE_COUNT];
    D3dMatrix view, projection, placed; /* as the device has them; the last is the world of the latest draw */

    D3DMATERIAL9 material;
    bool has_material, has_own_lights;
    bool lights_per_pixel, has_phong_highlight;
    int light_count;
    unsigned textured_stages;              /* a bit each */
    bool is_own_state[RENDER_STATE_LIMIT]; /* the scene has set it, so no draw chooses it for the scene */
    Spent spent;
} Run;

static inline Run *run_of(lua_State *L)
{
    return *(Run **)lua_getextraspace(L);
}

/* Runs the scene from the top. Whatever the result, its Lua state then lasts until run_end. */
bool run_start(Run *run, SceneRunner *runner, const SceneRequest *request, LessonOutput *output, SceneFault *fault);
void run_end(Run *run);

/* The same on a device that nobody will look at, with the controls and the camera as the scene opens. */
bool run_start_unseen(Run *run, const Scene *scene, const Scene *reference, SceneFault *fault);

/* The whole of the run that opens a text. */
bool run_survey(const char *text, Declaration *declaration, SceneFault *fault);
