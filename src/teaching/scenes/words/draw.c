#include "scenes/words/draw.h"

#include "scenes/words/budget.h"

/* The product of the factors that are left when the request steps through them. */
static D3dMatrix stepped_world(const Run *run)
{
    SceneFactor factors[SCENE_MAX_FACTORS];
    const int count = factors_list(run->runner->factors, run->worlds[run->depth].factors, run->notation, factors);
    D3dMatrix world = count ? matrix_identity() : transforms_world(run);
    for (int i = 0; i < count - run->request->factors_left_out; i++)
        world = matrix_multiply(&world, &factors[i].matrix);
    return world;
}

static void place(Run *run)
{
    const bool is_stepped =
        run->request->factors_left_out > 0 && run->request->stepped_draw == arrlen(run->runner->draws);
    run->placed = is_stepped ? stepped_world(run) : transforms_world(run);
    IDirect3DDevice9_SetTransform(run->device, D3DTS_WORLD, (const D3DMATRIX *)&run->placed);
    if (run->declaring && !run->has_matrix[MATRIX_VIEW])
        run->declaring->uses_camera = true;
}

/* What can be seen through hides nothing. Such a prop is a ghost, which yields to a solid in the same place. */
static void apply_paint(Run *run, Paint paint)
{
    D3DMATERIAL9 material = run->material;
    if (paint.has_color)
        material.Diffuse = material.Ambient = color_for_device(paint.color);
    const bool takes_vertex_colors = paint.has_vertex_colors || (!paint.has_color && !run->has_material);
    const bool is_translucent =
        paint.is_translucent || (paint.is_lit && !takes_vertex_colors && material.Diffuse.a < 1);
    IDirect3DDevice9_SetMaterial(run->device, &material);
    state_suggest(run, D3DRS_LIGHTING, paint.is_lit);
    state_suggest(run, D3DRS_COLORVERTEX, takes_vertex_colors);
    state_suggest(run, D3DRS_ALPHABLENDENABLE, is_translucent);
    state_suggest(run, D3DRS_ZWRITEENABLE, !is_translucent || run->is_own_state[D3DRS_ALPHABLENDENABLE]);
    const bool is_ghost = is_translucent && paint.has_color && !run->is_own_state[D3DRS_ALPHABLENDENABLE];
    state_suggest(run, D3DRS_DEPTHBIAS, float_bits(is_ghost ? 5e-5f : 0));
}

void draw_begin(lua_State *L, Paint paint)
{
    Run *run = run_of(L);
    place(run);
    apply_paint(run, paint);
    budget_spend_draw(L);
    arrput(run->runner->draws, ((DrawOrigin){sandbox_line(L), run->worlds[run->depth].factors, paint.is_guide}));
}
