/* exporting.h: the viewer while it makes a figure. The figure then takes the panels' place. */
#pragma once
#include "viewer/state.h"

typedef enum ExportKind { EXPORT_STILL, EXPORT_CLOCK, EXPORT_MORPH, EXPORT_SWEEP } ExportKind;

/* Of what the window shows, into the current folder. A sweep is of viewer->last_moved. */
void exporting_start(Viewer *viewer, ExportKind kind);

/* In place of drawing the panels. With the last step the file is written and announced. */
void exporting_step(Viewer *viewer);

/* Writes nothing. */
void exporting_stop(Viewer *viewer);

/* A step with nothing round the figure, for a viewer without a display. */
bool exporting_step_unseen(Viewer *viewer, Problem *problem);
