/* scene.h: what is drawn with pasted matrices. */
#pragma once
#include "lessons/lesson.h"

typedef struct PastedInput {
    D3DXMATRIX world, view, projection;
    D3DXVECTOR3 point;
    float aspect; /* of the projection; 0 if it has none */
    bool reversed_depth;
} PastedInput;

void pasted_draw(const PastedInput *input, Studio *studio, const LessonInput *size, LessonOutput *output);
