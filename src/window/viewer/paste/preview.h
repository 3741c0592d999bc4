/* preview.h: the pasted matrices as a Frame, so that everything that works on a lesson works on them. */
#pragma once
#include "viewer/paste/paste.h"
#include "viewer/paste/slots.h"

/* All zero is ready for use. */
typedef struct Preview {
    IDirect3DDevice9 *device;
    Studio *studio;
    LessonOutput output;
    int width, height;
    uint64_t slots_version, version;
} Preview;

/* Records again only if the slots or the size have changed. The frame is NULL if it cannot be recorded. */
PastedScene preview_record(Preview *preview, const Slots *slots, int width, int height);
void preview_free(Preview *preview);
