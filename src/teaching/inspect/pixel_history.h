/* pixel_history.h: everything that happened to one pixel, and the edges that pass near it. */
#pragma once
#include "inspect/survey.h"

enum { HISTORY_REACH = 6 }; /* outlines are found this many pixels each way */

typedef struct HistoryEntry {
    PixelEvent event; /* its command and primitive are those of the inspected frame */
    bool culled;      /* it covered the pixel, but faced the wrong way; the event's own fate then means nothing */
} HistoryEntry;

/* What is left of a primitive after clipping, in pixels. */
typedef struct Outline {
    uint32_t draw, primitive;
    bool culled;
    int corner_count;
    Vec3 corners[MOST_CLIPPED_CORNERS];
} Outline;

/* All zero is empty. The arrays are base/array.h's. */
typedef struct PixelHistory {
    const Pass *pass; /* for the caller to set: one onto the target that the pixel is in */
    int x, y;
    HistoryEntry *entries; /* in the order in which they happened */
    Outline *outlines;     /* those of the entries, and of others nearby unless there are too many to tell apart */

    Frame excerpt; /* working memory */
    PixelEvent *events;
} PixelHistory;

/* Runs the CPU path's rasterizer, on the surveyed path's vertices, for a pixel of the target. */
void pixel_history_find(PixelHistory *history, const Survey *survey, CpuRenderer *cpu, int x, int y);
/* An empty history of the pixel. */
void pixel_history_start(PixelHistory *history, int x, int y);
void pixel_history_free(PixelHistory *history);

/* Its row as OpenGL counts them, from the bottom. */
static inline int pixel_history_window_row(const Frame *frame, const PixelHistory *history)
{
    return pass_target(frame, history->pass).height - 1 - history->y;
}

/* Whether the history ends in the colour that the path really drew, as nearly as `compare` asks. If not, say this. */
bool pixel_history_explains(const PixelHistory *history, Argb drawn);
#define HISTORY_MISMATCH                                                                                               \
    "The list has the CPU path's rasterizer on the shader's vertices, and ends in another colour than OpenGL drew: "   \
    "the sample lies on an edge, or the fragment shader differs."

/* "cleared", "written", "culled", "scissored", or "failed alpha test", and likewise stencil and depth. */
const char *history_entry_result(const HistoryEntry *entry);

typedef struct DepthText {
    char text[16];
} DepthText;

/* With digits enough to tell apart two depths that a 24-bit or a reversed float buffer can. */
DepthText history_depth_text(float depth);

/* Whether the z-buffer could not tell the entry's depth from the stored one, so that the comparison's = decided. */
bool history_entry_ties(const Frame *frame, const HistoryEntry *entry);

/* Appends a sentence if the entry's depth does not by itself explain its result: after a tie, or with the test off. */
bool history_explain_depth(const Frame *frame, const PixelHistory *history, size_t entry, Text *sentence);

/* Appends lines of numbers, each after `indent` spaces, if the event's draw is lit per pixel. */
void history_describe_lighting(const Draw *draw, const PixelEvent *event, Notation notation, int indent, Text *text);

static inline bool history_entry_writes(const HistoryEntry *entry)
{
    return entry->event.command.kind == COMMAND_CLEAR || (!entry->culled && entry->event.fate == FRAGMENT_WRITTEN);
}
