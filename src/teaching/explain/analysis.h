/* analysis.h: what a matrix is, in every way that its numbers allow. describe.h puts the result into words.
 *
 * Sixteen numbers do not say on which side the vector goes. So the grid is tried as printed (v M) and transposed (M v),
 * and each side that makes sense becomes a Reading. Within a reading the matrix is always held for row vectors. */
#pragma once
#include "explain/reader.h"

typedef enum MatrixKind {
    KIND_NOT_FINITE,
    KIND_SINGULAR,
    KIND_2D,         /* 3x3, with a translation in its third row or column */
    KIND_INVERSE,    /* of a perspective projection or a view-projection */
    KIND_PROJECTIVE, /* it changes w, but as no camera does */
    KIND_PERSPECTIVE,
    KIND_VIEW_PROJECTION,
    KIND_ORTHOGRAPHIC, /* or a scale and a translation: the numbers are the same */
    KIND_RIGID,
    KIND_TRS, /* scale, then rotation, then translation */
    KIND_MIRROR,
    KIND_SHEAR,
} MatrixKind;

typedef enum VectorSide { SIDE_ROW, SIDE_COLUMN } VectorSide;
typedef enum ClipDepth { DEPTH_ZERO_TO_ONE, DEPTH_MINUS_ONE_TO_ONE } ClipDepth;

/* A distance from the eye. Rounding can leave it very lopsided: from 39 to infinity. */
typedef struct Distance {
    Measure measure; /* infinite if depth never gets there */
    double least, most;
} Distance;

/* One way to take a projection's depth: a hand and a depth range. */
typedef struct DepthReading {
    bool left_handed; /* the camera looks down +z */
    ClipDepth range;
    bool reversed;  /* the near plane has depth 1 */
    bool overshoot; /* even at infinity, depth stops short of the end of this range */
    Distance near_plane, far_plane;
} DepthReading;

/* With d the distance in front of the eye:  ndc x = x_scale x / d + x_shift,  depth = depth_limit + depth_slope / d.
 * An orthographic projection has no division, and depth = depth_limit + depth_slope z. */
typedef struct Lens {
    Measure x_scale, y_scale, x_shift, y_shift, depth_limit, depth_slope;
    Measure left, right, bottom, top; /* in perspective, at distance 1 */
    Measure fov_x, fov_y, aspect;     /* degrees, from edge to edge */
    Measure w_scale;                  /* 1 unless the whole matrix, or a world matrix within it, is scaled */
    bool off_centre, oblique, skewed;
    DepthReading depths[4];
    int depth_count;
} Lens;

/* Where a camera is, if the matrix is or contains a view. */
typedef struct Viewpoint {
    MeasureVector eye, forward, up; /* for a rigid matrix, `forward` is that of a camera that looks down +z */
} Viewpoint;

/* A matrix that leaves w alone, as scale, then rotation, then translation. */
typedef struct Pose {
    MeasureVector scale; /* the lengths of the axes; x is negative in a mirror */
    Measure angle;       /* degrees, 0 to 180, in the sense that takes +x to +y about +z; in 2D, from -180 */
    MeasureVector axis, translation;
    Measure determinant;
    bool uniform, unit_scale, rotates, moves;
    bool is_reflection; /* in the plane through the origin with this normal, before the translation */
    MeasureVector normal;
} Pose;

/* What was done to a perspective projection to make the matrix. */
typedef enum Change {
    CHANGE_NONE,
    CHANGE_CORNER,  /* it was begun from the identity, and its last entry left at 1 */
    CHANGE_REMAP,   /* it was multiplied by the transpose of  z = (z + w) / 2 */
    CHANGE_PLANES,  /* near and far were given as negative z */
    CHANGE_INVERSE, /* which is no slip */
    CHANGE_COUNT
} Change;

/* That of a 2D matrix is of the 4x4 that does the same in the plane z = 0. */
typedef struct Reading {
    VectorSide side;
    MeasureMatrix matrix; /* for row vectors */
    MatrixKind kind;
    Lens lens;           /* of the three kinds of projection */
    Viewpoint viewpoint; /* of a rigid matrix, a mirror or a view-projection */
    Pose pose;           /* of the kinds from KIND_ORTHOGRAPHIC on */
} Reading;

typedef struct Analysis {
    Grid grid;
    MatrixKind kind;
    int rank;
    bool symmetric;      /* so both sides give the same */
    Reading readings[2]; /* the row-vector one first */
    int reading_count;   /* 0 if no side can be told */
    Change change;
    Reading original; /* before the change. `readings` are of it too, but for CHANGE_CORNER, which may be meant. */
} Analysis;

void analyse(const Grid *grid, Analysis *analysis);

/* Whether the numbers tell on which side a 3D vector goes. It is then that of the first reading. */
bool analysis_shows_side(const Analysis *analysis);
/* The projection before the change, in the order of the grid. */
void analysis_original_numbers(const Analysis *analysis, double numbers[16]);
/* Whether a 2D reading is triangular, as the matrix from a camera's space to its pixels is. */
bool reading_may_be_intrinsics(const Reading *reading);

/* "perspective", "rigid (view or world)" and so on. */
const char *matrix_kind_name(MatrixKind kind);
bool matrix_kind_is_projection(MatrixKind kind);
/* "row" or "column"; "0..1" or "-1..1". */
const char *vector_side_name(VectorSide side);
const char *clip_depth_name(ClipDepth range);
/* 0 or -1. */
double clip_depth_low(ClipDepth range);

/* The steps of `analyse`, each of which fills in a reading from its matrix. They are in pose.c and lens.c. */
void pose_analyse(Reading *reading, bool may_project);
/* False unless the upper 3x3 is a 2D transform that moves the origin. */
bool pose_analyse_2d(Reading *reading);
void lens_analyse_orthographic(Reading *reading);
/* False if the matrix is no camera's. */
bool lens_analyse_perspective(Reading *reading);
/* Likewise, with the change undone first. False unless that leaves a projection as a library would make it. */
bool lens_analyse_original(Reading *reading, Change change);
