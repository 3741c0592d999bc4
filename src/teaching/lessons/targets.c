/* targets.c: a texture can be drawn into. One scene goes to a texture, and a second shows that texture on a screen. */
#include "lessons/props/props.h"

static const ParameterChoice filters[] = {{"point", "D3DTEXF_POINT"}, {"linear", "D3DTEXF_LINEAR"}};

enum { SIZE, NAIVE_PORT, ANGLE, FILTER, FLIP_V, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [SIZE] = WHOLE("size", 256, 8, 512, "The texture's width and height", .control = true),
    [NAIVE_PORT] = TOGGLE("naive_port", 0, "Let OpenGL store the bottom row first, as it does when left to itself",
                          .control = true),
    [ANGLE] = ANGLE("angle", -30, -180, 180, "Turns the letter in the first scene"),
    [FILTER] = CHOICE("filter", D3DTEXF_POINT, D3DTEXF_POINT, filters, "The nearest texel, or a mix of four"),
    [FLIP_V] = TOGGLE("flip_v", 0, "Read the texture from its last row to its first"),
};

static void begin_texture(const float *values, IDirect3DDevice9 *device, IDirect3DSurface9 *texels,
                          IDirect3DSurface9 *depths)
{
    /* First pass: into the texture. */
    IDirect3DDevice9_SetRenderTarget(device, 0, texels);
    IDirect3DDevice9_SetDepthStencilSurface(device, depths);
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0xFF3F78C8, 1, 0);
    D3DXMATRIX world;
    D3DXMatrixRotationY(&world, D3DXToRadian(values[ANGLE]));
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &world);
}

static void show_texture(const float *values, IDirect3DDevice9 *device, IDirect3DSurface9 *back_buffer,
                         IDirect3DBaseTexture9 *texture, float *top_v)
{
    /* Second pass: onto the screen. */
    IDirect3DDevice9_SetRenderTarget(device, 0, back_buffer);
    IDirect3DDevice9_SetTexture(device, 0, texture);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MAGFILTER, (DWORD)values[FILTER]);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MINFILTER, (DWORD)values[FILTER]);
    *top_v = (BOOL)values[FLIP_V] ? 1 : 0;
}

static IUnknown *make_texture(Studio *studio, int size)
{
    IDirect3DTexture9 *texture = NULL;
    IDirect3DDevice9_CreateTexture(studio->device, (UINT)size, (UINT)size, 1, D3DUSAGE_RENDERTARGET, D3DFMT_X8R8G8B8,
                                   D3DPOOL_DEFAULT, &texture, NULL);
    return (IUnknown *)texture;
}

/* The window's own would do only while it is at least as large as the texture. */
static IUnknown *make_depths(Studio *studio, int size)
{
    IDirect3DSurface9 *depths = NULL;
    IDirect3DDevice9_CreateDepthStencilSurface(studio->device, (UINT)size, (UINT)size, D3DFMT_D24S8,
                                               D3DMULTISAMPLE_NONE, 0, FALSE, &depths, NULL);
    return (IUnknown *)depths;
}

/* Grass below and a sun at the top left, so that neither mirror image could pass for it. */
static void sketch_meadow(Sketch *sketch, int slices)
{
    sketch->color = GREEN;
    sketch_cone(sketch, xyz(0.6f, -0.4f, 0.6f), xyz(0.6f, -0.01f, 0.6f), 3.2f, 3.2f, (UINT)slices);
    sketch->color = WHITE;
    sketch_ball(sketch, xyz(-1.1f, 2.8f, 2), 0.45f, (UINT)slices / 2);
}

/* It has a camera of its own, whose aspect is the texture's and not the window's. */
static void draw_first_scene(Studio *studio)
{
    const D3DXVECTOR3 eye = {0.8f, 2.4f, -5.5f}, at = {0.6f, 1.3f, 0}, up = {0, 1, 0};
    D3DXMATRIX view, projection;
    D3DXMatrixLookAtLH(&view, &eye, &at, &up);
    D3DXMatrixPerspectiveFovLH(&projection, D3DXToRadian(42), 1, 2, 11);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_VIEW, &view);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_PROJECTION, &projection);
    note_subject(studio, "the letter");
    draw_letter_f(studio);
    note_subject(studio, "the meadow");
    studio_place(studio, NULL);
    studio_draw(studio, sketch_meadow, 48);
}

static void sketch_monitor(Sketch *sketch, int sides)
{
    sketch->color = SILVER;
    sketch_box(sketch, xyz(0, 2.6f, 0.14f), xyz(2.15f, 2.15f, 0.1f));
    sketch_cone(sketch, xyz(0, 0, 0.14f), xyz(0, 0.5f, 0.14f), 1, 0.08f, (UINT)sides);
}

static void draw_second_scene(Studio *studio, float top_v)
{
    studio_camera(studio, 40);
    studio_place(studio, NULL);
    IDirect3DDevice9_SetSamplerState(studio->device, 0, D3DSAMP_ADDRESSU, D3DTADDRESS_CLAMP);
    IDirect3DDevice9_SetSamplerState(studio->device, 0, D3DSAMP_ADDRESSV, D3DTADDRESS_CLAMP);
    SketchVertex *corners = sketch_quad(studio_sketch(studio, WHITE), xyz(-2, 4.6f, 0), xyz(4, 0, 0), xyz(0, -4, 0));
    for (int i = 0; i < 4; i++)
        corners[i].v = i & 2 ? 1 - top_v : top_v;
    note_subject(studio, "the screen");
    studio_draw_unlit(studio);
    studio_bind(studio, NULL);

    note_guides(studio);
    studio_draw(studio, sketch_monitor, 32);
    note_label(studio, xyz(-2.8f, 4.6f, 0), WHITE, "v = %g", top_v);
    note_label(studio, xyz(-2.8f, 0.6f, 0), WHITE, "v = %g", 1 - top_v);
    draw_floor(studio, 0);
}

static void take_notes(Studio *studio, int size)
{
    const bool is_naive = studio->values[NAIVE_PORT] != 0;
    note_readout(studio, "target 1", "a texture, %d x %d", size, size);
    note_readout(studio, "v = 0 reads", "the first row in memory");
    note_readout(studio, "drawn there", "Direct3D: the top row");
    note_readout(studio, "", "OpenGL: the bottom row");
    if (!is_naive)
        return;
    note_mistake(studio, "target-upside-down");
    studio->output->disagreement = "This port is naive on purpose: OpenGL stores the texture's bottom row first.";
    if (studio->values[FLIP_V] != 0)
        note_notice(studio, "Reading 1 − v mends OpenGL and breaks Direct3D. So do it in the port alone, and only for "
                            "textures that were drawn into.");
}

static void draw(Studio *studio)
{
    IDirect3DDevice9 *device = studio->device;
    const int size = (int)studio->values[SIZE];
    IDirect3DTexture9 *texture = (IDirect3DTexture9 *)studio_keep(studio, make_texture, size);
    IDirect3DSurface9 *depths = (IDirect3DSurface9 *)studio_keep(studio, make_depths, size);
    if (!texture || !depths)
        return;
    IDirect3DSurface9 *texels, *back_buffer, *back_depths;
    IDirect3DTexture9_GetSurfaceLevel(texture, 0, &texels);
    IDirect3DDevice9_GetRenderTarget(device, 0, &back_buffer);
    IDirect3DDevice9_GetDepthStencilSurface(device, &back_depths);

    SHOW(studio, begin_texture)(studio->values, device, texels, depths);
    draw_first_scene(studio);

    float top_v;
    SHOW(studio, show_texture)(studio->values, device, back_buffer, (IDirect3DBaseTexture9 *)texture, &top_v);
    IDirect3DDevice9_SetDepthStencilSurface(device, back_depths);
    draw_second_scene(studio, top_v);

    IDirect3DSurface9_Release(texels);
    IDirect3DSurface9_Release(back_buffer);
    IDirect3DSurface9_Release(back_depths);
    take_notes(studio, size);
}

const Lesson lesson_targets = {
    .name = "targets",
    .title = "Render targets",
    .idea = "A scene can be drawn into a texture, which a second pass then reads like any other. Direct3D puts the "
            "picture's top row at v = 0, and OpenGL its bottom row. So a port turns over just those textures that were "
            "drawn into.",
    .tries = {"Drag the size down to 32: the first pass has pixels of its own.",
              "Press G to see the texture itself, and click a corner of the letter.",
              "Press G again, and switch the naive port on. Then mend OpenGL by top_v."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -18, .pitch = 10, .distance = 9.2f, .target = {-0.2f, 2.4f, 0}},
    .panels = {.side_by_side = true},
    .draw = draw,
};
