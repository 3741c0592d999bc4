/* camera.c: the view matrix is the inverse of the camera's own world matrix. */
#include "lessons/props/props.h"

enum { CARTESIAN, CYLINDRICAL, SPHERICAL };
static const ParameterChoice coordinate_kinds[] = {{"Cartesian", NULL}, {"cylindrical", NULL}, {"spherical", NULL}};

/* clang-format off */
enum {
    COORDINATES, MOVE_WORLD, LOOK_AT_RH, PERSPECTIVE_RH, REVERSE_CULLING,
    X, Y, Z, RADIUS, AZIMUTH, ELEVATION, AT_X, AT_Y, AT_Z, UP_X, UP_Y, UP_Z, FOV, PARAMETER_COUNT
};
/* clang-format on */
static const Parameter parameters[PARAMETER_COUNT] = {
    [COORDINATES] =
        CHOICE("coordinates", CARTESIAN, CARTESIAN, coordinate_kinds, "How the eye is given", .control = true),
    [MOVE_WORLD] =
        TOGGLE("move_world", 0, "Leave the camera at the origin and move the world instead", .control = true),
    [LOOK_AT_RH] =
        TOGGLE("look_at_rh", 0, "A right-handed view, which looks along -z", .control = true, .title = "LookAtRH"),
    [PERSPECTIVE_RH] =
        TOGGLE("perspective_rh", 0, "A right-handed projection", .control = true, .title = "PerspectiveRH"),
    [REVERSE_CULLING] = TOGGLE("reverse_culling", 0, "Cull clockwise triangles", .control = true),
    [X] = NUMBER("x", 3, -12, 12, "x of the eye", .title = "Eye x"),
    [Y] = NUMBER("y", 4, -12, 12, "y of the eye", .title = "Eye y"),
    [Z] = NUMBER("z", -7, -12, 12, "z of the eye", .title = "Eye z"),
    [RADIUS] = NUMBER("radius", 8, 0, 14, "From the y axis, or in spherical coordinates from the origin", NOT_NEGATIVE),
    [AZIMUTH] = ANGLE("azimuth", -65, -180, 180, "Round from +x towards +z"),
    [ELEVATION] = ANGLE("elevation", 26, -90, 90, "Up from the floor"),
    [AT_X] = NUMBER("at_x", 0, -8, 8, "x of the point looked at"),
    [AT_Y] = NUMBER("at_y", 1, -8, 8, "y of the point looked at"),
    [AT_Z] = NUMBER("at_z", 0, -8, 8, "z of the point looked at"),
    [UP_X] = NUMBER("up_x", 0, -1, 1, "x of the direction that should be up in the picture"),
    [UP_Y] = NUMBER("up_y", 1, -1, 1, "y of that direction"),
    [UP_Z] = NUMBER("up_z", 0, -1, 1, "z of that direction"),
    [FOV] = ANGLE("fov", 45, 10, 120, "The field of view", FIELD_OF_VIEW, .title = "Field of view"),
};

static void eye_cartesian(const float *values, D3DXVECTOR3 *eye)
{
    eye->x = values[X];
    eye->y = values[Y];
    eye->z = values[Z];
}

static void eye_cylindrical(const float *values, D3DXVECTOR3 *eye)
{
    float r = values[RADIUS];
    float a = D3DXToRadian(values[AZIMUTH]);
    eye->x = r * cosf(a);
    eye->y = values[Y];
    eye->z = r * sinf(a);
}

static void eye_spherical(const float *values, D3DXVECTOR3 *eye)
{
    float r = values[RADIUS];
    float a = D3DXToRadian(values[AZIMUTH]);
    float e = D3DXToRadian(values[ELEVATION]);
    eye->x = r * cosf(e) * cosf(a);
    eye->y = r * sinf(e);
    eye->z = r * cosf(e) * sinf(a);
}

static void look_left_handed(const float *values, D3DXMATRIX *view, const D3DXVECTOR3 *eye)
{
    D3DXVECTOR3 at = {values[AT_X], values[AT_Y], values[AT_Z]};
    D3DXVECTOR3 up = {values[UP_X], values[UP_Y], values[UP_Z]};
    D3DXMatrixLookAtLH(view, eye, &at, &up);
}

static void look_right_handed(const float *values, D3DXMATRIX *view, const D3DXVECTOR3 *eye)
{
    D3DXVECTOR3 at = {values[AT_X], values[AT_Y], values[AT_Z]};
    D3DXVECTOR3 up = {values[UP_X], values[UP_Y], values[UP_Z]};
    D3DXMatrixLookAtRH(view, eye, &at, &up);
}

static void project_left_handed(const float *values, D3DXMATRIX *lens, float aspect)
{
    D3DXMatrixPerspectiveFovLH(lens, D3DXToRadian(values[FOV]), aspect, 1, 15);
}

static void project_right_handed(const float *values, D3DXMATRIX *lens, float aspect)
{
    D3DXMatrixPerspectiveFovRH(lens, D3DXToRadian(values[FOV]), aspect, 1, 15);
}

static void describe_eye(Studio *studio, D3DXVECTOR3 eye)
{
    const float from_axis = hypotf(eye.x, eye.z);
    note_vector(studio, "eye", eye);
    note_readout(studio, "azimuth", "atan2(z, x)  = %.2f°", D3DXToDegree(atan2f(eye.z, eye.x)));
    note_readout(studio, "cylinder", "ρ = √(x²+z²) = %.2f", from_axis);
    note_readout(studio, "sphere", "r = √(ρ²+y²) = %.2f", xyz_length(eye));
    note_readout(studio, "elevation", "atan2(y, ρ)  = %.2f°", D3DXToDegree(atan2f(eye.y, from_axis)));
}

static void describe_view(Studio *studio, const D3DXMATRIX *view)
{
    const float *values = studio->values;
    D3DXMATRIX pose;
    if (!D3DXMatrixInverse(&pose, NULL, view)) {
        note_notice(studio, "Up is parallel to the line of sight, or one of them is zero. Their cross product gives no "
                            "right, and the view matrix is singular.");
        return;
    }
    const char *const names[] = {values[MOVE_WORLD] != 0 ? "LookAt⁻¹" : "View⁻¹", "", "", ""};
    for (int row = 0; row < 4; row++)
        note_four(studio, names[row], pose.m[row][0], pose.m[row][1], pose.m[row][2], pose.m[row][3]);
    if (values[LOOK_AT_RH] != values[PERSPECTIVE_RH])
        note_notice(studio, "The view and the projection have different hands: w is negative for all that is ahead.");
    else if (values[LOOK_AT_RH] != values[REVERSE_CULLING])
        note_notice(studio, "The hand and the culling do not match, so every solid is inside out.");
    else if (values[LOOK_AT_RH] != 0)
        note_notice(studio,
                    "A right-handed world in Direct3D. These models were made left-handed, so they are mirrored.");
}

static void draw(Studio *studio)
{
    const float *values = studio->values;
    D3DXVECTOR3 eye;
    if (values[COORDINATES] == CARTESIAN)
        SHOW(studio, eye_cartesian)(values, &eye);
    else if (values[COORDINATES] == CYLINDRICAL)
        SHOW(studio, eye_cylindrical)(values, &eye);
    else
        SHOW(studio, eye_spherical)(values, &eye);

    D3DXMATRIX view, projection;
    if (values[LOOK_AT_RH] != 0)
        SHOW(studio, look_right_handed)(values, &view, &eye);
    else
        SHOW(studio, look_left_handed)(values, &view, &eye);
    studio_letterbox(studio, 1.1f);
    if (values[PERSPECTIVE_RH] != 0)
        SHOW(studio, project_right_handed)(values, &projection, studio_aspect(studio));
    else
        SHOW(studio, project_left_handed)(values, &projection, studio_aspect(studio));
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_PROJECTION, &projection);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_CULLMODE,
                                    values[REVERSE_CULLING] != 0 ? D3DCULL_CW : D3DCULL_CCW);

    if (values[MOVE_WORLD] != 0) {
        studio->parent = view; /* Each world matrix, and each light, takes the view's job. */
        studio_light(studio);
    } else {
        IDirect3DDevice9_SetTransform(studio->device, D3DTS_VIEW, &view);
    }
    draw_still_life(studio);
    const D3DXVECTOR3 at = xyz(values[AT_X], values[AT_Y], values[AT_Z]);
    note_line(studio, eye, at, PINK);
    note_handle(studio, "at", at, (const int[]){AT_X, AT_Y, AT_Z});
    describe_eye(studio, eye);
    describe_view(studio, &view);
}

const Lesson lesson_camera = {
    .name = "camera",
    .title = "The camera",
    .idea = "There is no camera, only a matrix that moves the world until the eye is at the origin, looking along z. "
            "It is the inverse of the matrix that would put a camera where the eye is.",
    .tries = {"Drag the ring, which is the point looked at. Does the world slide, or the camera turn?",
              "Move the world instead. Which view changes?",
              "Go right-handed one box at a time, and explain each picture."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .panels = {.matrix = D3DTS_VIEW, .observer = true},
    .draw = draw,
};
