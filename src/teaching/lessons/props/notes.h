/* notes.h: what a lesson says beside its picture. Each call adds to the studio's LessonOutput. */
#pragma once
#include "lessons/props/studio.h"

#define NOTE_FORMAT(position) __attribute__((format(printf, position, (position) + 1)))

/* Text at a point in the parent space, under the present camera; and text at a pixel. */
void note_label(Studio *studio, D3DXVECTOR3 point, D3DCOLOR color, const char *format, ...) NOTE_FORMAT(4);
void note_caption(Studio *studio, float x, float y, D3DCOLOR color, const char *format, ...) NOTE_FORMAT(5);

void note_readout(Studio *studio, const char *name, const char *format, ...) NOTE_FORMAT(3);
void note_vector(Studio *studio, const char *name, D3DXVECTOR3 v);
void note_four(Studio *studio, const char *name, float x, float y, float z, float w);

/* For marking: the draws from here on are this piece of the subject, or are scenery, ghosts and guides. */
void note_subject(Studio *studio, const char *name);
void note_guides(Studio *studio);

/* The draws since studio_draw_count gave `first_draw` are the world's axes. */
UINT studio_draw_count(const Studio *studio);
void note_world_axes(Studio *studio, UINT first_draw);

void note_notice(Studio *studio, const char *format, ...) NOTE_FORMAT(2);

/* For the projection that is set, made from typed planes: says if they are swapped, or enclose nothing. In that last
 * case the result is false, and there are no numbers to show. */
bool note_frustum(Studio *studio, float near_z, float far_z);

void note_line(Studio *studio, D3DXVECTOR3 from, D3DXVECTOR3 to, D3DCOLOR color);

/* Lets the mouse drag a point in the parent space, under the present camera. Each of its coordinates is the parameter
 * with that index, or for -1 is fixed; at least two must be parameters. */
void note_handle(Studio *studio, const char *name, D3DXVECTOR3 point, const int parameters[3]);

/* For a lesson that places its own camera: a drag across the picture changes the angle that turns it to the right. */
void note_turning(Studio *studio, int parameter);

/* Has the GL path make a mistake, named as `southpaw list` names it. */
void note_mistake(Studio *studio, const char *name);

LessonPlot *note_plot(Studio *studio, const char *title, PlotAxis x, PlotAxis y);

/* Samples curve(values, variant, x) along the plot. */
typedef float CurveFunction(const float *values, int variant, float x);
void note_curve(Studio *studio, LessonPlot *plot, const char *name, bool in_use, CurveFunction *curve, int variant);
