/* survey.h: every vertex of a frame as one path computed it, and what clipping and culling made of every primitive.
 * Reading vertices back from OpenGL is slow, so it is done once; picking, history, why and the observer all use this.
 */
#pragma once
#include "inspect/choices.h"
#include "inspect/path.h"
#include "inspect/statistics.h"

/* The part of a TracedVertex that is worth keeping for a million of them. */
typedef struct SurveyedVertex {
    Vec4 places[SPACE_CLIP + 1]; /* by Space, in the path's own conventions */
    Vec4 raster;                 /* as in TracedVertex */
    Vec4 coordinates;            /* of the first stage that has a texture */
    Argb diffuse, specular;      /* the specular alpha is the fog factor */
} SurveyedVertex;

typedef struct SurveyedNormal {
    uint32_t vertex;
    Vec3 directions[SPACE_VIEW + 1];
} SurveyedNormal;

typedef enum Part {
    PART_KEPT,    /* what is left after clipping and culling */
    PART_CULLED,  /* what is left after clipping, and faces the wrong way */
    PART_REMOVED, /* primitives outside the view, and the uncut originals of those that are partly so */
    PART_COUNT,
} Part;

/* The arrays are base/array.h's. */
typedef struct SurveyedDraw {
    SurveyedVertex *vertices;          /* the draw's own, and then the corners of what clipping cut */
    uint32_t *parts[PART_COUNT];       /* vertex numbers: lists of points, lines or triangles, as the draw has */
    uint32_t *made_by_clipping;        /* vertex numbers */
    SurveyedNormal *normals;           /* of all vertices, or of evenly spaced ones in a large draw */
    uint8_t *fates;                    /* each primitive's PrimitiveFate */
    float *clip_distances;             /* clip_plane_count for each of the draw's own vertices */
    float largest_area, largest_point; /* in pixels */
    Statistics statistics;
} SurveyedDraw;

/* All zero is empty. It keeps its memory from one frame to the next. */
typedef struct Survey {
    FramePath path;
    VertexSource source;
    SurveyedDraw *draws; /* at least as many as the frame has */
    Statistics triangles;

    TracedVertex *batch; /* working memory */
    struct Sighting *sightings;
} Survey;

/* A survey takes about 120 bytes for each vertex of each draw, so a frame of more than this is not surveyed. */
enum { SURVEY_MOST_MILLIONS = 8 };
bool survey_is_possible(const Frame *frame, Problem *problem);

/* The survey borrows the frame and the back end, and is out of date when either changes. */
void survey_take(Survey *survey, FramePath path);
void survey_free(Survey *survey);

void survey_clip_primitive(const Survey *survey, uint32_t draw, uint32_t primitive, ClippedPrimitive *clipped);

/* sum(weights_i corners_i). Right for every place, since nothing has been divided yet. */
SurveyedVertex survey_mix(const SurveyedVertex *const corners[3], Vec3 weights);

/* The first stage from this one on that has a texture; stage_count if none has. */
int survey_textured_stage(const Texturing *texturing, int from_stage);

/* Copies a vertex into `stride` bytes of another frame. A buffer may end before its last vertex's stride does. */
void survey_copy_vertex(const Draw *draw, uint32_t vertex, uint8_t *bytes);

/* A measure of what a survey will cost. */
uint64_t survey_primitive_count(const Frame *frame);
