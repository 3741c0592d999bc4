/* Follows the point. If it is lost, each usual mistake is undone in turn to see whether that brings it back. */
#include "explain/chain.h"

#include "explain/describe.h"

#include <math.h>

enum { X, Y, Z, W };

static const struct {
    const char *name, *words;
} FATES[] = {
    [POINT_VISIBLE] = {"visible", "is in view"},
    [POINT_NOT_FINITE] = {"not-finite", "is lost: it becomes NaN or infinite"},
    [POINT_BEHIND_THE_EYE] = {"behind-the-eye", "is lost behind the eye: clip w is not positive"},
    [POINT_LEFT] = {"left", "is lost outside the left plane: clip x < -w"},
    [POINT_RIGHT] = {"right", "is lost outside the right plane: clip x > w"},
    [POINT_BELOW] = {"bottom", "is lost outside the bottom plane: clip y < -w"},
    [POINT_ABOVE] = {"top", "is lost outside the top plane: clip y > w"},
    [POINT_TOO_NEAR] = {"near", "is lost: it is nearer than the near plane"},
    [POINT_TOO_FAR] = {"far", "is lost beyond the far plane"},
};

const char *point_fate_name(PointFate fate)
{
    return FATES[fate].name;
}

/* Whether a slot's numbers show their side. Twelve numbers have only one, whatever the others do. */
static bool shows_side(const Analysis *slot)
{
    return analysis_shows_side(slot) && slot->grid.rows == slot->grid.columns;
}

/* Positive if most of the slots are for row vectors. Their printers only break a tie. */
static int votes_for_rows(const Chain *chain)
{
    int votes = 0;
    for (const Analysis *slot = chain->slots; slot < chain->slots + MATRIX_ROLE_COUNT; slot++)
        if (analysis_shows_side(slot))
            votes += (slot->readings[0].side == SIDE_ROW ? 1 : -1) * (shows_side(slot) ? 12 : 4);
        else if (slot->grid.printer.order && !slot->grid.is_list)
            votes += slot->grid.printer.order == ORDER_MEMORY ? 1 : -1;
    return votes;
}

/* The projection's own reading, if it is in perspective on the side that is used. */
static const Reading *perspective_in_use(const Chain *chain, const Journey *journey)
{
    const Analysis *slot = &chain->slots[MATRIX_PROJECTION];
    for (const Reading *reading = slot->readings; reading < slot->readings + slot->reading_count; reading++)
        if (reading->side == journey->side && reading->kind == KIND_PERSPECTIVE && slot->kind != KIND_INVERSE)
            return reading;
    return NULL;
}

static PointFate fate_in_clip_space(const Measure clip[4], ClipDepth range, bool reversed)
{
    double x = clip[X].value, y = clip[Y].value, z = clip[Z].value, w = clip[W].value;
    if (!isfinite(x + y + z + w))
        return POINT_NOT_FINITE;
    if (w <= 0)
        return POINT_BEHIND_THE_EYE;
    if (fabs(x) > w)
        return x < 0 ? POINT_LEFT : POINT_RIGHT;
    if (fabs(y) > w)
        return y < 0 ? POINT_BELOW : POINT_ABOVE;
    if (z > w || z < clip_depth_low(range) * w)
        return (z > w) == reversed ? POINT_TOO_NEAR : POINT_TOO_FAR;
    return POINT_VISIBLE;
}

static void travel(const Chain *chain, Journey *journey)
{
    for (int i = 0; i < 4; i++)
        journey->spaces[0][i] = measure_exact(i < 3 ? chain->point[i] : 1);
    for (int slot = 0; slot < MATRIX_ROLE_COUNT; slot++) {
        for (int c = 0; c < 4; c++) {
            Measure sum = {0};
            for (int r = 0; r < 4; r++)
                sum = measure_add(sum, measure_mul(journey->spaces[slot][r], journey->matrices[slot].at[r][c]));
            journey->spaces[slot + 1][c] = sum;
        }
    }
    const Reading *perspective = perspective_in_use(chain, journey);
    for (ClipDepth range = DEPTH_ZERO_TO_ONE; range <= DEPTH_MINUS_ONE_TO_ONE; range++)
        journey->fates[range] = fate_in_clip_space(journey->spaces[MATRIX_ROLE_COUNT], range,
                                                   perspective && perspective->lens.depths[0].reversed);
}

Journey chain_follow(const Chain *chain)
{
    int votes = votes_for_rows(chain); /* a tie goes to row vectors, which is what both APIs' memory reads as */
    Journey journey = {.side = chain->side_given ? chain->side : votes >= 0 ? SIDE_ROW : SIDE_COLUMN};
    for (int i = 0; i < MATRIX_ROLE_COUNT; i++) {
        const Grid *grid = &chain->slots[i].grid;
        MeasureMatrix printed = grid_matrix(grid);
        bool for_columns = grid->rows == grid->columns ? journey.side == SIDE_COLUMN : grid->rows < grid->columns;
        journey.matrices[i] = for_columns ? measure_transposed(&printed) : printed;
        journey.side_is_guess |= !votes && !chain->slots[i].symmetric && grid->rows == grid->columns;
    }
    travel(chain, &journey);
    return journey;
}

/* ---- Mismatches ---- */

static bool may_be_visible(const Chain *chain, const Journey *journey)
{
    return journey->fates[chain->program ? chain->program->clip.range : DEPTH_MINUS_ONE_TO_ONE] == POINT_VISIBLE;
}

static bool is_cured_by(const Chain *chain, Journey journey, int slot, MeasureMatrix replacement)
{
    bool was_visible = may_be_visible(chain, &journey);
    journey.matrices[slot] = replacement;
    travel(chain, &journey);
    return !was_visible && may_be_visible(chain, &journey);
}

/* True if some slot is transposed, which makes any further search pointless. */
static bool check_sides(const Chain *chain, const Journey *journey, Report *report)
{
    int agreeing = -1, found = 0;
    for (int i = 0; i < MATRIX_ROLE_COUNT; i++)
        if (shows_side(&chain->slots[i]) && chain->slots[i].readings[0].side == journey->side)
            agreeing = i;
    for (int i = 0; i < MATRIX_ROLE_COUNT; i++) {
        const Reading *reading = &chain->slots[i].readings[0];
        if (!shows_side(&chain->slots[i]) || reading->side == journey->side)
            continue;
        found++;
        Text *text = report_start_slip(report, "transposed");
        if (agreeing < 0)
            text_printf(text, "%s is for %s vectors, but was applied to %s vectors as asked.", MATRIX_ROLE_TITLES[i],
                        vector_side_name(reading->side), vector_side_name(journey->side));
        else
            text_printf(text,
                        "%s and %s do not match: %s is for %s vectors and %s for %s vectors. One is transposed, unless "
                        "different tools printed them.",
                        MATRIX_ROLE_TITLES[i], MATRIX_ROLE_TITLES[agreeing], MATRIX_ROLE_TITLES[i],
                        vector_side_name(reading->side), MATRIX_ROLE_TITLES[agreeing], vector_side_name(journey->side));
        if (is_cured_by(chain, *journey, i, measure_transposed(&journey->matrices[i])))
            text_append(text, " Once they agree, the point is in view.");
    }
    return found > 0;
}

static void check_slot(int slot, const Analysis *analysis, Report *report)
{
    const Reading *reading = &analysis->readings[0];
    const char *name = MATRIX_ROLE_TITLES[slot];
    bool has_perspective = analysis->kind == KIND_PERSPECTIVE || analysis->kind == KIND_VIEW_PROJECTION;
    if (analysis->grid.remark[0])
        report_add(report, LINE_WARNING, "%s: %s", name, analysis->grid.remark);
    if (analysis->kind == KIND_2D)
        report_add(report, LINE_WARNING, "%s looks like a 2D transform, but is applied as a shear in 3D.", name);
    else if (analysis->kind == KIND_INVERSE)
        report_slip(report, "projection-inverted", "%s is the inverse of a projection.", name);
    else if (analysis->kind <= KIND_PROJECTIVE)
        report_add(report, LINE_WARNING, "%s is %s.", name, matrix_kind_name(analysis->kind));
    else if (slot != MATRIX_PROJECTION && has_perspective)
        report_slip(report, "wrong-slot", "%s holds a perspective projection. The order is World, View, Projection.",
                    name);
    else if (slot != MATRIX_PROJECTION && reading->pose.determinant.value < 0)
        report_add(report, LINE_WARNING, "%s is a mirror, which reverses winding: culling may remove the front faces.",
                   name);
    else if (slot == MATRIX_PROJECTION && analysis->kind == KIND_VIEW_PROJECTION && !analysis->change)
        report_slip(report, "view-applied-twice",
                    "Projection has a view in it already. Unless View is the identity, the camera "
                    "is applied twice.");
    else if (slot == MATRIX_PROJECTION && !matrix_kind_is_projection(analysis->kind))
        report_add(report, LINE_WARNING,
                   "Projection is no projection, so only a box 2 units wide around the eye is "
                   "drawn. Was it ever set?");
    if (analysis->kind <= KIND_PROJECTIVE || has_perspective)
        describe_slips(analysis, report);
}

/* The look-at matrices of the two hands differ by a half turn: view x and z change sign. */
static void check_hands(const Chain *chain, const Journey *journey, Report *report)
{
    MeasureMatrix turned = journey->matrices[MATRIX_VIEW];
    for (int i = 0; i < 8; i++)
        turned.at[i / 2][i % 2 * Z] = measure_scale(turned.at[i / 2][i % 2 * Z], -1);
    bool lost_sideways = journey->fates[0] >= POINT_LEFT && journey->fates[0] <= POINT_ABOVE;
    bool cured = !lost_sideways && is_cured_by(chain, *journey, MATRIX_VIEW, turned);
    Measure z = journey->spaces[2][Z];
    bool behind = perspective_in_use(chain, journey) && journey->fates[0] == POINT_BEHIND_THE_EYE;
    if (measure_allows(z, 0) && behind)
        report_add(report, LINE_WARNING, "The point is level with the eye, at view z = 0. Move the camera back.");
    else if (behind || cured)
        report_slip(
            report, "hands-differ",
            "View and Projection do not match, if the camera was aimed at this point: View is then %s-handed, as "
            "it puts the point at z = %s, but Projection is %s-handed and looks down %s. Build both with the same "
            "hand%s.",
            z.value > 0 ? "left" : "right", say_number(z).text, z.value > 0 ? "right" : "left",
            z.value > 0 ? "-z" : "+z", cured ? ", and the point is in view" : "");
}

static void check_inverse(const Chain *chain, const Journey *journey, Report *report)
{
    MeasureMatrix inverse;
    if (chain->slots[MATRIX_VIEW].kind == KIND_RIGID &&
        measure_invert(&journey->matrices[MATRIX_VIEW], &inverse) == 4 &&
        is_cured_by(chain, *journey, MATRIX_VIEW, inverse))
        report_slip(report, "pose-as-view",
                    "The inverse of View would show the point. If View is where the camera "
                    "stands, invert it: a view matrix moves the world the other way.");
}

/* ---- The account ---- */

static void tell_verdict(const Chain *chain, const Journey *journey, Report *report)
{
    const Measure *point = journey->spaces[0];
    Text *text = report_start(report, LINE_ANSWER);
    text_printf(text, "The point %s ", say_vector((MeasureVector){{point[X], point[Y], point[Z]}}).text);
    if (chain->program || journey->fates[0] == journey->fates[1])
        text_printf(text, "%s.", FATES[journey->fates[chain->program ? chain->program->clip.range : 0]].words);
    else
        text_printf(text, "%s if depth is -1..1 (OpenGL). If depth is 0..1 (Direct3D) it %s.",
                    FATES[journey->fates[1]].words, FATES[journey->fates[0]].words);
    if (chain->program && !may_be_visible(chain, journey) && journey->fates[1] == POINT_VISIBLE)
        report_slip(report, "depth-range-differs",
                    "Its depth is between -1 and 0, which OpenGL would draw. If Projection was "
                    "built for OpenGL, remap it: z = (z + w) / 2.");
}

static void tell_spaces(const Journey *journey, Report *report)
{
    static const char *const SPACES[] = {"object", "world", "view", "clip", "NDC"};
    const Measure *clip = journey->spaces[MATRIX_ROLE_COUNT];
    report_add(report, LINE_HEADING, "Its way, with %s vectors as printed", vector_side_name(journey->side));
    Text *text = report_start(report, LINE_NUMBERS);
    for (int space = 0; space <= MATRIX_ROLE_COUNT + (clip[W].value > 0); space++) {
        text_printf(text, "%s%-6s", space ? "\n" : "", SPACES[space]);
        for (int i = 0; i < (space > MATRIX_ROLE_COUNT ? 3 : 4); i++) {
            Measure number = space > MATRIX_ROLE_COUNT ? measure_div(clip[i], clip[W]) : journey->spaces[space][i];
            if (!measure_allows(number, 0) || !isfinite(number.error)) /* five digits fit the table */
                number.error = 5e-5 * fabs(number.value);
            text_printf(text, " %8s", say_number(number).text);
        }
    }
}

void chain_describe(const Chain *chain, const Journey *journey, Report *report)
{
    tell_verdict(chain, journey, report);
    for (int i = 0; i < MATRIX_ROLE_COUNT; i++)
        check_slot(i, &chain->slots[i], report);
    if (!check_sides(chain, journey, report) && chain->slots[MATRIX_PROJECTION].change <= CHANGE_CORNER) {
        check_hands(chain, journey, report);
        check_inverse(chain, journey, report);
    }
    tell_spaces(journey, report);
}
