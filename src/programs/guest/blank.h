/* blank.h: if a program's first frames show nothing, says why, once. */
#pragma once
#include "host/screen.h"
#include "inspect/why.h"

/* All zero has seen no frame. */
typedef struct BlankWatch {
    bool finished;
    int blank_frames;
    WhyFinding reason;   /* for the last of them ... */
    bool has_silhouette; /* ... in which black shapes may stand against another colour */
} BlankWatch;

void blank_watch_frame(BlankWatch *watch, const DrawnFrame *drawn);

/* For when no more frames may come: reports on those so far, if there are any. */
void blank_watch_conclude(BlankWatch *watch);
