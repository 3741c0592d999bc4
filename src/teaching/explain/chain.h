/* chain.h: World, View and Projection together: where a point goes, where it is lost, and which pair does not match. */
#pragma once
#include "base/matrix.h"
#include "explain/porting.h"

typedef enum PointFate {
    POINT_VISIBLE,
    POINT_NOT_FINITE,
    POINT_BEHIND_THE_EYE,
    POINT_LEFT,
    POINT_RIGHT,
    POINT_BELOW,
    POINT_ABOVE,
    POINT_TOO_NEAR,
    POINT_TOO_FAR,
} PointFate;

/* One word for programs: "visible", "behind-the-eye" and so on. */
const char *point_fate_name(PointFate fate);

typedef struct Chain {
    Analysis slots[MATRIX_ROLE_COUNT];
    double point[3];       /* in object space */
    const System *program; /* whose clip space applies; NULL to try both depth ranges */
    bool side_given;       /* by the user; otherwise the matrices are asked */
    VectorSide side;
} Chain;

typedef struct Journey {
    VectorSide side;                           /* on which the matrices were applied, as printed */
    MeasureMatrix matrices[MATRIX_ROLE_COUNT]; /* for row vectors */
    Measure spaces[MATRIX_ROLE_COUNT + 1][4];  /* the point in object, world, view and clip space */
    PointFate fates[2];                        /* by ClipDepth */
    bool side_is_guess;                        /* nothing tells it, and the other would do something else */
} Journey;

/* The matrices are applied as they are given, all on one side, as the program would apply them. */
Journey chain_follow(const Chain *chain);

/* The verdict, a warning for each mismatch, and the point in each space. */
void chain_describe(const Chain *chain, const Journey *journey, Report *report);
