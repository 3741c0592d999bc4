/* scenery.h: the things that lessons draw.
 * Nothing here is symmetric: a plain cube would hide a mirror image. */
#pragma once
#include "lessons/props/notes.h"
#include "lessons/props/studio.h"

/* ---- Under the present world matrix and paint ---- */

/* The letter F, with a foot along +z. It fills the box from the origin to (1.5, 2.5, 1.875); vertex 0 is (0, 2.5, 0).
 */
void draw_letter_f(Studio *studio);

/* From -1 to 1, lettered Front (the -z face), Back, Left, Right, Up and Down. */
void draw_lettered_cube(Studio *studio);
void draw_plain_cube(Studio *studio);

/* D3DX's teapot, about three units long. It has no colours of its own, so paint it. */
ID3DXMesh *teapot_mesh(Studio *studio);
void draw_teapot(Studio *studio);

/* An arm along x from -2 to 2, with its elbow at the origin. Its vertices weigh world matrix 0 fully at the shoulder
 * and not at all at the wrist, changing over within `blend_width` of the elbow. At width 0 it is two rigid halves. */
void draw_arm(Studio *studio, float blend_width);
float arm_weight(float x, float blend_width);

/* ---- What those are made of, for code that sets its own state: give a Sketcher to studio_draw ---- */

Sketcher sketch_letter_f, sketch_cube, sketch_floor;
IDirect3DTexture9 *lettered_cube_texture(Studio *studio);

/* ---- Placed in the parent space; these change the world matrix ---- */

/* A grid of unit squares about the y axis that fades into the backdrop. It is left out when the eye is below it. */
void draw_floor(Studio *studio, float height);

/* A letter that faces the camera. */
void draw_letter(Studio *studio, const char *text, D3DXVECTOR3 centre, float height, D3DCOLOR color);

/* Three lettered arrows: from the frame's fourth row, along `length` times each of its first three. */
void draw_frame(Studio *studio, const D3DXMATRIX *frame, float length);

/* The world's own axes. */
void draw_axes(Studio *studio, float length);

/* The same, small and standing aside. A label says what the OpenGL side calls the Z direction: +z or -z. */
void draw_legend(Studio *studio, D3DXVECTOR3 position);

/* A translucent F, to show where one was or might have been. */
void draw_ghost_f(Studio *studio, const D3DXMATRIX *world, D3DCOLOR color);

/* The letter F between two lettered cubes, with the floor and the axes. */
void draw_still_life(Studio *studio);
