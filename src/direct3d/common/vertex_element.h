/* vertex_element.h: the elements of a vertex declaration: their types, and the FVF that says the same. */
#pragma once
#include <d3d9types.h>
#include <stdbool.h>

#include "base/vector.h"

enum { ELEMENTS_END = 0xFF }; /* the stream of D3DDECL_END() */

/* Both are 0 for what is no type. */
unsigned element_bytes(BYTE type);
unsigned element_components(BYTE type);

/* The components that the type lacks are those of (0, 0, 0, 1). A D3DCOLOR is red, green, blue and alpha. */
Vec4 element_read(BYTE type, const uint8_t *bytes);

/* Without the end. It stops at MAXD3DDECLLENGTH + 1. */
unsigned elements_length(const D3DVERTEXELEMENT9 *elements);

/* Writes the end too. False if no declaration says what the FVF does. */
bool elements_from_fvf(DWORD fvf, D3DVERTEXELEMENT9 elements[MAXD3DDECLLENGTH + 1]);

/* False if no FVF has just these elements, at these offsets of stream 0. */
bool elements_to_fvf(const D3DVERTEXELEMENT9 *elements, DWORD *fvf);
