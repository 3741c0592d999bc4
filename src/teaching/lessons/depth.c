/* depth.c: depth goes as 1 / distance, so nearly all of its precision is spent just beyond the near plane. */
#include "lessons/props/props.h"

enum { BITS_16, BITS_24, FLOAT_32, FLOAT_REMAPPED };
static const ParameterChoice formats[] = {{"16 bits", NULL}, {"24 bits", NULL}, {"float", NULL}};

enum { FORMAT, REVERSED, GAP, NEAR_Z, FAR_Z, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [FORMAT] = CHOICE("format", BITS_16, BITS_16, formats, "What the depth buffer stores", .control = true),
    [REVERSED] = TOGGLE("reversed", 0, "Reverse-Z: 1 at the near plane and 0 at the far", .control = true),
    [GAP] =
        NUMBER("gap", 0.1f, 0.001f, 1, "From each poster to its wall", POSITIVE, .control = true, .logarithmic = true),
    [NEAR_Z] = NUMBER("near_z", 0.1f, 0.001f, 8, "The distance of the near plane", POSITIVE, .logarithmic = true,
                      .title = "Near"),
    [FAR_Z] = NUMBER("far_z", 1000, 100, 100000, "The distance of the far plane", POSITIVE, .logarithmic = true,
                     .title = "Far"),
};

static const float distances[] = {10, 30, 50, 80};

static D3DFORMAT depth_format(const float *values)
{
    return (D3DFORMAT[]){D3DFMT_D16, D3DFMT_D24S8, D3DFMT_D32F_LOCKABLE}[(int)values[FORMAT]];
}

static void standard_z(const float *values, IDirect3DDevice9 *device, float fov, float aspect)
{
    float near_z = values[NEAR_Z];
    float far_z = values[FAR_Z];
    D3DXMATRIX p;
    D3DXMatrixPerspectiveFovLH(&p, fov, aspect, near_z, far_z);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, &p);
}

static void reverse_z(const float *values, IDirect3DDevice9 *device, float fov, float aspect)
{
    /* Swap the planes, clear to 0, keep the greater. */
    float near_z = values[NEAR_Z];
    float far_z = values[FAR_Z];
    D3DXMATRIX p;
    D3DXMatrixPerspectiveFovLH(&p, fov, aspect, far_z, near_z);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, &p);
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_ZBUFFER, 0, 0.0f, 0);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ZFUNC, D3DCMP_GREATEREQUAL);
}

/* z / w = f (d - n) / (d (f - n)), or for reverse-Z one minus that. */
static double depth_at(const float *values, double distance)
{
    const double n = values[NEAR_Z], f = values[FAR_Z];
    return values[REVERSED] != 0 ? n * (f - distance) / (distance * (f - n))
                                 : f * (distance - n) / (distance * (f - n));
}

static float depth_curve(const float *values, int remapped, float distance)
{
    return (float)(remapped ? 2 * depth_at(values, distance) - 1 : depth_at(values, distance));
}

/* The spacing of floats near x. */
static double float_step(double x)
{
    return ldexp(1, ilogb(fmax(fabs(x), 1e-30)) - 23);
}

/* How far apart two surfaces must be to get different depths: one step of the format, over depth's slope. */
static float resolution_curve(const float *values, int format, float distance)
{
    const double n = values[NEAR_Z], f = values[FAR_Z], depth = depth_at(values, distance);
    const double steps[] = {
        [BITS_16] = 1 / 65535.0,
        [BITS_24] = 1 / 16777215.0,
        [FLOAT_32] = float_step(depth),
        [FLOAT_REMAPPED] = fmax(float_step(depth), float_step(2 * depth - 1) / 2),
    };
    return (float)(steps[format] * distance * distance * fabs(f - n) / (n * f));
}

/* OpenGL takes depth through -1..1 on its way to the buffer, which shows only in a float's step. */
static int format_on(const float *values, LabelPath path)
{
    return path == LABEL_ON_GL && values[FORMAT] == FLOAT_32 ? FLOAT_REMAPPED : (int)values[FORMAT];
}

static void plot(Studio *studio)
{
    const float *values = studio->values;
    const PlotAxis distance = {"distance", fminf(values[NEAR_Z], values[FAR_Z]), fmaxf(values[NEAR_Z], values[FAR_Z]),
                               true};
    LessonPlot *depths = note_plot(studio, "Depth", distance, (PlotAxis){"z / w", -1, 1, false});
    note_curve(studio, depths, "0..1", true, depth_curve, false);
    note_curve(studio, depths, "−1..1", false, depth_curve, true);

    static const char *const names[] = {"16", "24", "float", "via −1..1"};
    LessonPlot *steps = note_plot(studio, "One step", distance, (PlotAxis){"gap", 1e-8f, 1e2f, true});
    for (int format = 0; format < COUNT_OF(names); format++)
        note_curve(studio, steps, names[format],
                   format == format_on(values, LABEL_ON_CPU) || format == format_on(values, LABEL_ON_GL),
                   resolution_curve, format);
    depths->marker_name = steps->marker_name = "farthest poster";
    depths->marker_x = steps->marker_x = distances[COUNT_OF(distances) - 1];
}

static void paint_poster(const Painting *painting)
{
    paint_rectangle(painting, 0, 0, painting->width, painting->height, GOLD);
    paint_text(painting, "F", 0.5f * (float)painting->width, 0.5f * (float)painting->height,
               0.55f * (float)painting->height, BACKDROP);
}

/* A board that leans away along the line of sight, scaled by its distance so that all four look alike. */
static void draw_board(Studio *studio, D3DXVECTOR3 centre, D3DXVECTOR3 sight, float half_size, D3DCOLOR color)
{
    const D3DXVECTOR3 right = xyz_scale(xyz_step(xyz(1, 0, 0), 0.25f, sight), half_size);
    const D3DXVECTOR3 down = xyz_scale(xyz_step(xyz(0, -1, 0), 0.1f, sight), half_size);
    sketch_quad(studio_sketch(studio, color), xyz_sub(centre, xyz_add(right, down)), xyz_scale(right, 2),
                xyz_scale(down, 2));
    studio_draw_unlit(studio);
}

static void draw_poster(Studio *studio, int index)
{
    const float *values = studio->values, distance = distances[index];
    const bool one_row = studio_aspect(studio) > 1.9f;
    const float size = one_row ? 0.088f * fminf(studio_aspect(studio), 3) : 0.155f;
    const D3DXVECTOR3 sight = one_row ? xyz(2.2f * size * ((float)index - 1.5f), -0.02f, 1)
                                      : xyz(index % 2 ? 0.19f : -0.19f, index / 2 ? -0.22f : 0.17f, 1);
    note_subject(studio, "a poster");
    studio_bind(studio, studio_texture(studio, paint_poster, 128, 128));
    draw_board(studio, xyz_scale(sight, distance), sight, 0.8f * size * distance, WHITE);
    studio_bind(studio, NULL);
    note_subject(studio, "a wall");
    /* The wall comes second, so it wins wherever the two depths are stored alike. */
    draw_board(studio, xyz_add(xyz_scale(sight, distance), xyz(0, 0, values[GAP])), sight, size * distance, 0xFF3B6FD4);

    if ((distance - values[NEAR_Z]) * (distance - values[FAR_Z]) >= 0) /* it is clipped, and has no depth */
        return;
    for (LabelPath path = LABEL_ON_CPU; path <= LABEL_ON_GL; path++) {
        const float step = resolution_curve(values, format_on(values, path), distance);
        note_label(studio, xyz_scale(xyz_add(sight, xyz(0, 1.2f * size, 0)), distance),
                   step > values[GAP] ? PINK : WHITE, "%g: step %.2g", distance, step);
        studio->output->labels[studio->output->label_count - 1].path = path;
    }
    if (values[GAP] < 16 * resolution_curve(values, FLOAT_REMAPPED, distance) ||
        values[GAP] < 2 * resolution_curve(values, (int)values[FORMAT], distance))
        studio->output->disagreement =
            "Which surface wins a fight is decided by rounding, so it is up to the hardware.";
}

static void draw(Studio *studio)
{
    studio->output->one_sample = true;
    const float *values = studio->values;
    studio_letterbox(studio, 0.95f);
    if (values[REVERSED] != 0)
        SHOW(studio, reverse_z)(values, studio->device, D3DX_PI / 4, studio_aspect(studio));
    else
        SHOW(studio, standard_z)(values, studio->device, D3DX_PI / 4, studio_aspect(studio));
    for (int i = 0; i < COUNT_OF(distances); i++)
        draw_poster(studio, i);
    studio->output->last_digit = 0.0001f; /* of the gap and the near plane */
    if (!note_frustum(studio, values[NEAR_Z], values[FAR_Z]))
        return;
    plot(studio);
    if (studio->output->notice[0])
        return;
    if (values[REVERSED] != 0 && values[FORMAT] == FLOAT_32)
        note_notice(studio, "Floats crowd near 0, where reverse-Z puts the distance. OpenGL's −1..1 moves that to −1 "
                            "and loses the gain: compare the two paths at a small near plane.");
    else if (values[REVERSED] != 0)
        note_notice(studio, "Whole-number depths are evenly spaced, so reversing them gains nothing.");
}

const Lesson lesson_depth = {
    .name = "depth",
    .title = "Depth and z-fighting",
    .idea =
        "Posters 10 to 80 away each hang the same gap in front of a wall. Depth goes as 1 / distance, so half of all "
        "depth values lie within twice the near distance, and far away one step of depth is wider than the gap.",
    .tries = {"Try to cure the stripes with the far plane. Then try the near plane.",
              "At near 0.001, compare 24 bits, float, and float reversed."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .panels = {.matrix = D3DTS_PROJECTION, .no_legend = true},
    .depth_format = depth_format,
    .draw = draw,
};
