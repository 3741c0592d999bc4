/* Recovers a camera from a projection. With row vectors, the four columns make clip x, y, z and w. */
#include "explain/analysis.h"

#include <math.h>

enum { X, Y, Z, W };

/* Solves  limit + slope / d = depth.  Depth only tends to its limit, so beyond that d is infinite. */
static Distance perspective_distance(const Lens *lens, double depth)
{
    double sign = lens->depth_slope.value < 0 ? -1 : 1;
    Measure slope = measure_abs(lens->depth_slope);
    Measure room = measure_scale(measure_sub(measure_exact(depth), lens->depth_limit), sign);
    Distance distance = {{INFINITY, 0}, INFINITY, INFINITY};
    if (room.value > 0)
        distance.measure = measure_div(slope, room);
    if (room.value + room.error > 0)
        distance.least = (slope.value - slope.error) / (room.value + room.error);
    if (room.value - room.error > 0)
        distance.most = (slope.value + slope.error) / (room.value - room.error);
    return distance;
}

/* Solves  limit + slope z = depth,  where d is z for a left-handed camera and -z for a right-handed one. */
static Distance orthographic_distance(const Lens *lens, double depth, bool left_handed)
{
    Measure z = measure_div(measure_sub(measure_exact(depth), lens->depth_limit), lens->depth_slope);
    Measure d = measure_scale(z, left_handed ? 1 : -1);
    return (Distance){d, d.value - d.error, d.value + d.error};
}

static void add_depth_readings(Lens *lens, bool perspective, bool left_handed, bool reversed)
{
    for (ClipDepth range = DEPTH_ZERO_TO_ONE; range <= DEPTH_MINUS_ONE_TO_ONE; range++) {
        const double ends[2] = {reversed ? 1 : clip_depth_low(range), reversed ? clip_depth_low(range) : 1};
        Distance planes[2];
        for (int i = 0; i < 2; i++)
            planes[i] =
                perspective ? perspective_distance(lens, ends[i]) : orthographic_distance(lens, ends[i], left_handed);
        bool overshoot = isinf(planes[1].least) && !measure_allows(lens->depth_limit, ends[1]);
        lens->depths[lens->depth_count++] =
            (DepthReading){left_handed, range, reversed, overshoot, planes[0], planes[1]};
    }
}

/* The edges are where  scale x + shift  is -1 and +1. */
static void find_edges(Lens *lens)
{
    Measure one = measure_exact(1), minus_one = measure_exact(-1);
    lens->left = measure_div(measure_sub(minus_one, lens->x_shift), lens->x_scale);
    lens->right = measure_div(measure_sub(one, lens->x_shift), lens->x_scale);
    lens->bottom = measure_div(measure_sub(minus_one, lens->y_shift), lens->y_scale);
    lens->top = measure_div(measure_sub(one, lens->y_shift), lens->y_scale);
    lens->aspect = measure_abs(measure_div(lens->y_scale, lens->x_scale));
    lens->off_centre = !measure_is_about(lens->x_shift, 0) || !measure_is_about(lens->y_shift, 0);
}

void lens_analyse_orthographic(Reading *reading)
{
    const MeasureMatrix *m = &reading->matrix;
    Lens *lens = &reading->lens;
    lens->x_scale = m->at[0][X];
    lens->y_scale = m->at[1][Y];
    lens->depth_slope = m->at[2][Z];
    lens->x_shift = m->at[3][X];
    lens->y_shift = m->at[3][Y];
    lens->depth_limit = m->at[3][Z];
    find_edges(lens);
    bool deeper_along_z = lens->depth_slope.value > 0;
    add_depth_readings(lens, false, deeper_along_z, false);
    add_depth_readings(lens, false, !deeper_along_z, true);
}

/* The angle between two edges. Centred, it is twice the angle to one, and the doubt about the shift cancels. */
static Measure field_of_view(Measure low, Measure high, Measure scale, Measure shift)
{
    Measure one = measure_exact(1);
    if (shift.value == 0)
        return measure_scale(measure_angle(one, measure_abs(scale)), 2);
    return measure_abs(measure_sub(measure_angle(high, one), measure_angle(low, one)));
}

static void find_field_of_view(Lens *lens, bool left_handed)
{
    find_edges(lens);
    lens->fov_x = field_of_view(lens->left, lens->right, lens->x_scale, lens->x_shift);
    lens->fov_y = field_of_view(lens->bottom, lens->top, lens->y_scale, lens->y_shift);
    add_depth_readings(lens, true, left_handed, lens->depth_slope.value > 0);
}

/* w comes from z alone, and x and y are neither turned nor moved. */
static bool is_bare_projection(const MeasureMatrix *m)
{
    static const int ZEROS[][2] = {{0, Y}, {1, X}, {0, W}, {1, W}, {3, X}, {3, Y}, {3, W}};
    for (int i = 0; i < 7; i++)
        if (!measure_is_about(m->at[ZEROS[i][0]][ZEROS[i][1]], 0))
            return false;
    return true;
}

static void analyse_bare_projection(Reading *reading)
{
    const MeasureMatrix *m = &reading->matrix;
    Lens *lens = &reading->lens;
    lens->w_scale = measure_abs(m->at[2][W]);
    Measure per_z = fabs(m->at[2][W].value) == 1 ? measure_exact(m->at[2][W].value) : m->at[2][W];
    Measure per_w = measure_abs(per_z);
    lens->x_scale = measure_div(m->at[0][X], per_w);
    lens->y_scale = measure_div(m->at[1][Y], per_w);
    lens->x_shift = measure_div(m->at[2][X], per_z);
    lens->y_shift = measure_div(m->at[2][Y], per_z);
    lens->depth_limit = measure_div(m->at[2][Z], per_z);
    lens->depth_slope = measure_div(m->at[3][Z], per_w);
    lens->oblique = !measure_is_about(m->at[0][Z], 0) || !measure_is_about(m->at[1][Z], 0);
    find_field_of_view(lens, per_z.value > 0);
}

/* How many times `a` holds `b`, from b's largest component, which rounding has harmed least. */
static Measure parallel_ratio(MeasureVector a, MeasureVector b)
{
    int k = fabs(b.at[1].value) > fabs(b.at[0].value);
    k = fabs(b.at[2].value) > fabs(b.at[k].value) ? 2 : k;
    return measure_div(a.at[k], b.at[k]);
}

/* Splits a column into `shift` times the w column and a remainder at right angles to it. */
static MeasureVector split_column(MeasureVector column, MeasureVector w, Measure *shift)
{
    *shift = measure_div(measure_dot(column, w), measure_dot(w, w));
    if (!measure_is_about(*shift, 0))
        return measure_plus(column, measure_times(w, measure_scale(*shift, -1)));
    *shift = measure_exact(0);
    return column;
}

/* A view turns the columns but keeps their relations: the w column is the camera's forward direction, the z column is
 * parallel to it, and the x and y columns, less any shift, are its right and up. */
static bool analyse_view_projection(Reading *reading)
{
    const MeasureMatrix *m = &reading->matrix;
    Lens *lens = &reading->lens;
    MeasureVector forward = measure_column(m, W), depth = measure_column(m, Z);
    if (measure_is_null(forward) || !measure_is_null(measure_cross(depth, measure_unit(forward))))
        return false;
    MeasureVector right = split_column(measure_column(m, X), forward, &lens->x_shift);
    MeasureVector up = split_column(measure_column(m, Y), forward, &lens->y_shift);
    lens->w_scale = measure_length(forward);
    lens->x_scale = measure_div(measure_length(right), lens->w_scale);
    lens->y_scale = measure_div(measure_length(up), lens->w_scale);
    lens->skewed = !measure_is_about(measure_cosine(right, up), 0);
    lens->depth_limit = parallel_ratio(depth, forward);
    lens->depth_slope = measure_sub(m->at[3][Z], measure_mul(lens->depth_limit, m->at[3][W]));
    find_field_of_view(lens, measure_dot(measure_cross(right, up), forward).value > 0);
    reading->viewpoint = (Viewpoint){measure_solve(m, X, Y, W), measure_unit(forward), measure_unit(up)};
    return true;
}

bool lens_analyse_perspective(Reading *reading)
{
    reading->kind = is_bare_projection(&reading->matrix) ? KIND_PERSPECTIVE : KIND_VIEW_PROJECTION;
    if (reading->kind == KIND_VIEW_PROJECTION)
        return analyse_view_projection(reading);
    analyse_bare_projection(reading);
    return true;
}

/* ---- A projection that was changed afterwards ---- */

static void undo(Change change, MeasureMatrix *m)
{
    MeasureMatrix given = *m;
    bool upright = m->at[0][X].value > 0 && m->at[1][Y].value > 0;
    if (change == CHANGE_CORNER) {
        m->at[3][W] = measure_sub(m->at[3][W], measure_exact(1));
    } else if (change == CHANGE_REMAP) { /* It made z' = z / 2 and w' = w + z / 2, so (z + w) / 2 is (z' + w') / 2. */
        for (int r = 0; r < 4; r++) {
            m->at[r][Z] = measure_scale(measure_add(given.at[r][Z], given.at[r][W]), 0.5);
            m->at[r][W] = measure_sub(given.at[r][W], given.at[r][Z]);
        }
    } else if (change == CHANGE_PLANES) { /* Scales taken from the field of view did not get near's sign. */
        for (int i = 0; i < 16; i++)
            m->at[i / 4][i % 4] = measure_scale(m->at[i / 4][i % 4], upright && i % 4 < Z ? 1 : -1);
    } else if (change == CHANGE_INVERSE) {
        measure_invert(&given, m);
    }
}

/* w is the distance, and depth runs through the whole of 0..1, one way or the other, in front of the eye. */
static bool is_sound(const Lens *lens)
{
    bool reversed = lens->depth_slope.value > 0;
    bool gets_there = reversed ? lens->depth_limit.value < 0 : lens->depth_limit.value > 1;
    return measure_is_about(lens->w_scale, 1) && fabs(lens->w_scale.value - 1) < 0.02 && lens->depth_slope.value != 0 &&
           (gets_there || measure_is_about(lens->depth_limit, !reversed));
}

static bool is_camera(MeasureMatrix matrix)
{
    Reading reading = {.matrix = matrix};
    return lens_analyse_perspective(&reading) && measure_is_about(reading.lens.w_scale, 1);
}

bool lens_analyse_original(Reading *reading, Change change)
{
    MeasureMatrix given = reading->matrix;
    undo(change, &reading->matrix);
    if (!lens_analyse_perspective(reading) || !is_sound(&reading->lens))
        return false;
    /* With a view in it, it is only taken for an inverse, and only if it makes no sense as it stands. */
    return reading->kind == KIND_PERSPECTIVE ||
           (change == CHANGE_INVERSE && !is_camera(given) && !is_camera(measure_transposed(&given)));
}
