/* matrix_story.h: one of a draw's matrices on its way from Direct3D to the shader: the numbers at each step, which of
 * them changed or are wrong, and the sentences that say so. Pure arithmetic; matrix_panel.c shows it. */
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
} MatrixQuestion;

typedef struct MatrixStory {
    UiMatrix direct3d, converted, memory;
    Convention storage; /* how `converted` lies in `memory` */
    int wrong_count;
    bool uses_step[CONVERSION_STEP_COUNT];
    char formula[48]; /* of the converted matrix, from Direct3D's: "F·Wᵀ·F" */
    char remark[320]; /* on the step, or on the floats */
} MatrixStory;

void matrix_story_tell(MatrixStory *story, const MatrixQuestion *question);
