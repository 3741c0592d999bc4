/* trace.h: one vertex in every space, as one path computed it. */
#pragma once
#include "inspect/choices.h"
#include "inspect/path.h"

typedef struct VertexTrace {
    TracedVertex vertex;

    /* Normalized device coordinates are x, y, z. The screen's are x and y in pixels with y down, and then the depth.
     * A pretransformed vertex has no object, world or view space, and one behind the eye is never divided. */
    bool reaches[SPACE_COUNT];
    float places[SPACE_COUNT][4];

    ClipPlane outside; /* the first plane that the vertex is outside, or PLANE_COUNT */
    int light_count;   /* 0 unless the draw is lit */
    TracedLight lights[MOST_LIGHTS];
} VertexTrace;

/* The draw and the vertex must be in range. */
VertexTrace trace_vertex(FramePath path, uint32_t draw_index, uint32_t vertex);

/* 4 up to clip space, and 3 after the divide. */
static inline int trace_component_count(Space space)
{
    return space <= SPACE_CLIP ? 4 : 3;
}

/* OpenGL's window coordinates are the screen's, but count y up from the bottom edge. */
static inline float trace_window_y(const Frame *frame, const Draw *draw, float screen_y)
{
    return (float)pass_target(frame, draw->pass).height - screen_y;
}

/* NULL, or why the draw's vertices have no N.H and no highlight, or no fog factor: the numbers then mean nothing. */
const char *trace_why_no_specular(const Draw *draw);
const char *trace_why_no_fog(const Draw *draw);

/* NULL, or how to read the vertex's colours and lights when no pixel is given them. */
const char *trace_lighting_remark(const Draw *draw);

/* What a TracedLight's n_dot_h is for this draw: "N·H" or "R·E". */
const char *trace_highlight_name(const Draw *draw);

/* "object" ... "NDC", "screen". */
const char *trace_space_name(Space space);

/* "near" ... "bottom", and "user clip" for any of the user's. */
const char *trace_plane_name(ClipPlane plane);
