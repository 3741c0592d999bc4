/* picture.c: culling, clearing and the viewport. */
#include "base/number.h"
#include "scenes/words/budget.h"

/* A cull mode names the winding on the screen that is removed. A front face is clockwise only in Direct3D. */
static int cull(lua_State *L)
{
    enum { BACK, FRONT, NONE };
    const int side = argument_choice(L, 1, NAMES("back", "front", "none"));
    const bool removes_clockwise = (side == FRONT) == (run_of(L)->notation == NOTATION_DIRECT3D);
    state_set(run_of(L), D3DRS_CULLMODE, side == NONE ? D3DCULL_NONE : removes_clockwise ? D3DCULL_CW : D3DCULL_CCW);
    return 0;
}

static int clear(lua_State *L)
{
    fields_allow(L, NAMES("color", "depth", "stencil"));
    const int color = field_push(L, "color"), depth = field_push(L, "depth"), stencil = field_push(L, "stencil");
    const DWORD flags =
        (color ? D3DCLEAR_TARGET : 0) | (depth ? D3DCLEAR_ZBUFFER : 0) | (stencil ? D3DCLEAR_STENCIL : 0);
    if (!flags)
        sandbox_fail(L, "scene-argument", "this clears nothing; give a color, a depth or a stencil");
    budget_spend_clear(L);
    IDirect3DDevice9_Clear(run_of(L)->device, 0, NULL, flags, color ? color_pack(argument_color(L, color)) : 0,
                           depth ? argument_between(L, depth, 0, 1) : 1,
                           stencil ? (DWORD)argument_whole(L, stencil, 0, 255) : 0);
    return 0;
}

/* At least one pixel of the `whole`. */
static void fit_span(float start, float length, int whole, DWORD *first, DWORD *count)
{
    const long from = CLAMPED(lroundf(start * (float)whole), 0, whole - 1);
    *first = (DWORD)from;
    *count = (DWORD)(CLAMPED(lroundf((start + length) * (float)whole), from + 1, whole) - from);
}

static int set_viewport(lua_State *L)
{
    Run *run = run_of(L);
    const float x = argument_between(L, 1, 0, 1), y = argument_between(L, 2, 0, 1);
    const float width = argument_between(L, 3, 0, 1), height = argument_between(L, 4, 0, 1);
    const LessonInput *input = run->request->input;
    D3DVIEWPORT9 viewport = {.MaxZ = 1};
    fit_span(x, width, input->width, &viewport.X, &viewport.Width);
    fit_span(y, height, input->height, &viewport.Y, &viewport.Height);
    if (run->notation == NOTATION_OPENGL)
        viewport.Y = (DWORD)input->height - viewport.Y - viewport.Height;
    IDirect3DDevice9_SetViewport(run->device, &viewport);
    transforms_fit_lens(run);
    return 0;
}

static int set_samples(lua_State *L)
{
    run_of(L)->studio->output->one_sample = argument_choice(L, 1, NAMES("many", "one"));
    return 0;
}

static int set_colors(lua_State *L)
{
    run_of(L)->studio->output->exact_colors = argument_choice(L, 1, NAMES("loose", "exact"));
    return 0;
}

static const Word words[] = {
    FUNCTION("cull", "side", cull, "\"back\", \"front\" or \"none\". At first, back in Direct3D and none in OpenGL."),
    FUNCTION("clear", "fields", clear, "Clears the viewport's color, depth or stencil, as in clear{color = BLACK}."),
    FUNCTION("viewport", "x, y, width, height", set_viewport,
             "In fractions of the picture, from its top left in Direct3D and its bottom left in OpenGL."),
    FUNCTION("samples", "name", set_samples,
             "\"one\" keeps the window and figures from antialiasing a picture whose pixels are the subject; \"many\" "
             "as at first."),
    FUNCTION("paper_colors", "name", set_colors,
             "\"exact\" keeps a figure on white from recolouring what is unlit, where colours are the subject; "
             "\"loose\" as at first."),
    {0},
};

const Topic topic_picture = {.title = "The picture", .words = words};
