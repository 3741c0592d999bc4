/* glyphs.h: the few letters that props wear, as pen strokes, so that one alphabet serves meshes and textures. */
#pragma once
#include <d3dx9.h>

enum { TEXT_MAX_STROKES = 48 };

typedef struct Stroke {
    D3DXVECTOR2 from, to;
} Stroke;

/* The strokes of a short text that is one unit high and centred on the origin, with y up. Returns their number.
 * The alphabet is B D F L R U V X Y Z, the digits, + and -. */
int text_strokes(const char *text, Stroke strokes[TEXT_MAX_STROKES]);
