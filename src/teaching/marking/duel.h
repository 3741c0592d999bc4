/* duel.h: one draw of the student's beside the same draw of the answer's, with their vertices traced by the CPU path.
 *
 * The two agree if their vertices pair off (pairing.c), and each pair has one place (placement.c) and one look
 * (shading.c, texturing.c), under the same states (states.c). */
#pragma once
#include "frame/traced_vertex.h"
#include "marking/finding.h"
#include "scenes/notation.h"

/* A difference in colour of up to this much cannot be seen. */
#define UNSEEN_COLOR (2.5f / 255)

/* Of a mesh with more vertices than this, an even sample is traced, and the bytes of all are compared. */
enum { MOST_CORNERS = 1 << 15 };

typedef struct Corner {
    TracedVertex traced;
    Color own_diffuse, own_specular; /* before lighting */
    Vec3 place;                      /* where it would have to stand in the answer's world to be drawn where it is */
    float w;                         /* what `place` was divided by */
} Corner;

typedef struct Shape {
    const Draw *draw;
    Corner *corners; /* an array of base/array.h */
} Shape;

typedef struct CornerPair {
    const Corner *given, *wanted;
} CornerPair;

typedef struct Duel {
    const char *name;  /* "the letter" */
    float last_digit;  /* what the last digit of a printed length is worth */
    Notation notation; /* that a reason speaks */
    Shape given, wanted;
    CornerPair *pairs; /* an array of base/array.h */
} Duel;

#define FOR_EACH_PAIR(pair, duel)                                                                                      \
    for (const CornerPair *(pair) = (duel)->pairs; (pair) < (duel)->pairs + arrlen((duel)->pairs); (pair)++)

/* Fill in `name`, `last_digit` and `notation` first. A Duel keeps its memory from one call to the next, until
 * duel_free. */
bool duel_agrees(Duel *duel, const Frame *given, uint32_t given_draw, const Frame *wanted, uint32_t wanted_draw,
                 Finding *finding);
void duel_free(Duel *duel);

/* ---- The steps of duel_agrees ---- */

static inline bool shape_is_sampled(const Shape *shape)
{
    return arrlenu(shape->corners) < shape->draw->vertices.count;
}

/* The signed volume between a triangle and the eye: above 0 if it goes counter-clockwise on screen. Not for a shape
 * that is sampled. */
float shape_facing(const Shape *shape, uint32_t triangle);

/* Whether depth plays no part in the draw, so that only its place on the screen matters. */
static inline bool draw_ignores_depth(const Draw *draw)
{
    return draw->output->depth_comparison == COMPARE_ALWAYS && !draw->output->writes_depth;
}

/* The largest difference in any channel. */
static inline float color_gap(Color a, Color b)
{
    return fmaxf(fmaxf(fabsf(a.r - b.r), fabsf(a.g - b.g)), fmaxf(fabsf(a.b - b.b), fabsf(a.a - b.a)));
}

/* The largest difference along any axis. */
static inline float vec3_gap(Vec3 a, Vec3 b)
{
    return fmaxf(fabsf(a.x - b.x), fmaxf(fabsf(a.y - b.y), fabsf(a.z - b.z)));
}

void placement_find_places(Duel *duel);
bool placement_agrees(const Duel *duel, Finding *finding);

/* Each fills in `pairs`, or fails. The first is for one mesh, and the second for two that cover one surface. */
bool pairing_in_order(Duel *duel);
bool pairing_by_place(Duel *duel);

bool shading_agrees(const Duel *duel, Finding *finding);
bool texturing_agrees(const Duel *duel, Finding *finding);
bool states_agree(const Duel *duel, Finding *finding);
bool culling_agrees(const Duel *duel, bool same_winding, Finding *finding);

/* Whether the triangles of two shapes that were paired by place go round the same way. */
bool pairing_keeps_winding(const Duel *duel);

/* Whether two shapes that were paired by place join their vertices into the same surface. */
bool cover_agrees(const Duel *duel, bool same_winding, Finding *finding);
