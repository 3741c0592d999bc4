/* notes.c: filling in a LessonOutput. */
#include "lessons/props/notes.h"

#include "lessons/props/require.h"

#include <stdarg.h>
#include <stdio.h>

/* Formats the arguments that follow `format` into an array. */
#define FORMAT_INTO(array, format)                                                                                     \
    do {                                                                                                               \
        va_list arguments;                                                                                             \
        va_start(arguments, format);                                                                                   \
        vsnprintf(array, sizeof(array), format, arguments);                                                            \
        va_end(arguments);                                                                                             \
    } while (0)

static LessonLabel *add_label(LessonOutput *output, LessonLabel label)
{
    REQUIRE_ROOM(output->label_count, LESSON_MAX_LABELS, "labels");
    output->labels[output->label_count] = label;
    return &output->labels[output->label_count++];
}

void note_label(Studio *studio, D3DXVECTOR3 point, D3DCOLOR color, const char *format, ...)
{
    LessonLabel *label = add_label(
        studio->output, (LessonLabel){.color = color, .in_world = true, .world = xyz_point(point, &studio->parent)});
    D3DXVECTOR3 pixel;
    if (studio_project(studio, point, &pixel)) {
        label->in_picture = true;
        label->pixel[0] = pixel.x;
        label->pixel[1] = pixel.y;
    }
    FORMAT_INTO(label->text, format);
}

void note_caption(Studio *studio, float x, float y, D3DCOLOR color, const char *format, ...)
{
    LessonLabel *label = add_label(studio->output, (LessonLabel){.color = color, .in_picture = true, .pixel = {x, y}});
    FORMAT_INTO(label->text, format);
}

void note_readout(Studio *studio, const char *name, const char *format, ...)
{
    REQUIRE_ROOM(studio->output->readout_count, LESSON_MAX_READOUTS, "readouts");
    LessonReadout *readout = &studio->output->readouts[studio->output->readout_count++];
    snprintf(readout->name, sizeof readout->name, "%s", name);
    FORMAT_INTO(readout->text, format);
}

/* What would print as -0.00 prints as 0.00. */
static double tidy(float value)
{
    return fabsf(value) < 0.005f ? 0 : value;
}

void note_vector(Studio *studio, const char *name, D3DXVECTOR3 v)
{
    note_readout(studio, name, "%5.2f %5.2f %5.2f", tidy(v.x), tidy(v.y), tidy(v.z));
}

void note_four(Studio *studio, const char *name, float x, float y, float z, float w)
{
    note_readout(studio, name, "%5.2f %5.2f %5.2f %5.2f", tidy(x), tidy(y), tidy(z), tidy(w));
}

void note_subject(Studio *studio, const char *name)
{
    LessonOutput *output = studio->output;
    if (!studio->input->count_draws)
        return;
    REQUIRE_ROOM(output->part_count, LESSON_MAX_PARTS, "parts");
    output->parts[output->part_count++] = (LessonPart){studio->input->count_draws(studio->device), name};
}

UINT studio_draw_count(const Studio *studio)
{
    return studio->input->count_draws ? studio->input->count_draws(studio->device) : 0;
}

void note_world_axes(Studio *studio, UINT first_draw)
{
    studio->output->first_axes_draw = first_draw;
    studio->output->axes_draw_count = studio_draw_count(studio) - first_draw;
}

void note_guides(Studio *studio)
{
    note_subject(studio, NULL);
}

void note_notice(Studio *studio, const char *format, ...)
{
    FORMAT_INTO(studio->output->notice, format);
}

void note_mistake(Studio *studio, const char *name)
{
    REQUIRE_ROOM(studio->output->mistake_count, LESSON_MAX_MISTAKES, "mistakes");
    studio->output->mistakes[studio->output->mistake_count++] = name;
}

bool note_frustum(Studio *studio, float near_z, float far_z)
{
    const D3DXMATRIX projection = studio_transform(studio, D3DTS_PROJECTION);
    if (!isfinite(projection._11 * projection._22 * projection._33)) {
        note_notice(studio, "Two opposite planes of the frustum coincide, so the projection divides by zero.");
        return false;
    }
    if (far_z < near_z)
        note_notice(studio, "The far plane is nearer than the near plane, so depth runs backwards and the farthest "
                            "surface wins.");
    return true;
}

void note_line(Studio *studio, D3DXVECTOR3 from, D3DXVECTOR3 to, D3DCOLOR color)
{
    REQUIRE_ROOM(studio->output->line_count, LESSON_MAX_LINES, "lines");
    studio->output->lines[studio->output->line_count++] =
        (LessonLine){xyz_point(from, &studio->parent), xyz_point(to, &studio->parent), color};
}

void note_handle(Studio *studio, const char *name, D3DXVECTOR3 point, const int parameters[3])
{
    REQUIRE_ROOM(studio->output->handle_count, LESSON_MAX_HANDLES, "handles");
    LessonHandle *handle = &studio->output->handles[studio->output->handle_count++];
    *handle = (LessonHandle){.point = point, .parameters = {parameters[0], parameters[1], parameters[2]}};
    snprintf(handle->name, sizeof handle->name, "%s", name);

    const D3DVIEWPORT9 port = studio_viewport(studio);
    const D3DXMATRIX view = studio_transform(studio, D3DTS_VIEW);
    const D3DXMATRIX projection = studio_transform(studio, D3DTS_PROJECTION);
    D3DXMATRIX viewport, *m = &handle->to_pixels;
    D3DXMatrixScaling(&viewport, (float)port.Width / 2, -(float)port.Height / 2, 1);
    viewport._41 = (float)port.X + viewport._11;
    viewport._42 = (float)port.Y - viewport._22;
    D3DXMatrixMultiply(m, &studio->parent, &view);
    D3DXMatrixMultiply(m, m, &projection);
    D3DXMatrixMultiply(m, m, &viewport);
}

void note_turning(Studio *studio, int parameter)
{
    studio->output->turns = true;
    studio->output->turned_parameter = parameter;
}

LessonPlot *note_plot(Studio *studio, const char *title, PlotAxis x, PlotAxis y)
{
    REQUIRE_ROOM(studio->output->plot_count, LESSON_MAX_PLOTS, "plots");
    LessonPlot *plot = &studio->output->plots[studio->output->plot_count++];
    *plot = (LessonPlot){.title = title, .x = x, .y = y};
    return plot;
}

void note_curve(Studio *studio, LessonPlot *plot, const char *name, bool in_use, CurveFunction *curve, int variant)
{
    REQUIRE_ROOM(plot->curve_count, PLOT_MAX_CURVES, "curves in one plot");
    PlotCurve *added = &plot->curves[plot->curve_count++];
    added->name = name;
    added->in_use = in_use;
    for (int i = 0; i < PLOT_SAMPLES; i++)
        added->y[i] = curve(studio->values, variant, plot_sample_x(plot, i));
}
