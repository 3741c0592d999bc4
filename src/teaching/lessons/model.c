/* model.c: a file holds numbers. Which way is up, and which hand they are in, is an agreement that is made elsewhere.
 */
#include "lessons/lesson_model.h"
#include "lessons/props/props.h"

enum { AS_FORMAT, FIRST_CHOICE, SECOND_CHOICE };
static const ParameterChoice hands[] = {{"as the format says", NULL}, {"left", NULL}, {"right", NULL}};
static const ParameterChoice ups[] = {{"as the format says", NULL}, {"y", NULL}, {"z", NULL}};

enum { HAND, UP, ANGLE, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [HAND] = CHOICE("hand", AS_FORMAT, AS_FORMAT, hands, "The hand that the file is taken to have", .control = true),
    [UP] = CHOICE("up", AS_FORMAT, AS_FORMAT, ups, "The file's axis that is taken to be up", .control = true),
    [ANGLE] = ANGLE("angle", 0, -180, 180, "Turns the model"),
};

static const float FRAMED_RADIUS = 2.6f; /* of the sphere round the model's box, once it is scaled */

/* From a file's axes to Direct3D's. Swapping y with z, or negating z, each change the hand. */
static D3DXMATRIX file_to_direct3d(bool right_handed, bool z_up)
{
    D3DXMATRIX m = {.m = {{1, 0, 0, 0}, {0}, {0}, {0, 0, 0, 1}}};
    m.m[z_up ? 2 : 1][1] = 1;
    m.m[z_up ? 1 : 2][2] = right_handed == z_up ? 1 : -1;
    return m;
}

static void frame_model(const float *values, D3DXMATRIX *world, const D3DXVECTOR3 *centre, const D3DXMATRIX *axes,
                        float scale)
{
    D3DXMATRIX m;
    D3DXMatrixTranslation(world, -centre->x, -centre->y, -centre->z);
    D3DXMatrixMultiply(world, world, axes);
    D3DXMatrixScaling(&m, scale, scale, scale);
    D3DXMatrixMultiply(world, world, &m);
    D3DXMatrixRotationY(&m, D3DXToRadian(values[ANGLE]));
    D3DXMatrixMultiply(world, world, &m);
}

/* The mesh is already converted as its format says. Undo that, and convert as the user says. */
static D3DXMATRIX reinterpret(Studio *studio, const LessonModel *model)
{
    const float *values = studio->values;
    const bool right_handed = values[HAND] == AS_FORMAT ? model->right_handed : values[HAND] == SECOND_CHOICE;
    const bool z_up = values[UP] == AS_FORMAT ? model->z_up : values[UP] == SECOND_CHOICE;
    const D3DXMATRIX wanted = file_to_direct3d(right_handed, z_up);
    D3DXMATRIX axes = file_to_direct3d(model->right_handed, model->z_up);
    D3DXMatrixMultiply(&axes, D3DXMatrixTranspose(&axes, &axes), &wanted);

    note_readout(studio, "model", "%s", model->name);
    note_readout(studio, model->format, "%s-handed, %s up", model->right_handed ? "right" : "left",
                 model->z_up ? "z" : "y");
    note_readout(studio, "read as", "%s-handed, %s up", right_handed ? "right" : "left", z_up ? "z" : "y");
    if (right_handed != model->right_handed)
        note_notice(studio, "Read in the other hand, it is a mirror image. Negating x instead of z would give the same "
                            "image, half a turn round.");
    return axes;
}

static void draw_subsets(Studio *studio, const LessonModel *model)
{
    IDirect3DDevice9 *device = studio->device;
    IDirect3DDevice9_SetRenderState(device, D3DRS_SPECULARENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE,
                                    D3DCULL_NONE); /* Many models are open, or wound both ways. */
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MIPFILTER, D3DTEXF_LINEAR);
    for (DWORD subset = 0; subset < model->subset_count; subset++) {
        IDirect3DDevice9_SetMaterial(device, &model->materials[subset]);
        studio_bind(studio, model->textures[subset]);
        ID3DXMesh_DrawSubset(model->mesh, subset);
    }
    studio_bind(studio, NULL);
    studio_paint(studio, OWN_COLORS);
    IDirect3DDevice9_SetRenderState(device, D3DRS_SPECULARENABLE, FALSE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, D3DCULL_CCW);
}

static LessonModel teapot_model(Studio *studio)
{
    static const D3DMATERIAL9 glaze = {.Diffuse = {0.95f, 0.66f, 0.26f, 1},
                                       .Ambient = {0.95f, 0.66f, 0.26f, 1},
                                       .Specular = {0.6f, 0.6f, 0.6f, 1},
                                       .Power = 30};
    static IDirect3DTexture9 *const no_texture = NULL;
    LessonModel model = {
        .name = "teapot", .format = "D3DX", .mesh = teapot_mesh(studio), .materials = &glaze, .textures = &no_texture};
    void *vertices;
    if (model.mesh && SUCCEEDED(ID3DXMesh_LockVertexBuffer(model.mesh, D3DLOCK_READONLY, &vertices))) {
        D3DXComputeBoundingBox(vertices, ID3DXMesh_GetNumVertices(model.mesh),
                               ID3DXMesh_GetNumBytesPerVertex(model.mesh), &model.min, &model.max);
        ID3DXMesh_UnlockVertexBuffer(model.mesh);
        model.subset_count = 1;
    }
    return model;
}

static void draw(Studio *studio)
{
    const LessonModel model = studio->input->model ? *studio->input->model : teapot_model(studio);
    const D3DXVECTOR3 centre = xyz_lerp(model.min, model.max, 0.5f), half_size = xyz_sub(model.max, centre);
    const float scale = xyz_length(half_size) > 0 ? FRAMED_RADIUS / xyz_length(half_size) : 1;
    const D3DXMATRIX axes = reinterpret(studio, &model);
    D3DXMATRIX world;
    SHOW(studio, frame_model)(studio->values, &world, &centre, &axes, scale);
    studio_place(studio, &world);
    draw_subsets(studio, &model);

    draw_floor(studio, -fabsf(xyz_direction(half_size, &world).y) - 0.02f);

    note_vector(studio, "size", xyz_scale(half_size, 2));
}

const Lesson lesson_model = {
    .name = "model",
    .title = "Your own model",
    .idea =
        "Drop an OBJ, .x, glTF, GLB or FBX file on the window. Its numbers do not say which way is up or which hand "
        "they are in: that is the custom of the format, and an exporter may not have followed it.",
    .tries = {"Read it in the other hand. Can you tell, without lettering?", "Take z to be up, as Blender does.",
              "Press H, then Shift+H."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = 28, .pitch = 18, .distance = 7.8f, .target = {0, -0.2f, 0}},
    .panels = {.matrices = true},
    .shows_model = true,
    .draw = draw,
};
