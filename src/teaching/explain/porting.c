/* Reads what is to be converted, and tells of each step that convert.c takes. */
#include "explain/porting.h"

#include "explain/describe.h"
#include "explain/literal.h"

#include <math.h>
#include <string.h>

/* ---- Reading ---- */

/* The vectors for which the grid is, as it is printed. */
static bool choose_side(const System *from, Order order, const Analysis *analysis, VectorSide *side, Problem *problem)
{
    const Grid *grid = &analysis->grid;
    bool shown = analysis_shows_side(analysis);
    if (!order && grid->is_list)
        order = ORDER_MEMORY;
    if (!order && !(shown && grid->printer.holds_anything))
        order = grid->printer.order;

    *side = system_side_of_grid(from, order);
    if (grid->rows != grid->columns) /* its shape shows where the translation is */
        *side = grid->rows == 4 ? SIDE_ROW : SIDE_COLUMN;
    else if (!order && shown)
        *side = analysis->readings[0].side;
    else if (!order && !analysis->symmetric && from->storage == STORAGE_COLUMN_MAJOR)
        return problem_refuse(
            problem, "ambiguous-order",
            "nothing shows whether each line is a row or a column of %s's matrix, and the answers "
            "differ; give --order written|memory: written for rows, as on paper, and memory for columns",
            from->title);
    return true;
}

static void tell_reading(Porting porting, const Analysis *analysis, VectorSide side, Report *report)
{
    const Reading *reading = &analysis->readings[0];
    const System *from = porting.from;
    bool is_square = analysis->grid.rows == analysis->grid.columns;
    bool in_memory_order = side == system_side_of_grid(from, ORDER_MEMORY);
    if (is_square && analysis_shows_side(analysis) && reading->side != side)
        report_add(report, LINE_WARNING, "These numbers look transposed for %s. They were converted as given, %s.%s",
                   from->title, in_memory_order ? "in memory order" : "as the matrix is written",
                   from->storage == STORAGE_ROW_MAJOR
                       ? ""
                       : " If a tool printed them the other way, choose that with --order.");
    else if (is_square && !in_memory_order)
        report_add(report, side == from->side ? LINE_PLAIN : LINE_WARNING, "The numbers were read %s.",
                   side == from->side ? "as the matrix is written, not in memory order"
                                      : "transposed, to put the translation or the projection's 1 where it belongs");
    describe_change(analysis, report);
    if (analysis->kind == KIND_2D || analysis->kind == KIND_INVERSE ||
        (analysis->kind == KIND_PERSPECTIVE && porting.quantity != MATRIX_PROJECTION))
        report_add(report, LINE_WARNING, "This looks like %s, but was converted as a %s matrix.",
                   analysis->kind == KIND_2D        ? "a 2D transform"
                   : analysis->kind == KIND_INVERSE ? "a projection's inverse"
                                                    : "a projection",
                   QUANTITY_NAMES[porting.quantity]);
    else if (analysis->kind == KIND_PERSPECTIVE && analysis->reading_count == 1 && reading->side == side &&
             reading->lens.depths[0].left_handed != axes_are_left_handed(from->view))
        report_add(report, LINE_WARNING,
                   "This projection's camera looks the other way than %s's, along %s. So will the result's.",
                   from->title, reading->lens.depths[0].left_handed ? "+z" : "-z");
}

bool porting_read(Porting porting, Order order, const char *text, size_t size, Value *value, Report *report,
                  Problem *problem)
{
    Quantity quantity = porting.quantity;
    Wanted wanted = quantity == QUANTITY_POINT        ? WANTED_POINT
                    : quantity == QUANTITY_QUATERNION ? WANTED_QUATERNION
                                                      : WANTED_MATRIX;
    Grid grid;
    if (!grid_read(text, size, wanted, &grid, problem))
        return false;
    int count = grid.rows * grid.columns;
    if (quantity == MATRIX_PROJECTION && count != 16)
        return problem_refuse(problem, "wrong-count", "found %d numbers; a projection needs all 16", count);
    for (int i = 0; i < count; i++)
        if (!(fabs(grid.numbers[i].value) <= 1e30))
            return problem_refuse(problem, "not-finite",
                                  "number %d is %g; only finite numbers up to 1e30 can be converted", i + 1,
                                  fabs(grid.numbers[i].value));
    if (grid.remark[0])
        report_add(report, LINE_WARNING, "%s", grid.remark);

    MeasureMatrix printed = grid_matrix(&grid);
    *value = value_of_matrix(&printed);
    if (wanted != WANTED_MATRIX)
        return true;
    Analysis analysis;
    VectorSide side;
    analyse(&grid, &analysis);
    if (!choose_side(porting.from, order, &analysis, &side, problem))
        return false;
    tell_reading(porting, &analysis, side, report);
    if (side == SIDE_COLUMN)
        *value = value_transposed(*value);
    return true;
}

/* ---- The steps ---- */

static void show(Report *report, Value value, Quantity quantity, VectorSide side)
{
    int size = quantity_size(quantity);
    if (size == 16 && side == SIDE_COLUMN)
        value = value_transposed(value);
    report_add_numbers(report, value.at, size, size == 3 ? 3 : 4);
}

static void tell_axes(const char *space, Axes from, Axes to, Report *report)
{
    static const char *const MEANINGS[] = {"right", "up", "forward"};
    Text *text = report_start(report, LINE_PLAIN);
    text_append(text, space);
    for (int i = 0; i < MEANING_COUNT; i++) {
        bool same = from.of[i] == to.of[i];
        text_printf(text, "%s %s %s%s%s", i ? "," : ":", MEANINGS[i], same ? "stays " : axis_name(from.of[i]),
                    same ? "" : " becomes ", axis_name(to.of[i]));
    }
    bool left = axes_are_left_handed(to);
    text_printf(text, ". It %s %s-handed.", axes_are_left_handed(from) == left ? "stays" : "becomes",
                left ? "left" : "right");
}

static const char *storage_name(const System *system)
{
    return system->storage == STORAGE_ROW_MAJOR ? "row-major" : "column-major";
}

static void tell_layout(Porting porting, Value value, Report *report)
{
    bool same_side = porting.from->side == porting.to->side;
    bool same_order = system_stores_translation_last(porting.from) == system_stores_translation_last(porting.to);
    report_add(report, LINE_HEADING, "Vector side and memory");
    report_add(report, LINE_PLAIN, "%s has %s vectors%s. It is stored %s, so %s.", porting.to->title,
               vector_side_name(porting.to->side),
               same_side ? " too" : ": the matrix is transposed and products are reversed", storage_name(porting.to),
               !same_order ? "the floats are transposed in memory"
               : same_side ? "no float moves"
                           : "the two transposes cancel and no float moves");
    if (!same_side)
        show(report, value, porting.quantity, porting.to->side);
}

static void tell_winding(Porting porting, Report *report)
{
    static const char *const FRONTS[] = {"not fixed", "clockwise", "counter-clockwise"};
    static const char *const ADVICE[] = {
        [WINDING_KEEP] = "Keep the winding as it is.",
        [WINDING_REVERSE] = "Winding must be reversed: swap two indices or change the front face, never both.",
        [WINDING_DEPENDS] = "Winding must be reversed only if your program's front face differs from the other.",
    };
    report_add(report, LINE_HEADING, "Winding");
    report_add(report, LINE_PLAIN,
               "%s Triangles run the same way round on screen as before, and the front is %s in %s "
               "and %s in %s.",
               ADVICE[porting_winding(porting)], FRONTS[porting.from->front], porting.from->title,
               FRONTS[porting.to->front], porting.to->title);
}

static void tell_pose(Porting porting, Report *report)
{
    report_add(report, LINE_PLAIN, "A pose goes from the camera to the world, and the world keeps its axes.");
    if (axes_are_left_handed(porting.from->view) != axes_are_left_handed(porting.to->view))
        report_add(report, LINE_WARNING,
                   "The camera changes hand and the world does not, so the determinant changes sign. To change the "
                   "world too, convert the pose's inverse as a view.");
    if (porting.from->dialect == DIALECT_UNITY || porting.to->dialect == DIALECT_UNITY)
        report_add(report, LINE_WARNING,
                   "Unity's pose is cameraToWorldMatrix, which looks down -z. A transform's localToWorldMatrix looks "
                   "down +z: for that, name d3d11 in its place.");
}

static void step_axes(Porting porting, Value *value, Report *report)
{
    convert_axes(porting, value);
    report_add(report, LINE_HEADING, "Axes");
    if (porting.quantity == QUANTITY_POSE)
        tell_pose(porting, report);
    else if (porting.quantity != MATRIX_PROJECTION)
        tell_axes("World", porting.from->world, porting.to->world, report);
    if (porting.quantity != MATRIX_WORLD && quantity_size(porting.quantity) == 16)
        tell_axes("View space", porting.from->view, porting.to->view, report);
    if (porting.quantity == QUANTITY_QUATERNION &&
        axes_are_left_handed(porting.from->world) != axes_are_left_handed(porting.to->world))
        report_add(report, LINE_PLAIN,
                   "A change of hand reverses the sense of a turn, so x, y and z are also negated.");
    if (porting.quantity == QUANTITY_QUATERNION &&
        (porting.from->dialect == DIALECT_MAX || porting.to->dialect == DIALECT_MAX))
        report_add(report, LINE_WARNING,
                   "These numbers turn as 3ds Max's interface does. Its API turns the other way: "
                   "a Quat there is their conjugate.");
    if (porting.quantity == QUANTITY_QUATERNION && strcmp(porting.from->name, "colmap") == 0)
        report_add(report, LINE_WARNING, "Numbers without labels were read as x, y, z, w. COLMAP's files put w first.");
    if (porting.quantity == MATRIX_WORLD)
        report_add(report, LINE_PLAIN, "The mesh's own vertices and normals must be converted likewise, as points.");
}

static void step_units(Porting porting, Value *value, Report *report)
{
    double k = porting_length_factor(porting);
    const System *unitless = porting.from->metres == 0 ? porting.from : porting.to->metres == 0 ? porting.to : NULL;
    report_add(report, LINE_HEADING, "Units");
    if (unitless)
        report_add(report, LINE_PLAIN, "%s defines no unit, so lengths stay.", unitless->title);
    else if (k == 1)
        report_add(report, LINE_PLAIN, "Both use the same unit.");
    else
        report_add(report, LINE_PLAIN, "A unit of %g m becomes one of %g m: lengths are multiplied by %g.",
                   porting.from->metres, porting.to->metres, k);
    convert_units(porting, value);
    if (k != 1)
        show(report, *value, porting.quantity, porting.from->side);
}

static void step_clip_space(Porting porting, Value *value, Report *report)
{
    DepthRemap remap = porting_depth_remap(porting);
    report_add(report, LINE_HEADING, "Clip space");
    Text *text = report_start(report, LINE_PLAIN);
    if (remap.shift == 0)
        text_printf(text, "Depth runs from %g (near) to %g (far) in both.", remap.to[0], remap.to[1]);
    else
        text_printf(text, "Depth %g..%g becomes %g..%g, near to far: z = %g z %c %g w.", remap.from[0], remap.from[1],
                    remap.to[0], remap.to[1], remap.scale, remap.shift < 0 ? '-' : '+', fabs(remap.shift));
    if (remap.scale < 0)
        text_append(text, " Reverse the depth test and the clear value too.");
    if (porting.from->clip.y_down != porting.to->clip.y_down)
        text_printf(text, " y is negated, to point %s.", porting.to->clip.y_down ? "down" : "up");
    convert_clip_space(porting, value);
    show(report, *value, porting.quantity, porting.from->side);
}

void porting_describe(Porting porting, Value value, Report *report)
{
    bool is_matrix = quantity_size(porting.quantity) == 16;
    if (is_matrix)
        report_add(report, LINE_HEADING, "The %s matrix as %s writes it, for %s vectors",
                   QUANTITY_NAMES[porting.quantity], porting.from->title, vector_side_name(porting.from->side));
    else
        report_add(report, LINE_HEADING, "The %s in %s", QUANTITY_NAMES[porting.quantity], porting.from->title);
    show(report, value, porting.quantity, porting.from->side);

    step_axes(porting, &value, report);
    show(report, value, porting.quantity, porting.from->side);
    if (porting.quantity != QUANTITY_QUATERNION)
        step_units(porting, &value, report);
    if (porting.quantity == MATRIX_PROJECTION)
        step_clip_space(porting, &value, report);
    if (is_matrix)
        tell_layout(porting, value, report);
    tell_winding(porting, report);
    report_add(report, LINE_HEADING, "In %s", porting.to->title);
    literal_write(report_start(report, LINE_CODE), value, porting.quantity, porting.to->dialect);
}
