/* glyphs.h: a font at one size. Each letter is drawn into a texture the first time that it is needed. */
#pragma once
#include <d3dx9.h>
#include <stb_truetype.h>
#include <stdbool.h>

enum { MOST_FONT_PIXELS = 1024 };

typedef struct Glyph {
    IDirect3DTexture9 *page; /* white, with the letter's coverage as alpha; NULL for a blank */
    RECT area;               /* in the page */
    int left, top;           /* where the area goes, from the pen at the top of the line */
    int advance;
} Glyph;

typedef struct Glyphs Glyphs;

/* The built-in face that stands in for the one described. */
stbtt_fontinfo glyphs_face(const D3DXFONT_DESCA *description);

/* Returns the count of the outline's points, which the caller frees with stbtt_FreeShape. */
int glyphs_outline(const stbtt_fontinfo *face, int number, bool italic, stbtt_vertex **outline);

/* Moves `text` past one character. A byte that is not UTF-8 is taken for Latin-1, as old source files spell accents. */
uint32_t glyphs_take_character(const char **text);

/* Borrows the device. */
Glyphs *glyphs_create(IDirect3DDevice9 *device, const D3DXFONT_DESCA *description);
void glyphs_destroy(Glyphs *glyphs);

int glyphs_line_height(const Glyphs *glyphs);
Glyph glyphs_find(Glyphs *glyphs, uint32_t character);
