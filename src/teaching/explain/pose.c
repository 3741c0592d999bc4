/* Takes apart a matrix that leaves w alone. Its first three rows are the images of the axes; the last is the origin's.
 */
#include "explain/analysis.h"

#include <math.h>

static int largest_on_diagonal(const MeasureMatrix *m)
{
    int largest = m->at[1][1].value > m->at[0][0].value;
    return m->at[2][2].value > m->at[largest][largest].value ? 2 : largest;
}

/* For a turn by t about a:  trace = 1 + 2 cos t,  and the skew part R - R^T holds 2 a sin t. Near a half turn the sine
 * vanishes, and the axis is taken from the symmetric part,  R + R^T = 2 cos t I + 2 (1 - cos t) a a^T. */
static void find_rotation(const MeasureMatrix *r, Pose *pose)
{
    MeasureVector skew;
    Measure twice_cosine = measure_exact(-1);
    for (int i = 0; i < 3; i++) {
        skew.at[i] = measure_sub(r->at[(i + 1) % 3][(i + 2) % 3], r->at[(i + 2) % 3][(i + 1) % 3]);
        twice_cosine = measure_add(twice_cosine, r->at[i][i]);
    }
    pose->angle = measure_angle(measure_length(skew), twice_cosine);
    pose->rotates = !measure_is_null(skew) || twice_cosine.value < 0;
    pose->axis = skew;
    if (twice_cosine.value < -1) {
        int k = largest_on_diagonal(r);
        pose->axis = measure_plus(measure_row(r, k), measure_column(r, k));
        pose->axis.at[k] = measure_sub(pose->axis.at[k], twice_cosine);
        pose->axis = measure_times(pose->axis, measure_exact(measure_dot(pose->axis, skew).value < 0 ? -1 : 1));
    }
    pose->axis = pose->rotates ? measure_unit(pose->axis) : (MeasureVector){.at[2] = measure_exact(1)};
}

/* A reflection in the plane n.p = 0 is I - 2 n n^T: the negative of a half turn about n. */
static void find_reflection(const MeasureMatrix *m, Pose *pose)
{
    MeasureMatrix negated;
    for (int i = 0; i < 16; i++)
        negated.at[i / 4][i % 4] = measure_scale(m->at[i / 4][i % 4], -1);
    Pose turn;
    find_rotation(&negated, &turn);
    pose->is_reflection = measure_is_about(turn.angle, 180);
    pose->normal = turn.axis;
}

static bool is_diagonal(const MeasureMatrix *m)
{
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++)
            if (r != c && !measure_is_about(measure_unit(measure_row(m, r)).at[c], 0))
                return false;
    return true;
}

static void find_scale_and_rotation(const MeasureMatrix *m, Pose *pose)
{
    MeasureMatrix rotation = {0};
    pose->uniform = pose->unit_scale = true;
    Measure first = measure_length(measure_row(m, 0));
    for (int r = 0; r < 3; r++) {
        Measure length = measure_length(measure_row(m, r));
        pose->uniform &= measure_is_about(measure_div(length, first), 1);
        pose->unit_scale &= measure_is_about(length, 1);
        /* Only the product of the signs is known. With no rotation at all they are plain to see. */
        bool negative = is_diagonal(m) && pose->determinant.value < 0 ? m->at[r][r].value < 0
                                                                      : r == 0 && pose->determinant.value < 0;
        pose->scale.at[r] = measure_scale(length, negative ? -1 : 1);
        MeasureVector axis = measure_unit(measure_row(m, r));
        for (int c = 0; c < 3; c++)
            rotation.at[r][c] = measure_scale(axis.at[c], negative ? -1 : 1);
    }
    find_rotation(&rotation, pose);
}

void pose_analyse(Reading *reading, bool may_project)
{
    MeasureMatrix *m = &reading->matrix;
    Pose *pose = &reading->pose;
    Measure w = reading->lens.w_scale = m->at[3][3];
    for (int i = 0; i < 16 && w.value != 1; i++)
        m->at[i / 4][i % 4] = measure_div(m->at[i / 4][i % 4], w);

    pose->translation = measure_row(m, 3);
    pose->moves = !measure_is_null(pose->translation);
    pose->determinant = measure_dot(measure_row(m, 0), measure_cross(measure_row(m, 1), measure_row(m, 2)));
    find_scale_and_rotation(m, pose);
    bool mirrors = pose->determinant.value < 0;

    if (!measure_rows_are_square(m)) {
        reading->kind = KIND_SHEAR;
    } else if (pose->unit_scale) {
        reading->kind = mirrors ? KIND_MIRROR : KIND_RIGID;
        reading->viewpoint = (Viewpoint){measure_solve(m, 0, 1, 2), measure_column(m, 2), measure_column(m, 1)};
        if (mirrors)
            find_reflection(m, pose);
    } else if (may_project && is_diagonal(m)) {
        reading->kind = KIND_ORTHOGRAPHIC;
        lens_analyse_orthographic(reading);
    } else {
        reading->kind = mirrors ? KIND_MIRROR : KIND_TRS;
    }
}

bool pose_analyse_2d(Reading *reading)
{
    MeasureMatrix *m = &reading->matrix;
    bool moves = !measure_is_about(m->at[2][0], 0) || !measure_is_about(m->at[2][1], 0);
    if (!moves || m->at[0][2].value != 0 || m->at[1][2].value != 0 || fabs(m->at[2][2].value) != 1)
        return false;
    Measure corner = measure_exact(m->at[2][2].value);
    MeasureMatrix flat = {.at[2][2] = corner, .at[3][3] = corner};
    for (int i = 0; i < 6; i++)
        flat.at[i < 4 ? i / 2 : 3][i % 2] = m->at[i / 2][i % 2];
    *m = flat;
    pose_analyse(reading, false);
    Pose *pose = &reading->pose;
    pose->angle = measure_scale(pose->angle, pose->axis.at[2].value < 0 ? -1 : 1);
    pose->axis = (MeasureVector){.at[2] = measure_exact(1)};
    return true;
}

bool reading_may_be_intrinsics(const Reading *reading)
{
    return reading->matrix.at[0][1].value == 0 && !reading->pose.unit_scale;
}
