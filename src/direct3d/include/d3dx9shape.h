/* d3dx9shape.h: ready-made meshes, centred on the origin. Each has positions and normals but no texture coordinates,
 * 16-bit indices and the one subset 0, and is clockwise from outside. `adjacency` may be NULL. */
#pragma once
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
