/* why.h: "why is it black?" For each draw that shows nothing, or shows black, the first cause in one sentence.
 * It goes by the numbers alone, the path's own vertices, matrices and picture, and is never told which mistake is on.
 */
#pragma once
#include "inspect/compare.h"
#include "inspect/survey.h"

/* In the order of the pipeline. */
typedef enum Cause {
    CAUSE_NONE,
    CAUSE_NOTHING_DRAWN,
    CAUSE_EMPTY_VIEWPORT,
    CAUSE_NAN_MATRIX,
    CAUSE_TRANSPOSED_MATRIX,
    CAUSE_PRODUCT_ORDER,
    CAUSE_SINGULAR_MATRIX,
    CAUSE_NAN_VERTICES,
    CAUSE_BEHIND_EYE,
    CAUSE_OUTSIDE_NEAR, /* these seven are in the order of ClipPlane */
    CAUSE_OUTSIDE_FAR,
    CAUSE_OUTSIDE_LEFT,
    CAUSE_OUTSIDE_RIGHT,
    CAUSE_OUTSIDE_TOP,
    CAUSE_OUTSIDE_BOTTOM,
    CAUSE_OUTSIDE_USER,
    CAUSE_CULLED,
    CAUSE_NO_AREA,
    CAUSE_NO_PIXEL,
    CAUSE_SCISSORED,
    CAUSE_FAILED_ALPHA,
    CAUSE_FAILED_STENCIL,
    CAUSE_FAILED_DEPTH,
    CAUSE_HIDDEN,
    CAUSE_WRITE_MASK,
    CAUSE_NO_LIGHT,
    CAUSE_NO_MATERIAL,
    CAUSE_NO_NORMALS,
    CAUSE_LIGHT_OUT_OF_REACH,
    CAUSE_NOT_LIT,
    CAUSE_BLACK_COLOR,
    CAUSE_BLACK_TEXTURE,
    CAUSE_WHOLLY_FOGGED,
    CAUSE_TRANSPARENT,
    CAUSE_SAME_COLOR,
    CAUSE_CLEARED_AFTERWARDS,
    CAUSE_EDITED_SHADER,
    CAUSE_COUNT
} Cause;

typedef struct WhyFinding {
    int draw; /* NO_DRAW if the frame has none */
    Cause cause;
    bool is_fault; /* and not something that a healthy frame may have: hidden, beside the view, or black on purpose */
    char message[512];
} WhyFinding;

/* All zero is empty. */
typedef struct Why {
    WhyFinding *findings; /* an array of base/array.h, in the order of the draws, with at most one for each */
    bool nothing_shows;
} Why;

/* `drawn` is what the surveyed path made of the back buffer, with its depths. It is read only if the shaders are
 * edited. */
void why_find(Why *why, const Survey *survey, Shot drawn, CpuRenderer *cpu);
void why_free(Why *why);

/* Whether to tell someone who has not asked about that draw. */
static inline bool why_reports(const Why *why, const WhyFinding *finding)
{
    return finding->is_fault || why->nothing_shows;
}

/* If nothing shows, the first fault, or failing that the first finding. Otherwise NULL. */
const WhyFinding *why_blank(const Why *why);

/* "behind-the-eye" */
const char *why_cause_name(Cause cause);

enum { WHY_NAME_SIZE = 48 };

/* Names the findings from `first` on that say the same of consecutive draws: "Draws 2 to 5". Returns how many. */
size_t why_name_draws(const Why *why, size_t first, char name[WHY_NAME_SIZE]);
