/* rotations.c: three angles are easy to read and can lock; a quaternion is hard to read and cannot. */
#include "lessons/props/props.h"

enum { GIMBALS, SLERP, OTHER_HAND };
static const ParameterChoice subjects[] = {{"gimbals", NULL}, {"slerp", NULL}, {"other hand", NULL}};

enum { SUBJECT, YAW, PITCH, ROLL, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [SUBJECT] = CHOICE("subject", GIMBALS, GIMBALS, subjects, "What is shown", .control = true),
    [YAW] = ANGLE("yaw", 130, -180, 180, "About y, last: the outer ring"),
    [PITCH] = ANGLE("pitch", 20, -180, 180, "About x: the middle ring"),
    [ROLL] = ANGLE("roll", -30, -180, 180, "About z, first: the inner ring"),
};

static void make_turn(const float *values, D3DXQUATERNION *q)
{
    /* Roll acts first, then pitch, then yaw. */
    float yaw = D3DXToRadian(values[YAW]);
    float pitch = D3DXToRadian(values[PITCH]);
    float roll = D3DXToRadian(values[ROLL]);
    D3DXQuaternionRotationYawPitchRoll(q, yaw, pitch, roll);
}

static void part_way(D3DXQUATERNION *between, const D3DXQUATERNION *q, float t)
{
    D3DXQUATERNION none;
    D3DXQuaternionIdentity(&none);
    D3DXQuaternionSlerp(between, &none, q, t);
}

static void mirror_in_z(D3DXQUATERNION *q)
{
    /* The axis is mirrored, and the turn reversed. */
    q->x = -q->x;
    q->y = -q->y;
}

/* An aeroplane that flies along +z, with a red right wing. */
static void sketch_aeroplane(Sketch *sketch, int left_wing_red)
{
    sketch->color = WHITE;
    sketch_cone(sketch, xyz(0, 0, -1.1f), xyz(0, 0, 0.6f), 0.08f, 0.24f, 14);
    sketch->color = GOLD;
    sketch_cone(sketch, xyz(0, 0, 0.6f), xyz(0, 0, 1.25f), 0.24f, 0, 14);
    sketch_box(sketch, xyz(0, 0.28f, -0.92f), xyz(0.025f, 0.26f, 0.15f));
    sketch_box(sketch, xyz(0, 0, -0.94f), xyz(0.42f, 0.025f, 0.12f));
    for (int side = -1; side <= 1; side += 2) {
        sketch->color = (side < 0) == left_wing_red ? RED : SILVER;
        sketch_box(sketch, xyz(0.62f * (float)side, 0, 0.15f), xyz(0.55f, 0.03f, 0.24f));
    }
}

static void draw_aeroplane(Studio *studio, const D3DXQUATERNION *turn, D3DXVECTOR3 position, float scale, bool mirrored)
{
    D3DXMATRIX world;
    studio_place(studio, D3DXMatrixAffineTransformation(&world, scale, NULL, turn, &position));
    note_subject(studio, studio->values[SUBJECT] == GIMBALS ? "the aeroplane" : "an aeroplane");
    studio_draw(studio, sketch_aeroplane, mirrored);
    note_guides(studio);
}

/* Ring 0 is the outermost. Each hangs on pins along its own axis, and carries the pins of the next. */
static void sketch_ring(Sketch *sketch, int ring)
{
    static const int axes[] = {1, 0, 2}, next_axes[] = {0, 2, 1};
    const float radius = 2.3f - 0.35f * (float)ring;
    const D3DXVECTOR3 axis = face_normal(2 * axes[ring]), across = face_normal(2 * next_axes[ring]);
    sketch->color = axis_color(axes[ring]);
    sketch_arc(sketch, xyz(0, 0, 0), xyz_scale(axis, radius), xyz_scale(across, radius), 2 * D3DX_PI, 0.06f);
    for (int end = -1; end <= 1; end += 2)
        sketch_cone(sketch, xyz_scale(axis, (float)end * (radius - 0.1f)),
                    xyz_scale(axis, (float)end * (radius + 0.47f)), 0.1f, 0.1f, 10);
}

static void draw_gimbals(Studio *studio, const D3DXQUATERNION *q)
{
    static const char *const names[] = {"yaw", "pitch", "roll"};
    static const D3DXVECTOR3 label_places[] = {{0, 3.05f, 0}, {2.9f, 0, 0}, {0, 0, -2.5f}};
    static const D3DCOLOR colors[] = {GREEN, RED, BLUE};
    const float *values = studio->values;
    draw_aeroplane(studio, q, xyz(0, 0, 0), 1.15f, false);
    for (int ring = 0; ring < 3; ring++) {
        D3DXMATRIX world;
        D3DXMatrixRotationYawPitchRoll(&world, D3DXToRadian(values[YAW]), ring > 0 ? D3DXToRadian(values[PITCH]) : 0,
                                       ring > 1 ? D3DXToRadian(values[ROLL]) : 0);
        studio_place(studio, &world);
        studio_draw(studio, sketch_ring, ring);
        note_label(studio, xyz_point(label_places[ring], &world), colors[ring], "%s", names[ring]);
    }

    /* The angles that the rotation gives back. Pitch comes from an arcsine, so it stays within 90 degrees. */
    D3DXMATRIX m;
    D3DXMatrixRotationQuaternion(&m, q);
    const float level = hypotf(m._31, m._33);
    const bool locked = level < 1e-3f;
    const float yaw = locked ? atan2f(-m._13, m._11) : atan2f(m._31, m._33), roll = locked ? 0 : atan2f(m._12, m._22);
    note_readout(studio, "read back", "%ld° %ld° %ld°", lroundf(D3DXToDegree(yaw)),
                 lroundf(D3DXToDegree(atan2f(-m._32, level))), lroundf(D3DXToDegree(roll)));
    if (level < 0.05f)
        note_notice(studio, "Gimbal lock: the roll axis lies along the yaw axis, so the two angles do the same thing.");
}

static void draw_slerp(Studio *studio, const D3DXQUATERNION *q)
{
    const float *values = studio->values;
    for (int step = 0; step <= 4; step++) {
        const float t = (float)step / 4, x = 5.4f * (t - 0.5f);
        D3DXQUATERNION between;
        SHOW(studio, part_way)(&between, q, t);
        draw_aeroplane(studio, &between, xyz(x, 1.2f, 0), 0.6f, false);
        D3DXQuaternionRotationYawPitchRoll(&between, t * D3DXToRadian(values[YAW]), t * D3DXToRadian(values[PITCH]),
                                           t * D3DXToRadian(values[ROLL]));
        draw_aeroplane(studio, &between, xyz(x, -1.3f, 0), 0.6f, false);
    }
    note_label(studio, xyz(0, 2.4f, 0), WHITE, "slerp: one axis, even speed");
    note_label(studio, xyz(0, -0.1f, 0), WHITE, "each angle on its own");
}

/* The aeroplane is its own mirror image but for its colours: mirroring z is mirroring x and a half turn about y. */
static void draw_mirrored(Studio *studio, const D3DXQUATERNION *q, float y, const char *name)
{
    D3DXQUATERNION turn = {0, 1, 0, 0};
    draw_aeroplane(studio, D3DXQuaternionMultiply(&turn, &turn, q), xyz(0, y, 1.8f), 1.1f, true);
    note_label(studio, xyz(0, y + 1.1f, 1.8f), WHITE, "%s", name);
}

static void draw_other_hand(Studio *studio, const D3DXQUATERNION *q)
{
    D3DXQUATERNION right = *q, wrong = {q->x, q->y, -q->z, q->w};
    SHOW(studio, mirror_in_z)(&right);
    D3DXMatrixRotationY(&studio->parent, D3DXToRadian(84)); /* so that the mirror is seen from the side */
    draw_aeroplane(studio, q, xyz(0, 1.4f, -1.8f), 1.1f, false);
    draw_aeroplane(studio, q, xyz(0, -1.4f, -1.8f), 1.1f, false);
    draw_mirrored(studio, &right, 1.4f, "(−x, −y, z, w)");
    draw_mirrored(studio, &wrong, -1.4f, "(x, y, −z, w)");
    note_four(studio, "mirrored", right.x, right.y, right.z, right.w);
    note_notice(studio, "Only the upper pair are mirror images. Below, q was converted as if it were a position.");
}

static void draw(Studio *studio)
{
    D3DXQUATERNION q;
    SHOW(studio, make_turn)(studio->values, &q);
    note_four(studio, "q", q.x, q.y, q.z, q.w);
    if (studio->values[SUBJECT] == GIMBALS)
        draw_gimbals(studio, &q);
    else if (studio->values[SUBJECT] == SLERP)
        draw_slerp(studio, &q);
    else
        draw_other_hand(studio, &q);
    draw_floor(studio, -2.8f);
    if (studio->values[SUBJECT] == OTHER_HAND) {
        sketch_quad(studio_sketch(studio, WHITE), xyz(-1.5f, 2.6f, 0), xyz(3, 0, 0), xyz(0, -5.2f, 0));
        studio_place(studio, NULL);
        studio_swap_state(studio, D3DRS_CULLMODE, D3DCULL_NONE);
        studio_paint(studio, color_with_alpha(BLUE, 0.4f)); /* the mirror, z = 0 */
        studio_draw_sketch(studio);
    }
}

const Lesson lesson_rotations = {
    .name = "rotations",
    .title = "Angles and quaternions",
    .idea = "Yaw, pitch and roll are three rings, each carried by the one outside it. A quaternion holds the same "
            "rotation as one axis and one angle, so it never locks and it interpolates evenly.",
    .tries = {"Set pitch to 90°, then drag yaw and roll.", "Set pitch to 100°. Which angles are read back?",
              "Show the other hand. Which quaternion gives the mirror image?"},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -12, .pitch = 20, .distance = 9.4f, .target = {0, 0.1f, 0}},
    .draw = draw,
};
