/* matrix_story.h: one of a draw's matrices on its way from the notation that it was written in to the other: the
 * numbers at each step, which of them changed or are wrong, and the sentences that say so. Pure arithmetic;
 * matrix_panel.c shows it. */
#pragma once
#include "classroom/slide.h"
#include "convention/conversion.h"
#include "frame/draw.h"
#include "ui/matrix.h"

typedef struct MatrixQuestion {
    const Draw *draw;
    SlideMatrix which;
    const Conversion *conversion;
    int step; /* as in SlideLayout: 0 for the whole conversion at once */
    bool marks_wrong;
    Notation notation; /* that the matrix was written in */
} MatrixQuestion;

typedef struct MatrixStory {
    UiMatrix direct3d, converted, memory; /* from OpenGL's notation, it is `direct3d` that takes the steps */
    bool direct3d_is_transposed;          /* as it is before it takes the first */
    bool flag_is_wrong;                   /* the floats are right, but are uploaded as if in the other order */
    Convention storage;                   /* how `converted` lies in `memory` */
    int wrong_count;
    bool uses_step[CONVERSION_STEP_COUNT];
    char formula[48]; /* of the converted matrix, from Direct3D's: "F·Wᵀ·F" */
    char remark[320]; /* on the step, or on the floats */
} MatrixStory;

void matrix_story_tell(MatrixStory *story, const MatrixQuestion *question);
