/* Says what each reading means, and what no reading can tell. */
#include "explain/describe.h"

#include <math.h>
#include <stdio.h>

static const char *hand_name(bool left_handed)
{
    return left_handed ? "left-handed" : "right-handed";
}

static const char *pose_name(const Reading *reading)
{
    const Pose *pose = &reading->pose;
    if (reading->kind == KIND_RIGID && pose->rotates)
        return pose->moves ? "rigid, a rotation and a translation" : "rigid, a rotation";
    if (reading->kind == KIND_RIGID)
        return pose->moves ? "rigid, a translation" : "the identity: rigid, with no rotation or translation";
    if (reading->kind == KIND_ORTHOGRAPHIC)
        return "an orthographic projection, or a scale and a translation";
    if (reading->kind == KIND_TRS)
        return "a scale, a rotation and a translation (TRS)";
    return reading->kind == KIND_MIRROR ? "a mirror" : "affine, with shear";
}

void describe_briefly(const Analysis *analysis, Text *text)
{
    const Reading *reading =
        &analysis->readings[analysis->reading_count == 2 && analysis->readings[1].kind < analysis->readings[0].kind];
    if (analysis->kind == KIND_INVERSE)
        text_append(text, "the inverse of ");
    if (analysis->kind == KIND_NOT_FINITE || analysis->kind == KIND_SINGULAR)
        text_append(text, matrix_kind_name(analysis->kind));
    else if (analysis->kind == KIND_2D)
        text_printf(text, "a 2D transform%s", reading_may_be_intrinsics(reading) ? ", or a camera's intrinsics" : "");
    else if (analysis->kind == KIND_PROJECTIVE)
        text_append(text, "projective, but no camera's matrix");
    else if (reading->kind == KIND_VIEW_PROJECTION)
        text_append(text, "a view-projection: a view and a perspective projection multiplied together");
    else if (reading->kind != KIND_PERSPECTIVE)
        text_append(text, pose_name(reading));
    else if (analysis->reading_count == 2)
        text_append(text, "a perspective projection, in either of two readings");
    else
        text_printf(text, "a %s perspective projection", hand_name(reading->lens.depths[0].left_handed));
    if (analysis->change && analysis->kind != KIND_INVERSE)
        text_append(text, analysis->change == CHANGE_CORNER ? ", or a projection with a slip" : ", with a slip");
}

/* ---- Projections ---- */

static Phrase say_bound(double bound, double (*outwards)(double))
{
    double unit = pow(10, floor(log10(fabs(bound))) - 2);
    return say_number(measure_exact(bound == 0 ? 0 : outwards(bound / unit) * unit));
}

/* With its range, if rounding leaves it uncertain by more than one part in a hundred. */
static void append_distance(Text *text, Distance distance)
{
    if (isinf(distance.most)) {
        text_append(text, "infinite");
        if (isfinite(distance.least))
            text_printf(text, ", or anything beyond %s", say_bound(distance.least, floor).text);
        return;
    }
    double middle = distance.measure.value, spread = fmin(middle - distance.least, distance.most - middle);
    text_append(text, say_number((Measure){middle, spread}).text);
    if (distance.most - distance.least > 0.02 * fabs(middle) && distance.least * distance.most > 0)
        text_printf(text, " (these digits allow %s to %s)", say_bound(distance.least, floor).text,
                    say_bound(distance.most, ceil).text);
}

static void describe_depth(const DepthReading *depth, bool name_hand, Report *report)
{
    Text *text = report_start(report, LINE_PLAIN);
    text_printf(text, "If depth is %s (%s)", clip_depth_name(depth->range),
                depth->range == DEPTH_ZERO_TO_ONE ? "Direct3D, Vulkan, Metal, WebGPU" : "OpenGL");
    if (name_hand)
        text_printf(text, " and it is %s", hand_name(depth->left_handed));
    if (isinf(depth->near_plane.least)) {
        text_append(text, ": no distance has a depth in that range, so nothing is drawn.");
        return;
    }
    text_append(text, ": near ");
    append_distance(text, depth->near_plane);
    if (depth->overshoot) {
        text_printf(text, ", and no far plane: depth never reaches %g",
                    depth->reversed ? clip_depth_low(depth->range) : 1);
    } else {
        text_append(text, ", far ");
        append_distance(text, depth->far_plane);
    }
    text_append(text, ".");
}

static void describe_flips(const Lens *lens, Report *report)
{
    bool x = lens->x_scale.value < 0, y = lens->y_scale.value < 0;
    if (x && y)
        report_add(report, LINE_PLAIN,
                   "x and y are both negated: the picture is turned upside down, by 180 degrees, "
                   "and winding is unchanged.");
    else if (x)
        report_add(report, LINE_PLAIN, "x is flipped: the picture is mirrored, and winding is reversed.");
    else if (y)
        report_add(report, LINE_PLAIN,
                   "y is flipped, which reverses winding. That is usual for Vulkan, for drawing "
                   "into a texture, and for pixel coordinates with y down.");
}

static void describe_edges(const char *opening, const Lens *lens, Report *report)
{
    report_add(report, LINE_PLAIN, "%s left %s, right %s, bottom %s, top %s.", opening, say_number(lens->left).text,
               say_number(lens->right).text, say_number(lens->bottom).text, say_number(lens->top).text);
}

static void describe_camera(const Reading *reading, Report *report)
{
    const Viewpoint *view = &reading->viewpoint;
    bool left_handed = reading->lens.depths[0].left_handed;
    if (reading->kind == KIND_PERSPECTIVE) {
        report_add(report, LINE_PLAIN, "It is %s: the camera looks down %s.", hand_name(left_handed),
                   left_handed ? "+z" : "-z");
        return;
    }
    report_add(report, LINE_PLAIN, "The eye is at %s and looks along %s, with up %s.", say_vector(view->eye).text,
               say_vector(view->forward).text, say_vector(view->up).text);
    report_add(report, LINE_PLAIN,
               "The world is %s, if the picture is not mirrored and y is up in it. A world matrix multiplied in as "
               "well cannot be separated: all this is then in the object's own space.",
               hand_name(left_handed));
}

static void describe_perspective(const Reading *reading, Report *report)
{
    const Lens *lens = &reading->lens;
    describe_camera(reading, report);
    report_add(report, LINE_PLAIN, "Field of view %s degrees from top to bottom and %s from side to side; aspect %s.",
               say_number(lens->fov_y).text, say_number(lens->fov_x).text, say_number(lens->aspect).text);
    if (lens->off_centre)
        describe_edges("It is off-centre. At distance 1:", lens, report);
    describe_flips(lens, report);
    if (lens->skewed)
        report_add(report, LINE_PLAIN,
                   "Its right and up are not at right angles: a stretch or a skew is multiplied "
                   "in, and the angles above include it.");
    if (lens->oblique)
        report_add(report, LINE_PLAIN,
                   "The near plane is oblique, as for a mirror or a portal. Near and far below are "
                   "measured along the z axis.");
    if (lens->depths[0].reversed)
        report_add(report, LINE_PLAIN,
                   "Depth is reversed: 1 is nearest. Clear depth to 0 and test with "
                   "greater-or-equal.");
    for (int i = 0; i < lens->depth_count; i++)
        describe_depth(&lens->depths[i], false, report);
    report_add(report, LINE_PLAIN, "The numbers cannot tell which depth range was meant.");
}

static void describe_orthographic(const Reading *reading, Report *report)
{
    const Lens *lens = &reading->lens;
    const MeasureVector scale = {{lens->x_scale, lens->y_scale, lens->depth_slope}};
    report_add(report, LINE_PLAIN, "As a world matrix: scale %s, then translation %s.%s", say_vector(scale).text,
               say_vector(reading->pose.translation).text,
               reading->pose.determinant.value < 0 ? " That is a mirror, which reverses winding." : "");
    describe_edges("As an orthographic projection:", lens, report);
    describe_flips(lens, report);
    for (int i = 0; i < lens->depth_count; i++)
        if (!lens->depths[i].reversed)
            describe_depth(&lens->depths[i], true, report);
    report_add(report, LINE_PLAIN,
               "It may as well be %s with reversed depth: then swap near and far, and negate both. The numbers cannot "
               "tell which of all these was meant.",
               hand_name(!lens->depths[0].left_handed));
}

/* ---- Matrices that leave w alone ---- */

static Measure angle_between(MeasureVector a, MeasureVector b)
{
    return measure_angle(measure_length(measure_cross(a, b)), measure_dot(a, b));
}

static void describe_shear(const Reading *reading, Report *report)
{
    const MeasureMatrix *m = &reading->matrix;
    Text *text = report_start(report, LINE_PLAIN);
    MeasureVector lengths = reading->pose.scale;
    lengths.at[0] = measure_abs(lengths.at[0]);
    text_printf(text, "The axes have lengths %s", say_vector(lengths).text);
    for (int i = 0; i < 3; i++) {
        MeasureVector a = measure_row(m, i), b = measure_row(m, (i + 1) % 3);
        if (!measure_is_about(measure_cosine(a, b), 0))
            text_printf(text, "; %c and %c are %s degrees apart", "xyz"[i], "yzx"[i],
                        say_number(angle_between(a, b)).text);
    }
    text_append(text, ". No scale, rotation and translation, in that order, gives this.");
    MeasureMatrix transposed = measure_transposed(m);
    if (measure_rows_are_square(&transposed))
        report_add(report, LINE_PLAIN,
                   "It is a rotation followed by an unequal scale: a turned child under a stretched "
                   "parent, a product in the wrong order, or a view times an orthographic "
                   "projection.");
}

static void describe_turn_and_scale(const Pose *pose, Report *report)
{
    if (pose->is_reflection) {
        bool flips_z = measure_is_about(measure_abs(pose->normal.at[2]), 1);
        report_add(report, LINE_PLAIN, "Reflection in the plane with normal %s.%s", say_vector(pose->normal).text,
                   flips_z ? " A right-handed orthographic projection 2 units wide and high can be the same." : "");
        return;
    }
    if (!pose->unit_scale || pose->determinant.value < 0)
        report_add(report, LINE_PLAIN, "Scale %s, though any two signs may be changed together. %s",
                   say_vector(pose->scale).text,
                   pose->uniform ? "It is uniform, so normals need only be normalised."
                                 : "It is not uniform, so normals need the inverse transpose.");
    if (pose->rotates)
        report_add(report, LINE_PLAIN, "Rotation by %s degrees about %s, where +90 about z takes +x to +y.",
                   say_number(pose->angle).text, say_vector(pose->axis).text);
}

static void describe_pose(const Reading *reading, Report *report)
{
    const Pose *pose = &reading->pose;
    const Viewpoint *view = &reading->viewpoint;
    if (reading->kind == KIND_SHEAR)
        describe_shear(reading, report);
    else
        describe_turn_and_scale(pose, report);
    if (pose->moves)
        report_add(report, LINE_PLAIN, "Translation %s.", say_vector(pose->translation).text);
    report_add(report, LINE_PLAIN, "Determinant %s%s.", say_number(pose->determinant).text,
               pose->determinant.value < 0 ? ": it swaps handedness and reverses winding" : "");
    if (reading->kind == KIND_RIGID)
        report_add(report, LINE_PLAIN,
                   "If it is a view matrix, the eye is at %s with up %s. It looks along %s if left-handed, and the "
                   "opposite way if right-handed. The numbers cannot tell the hand, or a view from a world matrix.",
                   say_vector(view->eye).text, say_vector(view->up).text, say_vector(view->forward).text);
}

static void describe_2d(const Reading *reading, Report *report)
{
    const Pose *pose = &reading->pose;
    const MeasureMatrix *m = &reading->matrix;
    if (reading->kind == KIND_SHEAR)
        report_add(report, LINE_PLAIN, "It shears: x and y are %s degrees apart.",
                   say_number(angle_between(measure_row(m, 0), measure_row(m, 1))).text);
    else
        report_add(report, LINE_PLAIN, "Scale (%s, %s), then rotation by %s degrees, where +90 takes +x to +y.",
                   say_number(pose->scale.at[0]).text, say_number(pose->scale.at[1]).text,
                   say_number(pose->angle).text);
    report_add(report, LINE_PLAIN, "Translation (%s, %s).%s", say_number(m->at[3][0]).text,
               say_number(m->at[3][1]).text,
               pose->determinant.value < 0 ? " It is a mirror, which reverses winding." : "");
    if (reading_may_be_intrinsics(reading))
        report_add(report, LINE_PLAIN,
                   "As a camera's intrinsics: focal lengths fx %s and fy %s, principal point cx %s and cy %s, skew %s. "
                   "The camera looks down %s.",
                   say_number(m->at[0][0]).text, say_number(m->at[1][1]).text, say_number(m->at[3][0]).text,
                   say_number(m->at[3][1]).text, say_number(m->at[1][0]).text,
                   reading->lens.w_scale.value > 0 ? "+z" : "-z");
    report_add(report, LINE_PLAIN, "On points in 3D the same nine numbers would be a shear.");
}

/* ---- The whole ---- */

static void describe_reading(const Analysis *analysis, const Reading *reading, Report *report)
{
    const char *side = reading->side == SIDE_ROW ? "row vectors (v * M)" : "column vectors (M * v)";
    bool of_original = analysis->change && analysis->change != CHANGE_CORNER;
    if (analysis->symmetric)
        report_add(report, LINE_HEADING, "It is symmetric, so row and column vectors give the same");
    else
        report_add(report, LINE_HEADING, "%s %s is for %s", analysis->reading_count == 1 ? "As printed," : "If",
                   of_original ? "that projection" : "it", side);
    if (reading->kind == KIND_SINGULAR) {
        report_add(report, LINE_PLAIN, "Translation %s.", say_vector(measure_row(&reading->matrix, 3)).text);
        return;
    }
    if (analysis->kind == KIND_2D)
        describe_2d(reading, report);
    else if (reading->kind == KIND_ORTHOGRAPHIC)
        describe_orthographic(reading, report);
    else if (matrix_kind_is_projection(reading->kind))
        describe_perspective(reading, report);
    else
        describe_pose(reading, report);
    if (!measure_is_about(reading->lens.w_scale, 1))
        report_add(report, LINE_PLAIN, "w has a factor of %s, where 1 is usual: %s.",
                   say_number(reading->lens.w_scale).text,
                   reading->kind == KIND_VIEW_PROJECTION ? "a scale is multiplied in"
                                                         : "the whole matrix was divided by that for this reading");
}

static void describe_degenerate(const Analysis *analysis, Report *report)
{
    int spare = analysis->grid.rows == 3 && analysis->grid.columns == 3;
    if (analysis->kind == KIND_NOT_FINITE)
        report_add(report, LINE_PLAIN,
                   "It holds NaN or infinity, so it cannot be taken apart, and whatever passes "
                   "through it is not drawn.");
    else if (analysis->kind == KIND_SINGULAR)
        report_add(report, LINE_PLAIN,
                   "Its rank is %d of %d, as far as these digits show. It flattens space, so it has no inverse, no "
                   "matrix for normals and no eye.",
                   analysis->rank - spare, 4 - spare);
    else if (analysis->kind == KIND_PROJECTIVE)
        report_add(report, LINE_PLAIN,
                   "With row or column vectors alike it changes w, but depth does not follow the "
                   "distance from any eye.");
}

void describe(const Analysis *analysis, Report *report)
{
    const Grid *grid = &analysis->grid;
    Text *summary = report_start(report, LINE_ANSWER);
    text_printf(summary, "This %dx%d matrix is ", grid->rows, grid->columns);
    describe_briefly(analysis, summary);
    text_append(summary, ".");

    double numbers[16];
    for (int i = 0; i < grid->rows * grid->columns; i++)
        numbers[i] = grid->numbers[i].value;
    report_add_numbers(report, numbers, grid->rows * grid->columns, grid->columns);
    if (grid->remark[0])
        report_add(report, LINE_WARNING, "%s", grid->remark);
    describe_degenerate(analysis, report);
    describe_slips(analysis, report);
    if (analysis->change) {
        report_add(report, LINE_HEADING,
                   analysis->kind == KIND_INVERSE ? "The projection that it undoes"
                                                  : "The projection that was probably meant");
        analysis_original_numbers(analysis, numbers);
        report_add_numbers(report, numbers, 16, 4);
    }
    if (analysis->change == CHANGE_CORNER)
        describe_perspective(&analysis->original, report);

    int count = analysis->symmetric && analysis->reading_count ? 1 : analysis->reading_count;
    for (int i = 0; i < count; i++) {
        describe_reading(analysis, &analysis->readings[i], report);
        if (analysis->kind != KIND_2D)
            describe_builders(&analysis->readings[i], report);
    }
}
