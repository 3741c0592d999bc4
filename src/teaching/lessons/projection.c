/* projection.c: from the frustum to a box, by a matrix and a divide; then to pixels, by the viewport. */
#include "lessons/props/props.h"

enum { PERSPECTIVE, ORTHOGRAPHIC, OFF_CENTRE };
static const ParameterChoice kinds[] = {{"perspective", NULL}, {"orthographic", NULL}, {"off-centre", NULL}};

/* clang-format off */
enum {
    KIND, DOLLY, VIEWPORT, FOV, AS_DEGREES, STRETCH, NEAR_Z, FAR_Z, HEIGHT, LEFT, RIGHT, BOTTOM, TOP, PARAMETER_COUNT
};
/* clang-format on */
static const Parameter parameters[PARAMETER_COUNT] = {
    [KIND] = CHOICE("kind", PERSPECTIVE, PERSPECTIVE, kinds, "The shape of what is seen", .control = true),
    [DOLLY] =
        TOGGLE("dolly", 0, "Move the camera as the field of view changes, to keep the letter's size", .control = true),
    [VIEWPORT] = NUMBER("viewport", 1, 0.3f, 1, "How much of the picture the viewport covers", TYPED(0.001f, 1),
                        .control = true),
    [FOV] = ANGLE("fov", 45, 10, 140, "The field of view, from top to bottom", FIELD_OF_VIEW, .title = "Field of view"),
    [AS_DEGREES] = TOGGLE("as_degrees", 0, "Pass degrees where radians are expected", .control = true,
                          .title = "The slip: degrees"),
    [STRETCH] = NUMBER("stretch", 1, 0.3f, 3, "Anything but 1 makes the aspect ratio wrong", POSITIVE),
    [NEAR_Z] = NUMBER("near_z", 3, 0.1f, 12, "The distance of the near plane", POSITIVE, .title = "Near"),
    [FAR_Z] = NUMBER("far_z", 18, 12.5f, 60, "The distance of the far plane", POSITIVE, .title = "Far"),
    [HEIGHT] = NUMBER("height", 7, 1, 20, "How many units fit from top to bottom", POSITIVE),
    [LEFT] = NUMBER("left", -0.7f, -4, -0.1f, "The left edge of the window in the near plane"),
    [RIGHT] = NUMBER("right", 1.8f, 0.1f, 4, "Its right edge"),
    [BOTTOM] = NUMBER("bottom", -1, -4, -0.1f, "Its bottom edge"),
    [TOP] = NUMBER("top", 1.5f, 0.1f, 4, "Its top edge"),
};

static void perspective(const float *values, D3DXMATRIX *projection, float aspect)
{
    float fov = D3DXToRadian(values[FOV]);
    float stretch = values[STRETCH];
    D3DXMatrixPerspectiveFovLH(projection, fov, aspect * stretch, values[NEAR_Z], values[FAR_Z]);
}

static void perspective_in_degrees(const float *values, D3DXMATRIX *projection, float aspect)
{
    float fov = values[FOV]; /* not radians! */
    float stretch = values[STRETCH];
    D3DXMatrixPerspectiveFovLH(projection, fov, aspect * stretch, values[NEAR_Z], values[FAR_Z]);
}

/* The letter's size goes as 1 / (distance tan(fov / 2)). Keep it as it is at 45 degrees. */
static void dolly_zoom(const float *values, D3DXMATRIX *view, D3DXMATRIX *projection, float aspect, float distance)
{
    float fov = D3DXToRadian(values[FOV]);
    float k = tanf(D3DX_PI / 8) / tanf(fov / 2);
    view->_43 += (k - 1) * distance;
    D3DXMatrixPerspectiveFovLH(projection, fov, aspect, k * values[NEAR_Z], fmaxf(k, 1) * values[FAR_Z]);
}

static void orthographic(const float *values, D3DXMATRIX *projection, float aspect)
{
    D3DXMatrixOrthoLH(projection, aspect * values[HEIGHT], values[HEIGHT], values[NEAR_Z], values[FAR_Z]);
}

static void off_centre(const float *values, D3DXMATRIX *projection, float aspect)
{
    D3DXMatrixPerspectiveOffCenterLH(projection, aspect * values[LEFT], aspect * values[RIGHT], values[BOTTOM],
                                     values[TOP], values[NEAR_Z], values[FAR_Z]);
}

/* What the device does with a viewport, after the divide. */
static void viewport_matrix(D3DXMATRIX *to_pixels, const D3DVIEWPORT9 *port)
{
    /* The viewport negates y. */
    float w = (float)port->Width / 2;
    float h = (float)port->Height / 2;
    D3DXMatrixScaling(to_pixels, w, -h, 1);
    to_pixels->_41 = (float)port->X + w;
    to_pixels->_42 = (float)port->Y + h;
}

static void shrink_viewport(Studio *studio)
{
    const float share = studio->values[VIEWPORT];
    studio_letterbox(studio, 0.95f);
    D3DVIEWPORT9 port = studio_viewport(studio);
    port.Width = (DWORD)ceilf(share * (float)port.Width);
    port.Height = (DWORD)ceilf(share * (float)port.Height);
    IDirect3DDevice9_SetViewport(studio->device, &port);
    if (share < 1)
        IDirect3DDevice9_Clear(studio->device, 0, NULL, D3DCLEAR_TARGET, color_mix(BACKDROP, SLATE, 0.3f), 1, 0);
}

static void follow_corner(Studio *studio, D3DXVECTOR3 corner, const D3DXMATRIX *projection)
{
    const D3DXMATRIX view = studio_transform(studio, D3DTS_VIEW);
    const D3DVIEWPORT9 port = studio_viewport(studio);
    const D3DXVECTOR3 in_view = xyz_point(corner, &view);
    D3DXVECTOR4 clip;
    D3DXMATRIX to_pixels;
    D3DXVec3Transform(&clip, &in_view, projection);
    SHOW(studio, viewport_matrix)(&to_pixels, &port);
    note_vector(studio, "pink: view", in_view);
    note_four(studio, "clip", clip.x, clip.y, clip.z, clip.w);
    if (clip.w <= 0)
        return;
    const D3DXVECTOR3 ndc = xyz_point(in_view, projection), pixel = xyz_point(ndc, &to_pixels);
    note_vector(studio, "÷ w", ndc);
    note_readout(studio, "pixel", "%5.0f %5.0f %5.2f", pixel.x, pixel.y, pixel.z);
}

static void draw(Studio *studio)
{
    const float *values = studio->values;
    shrink_viewport(studio);
    D3DXMATRIX view = studio_transform(studio, D3DTS_VIEW), projection;
    if (values[KIND] == PERSPECTIVE && values[DOLLY] != 0)
        SHOW(studio, dolly_zoom)(values, &view, &projection, studio_aspect(studio), studio->input->camera.distance);
    else if (values[KIND] == PERSPECTIVE && values[AS_DEGREES] != 0)
        SHOW(studio, perspective_in_degrees)(values, &projection, studio_aspect(studio));
    else if (values[KIND] == PERSPECTIVE)
        SHOW(studio, perspective)(values, &projection, studio_aspect(studio));
    else if (values[KIND] == ORTHOGRAPHIC)
        SHOW(studio, orthographic)(values, &projection, studio_aspect(studio));
    else
        SHOW(studio, off_centre)(values, &projection, studio_aspect(studio));
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_PROJECTION, &projection);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_VIEW, &view);

    note_subject(studio, "the letter");
    draw_letter_f(studio);
    note_subject(studio, "a cube");
    for (int i = 0; i < 3; i++) { /* all of one size */
        for (int side = -1; side <= 1; side += 2) {
            studio_place_at(studio, xyz(0.5f + 2.2f * (float)side, 0.5f, 3.5f * (float)i - 1.5f), 0.5f);
            draw_lettered_cube(studio);
        }
    }
    note_guides(studio);
    draw_floor(studio, 0);
    draw_legend(studio, xyz(0.2f, 0, -2.8f));
    const D3DXVECTOR3 corner = xyz(0, 2.5f, 0); /* the letter's vertex 0 */
    sketch_ball(studio_sketch(studio, PINK), corner, 0.13f, 12);
    studio_draw_sketch(studio);
    if (!note_frustum(studio, values[NEAR_Z], values[FAR_Z]))
        return;
    follow_corner(studio, corner, &projection);
    if (values[KIND] == PERSPECTIVE && values[DOLLY] == 0 && values[AS_DEGREES] != 0)
        note_notice(studio, "%g radians act as a field of view of %.1f°%s.", values[FOV],
                    D3DXToDegree(2 * atanf(1 / fabsf(projection._22))), projection._22 < 0 ? ", upside down" : "");
    else if (values[AS_DEGREES] != 0)
        note_notice(studio, "The slip is in the plain perspective call. Choose perspective, without dolly, to see it.");
}

const Lesson lesson_projection = {
    .name = "projection",
    .title = "Projection",
    .idea = "The projection matrix copies distance into w, and dividing by w makes far things small. Nothing is "
            "flattened: the frustum becomes a box, and z survives as depth from 0 to 1.",
    .tries = {"Slide the observer from view space to NDC.",
              "Switch the slip on. Why does 45 look almost right, and 60 not?",
              "Switch it off and dolly on, then drag the field of view."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -8, .pitch = 22, .distance = 9, .target = {0.5f, 0.7f, 0}},
    .panels = {.matrix = D3DTS_PROJECTION, .observer = true},
    .draw = draw,
};
