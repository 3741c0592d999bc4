/* lesson_model.h: a model, as a lesson is given it. props/model_drawing.h draws one. */
#pragma once
#include "lessons/lesson.h"

/* Triangles, lines or points that are drawn with the same states. */
typedef struct LessonSubset {
    D3DPRIMITIVETYPE type;
    UINT first_vertex, count; /* of lines or points; triangles are the mesh's subset of the same number */
    D3DMATERIAL9 material;
    bool vertex_colors, unlit;
    IDirect3DTexture9 *texture, *glow_texture; /* either may be NULL */
    D3DCOLOR glow;                             /* times its texture, this is added last */
    D3DTEXTUREADDRESS address[2];
    bool blocky;
    DWORD least_alpha; /* that a fragment needs, of 255; 256 hides all */
    bool blended;
} LessonSubset;

/* A triangle of a blended subset. */
typedef struct LessonTriangle {
    D3DXVECTOR3 centre;
    DWORD corners[3];
    DWORD subset;
} LessonTriangle;

/* The user's own file, already turned to Direct3D's left-handed, y-up convention. All of it is borrowed. */
struct LessonModel {
    const char *name;   /* "spot.obj" */
    const char *format; /* "OBJ" */
    bool right_handed;  /* the convention that the file was taken to have */
    bool z_up;
    bool rescaled;        /* floats could not draw the file's own coordinates */
    D3DXVECTOR3 min, max; /* the bounding box */

    ID3DXMesh *mesh;                        /* NULL if there are no triangles */
    IDirect3DVertexBuffer9 *loose_vertices; /* of the lines and points, or NULL */
    const LessonSubset *subsets;
    DWORD subset_count;
    const LessonTriangle *blended;
    DWORD blended_count;
    IDirect3DIndexBuffer9 *blended_indices; /* dynamic, with room for those in 32 bits */
};
