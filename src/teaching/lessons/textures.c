/* textures.c: where (0, 0) is, what lies between and beyond the texels, and how a direction finds a cube map's face. */
#include "lessons/props/props.h"

enum { CARD, CUBE_MAP };
static const ParameterChoice subjects[] = {{"card", NULL}, {"cube map", NULL}};
static const ParameterChoice filters[] = {{"point", "D3DTEXF_POINT"}, {"linear", "D3DTEXF_LINEAR"}};
static const ParameterChoice addresses[] = {{"wrap", "D3DTADDRESS_WRAP"},
                                            {"mirror", "D3DTADDRESS_MIRROR"},
                                            {"clamp", "D3DTADDRESS_CLAMP"},
                                            {"border", "D3DTADDRESS_BORDER"}};

enum { SUBJECT, PERSPECTIVE, FILTER, ADDRESS_U, ADDRESS_V, LOW, HIGH, FLIP_X, FLIP_Z, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [SUBJECT] = CHOICE("subject", CARD, CARD, subjects, "What is textured", .control = true),
    [PERSPECTIVE] = TOGGLE("perspective", 1, "Interpolate the card's u and v with regard to w", .control = true),
    [FILTER] = CHOICE("filter", D3DTEXF_POINT, D3DTEXF_POINT, filters, "The nearest texel, or a mix of four"),
    [ADDRESS_U] = CHOICE("address_u", D3DTADDRESS_WRAP, D3DTADDRESS_WRAP, addresses, "What u outside 0..1 reads"),
    [ADDRESS_V] = CHOICE("address_v", D3DTADDRESS_MIRROR, D3DTADDRESS_WRAP, addresses, "What v outside 0..1 reads"),
    [LOW] = NUMBER("low", 0, -2, 0.4f, "u and v at the top left corner"),
    [HIGH] = NUMBER("high", 2, 0.6f, 4, "u and v at the bottom right corner"),
    [FLIP_X] = TOGGLE("flip_x", 0, "Negate x of the direction, which changes its hand"),
    [FLIP_Z] = TOGGLE("flip_z", 0, "Negate z of the direction, which changes its hand"),
};

static void set_sampler(const float *values, IDirect3DDevice9 *device, float *low, float *high)
{
    /* u and v at the card's corners */
    *low = values[LOW];
    *high = values[HIGH];
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_ADDRESSU, (DWORD)values[ADDRESS_U]);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_ADDRESSV, (DWORD)values[ADDRESS_V]);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MAGFILTER, (DWORD)values[FILTER]);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MINFILTER, (DWORD)values[FILTER]);
}

static void look_up_direction(const float *values, IDirect3DDevice9 *device, D3DXMATRIX view_to_world)
{
    /* A cube map is left-handed. */
    float sign_x = (BOOL)values[FLIP_X] ? -1 : 1;
    float sign_z = (BOOL)values[FLIP_Z] ? -1 : 1;
    D3DXMATRIX m;
    D3DXMatrixScaling(&m, sign_x, 1, sign_z);
    D3DXMatrixMultiply(&m, &view_to_world, &m);
    IDirect3DDevice9_SetTransform(device, D3DTS_TEXTURE0, &m);
}

/* Few texels, so that each can be seen. The first row in memory is red and the first column green. */
static void paint_card(const Painting *painting)
{
    paint_rectangle(painting, 0, 0, 16, 16, GOLD);
    paint_rectangle(painting, 0, 0, 16, 1, RED);
    paint_rectangle(painting, 0, 0, 1, 16, GREEN);
    paint_rectangle(painting, 0, 0, 2, 2, WHITE);
    paint_text(painting, "F", 8.5f, 8.5f, 9, BACKDROP);
}

static void draw_card(Studio *studio)
{
    const D3DXVECTOR3 corner = {-2.4f, 4.2f, 1.6f}, right = {4.8f, 0, 0}, down = {0, -4, -3.2f};
    float low, high;
    studio_bind(studio, studio_texture(studio, paint_card, 16, 16));
    IDirect3DDevice9_SetSamplerState(studio->device, 0, D3DSAMP_BORDERCOLOR, SLATE);
    SHOW(studio, set_sampler)(studio->values, studio->device, &low, &high);

    SketchVertex *corners = sketch_quad(studio_sketch(studio, WHITE), corner, right, down);
    D3DXVECTOR3 pixels[4];
    bool affine = studio->values[PERSPECTIVE] == 0;
    for (int i = 0; i < 4; i++) {
        corners[i].u = i & 1 ? high : low;
        corners[i].v = i & 2 ? high : low;
        affine = studio_project(studio, corners[i].position, &pixels[i]) && affine;
    }
    for (int i = 0; affine && i < 4; i++)
        corners[i].position = pixels[i]; /* An overlay has rhw = 1 throughout, so nothing is corrected. */
    note_subject(studio, "the card");
    if (affine)
        studio_draw_overlay(studio);
    else
        studio_draw_unlit(studio);
    studio_bind(studio, NULL);
    if (!affine && studio->values[PERSPECTIVE] == 0)
        note_notice(studio, "Zoom out until the whole card is in view to see it without perspective correction.");

    note_guides(studio);
    const D3DXVECTOR3 start = xyz_add(corner, xyz(-0.25f, 0.25f, 0));
    Sketch *sketch = studio_sketch(studio, RED);
    sketch_arrow(sketch, start, xyz_step(start, 0.6f, right), 0.05f);
    sketch->color = GREEN;
    sketch_arrow(sketch, start, xyz_step(start, 0.6f, down), 0.05f);
    studio_draw_sketch(studio);
    draw_letter(studio, "U", xyz_step(start, 0.68f, right), 0.34f, RED);
    draw_letter(studio, "V", xyz_add(xyz_step(start, 0.66f, down), xyz(-0.15f, 0, 0)), 0.34f, GREEN);
    note_label(studio, xyz_add(start, xyz(0, 0.4f, 0)), WHITE, "(%g, %g)", low, low);
    if (!affine)
        draw_floor(studio, 0);
    note_readout(studio, "loaded", "row 0 is v = 0 everywhere");
    note_readout(studio, "rendered", "NDC y = +0.5 lands at");
    note_readout(studio, "", "v = 0.25, in OpenGL 0.75");
}

static IUnknown *make_cube_map(Studio *studio, int size)
{
    static const char *const names[] = {"+X", "-X", "+Y", "-Y", "+Z", "-Z"};
    IDirect3DCubeTexture9 *cube;
    if (FAILED(IDirect3DDevice9_CreateCubeTexture(studio->device, (UINT)size, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED,
                                                  &cube, NULL)))
        return NULL;
    for (int face = 0; face < 6; face++) {
        Painting painting = {.width = size, .height = size};
        if (FAILED(IDirect3DCubeTexture9_LockRect(cube, (D3DCUBEMAP_FACES)face, 0, &painting.texels, NULL, 0)))
            continue;
        const D3DCOLOR color = axis_color(face / 2);
        paint_rectangle(&painting, 0, 0, size, size, BACKDROP);
        paint_rectangle(&painting, 3, 3, size - 6, size - 6, color_mix(color, BACKDROP, face % 2 ? 0.7f : 0.45f));
        paint_text(&painting, names[face], 0.5f * (float)size, 0.5f * (float)size, 0.22f * (float)size, WHITE);
        IDirect3DCubeTexture9_UnlockRect(cube, (D3DCUBEMAP_FACES)face, 0);
    }
    return (IUnknown *)cube;
}

static void sketch_mirror_ball(Sketch *sketch, int slices)
{
    sketch_ball(sketch, xyz(0, 0, 0), 1, (UINT)slices);
}

/* A sky and a mirror ball. The device makes their directions in view space; the texture matrix turns them back. */
static void draw_cube_map(Studio *studio)
{
    IDirect3DDevice9 *device = studio->device;
    studio_camera(studio, 90);
    D3DXMATRIX view_to_world = studio_camera_pose(studio);
    const D3DXVECTOR3 eye = xyz_row(&view_to_world, 3);
    const D3DXVECTOR3 ball = xyz_point(xyz(0, -1.7f, 3.2f), &view_to_world);
    view_to_world._41 = view_to_world._42 = view_to_world._43 = 0;
    SHOW(studio, look_up_direction)(studio->values, device, view_to_world);
    studio_bind(studio, NULL);
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)studio_keep(studio, make_cube_map, 256));
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT3);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);

    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_TEXCOORDINDEX, D3DTSS_TCI_CAMERASPACEREFLECTIONVECTOR);
    note_subject(studio, "the ball");
    studio_place_at(studio, ball, 0.9f);
    studio_draw(studio, sketch_mirror_ball, 48);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_TEXCOORDINDEX, D3DTSS_TCI_CAMERASPACEPOSITION);
    IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, D3DCULL_CW);
    note_subject(studio, "the sky");
    studio_place_at(studio, eye, 5.5f);
    draw_plain_cube(studio);
    if (studio->values[FLIP_X] != studio->values[FLIP_Z])
        note_notice(studio, "Right-handed directions see a mirror image. Negating either x or z once more mends it; "
                            "the two mends differ by a half turn.");
}

static void draw(Studio *studio)
{
    studio->output->one_sample = true;
    if (studio->values[SUBJECT] == CARD)
        draw_card(studio);
    else
        draw_cube_map(studio);
}

const Lesson lesson_textures = {
    .name = "textures",
    .title = "Textures",
    .idea =
        "(0, 0) is the first texel in memory, in Direct3D and in OpenGL alike. So v needs no flip if it counts from "
        "the image's top; if from its bottom, as in an OBJ file, it does. The filter decides what lies between "
        "texels, and the address mode what lies beyond 0..1.",
    .tries = {"Try each address mode, and the linear filter.", "Switch perspective off and find the two triangles.",
              "Show the cube map and click sign_z's 1, to negate z as a right-handed program would."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -16, .pitch = 12, .distance = 9.5f, .target = {0, 2, 0}},
    .draw = draw,
};
