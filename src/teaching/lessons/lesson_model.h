/* lesson_model.h: a model, as a lesson is given it. */
#pragma once
#include "lessons/lesson.h"

/* The user's own file, already turned to Direct3D's left-handed, y-up convention. All of it is borrowed. */
struct LessonModel {
    const char *name;   /* "spot.obj" */
    const char *format; /* "OBJ" */
    bool right_handed;  /* the convention that the file was taken to have */
    bool z_up;
    ID3DXMesh *mesh;
    DWORD subset_count;
    const D3DMATERIAL9 *materials;      /* one for each subset */
    IDirect3DTexture9 *const *textures; /* one for each subset; an entry may be NULL */
    D3DXVECTOR3 min, max;               /* the mesh's bounding box */
};
