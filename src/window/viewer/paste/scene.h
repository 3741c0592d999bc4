/* scene.h: what is drawn with pasted matrices. It is a lesson that is in no catalogue. */
#pragma once
#include "lessons/lesson.h"

typedef struct PastedInput {
    LessonInput lesson; /* first, so that the draw function can find the rest behind it */
    D3DXMATRIX world, view, projection;
    D3DXVECTOR3 point;
    float aspect; /* of the projection; 0 if it has none */
    bool reversed_depth;
} PastedInput;

/* Draw it with the `lesson` member of a PastedInput. */
extern const Lesson lesson_pasted;
