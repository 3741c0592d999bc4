/* One matrix is enough for a picture: an empty slot stands in for whatever suits the others. */
#include "viewer/paste/slots.h"

#include <math.h>
#include <string.h>

static const double ORIGIN[3];

bool slots_are_empty(const Slots *slots)
{
    return !slots->filled[MATRIX_WORLD] && !slots->filled[MATRIX_VIEW] && !slots->filled[MATRIX_PROJECTION];
}

/* A stand-in is written for Direct3D, and then converted to `system` and printed for the given side. */
static void stand_in(Analysis *slot, Quantity quantity, Value direct3d, const System *system, VectorSide side)
{
    Value value = convert((Porting){SYSTEM_DIRECT3D, system, quantity}, direct3d);
    if (side == SIDE_COLUMN)
        value = value_transposed(value);
    Grid grid = {.rows = 4, .columns = 4};
    for (int i = 0; i < 16; i++)
        grid.numbers[i] = (Measure){value.at[i], 1e-6 * fabs(value.at[i])};
    analyse(&grid, slot);
}

static Value scale_and_move(double x, double y, double z, const double move[3])
{
    return (Value){{x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, move[0], move[1], move[2], 1}};
}

/* An orthographic box may be hundreds of pixels wide and 1 deep. This puts the letter in the middle of it. */
static Value fit_into_box(const Lens *lens)
{
    double size = 0.3 / fabs(lens->y_scale.value), depth = 0.1 / fabs(lens->depth_slope.value);
    const double middle[3] = {-lens->x_shift.value / lens->x_scale.value, -lens->y_shift.value / lens->y_scale.value,
                              (0.5 - lens->depth_limit.value) / lens->depth_slope.value};
    return scale_and_move(size, size, depth, middle);
}

/* A camera that looks at (0.5, 1, 0) from 7 away, above and to the right. Where that would leave the letter outside
 * near and far, as with a near plane of 10 centimetres, the whole scene is scaled. */
static void aim_camera(Slots *slots, const DepthReading *depth, VectorSide side)
{
    double k = fmax(fmin(1, depth->far_plane.most / 12), depth->near_plane.least / 3);
    k = isfinite(k) && !slots->filled[MATRIX_WORLD] ? k : 1;
    Value camera = {
        {0.8, -0.168, -0.576, 0, 0, 0.96, -0.28, 0, 0.6, 0.224, 0.768, 0, -0.4 * k, -0.876 * k, 7.568 * k, 1}};
    Analysis *analyses = slots->chain.slots;
    stand_in(&analyses[MATRIX_VIEW], MATRIX_VIEW, camera, depth->left_handed ? SYSTEM_DIRECT3D : SYSTEM_OPENGL, side);
    if (!slots->filled[MATRIX_WORLD])
        stand_in(&analyses[MATRIX_WORLD], MATRIX_WORLD, scale_and_move(k, k, k, ORIGIN), SYSTEM_DIRECT3D, side);
}

static void fill_empty_slots(Slots *slots)
{
    /* 53 degrees, 4:3, near 0.5, far 250.5. */
    static const Value LENS = {{1.5, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1.002, 1, 0, 0, -0.501, 0}};
    Chain *chain = &slots->chain;
    for (int i = 0; i < MATRIX_ROLE_COUNT; i++)
        if (!slots->filled[i])
            stand_in(&chain->slots[i], MATRIX_WORLD, scale_and_move(1, 1, 1, ORIGIN), chain->program, SIDE_ROW);
    slots->side_is_open = chain_follow(chain).side_is_guess;
    chain->side_given = slots->side_chosen && slots->side_is_open;
    chain->side = slots->side;
    VectorSide side = chain_follow(chain).side;
    Analysis *projection = &chain->slots[MATRIX_PROJECTION];
    const Lens *lens = &projection->readings[0].lens;
    if (!slots->filled[MATRIX_PROJECTION])
        stand_in(projection, MATRIX_PROJECTION, LENS, chain->program, side);
    if (!slots->filled[MATRIX_VIEW] && projection->kind == KIND_PERSPECTIVE)
        aim_camera(slots, &lens->depths[0], side);
    if (!slots->filled[MATRIX_VIEW] && !slots->filled[MATRIX_WORLD] && projection->kind == KIND_ORTHOGRAPHIC)
        stand_in(&chain->slots[MATRIX_WORLD], MATRIX_WORLD, fit_into_box(lens), SYSTEM_DIRECT3D, side);
}

/* A camera is usually aimed near the origin, so a view matrix moves the origin mostly along z. */
int slots_likeliest(const Analysis *analysis)
{
    const Measure *origin = analysis->readings[0].pose.translation.at;
    if (matrix_kind_is_projection(analysis->kind) &&
        (analysis->kind != KIND_ORTHOGRAPHIC || fabs(analysis->readings[0].lens.x_scale.value) < 0.25))
        return MATRIX_PROJECTION;
    bool aimed = fabs(origin[2].value) > 1 + 3 * hypot(origin[0].value, origin[1].value);
    return analysis->kind == KIND_RIGID && aimed ? MATRIX_VIEW : MATRIX_WORLD;
}

static Program guess_program(const Slots *slots)
{
    const Analysis *projection = &slots->chain.slots[MATRIX_PROJECTION], *view = &slots->chain.slots[MATRIX_VIEW];
    if (slots->filled[MATRIX_PROJECTION] && matrix_kind_is_projection(projection->kind))
        return projection->readings[0].lens.depths[0].left_handed ? PROGRAM_DIRECT3D : PROGRAM_OPENGL;
    bool origin_on_minus_z = slots->filled[MATRIX_VIEW] && view->readings[0].pose.translation.at[2].value < 0;
    return origin_on_minus_z ? PROGRAM_OPENGL : PROGRAM_DIRECT3D;
}

static void follow(Slots *slots)
{
    slots->chain.program = slots->program == PROGRAM_OPENGL ? SYSTEM_OPENGL : SYSTEM_DIRECT3D;
    fill_empty_slots(slots);
    slots->journey = chain_follow(&slots->chain);
}

void slots_update(Slots *slots)
{
    static uint64_t updates;
    Chain *chain = &slots->chain;
    memcpy(chain->point, slots->point, sizeof chain->point);
    for (int i = 0; i < MATRIX_ROLE_COUNT; i++)
        if (slots->filled[i])
            analyse(&slots->grids[i], &chain->slots[i]);
    if (!slots->program_chosen)
        slots->program = (int)guess_program(slots);
    follow(slots);
    /* A World alone has no hand, so its side says whose it is. */
    if (!slots->program_chosen && !slots->filled[MATRIX_VIEW] && !slots->filled[MATRIX_PROJECTION] &&
        slots->journey.side == SIDE_COLUMN) {
        slots->program = PROGRAM_OPENGL;
        follow(slots);
    }
    report_free(&slots->report);
    chain_describe(chain, &slots->journey, &slots->report);
    slots->version = ++updates;
}

void slots_free(Slots *slots)
{
    report_free(&slots->report);
}
