/* d3dx9shape.h: ready-made meshes, all but text centred on the origin. Each has positions and normals but no texture
 * coordinates, 16-bit indices and the one subset 0, and is clockwise from outside. `adjacency` may be NULL. */
#pragma once
#include "d3dx9font.h"
#include "d3dx9mesh.h"

/* The whole extents along x, y and z. */
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateBox(IDirect3DDevice9 *device, FLOAT width, FLOAT height, FLOAT depth,
                                          ID3DXMesh **mesh, ID3DXBuffer **adjacency);

/* The axis of these three is z, not y. A cylinder has `radius1` at its -z end. */
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateSphere(IDirect3DDevice9 *device, FLOAT radius, UINT slices, UINT stacks,
                                             ID3DXMesh **mesh, ID3DXBuffer **adjacency);
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateCylinder(IDirect3DDevice9 *device, FLOAT radius1, FLOAT radius2, FLOAT length,
                                               UINT slices, UINT stacks, ID3DXMesh **mesh, ID3DXBuffer **adjacency);
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateTorus(IDirect3DDevice9 *device, FLOAT tube_radius, FLOAT ring_radius, UINT sides,
                                            UINT rings, ID3DXMesh **mesh, ID3DXBuffer **adjacency);

/* A regular polygon that faces +z. */
SOUTHPAW_C_FUNCTION HRESULT D3DXCreatePolygon(IDirect3DDevice9 *device, FLOAT side_length, UINT sides, ID3DXMesh **mesh,
                                              ID3DXBuffer **adjacency);

/* Martin Newell's teapot, about 3.2 long and 1.6 high, with y up and the spout towards +x. */
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateTeapot(IDirect3DDevice9 *device, ID3DXMesh **mesh, ID3DXBuffer **adjacency);

/* All that an HDC holds here: the font that SelectObject last gave it. */
struct SouthpawContext {
    void *selected;
    D3DXFONT_DESCA font;
};

/* A letter's box, its top left corner, and how far it moves the pen. */
typedef struct GLYPHMETRICSFLOAT {
    FLOAT gmfBlackBoxX, gmfBlackBoxY;
    struct {
        FLOAT x, y;
    } gmfptGlyphOrigin;
    FLOAT gmfCellIncX, gmfCellIncY;
} GLYPHMETRICSFLOAT, *LPGLYPHMETRICSFLOAT;

/* Solid text along +x from the origin, from z = -extrusion to 0. The unit is the font's em, and chords stray from its
 * curves by at most `deviation`. `metrics` is NULL, or has room for each character. */
/* clang-format off */
#define D3DXCreateText_PARAMETERS(Character)                                                                \
    IDirect3DDevice9 *device, HDC context, const Character *text, FLOAT deviation, FLOAT extrusion,         \
    ID3DXMesh **mesh, ID3DXBuffer **adjacency, GLYPHMETRICSFLOAT *metrics
SOUTHPAW_STRING_FUNCTION(D3DXCreateText, (device, context, text, deviation, extrusion, mesh, adjacency, metrics))
/* clang-format on */
