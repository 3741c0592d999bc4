/* model.c: a file holds numbers. Which way is up, and which hand they are in, is an agreement that is made elsewhere.
 */
#include "lessons/props/model_drawing.h"
#include "lessons/props/props.h"

enum { AS_FORMAT, FIRST_CHOICE, SECOND_CHOICE };
static const ParameterChoice hands[] = {{"as the format says", NULL}, {"left", NULL}, {"right", NULL}};
static const ParameterChoice ups[] = {{"as the format says", NULL}, {"y", NULL}, {"z", NULL}};

enum { HAND, UP, ANGLE, OWN_COORDINATES, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [HAND] = CHOICE("hand", AS_FORMAT, AS_FORMAT, hands, "The hand that the file is taken to have", .control = true),
    [UP] = CHOICE("up", AS_FORMAT, AS_FORMAT, ups, "The file's axis that is taken to be up", .control = true),
    [ANGLE] = ANGLE("angle", 0, -180, 180, "Turns the model"),
    [OWN_COORDINATES] =
        TOGGLE("own_coordinates", 0, "Leave the model where its file puts it, and move the camera instead",
               .control = true, .title = "File's own coordinates"),
};

static const float FRAMED_RADIUS = 2.6f; /* of the sphere round the model's box, once it is scaled */
static const float FRAMED_HEIGHT = 2.3f; /* above the box's centre: the camera looks a little below that */

/* From a file's axes to Direct3D's. Swapping y with z, or negating z, each change the hand. */
static D3DXMATRIX file_to_direct3d(bool right_handed, bool z_up)
{
    D3DXMATRIX m = {.m = {{1, 0, 0, 0}, {0}, {0}, {0, 0, 0, 1}}};
    m.m[z_up ? 2 : 1][1] = 1;
    m.m[z_up ? 1 : 2][2] = right_handed == z_up ? 1 : -1;
    return m;
}

static void frame_model(const float *values, D3DXMATRIX *world, D3DXVECTOR3 centre, D3DXMATRIX axes, float scale)
{
    D3DXMATRIX S, R;
    D3DXMatrixTranslation(world, -centre.x, -centre.y, -centre.z);
    D3DXMatrixScaling(&S, scale, scale, scale);
    D3DXMatrixRotationY(&R, D3DXToRadian(values[ANGLE]));
    D3DXMatrixMultiply(world, world, &axes);
    D3DXMatrixMultiply(world, world, &S);
    D3DXMatrixMultiply(world, world, &R);
}

static void turn_model(const float *values, D3DXMATRIX *world, D3DXMATRIX axes)
{
    D3DXMATRIX R;
    D3DXMatrixRotationY(&R, D3DXToRadian(values[ANGLE]));
    D3DXMatrixMultiply(world, &axes, &R);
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

static LessonModel teapot_model(Studio *studio)
{
    static const LessonSubset glaze = {.type = D3DPT_TRIANGLELIST,
                                       .material = {.Diffuse = {0.95f, 0.66f, 0.26f, 1},
                                                    .Ambient = {0.95f, 0.66f, 0.26f, 1},
                                                    .Specular = {0.6f, 0.6f, 0.6f, 1},
                                                    .Power = 30},
                                       .address = {D3DTADDRESS_WRAP, D3DTADDRESS_WRAP}};
    LessonModel model = {.name = "teapot", .format = "D3DX", .mesh = teapot_mesh(studio), .subsets = &glaze};
    void *vertices;
    if (model.mesh && SUCCEEDED(ID3DXMesh_LockVertexBuffer(model.mesh, D3DLOCK_READONLY, &vertices))) {
        D3DXComputeBoundingBox(vertices, ID3DXMesh_GetNumVertices(model.mesh),
                               ID3DXMesh_GetNumBytesPerVertex(model.mesh), &model.min, &model.max);
        ID3DXMesh_UnlockVertexBuffer(model.mesh);
        model.subset_count = 1;
    }
    return model;
}

/* The scale at which a box is wholly in view when the lesson opens. */
static float framing_scale(D3DXVECTOR3 half_size, const D3DXMATRIX *axes)
{
    if (xyz_length(half_size) == 0)
        return 1;
    return fminf(FRAMED_RADIUS / xyz_length(half_size), FRAMED_HEIGHT / fabsf(xyz_direction(half_size, axes).y));
}

/* Gives the picture that centring and scaling the world would, by moving the eye, and the near and far planes. */
static void move_camera(Studio *studio, D3DXVECTOR3 centre, float scale)
{
    D3DXMATRIX view = studio_transform(studio, D3DTS_VIEW), projection = studio_transform(studio, D3DTS_PROJECTION), m;
    for (int axis = 0; axis < 3; axis++)
        view.m[3][axis] /= scale;
    D3DXMatrixMultiply(&view, D3DXMatrixTranslation(&m, -centre.x, -centre.y, -centre.z), &view);
    projection._43 /= scale;
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_VIEW, &view);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_PROJECTION, &projection);
}

/* Where the model stands, and the scenery round it. */
typedef struct Setting {
    D3DXMATRIX world;
    float floor; /* its height */
    float unit;  /* the side of its squares, and the length of the axes */
} Setting;

static Setting centre_model(Studio *studio, const LessonModel *model, const D3DXMATRIX *axes)
{
    const D3DXVECTOR3 centre = xyz_lerp(model->min, model->max, 0.5f), half_size = xyz_sub(model->max, centre);
    Setting setting = {.unit = 1};
    SHOW(studio, frame_model)(studio->values, &setting.world, centre, *axes, framing_scale(half_size, axes));
    setting.floor = -fabsf(xyz_direction(half_size, &setting.world).y) - 0.02f;
    return setting;
}

/* The camera takes in the model, the origin and the axes, whose length is 1, 2 or 5 times a power of ten. */
static Setting leave_model(Studio *studio, const LessonModel *model, const D3DXMATRIX *axes)
{
    Setting setting;
    SHOW(studio, turn_model)(studio->values, &setting.world, *axes);
    const D3DXVECTOR3 ends[] = {xyz_direction(model->min, axes), xyz_direction(model->max, axes), xyz(0, 0, 0)};
    D3DXVECTOR3 low, high;
    D3DXComputeBoundingBox(ends, COUNT_OF(ends), sizeof *ends, &low, &high);
    const float rough = xyz_length(xyz_sub(high, low)) / 3, power = powf(10, floorf(log10f(rough)));
    setting.unit = power * (rough >= 5 * power ? 5.0f : rough >= 2 * power ? 2.0f : 1.0f);
    setting.floor = low.y - 0.02f * setting.unit;

    const D3DXVECTOR3 tips = xyz_scale(xyz(1.3f, 1.7f, 1.3f), setting.unit); /* with their letters */
    D3DXVec3Maximize(&high, &high, &tips);
    const D3DXVECTOR3 centre = xyz_lerp(low, high, 0.5f);
    move_camera(studio, centre, framing_scale(xyz_sub(high, centre), &studio->parent));
    note_readout(studio, "each axis", "%g long", setting.unit);
    if (model->rescaled)
        note_notice(studio, "Floats cannot draw this file's own coordinates well, so these are centred and scaled.");
    return setting;
}

static void draw_scenery(Studio *studio, const Setting *setting)
{
    note_guides(studio);
    D3DXMatrixScaling(&studio->parent, setting->unit, setting->unit, setting->unit);
    draw_floor(studio, setting->floor / setting->unit);
    if (studio->values[OWN_COORDINATES] != 0)
        draw_axes(studio, 1);
    D3DXMatrixIdentity(&studio->parent);
}

/* The scenery must come after the subject's first draw and before its glass. So a model that is all glass has none. */
static void draw(Studio *studio)
{
    const LessonModel model = studio->input->model ? *studio->input->model : teapot_model(studio);
    const D3DXMATRIX axes = reinterpret(studio, &model);
    const Setting setting = (studio->values[OWN_COORDINATES] != 0 ? leave_model : centre_model)(studio, &model, &axes);
    note_subject(studio, "the model");
    studio_place(studio, &setting.world);
    if (draw_solid_subsets(studio, &model))
        draw_scenery(studio, &setting);
    note_subject(studio, "the model");
    studio_place(studio, &setting.world);
    draw_blended_subsets(studio, &model);

    note_vector(studio, "size", xyz_sub(model.max, model.min));
}

const Lesson lesson_model = {
    .name = "model",
    .title = "Your own model",
    .idea = "Drop an OBJ, PLY, STL, glTF, FBX or .x file on the window. Its numbers do not say which way is up or "
            "which hand they are in: that is the custom of the format, and an exporter may not have followed it.",
    .tries = {"Read it in the other hand. Can you tell, without lettering?", "Take z to be up, as Blender does.",
              "Press H, then Shift+H."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = 28, .pitch = 18, .distance = 7.8f, .target = {0, -0.2f, 0}},
    .panels = {.matrices = true},
    .shows_model = true,
    .draw = draw,
};
