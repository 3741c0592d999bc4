/* transforms.c: the notation, the three matrices, and the world's stack. */
#include <southpaw.h>

#include "scenes/words/words.h"

/* The mouse's lens. */
#define FIELD_OF_VIEW 45
#define NEAR_Z        0.5f
#define FAR_Z         100

void transforms_fit_lens(Run *run)
{
    if (run->has_matrix[MATRIX_PROJECTION])
        return;
    const float aspect = studio_aspect(run->studio);
    const float half_height = tanf(D3DXToRadian(FIELD_OF_VIEW) / 2) * fmaxf(1, 1 / aspect);
    D3DXMatrixPerspectiveFovLH((D3DXMATRIX *)&run->projection, 2 * atanf(half_height), aspect, NEAR_Z, FAR_Z);
    IDirect3DDevice9_SetTransform(run->device, D3DTS_PROJECTION, (const D3DMATRIX *)&run->projection);
}

void transforms_begin(Run *run)
{
    run->worlds[0] = value_identity(4);
    IDirect3DDevice9_GetTransform(run->device, D3DTS_VIEW, (D3DMATRIX *)&run->view);
    transforms_fit_lens(run);
}

/* In C++ the variable would be handed to a shader further down. */
void transforms_end(lua_State *L)
{
    static const char *const names[] = {MATRIX_ROLE_NAMES, "model"};
    Run *run = run_of(L);
    lua_pushglobaltable(L);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        lua_pushstring(L, names[i]);
        if (lua_rawget(L, -2) == LUA_TUSERDATA && !run->has_matrix[i % MATRIX_ROLE_COUNT])
            note_notice(run->studio, "%s = m only makes a variable. To use the matrix, write %s(m).", names[i],
                        names[i]);
        lua_pop(L, 1);
    }
}

D3dMatrix transforms_world(const Run *run)
{
    const D3dMatrix world = value_as_4x4(&run->worlds[run->depth]);
    return notation_matrix_in(run->notation, MATRIX_WORLD, &world);
}

void transforms_set(lua_State *L, MatrixRole role, const Value *matrix)
{
    Run *run = run_of(L);
    const D3dMatrix given = value_as_4x4(matrix);
    if (!matrix_is_finite(&given))
        note_notice(run->studio, "Line %d: the %s matrix holds inf or nan. Look for a division by zero.",
                    sandbox_line(L), matrix_role_name(role));
    run->has_matrix[role] = true;
    if (role == MATRIX_WORLD) {
        run->worlds[run->depth] = *matrix;
        return;
    }
    D3dMatrix *kept = role == MATRIX_VIEW ? &run->view : &run->projection;
    *kept = notation_matrix_in(run->notation, role, &given);
    IDirect3DDevice9_SetTransform(run->device, role == MATRIX_VIEW ? D3DTS_VIEW : D3DTS_PROJECTION,
                                  (const D3DMATRIX *)kept);
}

static int choose_notation(lua_State *L)
{
    Run *run = run_of(L);
    if (run->has_begun)
        sandbox_fail(L, "scene-notation-late",
                     "the notation can be chosen only once, before all else; move it to the top");
    run->has_begun = true;
    run->notation = (Notation)argument_choice(L, 1, notation_names);
    if (run->notation == NOTATION_OPENGL) {
        state_suggest(run, D3DRS_CULLMODE, D3DCULL_NONE);
        southpaw_set_pixel_centers(run->device, SOUTHPAW_CENTERS_AT_HALVES);
    }
    return 0;
}

static int set_world(lua_State *L)
{
    transforms_set(L, MATRIX_WORLD, argument_matrix(L, 1));
    return 0;
}

static int set_view(lua_State *L)
{
    transforms_set(L, MATRIX_VIEW, argument_matrix(L, 1));
    return 0;
}

static int set_projection(lua_State *L)
{
    transforms_set(L, MATRIX_PROJECTION, argument_matrix(L, 1));
    return 0;
}

static int multiply(lua_State *L)
{
    Run *run = run_of(L);
    const Value product = value_product(L, argument_matrix(L, 1), &run->worlds[run->depth]);
    transforms_set(L, MATRIX_WORLD, &product);
    return 0;
}

static int push(lua_State *L)
{
    Run *run = run_of(L);
    if (run->depth == MOST_PUSHES)
        sandbox_fail(L, "scene-stack-full", "the stack is %d deep; give each push() its pop()", MOST_PUSHES);
    run->worlds[run->depth + 1] = run->worlds[run->depth];
    run->depth++;
    return 0;
}

static int pop(lua_State *L)
{
    if (run_of(L)->depth == 0)
        sandbox_fail(L, "scene-stack-empty", "this pop() has no push() before it; add one, or remove this");
    run_of(L)->depth--;
    return 0;
}

static int top(lua_State *L)
{
    return value_push(L, &run_of(L)->worlds[run_of(L)->depth]);
}

static int open_camera(lua_State *L)
{
    Declaration *declaring = run_of(L)->declaring;
    fields_allow(L, NAMES("yaw", "pitch", "distance", "target"));
    if (!declaring)
        return 0;
    LessonCamera *camera = &declaring->camera;
    int field;
    if ((field = field_push(L, "yaw")))
        camera->yaw = argument_between(L, field, -360, 360);
    if ((field = field_push(L, "pitch")))
        camera->pitch = argument_between(L, field, -89, 89);
    if ((field = field_push(L, "distance")))
        camera->distance = argument_between(L, field, 2, 60);
    if ((field = field_push(L, "target"))) {
        const D3DXVECTOR3 target = argument_place_in(L, field, 1);
        if (!(xyz_length(target) < 1e6f))
            argument_refuse(L, field, "a point within a million units");
        memcpy(camera->target, &target, sizeof camera->target);
    }
    return 0;
}

static const Word words[] = {
    FUNCTION("notation", "name", choose_notation,
             "\"direct3d\", the default, or \"opengl\". It comes before all else."),
    FUNCTION("world", "m", set_world, "Sets the world matrix, which is the identity at first."),
    FUNCTION("model", "m", set_world, "The same, by OpenGL's name."),
    FUNCTION("view", "m", set_view, "Sets the view matrix. Until then it is the mouse's camera."),
    FUNCTION("projection", "m", set_projection, "Sets the projection. Until then it is 45°, from 0.5 to 100."),
    FUNCTION("multiply", "m", multiply, "Multiplies the world matrix by a factor that acts first."),
    FUNCTION("push", "", push, "Saves the world matrix."),
    FUNCTION("pop", "", pop, "Goes back to the one that was saved last."),
    FUNCTION("top", "", top, "Gives the world matrix."),
    FUNCTION("camera", "fields", open_camera,
             "Where the mouse's camera starts: yaw and pitch in degrees, distance, target."),
    {0},
};

const Topic topic_transforms = {.title = "Transforms", .words = words};
