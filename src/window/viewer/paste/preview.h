/* preview.h: the pasted matrices as a Frame, so that everything that works on a lesson works on them. */
#pragma once
#include "viewer/paste/paste.h"
#include "viewer/paste/slots.h"

/* All zero is ready for use. */
typedef struct Preview {
    IDirect3DDevice9 *device;
    Studio *studio;
    Take take;
} Preview;

const Take *preview_record(Preview *preview, const Slots *slots, MistakeSet mistakes, PlayerView view,
                           Problem *problem);
void preview_free(Preview *preview);
