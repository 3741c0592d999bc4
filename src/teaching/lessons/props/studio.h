/* studio.h: what a lesson draws with: the device, this frame's input and output, a camera, lights and kept resources.
 *
 * When a lesson's draw function starts, the device is in its default state but for this: the picture is cleared, a
 * scene is open, the mouse's camera is set (if the lesson has one), two lights are on, normals are normalized, and
 * vertex colours are the material. */
#pragma once
#include "lessons/lesson.h"
#include "lessons/props/painting.h"
#include "lessons/props/palette.h"
#include "lessons/props/sketch.h"

typedef struct Store Store;

struct Studio {
    IDirect3DDevice9 *device;
    const LessonInput *input;
    const float *values;
    Rows rows;
    LessonOutput *output;
    D3DXMATRIX parent; /* moves everything that studio_place and studio_light place; the identity at first */
    Store *store;
};

/* What lesson_draw does before and after the lesson's own draw function. */
void studio_begin(Studio *studio, const Lesson *lesson, const LessonInput *input, LessonOutput *output);
void studio_end(Studio *studio);

/* SHOW(studio, function)(arguments) calls the function, and has the window list its body. The function must be static,
 * use nothing but Direct3D, D3DX and its arguments, and take `const float *values` and `const Rows *rows`, if at all,
 * first. Its values[NAME] must be the parameter called "name". */
#define SHOW(studio, function) (studio_show(studio, #function), function)
void studio_show(Studio *studio, const char *function);

/* The product of the matrices that are switched on, in the user's order. Name one for each row, in the rows' order,
 * and fill them in one after another, a statement each: those statements are the rows on show. */
#define MULTIPLY(result, rows, ...) rows_multiply(result, rows, (const D3DXMATRIX[LESSON_MAX_ROWS]){__VA_ARGS__})
void rows_multiply(D3DXMATRIX *result, const Rows *rows, const D3DXMATRIX by_row[LESSON_MAX_ROWS]);

/* ---- Camera ---- */

D3DXMATRIX studio_transform(const Studio *studio, D3DTRANSFORMSTATETYPE which);
D3DVIEWPORT9 studio_viewport(const Studio *studio);
float studio_aspect(const Studio *studio); /* of the viewport */

/* The mouse's camera, seeing at least `degrees` from top to bottom and a little more across, whatever the viewport. */
void studio_camera(Studio *studio, float degrees);

/* For a lesson that sets its own projection: trims a tall picture's viewport, so that the subject stays in view. */
void studio_letterbox(Studio *studio, float narrowest_aspect);

/* The rows of this matrix are the camera's right, up, z axis and position, in the parent space. */
D3DXMATRIX studio_camera_pose(const Studio *studio);

/* A point in the parent space as pixel x, y and depth. Returns false if it is outside the frustum. */
bool studio_project(const Studio *studio, D3DXVECTOR3 point, D3DXVECTOR3 *pixel);

/* ---- State ---- */

/* Sets the world matrix; NULL is the identity. */
void studio_place(Studio *studio, const D3DXMATRIX *world);
void studio_place_at(Studio *studio, D3DXVECTOR3 position, float scale);

/* Sets the two standard lights, for the present parent. */
void studio_light(Studio *studio);

/* Linear vertex fog that fades into the backdrop. */
void studio_fog(Studio *studio, float start, float end);

/* The colour of lit surfaces from now on. With alpha below 255 they are ghosts: seen through, and hiding nothing. */
#define OWN_COLORS 0u
void studio_paint(Studio *studio, D3DCOLOR color);

/* A render state that is a float travels as its bits. */
DWORD float_bits(float value);

/* Sets a render state, and returns what it was. */
DWORD studio_swap_state(Studio *studio, D3DRENDERSTATETYPE state, DWORD value);

/* Binds a texture, or none, to stage 0 with linear filtering. */
void studio_bind(Studio *studio, IDirect3DTexture9 *texture);

/* ---- Resources: made on first use, then kept. `variant` tells apart the things that one function makes. ---- */

Store *store_create(void);
void store_destroy(Store *store);

/* The result is borrowed for this frame. It is NULL if the maker failed. */
typedef IUnknown *Maker(Studio *studio, int variant);
IUnknown *studio_keep(Studio *studio, Maker *maker, int variant);

typedef void Painter(const Painting *painting);
IDirect3DTexture9 *studio_texture(Studio *studio, Painter *painter, int width, int height);

/* Draws the mesh that `sketcher` describes. Making it uses the scratch sketch. */
typedef void Sketcher(Sketch *sketch, int variant);
void studio_draw(Studio *studio, Sketcher *sketcher, int variant);

/* ---- Shapes that change from frame to frame ---- */

/* Empties the scratch sketch and returns it. */
Sketch *studio_sketch(Studio *studio, D3DCOLOR color);

/* For a Maker: a new mesh of the scratch sketch, or NULL. */
ID3DXMesh *studio_mesh_of_sketch(Studio *studio);

/* Draw the scratch sketch: lit; in its plain colours, from both sides; or on top, with x and y in pixels. */
void studio_draw_sketch(Studio *studio);
void studio_draw_unlit(Studio *studio);
void studio_draw_overlay(Studio *studio);

/* Draws the scratch sketch's triangles with other vertices, one for each of its own. */
void studio_draw_vertices(Studio *studio, DWORD fvf, const void *vertices, UINT stride);
