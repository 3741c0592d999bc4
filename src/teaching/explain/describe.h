/* describe.h: an analysis in plain words. Each function adds lines to the report. */
#pragma once
#include "explain/analysis.h"
#include "explain/report.h"

/* Everything: the summary, the numbers as they were read, each reading, the slips and the calls. */
void describe(const Analysis *analysis, Report *report);

/* What the matrix is, in a few words: "a right-handed perspective projection". */
void describe_briefly(const Analysis *analysis, Text *text);

/* The usual mistakes that these numbers point to (slips.c). */
void describe_slips(const Analysis *analysis, Report *report);
/* Only that which spoilt a projection, if one did. */
void describe_change(const Analysis *analysis, Report *report);

/* The D3DX, cglm and GLM calls that would build the matrix (builders.c). */
void describe_builders(const Reading *reading, Report *report);
