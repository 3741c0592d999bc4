/* frustum.h: the camera's view volume, and other points that are not vertices, in every space. They are written as
 * SurveyedVertex so that the observer moves them just as it moves the scene. */
#pragma once
#include "inspect/survey.h"

enum { FRUSTUM_CORNER_COUNT = 8, CORNER_RIGHT = 1, CORNER_TOP = 2, CORNER_FAR = 4 };

typedef struct Frustum {
    D3dMatrix view, projection; /* the path's own */
    float near_z;               /* as in path_near_z */
    bool is_bounded; /* before the divide. A broken matrix may have no such volume, but its box is always there */
    bool has_eye;    /* an orthographic camera has none */
    SurveyedVertex eye;
    SurveyedVertex corners[FRUSTUM_CORNER_COUNT]; /* by the bits above; far is the end away from the eye */
} Frustum;

/* An infinite far plane is drawn a thousand times as far away as the near one. */
Frustum frustum_of(FramePath path, const Draw *draw);

/* A point of the path's own world space. Its object space is taken to be the same. */
SurveyedVertex frustum_follow(const Frustum *frustum, Vec4 world_position);

/* The point a fraction of the way from a to b. */
SurveyedVertex frustum_between(const SurveyedVertex *a, const SurveyedVertex *b, float fraction);

/* Cuts a line down to its part inside the view volume. False if there is none. */
bool frustum_clip_line(SurveyedVertex ends[2]);
