/* Builds the JSON. What is not finite becomes null. */
#include "explain/answer_json.h"

#include "base/array.h"
#include "explain/describe.h"

#include <math.h>

/* A program may compute further with these, so they keep two digits more than the text shows. */
static cJSON *number_json(Measure number)
{
    return cJSON_CreateNumber(measure_simplest((Measure){number.value, number.error / 200}));
}

static cJSON *numbers_json(const Measure *numbers, int count)
{
    cJSON *array = cJSON_CreateArray();
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(array, number_json(numbers[i]));
    return array;
}

static void add_number(cJSON *object, const char *key, Measure number)
{
    cJSON_AddItemToObject(object, key, number_json(number));
}

static void add_vector(cJSON *object, const char *key, MeasureVector vector, int dimensions)
{
    cJSON_AddItemToObject(object, key, numbers_json(vector.at, dimensions));
}

static void add_distance(cJSON *object, const char *key, const char *bounds_key, Distance distance)
{
    double slack = fmin(distance.measure.value - distance.least, distance.most - distance.measure.value);
    const Measure bounds[] = {{distance.least, isfinite(slack) ? slack : distance.least}, {distance.most, slack}};
    add_number(object, key, isinf(distance.most) ? measure_exact(INFINITY) : distance.measure);
    cJSON_AddItemToObject(object, bounds_key, numbers_json(bounds, 2));
}

static void add_warnings(cJSON *object, const Report *report)
{
    cJSON *warnings = cJSON_AddArrayToObject(object, "warnings"), *slips = cJSON_AddArrayToObject(object, "slips");
    for (size_t i = 0; i < arrlenu(report->lines); i++) {
        if (report->lines[i].style == LINE_WARNING)
            cJSON_AddItemToArray(warnings, cJSON_CreateString(text_string(&report->lines[i].text)));
        if (report->lines[i].slip)
            cJSON_AddItemToArray(slips, cJSON_CreateString(report->lines[i].slip));
    }
}

static void add_lens(cJSON *object, const Reading *reading, const DepthReading *depth)
{
    const Lens *lens = &reading->lens;
    cJSON_AddStringToObject(object, "handedness", depth->left_handed ? "left" : "right");
    cJSON_AddStringToObject(object, "depth", clip_depth_name(depth->range));
    cJSON_AddBoolToObject(object, "reversed", depth->reversed);
    add_distance(object, "near", "near_bounds", depth->near_plane);
    add_distance(object, "far", "far_bounds", depth->far_plane);
    if (reading->kind != KIND_ORTHOGRAPHIC) {
        add_number(object, "fov_y_degrees", lens->fov_y);
        add_number(object, "fov_x_degrees", lens->fov_x);
    }
    add_number(object, "aspect", lens->aspect);
    add_number(object, "left", lens->left);
    add_number(object, "right", lens->right);
    add_number(object, "bottom", lens->bottom);
    add_number(object, "top", lens->top);
    cJSON_AddBoolToObject(object, "off_centre", lens->off_centre);
    cJSON_AddBoolToObject(object, "x_flipped", lens->x_scale.value < 0);
    cJSON_AddBoolToObject(object, "y_flipped", lens->y_scale.value < 0);
}

static void add_pose(cJSON *object, const Reading *reading, int dimensions)
{
    const Pose *pose = &reading->pose;
    add_number(object, "determinant", pose->determinant);
    if (reading->kind == KIND_SHEAR)
        return;
    add_vector(object, "scale", pose->scale, dimensions);
    add_number(object, "angle_degrees", pose->angle);
    if (dimensions == 3)
        add_vector(object, "axis", pose->axis, 3);
}

static void add_intrinsics(cJSON *object, const MeasureMatrix *m)
{
    add_number(object, "fx", m->at[0][0]);
    add_number(object, "fy", m->at[1][1]);
    add_number(object, "cx", m->at[3][0]);
    add_number(object, "cy", m->at[3][1]);
    add_number(object, "skew", m->at[1][0]);
}

static cJSON *reading_json(const Reading *reading, const DepthReading *depth, int dimensions)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "vectors", vector_side_name(reading->side));
    if (depth)
        add_lens(object, reading, depth);
    if (reading->kind >= KIND_ORTHOGRAPHIC || reading->kind == KIND_SINGULAR)
        add_vector(object, "translation", measure_row(&reading->matrix, 3), dimensions);
    if (reading->kind >= KIND_ORTHOGRAPHIC)
        add_pose(object, reading, dimensions);
    if (dimensions == 2 && reading_may_be_intrinsics(reading))
        add_intrinsics(object, &reading->matrix);
    if (dimensions == 3 && (reading->kind == KIND_RIGID || reading->kind == KIND_VIEW_PROJECTION)) {
        add_vector(object, "eye", reading->viewpoint.eye, 3);
        add_vector(object, "forward", reading->viewpoint.forward, 3);
        add_vector(object, "up", reading->viewpoint.up, 3);
    }
    return object;
}

cJSON *analysis_json(const Analysis *analysis)
{
    const Grid *grid = &analysis->grid;
    cJSON *object = cJSON_CreateObject(), *numbers = cJSON_AddArrayToObject(object, "numbers");
    for (int i = 0; i < grid->rows * grid->columns; i++)
        cJSON_AddItemToArray(numbers, cJSON_CreateNumber(grid->numbers[i].value));
    cJSON_AddNumberToObject(object, "rows", grid->rows);
    cJSON_AddNumberToObject(object, "columns", grid->columns);
    cJSON_AddStringToObject(object, "kind", matrix_kind_name(analysis->kind));
    if (analysis->change) {
        double original[16];
        analysis_original_numbers(analysis, original);
        cJSON_AddItemToObject(object, analysis->kind == KIND_INVERSE ? "inverse" : "meant",
                              cJSON_CreateDoubleArray(original, 16));
    }

    cJSON *readings = cJSON_AddArrayToObject(object, "readings");
    for (const Reading *r = analysis->readings; r < analysis->readings + analysis->reading_count; r++) {
        for (int i = 0; i < r->lens.depth_count; i++)
            if (isfinite(r->lens.depths[i].near_plane.least))
                cJSON_AddItemToArray(readings, reading_json(r, &r->lens.depths[i], 3));
        if (!r->lens.depth_count)
            cJSON_AddItemToArray(readings, reading_json(r, NULL, analysis->kind == KIND_2D ? 2 : 3));
    }
    Report report = {0};
    describe(analysis, &report);
    add_warnings(object, &report);
    report_free(&report);
    return object;
}

cJSON *journey_json(const Chain *chain, const Journey *journey, const Report *report)
{
    static const char *const SPACES[] = {"object", "world", "view", "clip"};
    cJSON *object = cJSON_CreateObject(), *matrices = cJSON_AddArrayToObject(object, "matrices");
    for (int i = 0; i < MATRIX_ROLE_COUNT; i++)
        cJSON_AddItemToArray(matrices, analysis_json(&chain->slots[i]));
    cJSON_AddStringToObject(object, "vectors", vector_side_name(journey->side));
    cJSON *point = cJSON_AddObjectToObject(object, "point"), *fates = cJSON_AddObjectToObject(object, "fate");
    for (int i = 0; i <= MATRIX_ROLE_COUNT; i++)
        cJSON_AddItemToObject(point, SPACES[i], numbers_json(journey->spaces[i], 4));
    for (ClipDepth range = DEPTH_ZERO_TO_ONE; range <= DEPTH_MINUS_ONE_TO_ONE; range++)
        if (!chain->program || chain->program->clip.range == range)
            cJSON_AddStringToObject(fates, clip_depth_name(range), point_fate_name(journey->fates[range]));
    add_warnings(object, report);
    return object;
}

cJSON *porting_json(Porting porting, Value result, const Report *report)
{
    Value memory = value_in_memory(result, porting.quantity, porting.to);
    cJSON *object = cJSON_CreateObject();
    cJSON *numbers = cJSON_AddArrayToObject(object, "numbers");
    for (int i = 0; i < quantity_size(porting.quantity); i++) /* with no minus zero, and no dust from the doubles */
        cJSON_AddItemToArray(numbers, number_json((Measure){memory.at[i], 1e-12 * fabs(memory.at[i])}));
    WindingChange winding = porting_winding(porting);
    cJSON_AddItemToObject(object, "reverse_winding",
                          winding == WINDING_DEPENDS ? cJSON_CreateNull()
                                                     : cJSON_CreateBool(winding == WINDING_REVERSE));
    add_warnings(object, report);
    return object;
}
