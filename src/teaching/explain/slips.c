/* Patterns that common mistakes leave in a matrix. None is proof, and each sentence says so. */
#include "explain/describe.h"

#include "base/memory.h"

#include <cglm/common.h>
#include <math.h>

static bool is_whole(Measure degrees)
{
    return measure_allows(degrees, round(degrees.value));
}

/* The y scale is 1 / tan(fov / 2). Some angle will fit any few digits by chance, so round ones are tried first, and the
 * others only if there are digits enough. */
static int degrees_taken_as_radians(const Lens *lens)
{
    Measure scale = lens->y_scale;
    bool upside_down = scale.value < 0 && lens->x_scale.value < 0;
    double doubt = scale.error / fabs(scale.value);
    if (!upside_down && (is_whole(lens->fov_y) || is_whole(lens->fov_x) || doubt > 1e-3))
        return 0;
    for (int step = 5; step >= (upside_down || doubt < 1e-5 ? 1 : 5); step -= 4)
        for (int degrees = 20; degrees <= 120; degrees += step)
            if (measure_allows(scale, 1 / tan(degrees / 2.0)) && (scale.value > 0) == (lens->x_scale.value > 0))
                return degrees;
    return 0;
}

static void check_angle(const Lens *lens, Report *report)
{
    int degrees = degrees_taken_as_radians(lens);
    Measure unconverted = measure_scale(lens->fov_y, 180 / GLM_PI);
    if (degrees)
        report_slip(
            report, "degrees-as-radians",
            "Degrees were probably passed as radians: a field of view of %d radians gives exactly this y scale. "
            "Convert it first, with D3DXToRadian, glm_rad or glm::radians.",
            degrees);
    else if (lens->y_scale.value < 0 && lens->x_scale.value < 0)
        report_slip(report, "degrees-as-radians",
                    "Both scales are negative, which often means degrees passed as radians.");
    else if (lens->fov_y.value < GLM_PI)
        report_slip(report, "radians-as-degrees",
                    "The field of view is tiny. If %s degrees was meant, radians were passed where degrees are "
                    "expected, or were converted twice.",
                    say_number(unconverted).text);
}

static void check_aspect(const Lens *lens, Report *report)
{
    static const int SCREENS[][2] = {{4, 3}, {16, 9}, {16, 10}};
    for (size_t i = 0; i < COUNT_OF(SCREENS); i++)
        if (measure_is_about(lens->aspect, (double)SCREENS[i][1] / SCREENS[i][0]))
            report_slip(report, "aspect-upside-down",
                        "The aspect is %d:%d. Unless the picture is upright, height was divided by width.",
                        SCREENS[i][1], SCREENS[i][0]);
    if (measure_is_about(lens->aspect, 1) && !measure_is_about(lens->fov_y, 90)) /* 90 is a cube map's face */
        report_slip(report, "aspect-in-whole-numbers",
                    "The aspect is exactly 1. Unless the picture is square, width / height was "
                    "probably divided in whole numbers.");
}

static void check_depth(const DepthReading *depth, Report *report)
{
    if (!depth->reversed && isfinite(depth->far_plane.most) && depth->far_plane.least > 2e5 * depth->near_plane.most)
        report_slip(report, "near-too-close",
                    "Far is very many times near, so distant surfaces will fight over depth. Move "
                    "the near plane out, or reverse depth.");
}

static bool is_lost(Measure entry)
{
    return !isfinite(entry.value) || measure_allows(entry, 0);
}

/* A look-at makes two of its axes from up × forward. If that is zero they come out zero, or NaN once normalised. */
static bool has_one_axis_of_a_look_at(const MeasureMatrix *m)
{
    for (int i = 0; i < 3; i++)
        if (!is_lost(m->at[i][0]) || !is_lost(m->at[i][1]))
            return false;
    return measure_is_about(measure_length(measure_column(m, 2)), 1);
}

/* Clip z is a fixed multiple of w, so every point has the same depth. */
static bool has_near_of_zero(const MeasureMatrix *m)
{
    return measure_is_about(measure_abs(m->at[2][3]), 1) && measure_allows(m->at[3][2], 0) &&
           measure_allows(m->at[3][3], 0);
}

static void check_degenerate(const Analysis *analysis, Report *report)
{
    MeasureMatrix m = grid_matrix(&analysis->grid), transposed = measure_transposed(&m);
    if (has_one_axis_of_a_look_at(&m) || has_one_axis_of_a_look_at(&transposed))
        report_slip(
            report, "up-along-the-view",
            "One good axis and two lost ones is what a look-at gives when up is parallel to the view. If so, choose "
            "another up.");
    else if (analysis->kind == KIND_NOT_FINITE)
        report_slip(
            report, "division-by-zero",
            "Look for a division by zero: near equal to far, a window of height 0, the eye at its target, or the "
            "inverse of a singular matrix.");
    else if (has_near_of_zero(&m) || has_near_of_zero(&transposed))
        report_slip(
            report, "near-of-zero",
            "It looks like a perspective projection whose near plane is 0, or too small for these digits. Near must "
            "be greater than 0.");
    else if (analysis->rank == 0)
        report_slip(report, "never-set", "Every entry is 0: it was probably never set. Start from the identity.");
    else
        report_slip(
            report, "scale-of-zero",
            "Look for a scale of 0 or an entry that was never set. A matrix that flattens a shadow onto a plane is "
            "singular on purpose.");
}

void describe_change(const Analysis *analysis, Report *report)
{
    const MeasureMatrix *meant = &analysis->original.matrix;
    if (analysis->change == CHANGE_CORNER)
        report_slip(report, "corner-left-at-one",
                    "The last entry is 1, where a projection has 0. It was probably begun from the identity, which "
                    "puts the eye one unit back. Unless a view that does just that is multiplied in, set it to 0.");
    else if (analysis->change == CHANGE_REMAP)
        report_slip(report, "remap-transposed",
                    "The remap of depth from -1..1 to 0..1 was probably multiplied in transposed, so its half went "
                    "into w and far lands at 1/3. Transpose the remap, so that z = (z + w) / 2.");
    else if (analysis->change == CHANGE_PLANES)
        report_slip(report, "negative-planes",
                    "Near and far were probably given as negative z, as in some textbooks. Clip w is then negative "
                    "between them, so a GPU clips everything. Negate %s.",
                    meant->at[0][0].value * analysis->grid.numbers[0].value < 0 ? "all sixteen numbers"
                                                                                : "the numbers that make z and w");
}

void describe_slips(const Analysis *analysis, Report *report)
{
    const Reading *reading = analysis->change ? &analysis->original : &analysis->readings[0];
    describe_change(analysis, report);
    if (analysis->kind == KIND_NOT_FINITE || analysis->kind == KIND_SINGULAR) {
        check_degenerate(analysis, report);
    } else if (analysis->kind == KIND_PROJECTIVE) {
        report_add(report, LINE_WARNING,
                   "It may be a product taken in the wrong order, or one with a transposed factor.");
    } else if (reading->kind == KIND_PERSPECTIVE || reading->kind == KIND_VIEW_PROJECTION) {
        if (!reading->lens.off_centre) {
            check_angle(&reading->lens, report);
            check_aspect(&reading->lens, report);
        }
        check_depth(&reading->lens.depths[0], report);
    } else if (analysis->kind == KIND_MIRROR && reading->pose.unit_scale && reading->pose.moves) {
        report_slip(report, "cross-product-reversed",
                    "A view matrix has determinant +1 in either hand. If this is one, a cross product in its look-at "
                    "has its operands the wrong way round.");
    }
}
