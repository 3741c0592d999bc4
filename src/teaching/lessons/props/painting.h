/* painting.h: rectangles and smooth lettering on a texture's texels, so that lessons need no image files. */
#pragma once
#include <d3dx9.h>

typedef struct Painting {
    D3DLOCKED_RECT texels; /* A8R8G8B8, with row 0 at the top */
    int width, height;
} Painting;

void paint_rectangle(const Painting *painting, int left, int top, int width, int height, D3DCOLOR color);

/* Centred on (x, y) and `height` texels high. glyphs.h has the alphabet. */
void paint_text(const Painting *painting, const char *text, float x, float y, float height, D3DCOLOR color);
