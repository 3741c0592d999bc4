/* trace.c: `southpaw trace`, for a vertex. trace_pixel.c has --pixel. */
#include <stdio.h>

#include "app/inspection.h"
#include "base/json.h"
#include "inspect/render_targets.h"
#include "inspect/trace.h"

/* One line of the table, and one member of the JSON. */
typedef struct Row {
    const char *key;
    int count; /* 1 is a plain number, and 0 means that the row does not apply */
    float numbers[4];
    const char *absence; /* NULL, or what the text says in place of the numbers */
} Row;

enum { MOST_ROWS = 16 };

/* It ends at the first row with no key. Both paths' tables have the same keys. */
typedef struct Table {
    Row rows[MOST_ROWS];
} Table;

static Row color_row(const char *key, Color color, int count)
{
    return (Row){key, count, {color.r, color.g, color.b, color.a}, NULL};
}

/* One side of the table. */
typedef struct Column {
    const char *heading;
    FramePath path;
    VertexTrace trace;
} Column;

static Row window_row(const Draw *draw, const Column *column)
{
    const float *screen = column->trace.places[SPACE_SCREEN];
    return (Row){"window",
                 column->trace.reaches[SPACE_SCREEN] ? 3 : 0,
                 {screen[0], trace_window_y(column->path.frame, draw, screen[1]), screen[2]},
                 NULL};
}

static Table vertex_table(const Draw *draw, const VertexTrace *trace)
{
    static const char *const keys[SPACE_COUNT] = {"object", "world", "view", "clip", "ndc", "pixel"};
    const TracedVertex *vertex = &trace->vertex;
    Table table = {0};
    Row *row = table.rows;
    for (Space space = 0; space < SPACE_COUNT; space++, row++) {
        *row = (Row){.key = keys[space], .count = trace->reaches[space] ? trace_component_count(space) : 0};
        memcpy(row->numbers, trace->places[space], sizeof row->numbers);
    }
    if (draw->skin) {
        const float *b = vertex->blend_weights;
        const int *j = vertex->blend_indices;
        *row++ = (Row){"weights", 4, {b[0], b[1], b[2], b[3]}, NULL};
        *row++ = (Row){"matrices", 4, {(float)j[0], (float)j[1], (float)j[2], (float)j[3]}, NULL};
    }
    if (draw->layout->normal.count)
        *row++ = (Row){"normal", 3, {vertex->view_normal.x, vertex->view_normal.y, vertex->view_normal.z}, NULL};
    *row++ = color_row("diffuse", vertex->diffuse, 4);
    *row++ = color_row("specular", vertex->specular, 4);
    *row = (Row){"fog", 1, {vertex->fog}, trace_why_no_fog(draw)};
    return table;
}

static Table light_table(const Draw *draw, const TracedLight *light)
{
    const char *no_specular = trace_why_no_specular(draw);
    return (Table){{{"to_light", 3, {light->to_light.x, light->to_light.y, light->to_light.z}, NULL},
                    {"distance", 1, {light->distance}, NULL},
                    {"attenuation", 1, {light->attenuation}, NULL},
                    {"spot", 1, {light->spot}, NULL},
                    {"n_dot_l", 1, {light->n_dot_l}, NULL},
                    {draw->lighting->highlight == HIGHLIGHT_PHONG ? "r_dot_e" : "n_dot_h",
                     no_specular ? 0 : 1,
                     {light->n_dot_h},
                     no_specular},
                    color_row("ambient", light->ambient, 3),
                    color_row("diffuse", light->diffuse, 3),
                    {"specular", 3, {light->specular.r, light->specular.g, light->specular.b}, no_specular}}};
}

/* ---- JSON */

static cJSON *table_json(Table table)
{
    cJSON *object = cJSON_CreateObject();
    for (const Row *row = table.rows; row->key; row++)
        cJSON_AddItemToObject(object, row->key,
                              row->count == 0   ? cJSON_CreateNull()
                              : row->count == 1 ? json_float(row->numbers[0])
                                                : json_floats(row->numbers, row->count));
    return object;
}

cJSON *inspection_lights_json(const Draw *draw, const TracedLight *lights, int count)
{
    cJSON *array = cJSON_CreateArray();
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(array, table_json(light_table(draw, &lights[i])));
    return array;
}

static cJSON *trace_json(const Draw *draw, const Column *column)
{
    const VertexTrace *trace = &column->trace;
    cJSON *object = table_json(vertex_table(draw, trace));
    cJSON_AddBoolToObject(object, "lit_per_pixel", draw->lighting->per_pixel);
    cJSON_AddItemToObject(object, "lights", inspection_lights_json(draw, trace->lights, trace->light_count));
    inspection_add_target(object, column->path.frame, draw->pass);
    const Row window = window_row(draw, column);
    if (column->path.notation == NOTATION_OPENGL)
        cJSON_AddItemToObject(object, window.key, window.count ? json_floats(window.numbers, 3) : cJSON_CreateNull());
    return object;
}

static void print_json(const Draw *draw, const Column *d3d, const Column *gl)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddItemToObject(root, "d3d", trace_json(draw, d3d));
    cJSON_AddItemToObject(root, "gl", gl->path.gl ? trace_json(draw, gl) : cJSON_CreateNull());
    json_print(root);
}

/* ---- Text */

enum { KEY_WIDTH = 12, NUMBER_WIDTH = 11 };

/* Returns how many characters short of a whole column it fell. */
static int print_numbers(const Row *row)
{
    int length = row->count ? 0 : printf("%*s", NUMBER_WIDTH, "-");
    for (int i = 0; i < row->count; i++) {
        const double value = (double)row->numbers[i];
        length += printf(fabs(value) < 1e5 ? "%*.4f" : "%*.3g", NUMBER_WIDTH, fabs(value) < 5e-5 ? 0.0 : value);
    }
    return 4 * NUMBER_WIDTH - length;
}

static void print_tables(Table first, const Table *second)
{
    for (size_t i = 0; first.rows[i].key; i++) {
        printf("%-*s", KEY_WIDTH, first.rows[i].key);
        if (first.rows[i].absence) {
            printf("%4s%s\n", "", first.rows[i].absence);
            continue;
        }
        const int gap = print_numbers(&first.rows[i]);
        if (second) {
            printf("%*s  |", gap, "");
            print_numbers(&second->rows[i]);
        }
        printf("\n");
    }
}

static void print_fate(const char *path, const VertexTrace *trace)
{
    if (trace && !trace->reaches[SPACE_NDC])
        printf("\nOn the %s path it is behind the eye, so it is never divided by w.\n", path);
    else if (trace && trace->outside != PLANE_COUNT)
        printf("\nOn the %s path it is outside the %s plane.\n", path, trace_plane_name(trace->outside));
}

static Table column_table(const Draw *draw, const Column *column)
{
    Table table = vertex_table(draw, &column->trace);
    if (column->path.notation == NOTATION_OPENGL)
        table.rows[SPACE_SCREEN] = window_row(draw, column);
    return table;
}

/* `second` may be NULL. */
static void print_columns(const Draw *draw, const Column *first, const Column *second)
{
    printf("%*s%*s", KEY_WIDTH, "", 4 * NUMBER_WIDTH, first->heading);
    if (second)
        printf("  |%*s", 4 * NUMBER_WIDTH, second->heading);
    printf("\n");
    Table beside = second ? column_table(draw, second) : (Table){0};
    print_tables(column_table(draw, first), second ? &beside : NULL);
    for (int i = 0; i < first->trace.light_count; i++) {
        printf("\nLight %u, in view space and before the material\n", draw->lighting->lights[i].number);
        beside = second ? light_table(draw, &second->trace.lights[i]) : beside;
        print_tables(light_table(draw, &first->trace.lights[i]), second ? &beside : NULL);
    }
    if (trace_lighting_remark(draw))
        printf("\n%s. For any other, give --pixel.\n", trace_lighting_remark(draw));
}

/* The subject's own notation leads. */
static void print_text(const Draw *draw, const Column *d3d, const Column *gl, Wording wording)
{
    if (wording.notation == NOTATION_OPENGL) {
        print_columns(draw, gl, wording.alone ? NULL : d3d);
        printf("\nIn the window y runs up%s, and pixel centres are at halves.\n",
               wording.alone ? "" : " (down for Direct3D)");
    } else {
        print_columns(draw, d3d, gl->path.gl && !wording.alone ? gl : NULL);
    }
    const RenderTargetName name = render_target_name(d3d->path.frame, draw->pass);
    if (render_target_count(d3d->path.frame) > 1)
        printf("\nThe draw goes to %s%s (%s).\n", pass_is_off_screen(draw->pass) ? "" : "the ", name.brief, name.kind);
    print_fate("CPU", &d3d->trace);
    print_fate("GL", gl->path.gl && wording_shows(wording, NOTATION_OPENGL) ? &gl->trace : NULL);
}

/* ---- The command */

static bool trace_one_vertex(Exhibit *exhibit, Problem *problem)
{
    const Options *options = exhibit->options;
    const Frame *frame = exhibit->take->frame;
    if (!inspection_check_draw(frame, options->draw, problem))
        return false;
    const Draw *draw = &frame->draws[options->draw];
    if (options->vertex < 0 || (uint32_t)options->vertex >= draw->vertices.count)
        return problem_refuse(problem, "no-such-vertex",
                              "draw %d has no vertex %d; give --vertex a number from 0 to %u", options->draw,
                              options->vertex, draw->vertices.count - 1);
    FramePath path;
    if (!inspection_draw(exhibit, &path, problem))
        return false;

    Column d3d = {"Direct3D, from the CPU path", .path = {frame, .gl = NULL}};
    Column gl = {path.gl ? "OpenGL, read back from the shader" : "OpenGL, restated from the CPU path", .path = path};
    d3d.trace = trace_vertex(d3d.path, (uint32_t)options->draw, (uint32_t)options->vertex);
    gl.trace = trace_vertex(gl.path, (uint32_t)options->draw, (uint32_t)options->vertex);
    if (options_have(options, OPTION_JSON))
        print_json(draw, &d3d, &gl);
    else
        print_text(draw, &d3d, &gl, (Wording){path.notation, exhibit->slide.layout.one_notation});
    return true;
}

static bool check_question(const Options *options, Problem *problem)
{
    const bool vertex = options_have(options, OPTION_VERTEX), pixel = options_have(options, OPTION_PIXEL);
    if (pixel && (vertex || options_have(options, OPTION_DRAW)))
        return problem_refuse(problem, "options-exclusive",
                              "--pixel does not go with --draw or --vertex; ask about one or the other");
    if (vertex && options_have(options, OPTION_RENDER_TARGET))
        return problem_refuse(problem, "options-exclusive",
                              "a draw has its own render target, so --render-target is for --pixel; leave it out");
    return vertex || pixel ||
           problem_refuse(problem, "option-missing",
                          "nothing is named to trace; give --draw N --vertex N, or --pixel X,Y");
}

Status command_trace(const Options *options, Problem *problem)
{
    if (!check_question(options, problem))
        return STATUS_REFUSED;
    Exhibit exhibit;
    const bool good = exhibit_open(&exhibit, options->arguments[0], options, problem) &&
                      (options_have(options, OPTION_PIXEL) ? trace_pixel : trace_one_vertex)(&exhibit, problem);
    exhibit_close(&exhibit);
    return good ? STATUS_DONE : STATUS_REFUSED;
}
