/* Writes the calls that build a matrix `m` in D3DX, cglm and GLM. All three leave the same sixteen floats in memory. */
#include "explain/describe.h"

#include "explain/literal.h"

#include <math.h>
#include <stdio.h>

typedef enum Library { D3DX, CGLM, GLM, LIBRARY_COUNT } Library;

typedef struct Spelling {
    const char *name, *radians, *vector, *vector_end, *left, *right;
    const char *depths[2]; /* by ClipDepth */
    const char *perspective, *frustum, *orthographic, *look_at;
} Spelling;

static const Spelling SPELLINGS[LIBRARY_COUNT] = {
    [D3DX] = {"D3DX",
              "D3DXToRadian",
              "&D3DXVECTOR3(",
              ")",
              "LH",
              "RH",
              {"", NULL},
              "D3DXMatrixPerspectiveFov",
              "D3DXMatrixPerspectiveOffCenter",
              "D3DXMatrixOrthoOffCenter",
              "D3DXMatrixLookAt"},
    [CGLM] = {"cglm",
              "glm_rad",
              "(vec3){",
              "}",
              "_lh",
              "_rh",
              {"_zo", "_no"},
              "glm_perspective",
              "glm_frustum",
              "glm_ortho",
              "glm_lookat"},
    [GLM] = {"GLM",
             "glm::radians",
             "glm::vec3(",
             ")",
             "LH",
             "RH",
             {"_ZO", "_NO"},
             "glm::perspective",
             "glm::frustum",
             "glm::ortho",
             "glm::lookAt"},
};

typedef struct Writer {
    Text *text;
    Library library;
    const Spelling *spelling;
} Writer;

static Phrase literal(Measure number)
{
    return say_float(measure_simplest(number));
}

static Phrase vector_literal(const Writer *w, MeasureVector v)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%.24s, %.24s, %.24s%s", w->spelling->vector, literal(v.at[0]).text,
             literal(v.at[1]).text, literal(v.at[2]).text, w->spelling->vector_end);
    return phrase;
}

static Writer start(Report *report, Library library, const char *remark)
{
    Writer w = {report_start(report, LINE_CODE), library, &SPELLINGS[library]};
    text_printf(w.text, "// %s%s", w.spelling->name, remark);
    return w;
}

/* D3DX puts the result first, cglm puts it last, and GLM returns it. */
static void open_call(const Writer *w, const char *result, const char *name, bool left_handed, const char *suffix)
{
    text_append(w->text, "\n");
    if (w->library == GLM)
        text_printf(w->text, "%s = ", result);
    text_printf(w->text, "%s%s%s(", name, left_handed ? w->spelling->left : w->spelling->right, suffix);
    if (w->library == D3DX)
        text_printf(w->text, "&%s, ", result);
}

static void close_call(const Writer *w, const char *result)
{
    if (w->library == CGLM)
        text_printf(w->text, ", %s", result);
    text_append(w->text, ");");
}

static void set_entry(const Writer *w, int row, int column, Measure value)
{
    text_printf(w->text, "\nm%s[%d][%d] = %s;", w->library == D3DX ? ".m" : "", row, column, literal(value).text);
}

/* m = `first`, then m. */
static void put_before(const Writer *w, const char *first)
{
    if (w->library == D3DX)
        text_printf(w->text, "\nD3DXMatrixMultiply(&m, &%s, &m);", first);
    else if (w->library == CGLM)
        text_printf(w->text, "\nglm_mat4_mul(m, %s, m);", first);
    else
        text_printf(w->text, "\nm = m * %s;", first);
}

static void write_look_at(const Writer *w, const char *result, const Viewpoint *view, bool left_handed, double ahead)
{
    /* The target is built from the eye as it is written, or their roundings would add up to a turn. */
    MeasureVector target = measure_times(view->forward, measure_exact(ahead));
    for (int i = 0; i < 3; i++)
        target.at[i].value += measure_simplest(view->eye.at[i]);
    open_call(w, result, w->spelling->look_at, left_handed, "");
    text_printf(w->text, "%s, %s, %s", vector_literal(w, view->eye).text, vector_literal(w, target).text,
                vector_literal(w, view->up).text);
    close_call(w, result);
}

static void write_edges(const Writer *w, const Lens *lens, double distance)
{
    const Measure edges[] = {lens->left, lens->right, lens->bottom, lens->top};
    for (int i = 0; i < 4; i++)
        text_printf(w->text, "%s, ", literal(measure_scale(edges[i], distance)).text);
}

/* What the builders have no argument for is set afterwards, entry by entry. */
static void write_corrections(const Writer *w, const Reading *reading, const DepthReading *depth)
{
    const Lens *lens = &reading->lens;
    double per_z = depth->left_handed ? 1 : -1;
    if (!lens->off_centre && lens->x_scale.value < 0)
        set_entry(w, 0, 0, lens->x_scale);
    if (!lens->off_centre && lens->y_scale.value < 0)
        set_entry(w, 1, 1, lens->y_scale);
    if (lens->off_centre && depth->left_handed && w->library != D3DX) {
        set_entry(w, 2, 0, lens->x_shift);
        set_entry(w, 2, 1, lens->y_shift);
        text_append(w->text, " // some versions get these two signs wrong");
    }
    for (int row = 0; row < 2 && lens->oblique; row++)
        set_entry(w, row, 2, measure_div(reading->matrix.at[row][2], lens->w_scale));
    if (isinf(depth->far_plane.most)) {
        set_entry(w, 2, 2, measure_scale(lens->depth_limit, per_z));
        set_entry(w, 3, 2, lens->depth_slope);
        text_append(w->text, " // these two take the far plane away");
    }
}

static void write_projection(const Writer *w, const Reading *reading, const DepthReading *depth)
{
    const Lens *lens = &reading->lens;
    const Spelling *spelling = w->spelling;
    bool orthographic = reading->kind == KIND_ORTHOGRAPHIC, endless = isinf(depth->far_plane.most);
    double near_plane = measure_simplest(depth->near_plane.measure);
    Measure far_measure = depth->far_plane.measure;
    far_measure.error = far_measure.value - depth->far_plane.least;
    double far_plane = endless ? 1000 * near_plane : measure_simplest(far_measure);
    bool swapped = depth->reversed && !endless;
    double first = swapped ? far_plane : near_plane, second = swapped ? near_plane : far_plane;

    const char *name = orthographic       ? spelling->orthographic
                       : lens->off_centre ? spelling->frustum
                                          : spelling->perspective;
    open_call(w, "m", name, depth->left_handed, spelling->depths[depth->range]);
    if (orthographic || lens->off_centre)
        write_edges(w, lens, orthographic ? 1 : first);
    else
        text_printf(w->text, "%s(%s), %s, ", spelling->radians, literal(lens->fov_y).text, literal(lens->aspect).text);
    text_printf(w->text, "%s, %s", say_float(first).text, say_float(second).text);
    close_call(w, "m");
    if (!orthographic)
        write_corrections(w, reading, depth);
    if (reading->kind == KIND_VIEW_PROJECTION) {
        write_look_at(w, "view", &reading->viewpoint, depth->left_handed, 1);
        put_before(w, "view");
    }
}

/* A point meets the scale first, then the rotation, then the translation. cglm and GLM apply the last call first. */
static void write_pose(const Writer *w, const Pose *pose)
{
    Phrase move = vector_literal(w, pose->translation), axis = vector_literal(w, pose->axis);
    Phrase scale = vector_literal(w, pose->scale), angle = literal(pose->angle);
    bool scales = !pose->unit_scale || pose->determinant.value < 0;
    if (w->library == D3DX) {
        if (pose->rotates)
            text_printf(w->text, "\nD3DXQuaternionRotationAxis(&q, %s, D3DXToRadian(%s));", axis.text, angle.text);
        text_printf(w->text, "\nD3DXMatrixTransformation(&m, NULL, NULL, %s, NULL, %s, %s);",
                    scales ? scale.text : "NULL", pose->rotates ? "&q" : "NULL", pose->moves ? move.text : "NULL");
        return;
    }
    bool cglm = w->library == CGLM;
    const char *prefix = cglm ? "\nglm_" : "\nm = glm::";
    text_append(w->text, cglm ? "\nglm_mat4_identity(m);" : "\nm = glm::mat4(1.0f);");
    if (pose->moves)
        text_printf(w->text, "%stranslate(m, %s);", prefix, move.text);
    if (pose->rotates)
        text_printf(w->text, "%srotate(m, %s(%s), %s);", prefix, w->spelling->radians, angle.text, axis.text);
    if (scales)
        text_printf(w->text, "%sscale(m, %s);", prefix, scale.text);
}

/* For what no builder makes. */
static void write_entries(const Writer *w, const MeasureMatrix *m)
{
    static const Dialect DIALECTS[LIBRARY_COUNT] = {DIALECT_D3DX, DIALECT_CGLM, DIALECT_GLM};
    text_append(w->text, w->library == CGLM ? "\nglm_mat4_copy(" : "\nm = ");
    literal_write(w->text, value_of_matrix(m), MATRIX_WORLD, DIALECTS[w->library]);
    text_append(w->text, w->library == CGLM ? ", m);" : ";");
}

static bool has_builder(const Reading *reading)
{
    if (reading->kind == KIND_VIEW_PROJECTION)
        return !reading->lens.skewed && measure_is_about(reading->lens.w_scale, 1) &&
               isfinite(reading->lens.depths[1].near_plane.most);
    return reading->kind == KIND_PERSPECTIVE
               ? isfinite(reading->lens.depths[0].near_plane.most) || isfinite(reading->lens.depths[1].near_plane.most)
               : reading->kind != KIND_SHEAR;
}

static void write_library(const Reading *reading, Library library, Report *report)
{
    if (!has_builder(reading)) {
        Writer w = start(report, library, ": no builder makes this");
        write_entries(&w, &reading->matrix);
        return;
    }
    for (int i = 0; i < 2 && matrix_kind_is_projection(reading->kind); i++) {
        const DepthReading *depth = &reading->lens.depths[i];
        if (!SPELLINGS[library].depths[depth->range] || isinf(depth->near_plane.most) ||
            (i == 1 && depth->overshoot && isfinite(reading->lens.depths[0].near_plane.most)))
            continue;
        Writer w = start(report, library, i == 0 ? ", depth 0..1" : ", depth -1..1");
        write_projection(&w, reading, depth);
    }
    if (reading->kind < KIND_ORTHOGRAPHIC)
        return;
    bool is_view = reading->kind == KIND_RIGID && reading->pose.moves;
    Writer w = start(report, library, is_view || reading->kind == KIND_ORTHOGRAPHIC ? ", as a world matrix" : "");
    write_pose(&w, &reading->pose);
    if (is_view) { /* The hand that has the origin in front is the likelier, and it aims as near to it as it can. */
        Measure origin_z = reading->pose.translation.at[2];
        bool left_handed = measure_allows(origin_z, 0) ? library == D3DX : origin_z.value > 0;
        w = start(report, library, ", as a view matrix");
        write_look_at(&w, "m", &reading->viewpoint, left_handed,
                      fmax(fabs(origin_z.value), 1) * (left_handed ? 1 : -1));
    }
}

void describe_builders(const Reading *reading, Report *report)
{
    if (reading->kind == KIND_SINGULAR)
        return;
    report_add(report, LINE_HEADING, "To build it%s",
               reading->side == SIDE_COLUMN ? " (in memory, each printed column becomes four floats)" : "");
    for (Library library = D3DX; library < LIBRARY_COUNT; library++)
        write_library(reading, library, report);
}
