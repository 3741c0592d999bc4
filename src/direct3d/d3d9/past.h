/* past.h: what the inspector needs of earlier frames. It draws a frozen frame anew, on either path, and that frame may
 * read a target that was drawn long before.
 *
 * So the device keeps the few Frames that made what its targets now hold, and each path can make its own texels from
 * them. A target that is fed back for longer than that has no such recipe. Its pixels are read from the device's own
 * path just before a frame that will be inspected, and both paths start from those. A depth surface cannot be written,
 * so it then starts at 1. */
#pragma once
#include <d3d9.h>

#include "frame/frame.h"

enum { PAST_FRAMES = 8, LONGEST_LINEAGE = 4 };

/* The Frames that a surface's pixels came from: a bit for each of the kept ones, and two more. */
typedef uint16_t Lineage;
enum { LINEAGE_THIS_FRAME = 1 << PAST_FRAMES, LINEAGE_LOST = 2 << PAST_FRAMES };

/* All zero is empty. */
typedef struct Past {
    bool is_watching; /* the device can be inspected, and has had a surface off screen */
    Frame frames[PAST_FRAMES];
    uint64_t ended[PAST_FRAMES]; /* when each was; 0 for one that is not in use */
    uint64_t now;

    Pass *lost;     /* onto each target whose lineage was lost when this Frame began; an array of base/array.h */
    Frame snapshot; /* holds those, and once it is taken, copies their pixels onto them */
} Past;

void past_begin_to_watch(IDirect3DDevice9 *device);
void past_forget(Past *past);
void past_free(Past *past);

/* For each command that is recorded. The last is for a copy or a colour clear; `source` may be NULL. */
void past_note_draw(IDirect3DDevice9 *device);
void past_note_depth_clear(IDirect3DDevice9 *device, const Clear *clear);
void past_note_write(IDirect3DSurface9 *target, PixelBox box, const IDirect3DSurface9 *source);

/* Before any of the Frame's commands run: gives it its `earlier`. */
void past_prepare_frame(IDirect3DDevice9 *device);

/* Once they all have: if it is needed, exchanges the Frame for another, which the device must then empty. */
void past_keep_frame(IDirect3DDevice9 *device);
