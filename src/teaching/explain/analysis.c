/* Chooses the vector side. lens.c and pose.c then take the matrix apart. */
#include "explain/analysis.h"

#include <math.h>

const char *matrix_kind_name(MatrixKind kind)
{
    static const char *const NAMES[] = {
        [KIND_NOT_FINITE] = "not finite",
        [KIND_SINGULAR] = "singular",
        [KIND_2D] = "2D",
        [KIND_INVERSE] = "inverse projection",
        [KIND_PROJECTIVE] = "projective",
        [KIND_PERSPECTIVE] = "perspective",
        [KIND_VIEW_PROJECTION] = "view-projection",
        [KIND_ORTHOGRAPHIC] = "orthographic or scale+translate",
        [KIND_RIGID] = "rigid (view or world)",
        [KIND_TRS] = "TRS",
        [KIND_MIRROR] = "mirror",
        [KIND_SHEAR] = "affine with shear",
    };
    return NAMES[kind];
}

bool matrix_kind_is_projection(MatrixKind kind)
{
    return kind == KIND_PERSPECTIVE || kind == KIND_VIEW_PROJECTION || kind == KIND_ORTHOGRAPHIC;
}

const char *vector_side_name(VectorSide side)
{
    return side == SIDE_ROW ? "row" : "column";
}

const char *clip_depth_name(ClipDepth range)
{
    return range == DEPTH_ZERO_TO_ONE ? "0..1" : "-1..1";
}

double clip_depth_low(ClipDepth range)
{
    return range == DEPTH_ZERO_TO_ONE ? 0 : -1;
}

bool analysis_shows_side(const Analysis *analysis)
{
    return analysis->reading_count == 1 && analysis->kind != KIND_2D;
}

void analysis_original_numbers(const Analysis *analysis, double numbers[16])
{
    const Reading *original = &analysis->original;
    MeasureMatrix printed = original->side == SIDE_ROW ? original->matrix : measure_transposed(&original->matrix);
    for (int i = 0; i < 16; i++) /* without the dust of the arithmetic */
        numbers[i] = measure_simplest((Measure){printed.at[i / 4][i % 4].value, printed.at[i / 4][i % 4].error / 20});
}

/* The last column makes w. If it is (0, 0, 0, k), w is the same for every point. */
static bool is_affine(const MeasureMatrix *matrix)
{
    return measure_is_null(measure_column(matrix, 3)) && !measure_allows(matrix->at[3][3], 0);
}

static void keep_affine_sides(Analysis *analysis, const Reading sides[2])
{
    const Grid *grid = &analysis->grid;
    for (int i = 0; i < 2; i++) {
        bool wrong_shape = i == SIDE_ROW ? grid->rows < grid->columns : grid->rows > grid->columns;
        if (!wrong_shape && is_affine(&sides[i].matrix))
            analysis->readings[analysis->reading_count++] = sides[i];
    }
}

/* A centred perspective matrix has the same zeros as its transpose. The true side is the one on which w is the
 * distance itself, with a factor of 1; if that is so on both or on neither, both stand. */
static void keep_perspective_sides(Analysis *analysis, Reading sides[2])
{
    int merit[2];
    for (int i = 0; i < 2; i++)
        merit[i] = lens_analyse_perspective(&sides[i])
                       ? 1 + 2 * measure_is_about(sides[i].lens.w_scale, 1) + (sides[i].kind == KIND_PERSPECTIVE)
                       : 0;
    for (int i = 0; i < 2; i++)
        if (merit[i] && merit[i] >= merit[1 - i])
            analysis->readings[analysis->reading_count++] = sides[i];
}

/* Each change is undone in turn, on both sides, until a sound projection appears. */
static bool keep_original_sides(Analysis *analysis, const Reading sides[2])
{
    for (Change change = CHANGE_NONE; change < CHANGE_COUNT && !analysis->reading_count; change++) {
        for (int i = 0; i < 2; i++) {
            Reading original = sides[i], given = sides[i];
            if (!lens_analyse_original(&original, change))
                continue;
            if (change == CHANGE_NONE)
                return false;
            if (!analysis->reading_count)
                analysis->original = original;
            analysis->change = change;
            bool may_be_meant = change == CHANGE_CORNER && lens_analyse_perspective(&given);
            analysis->readings[analysis->reading_count++] = may_be_meant ? given : original;
        }
    }
    return analysis->reading_count > 0;
}

/* In 3D such a matrix would be a shear, which is far less often meant. */
static bool keep_2d_side(Analysis *analysis, const Reading sides[2])
{
    for (int i = 0; i < 2 && analysis->grid.rows * analysis->grid.columns == 9; i++) {
        Reading reading = sides[i];
        if (pose_analyse_2d(&reading)) {
            analysis->readings[0] = reading;
            analysis->reading_count = 1;
            analysis->kind = KIND_2D;
        }
    }
    return analysis->kind == KIND_2D;
}

void analyse(const Grid *grid, Analysis *analysis)
{
    *analysis = (Analysis){.grid = *grid, .kind = KIND_NOT_FINITE, .symmetric = true};
    MeasureMatrix printed = grid_matrix(grid), inverse;
    for (int i = 0; i < 16; i++) {
        if (!isfinite(printed.at[i / 4][i % 4].value))
            return;
        analysis->symmetric &= printed.at[i / 4][i % 4].value == printed.at[i % 4][i / 4].value;
    }
    Reading sides[2] = {{.side = SIDE_ROW, .matrix = printed, .kind = KIND_SINGULAR},
                        {.side = SIDE_COLUMN, .matrix = measure_transposed(&printed), .kind = KIND_SINGULAR}};
    keep_affine_sides(analysis, sides);
    analysis->rank = measure_invert(&printed, &inverse);
    if (analysis->rank < 4) {
        analysis->kind = KIND_SINGULAR;
        return;
    }
    if (keep_2d_side(analysis, sides))
        return;
    for (int i = 0; i < analysis->reading_count; i++)
        pose_analyse(&analysis->readings[i], grid->rows == 4 && grid->columns == 4);
    if (!analysis->reading_count && !keep_original_sides(analysis, sides))
        keep_perspective_sides(analysis, sides);

    /* A rotation and a stretch with no translation look like shear from the other side. The simpler kind leads. */
    analysis->kind = analysis->reading_count ? analysis->readings[0].kind : KIND_PROJECTIVE;
    if (analysis->reading_count == 2 && analysis->readings[1].kind < analysis->kind)
        analysis->kind = analysis->readings[1].kind;
    if (analysis->change == CHANGE_INVERSE)
        analysis->kind = KIND_INVERSE;
}
