/* copy_draw.h: a copy onto a target, recorded as what it is: a rectangle with a texture and no other state. So the back
 * ends need nothing new for it, and the inspector can say where its pixels came from. */
#pragma once
#include "frame/frame.h"

typedef struct TexelCopy {
    Texels source;
    int face, level;
    PixelBox from, to; /* neither is empty */
    Filter filter;     /* POINT or LINEAR */
} TexelCopy;

enum { COPY_DRAW_BYTES = 1024 }; /* about what one adds to a Frame */

/* `pass` is in the Frame already. False if there is no memory. */
bool copy_draw_record(Frame *frame, const Pass *pass, const TexelCopy *copy);
