#include "model/normals.h"

#include "base/array.h"
#include "model/weld.h"

#define NONE UINT32_MAX

/* cos 65 degrees: the sides of a box keep their edges, and those of a six-sided cylinder are smoothed. */
static const float crease_cosine = 0.42f;

FaceShare normals_face_share(const Vec3 corners[3])
{
    Vec3 edges[3];
    for (int i = 0; i < 3; i++)
        edges[i] = vec3_unit(vec3_sub(corners[(i + 1) % 3], corners[i]));
    const float cosine0 = -vec3_dot(edges[2], edges[0]), cosine1 = -vec3_dot(edges[0], edges[1]);
    const float angle0 = acosf(CLAMPED(cosine0, -1.0f, 1.0f)), angle1 = acosf(CLAMPED(cosine1, -1.0f, 1.0f));
    return (FaceShare){vec3_unit(vec3_cross(edges[0], edges[1])), {angle0, angle1, acosf(-1) - angle0 - angle1}};
}

/* The faces round one position that are smooth with one another. A position's fans form a list. */
typedef struct Fan {
    Vec3 sum;
    uint32_t next;
} Fan;

/* A vertex that lies on a crease has a copy for each fan that uses it. They too form a list. */
typedef struct Copy {
    uint32_t fan, next;
} Copy;

typedef struct Smoothing {
    uint32_t *places;   /* for each vertex, the number of its position; NONE if it has a normal already */
    Fan *fans;          /* an stb_ds array that starts with each position's first */
    Copy *copies;       /* an stb_ds array with an entry for each vertex, old or new */
    ModelVertex *added; /* an stb_ds array of the new vertices */
} Smoothing;

/* An empty fan takes any face, and a face with no area joins any fan. */
static uint32_t join_fan(Smoothing *smoothing, uint32_t fan, Vec3 normal, float angle)
{
    for (;; fan = smoothing->fans[fan].next) {
        const Vec3 sum = smoothing->fans[fan].sum;
        const float along = vec3_dot(sum, normal);
        if (along * fabsf(along) >= crease_cosine * crease_cosine * vec3_dot(sum, sum) * vec3_dot(normal, normal))
            break;
        if (smoothing->fans[fan].next == NONE) {
            smoothing->fans[fan].next = (uint32_t)arrlenu(smoothing->fans);
            arrput(smoothing->fans, (Fan){.next = NONE});
        }
    }
    smoothing->fans[fan].sum = vec3_add(smoothing->fans[fan].sum, vec3_scale(normal, angle));
    return fan;
}

static uint32_t copy_for_fan(Smoothing *smoothing, const Model *model, uint32_t vertex, uint32_t fan)
{
    uint32_t copy = vertex;
    for (; smoothing->copies[copy].fan != fan && smoothing->copies[copy].fan != NONE;
         copy = smoothing->copies[copy].next) {
        if (smoothing->copies[copy].next == NONE) {
            smoothing->copies[copy].next = (uint32_t)arrlenu(smoothing->copies);
            arrput(smoothing->copies, ((Copy){NONE, NONE}));
            arrput(smoothing->added, model->vertices[vertex]);
        }
    }
    smoothing->copies[copy].fan = fan;
    return copy;
}

/* Vertices that differ only in their texture coordinates share a position, so a seam does not show in the lighting. */
static bool lacks_normal(const ModelVertex *vertex)
{
    const Vec3 normal = vec3_from(vertex->normal);
    return vec3_dot(normal, normal) == 0;
}

static Smoothing start_smoothing(const Model *model, bool welded)
{
    const bool positions_differ = welded && !model->has_normals && !model->has_colors && !model->has_uvs;
    Smoothing smoothing = {.places = memory_allocate(model->vertex_count, sizeof(uint32_t))};
    Welder positions = {.key_size = sizeof(Vec3)};
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        const Vec3 position = vec3_from(model->vertices[i].position);
        smoothing.places[i] = positions_differ                    ? i
                              : lacks_normal(&model->vertices[i]) ? welder_add_position(&positions, position)
                                                                  : NONE;
        if (smoothing.places[i] == arrlenu(smoothing.fans))
            arrput(smoothing.fans, (Fan){.next = NONE});
        arrput(smoothing.copies, ((Copy){NONE, NONE}));
    }
    welder_free(&positions);
    return smoothing;
}

static void smooth_triangle(Smoothing *smoothing, const Model *model, uint32_t triangle[3])
{
    Vec3 corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = vec3_from(model->vertices[triangle[i]].position);
    const FaceShare share = normals_face_share(corners);
    for (int i = 0; i < 3; i++) {
        const uint32_t place = smoothing->places[triangle[i]];
        if (place != NONE)
            triangle[i] =
                copy_for_fan(smoothing, model, triangle[i], join_fan(smoothing, place, share.normal, share.angles[i]));
    }
}

static void write_normals(const Smoothing *smoothing, Model *model)
{
    model->vertices = memory_resize(model->vertices, arrlenu(smoothing->copies) * sizeof(ModelVertex));
    for (size_t i = 0; i < arrlenu(smoothing->added); i++)
        model->vertices[model->vertex_count++] = smoothing->added[i];
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        if (smoothing->copies[i].fan == NONE)
            continue;
        const Vec3 sum = smoothing->fans[smoothing->copies[i].fan].sum;
        const Vec3 normal = vec3_dot(sum, sum) > 1e-30f ? vec3_unit(sum) : (Vec3){0, 1, 0}; /* its faces have no area */
        memcpy(model->vertices[i].normal, &normal, sizeof normal);
    }
}

void normals_fill_missing(Model *model, bool welded)
{
    uint32_t first_lacking = 0;
    while (first_lacking < model->vertex_count && !lacks_normal(&model->vertices[first_lacking]))
        first_lacking++;
    if (first_lacking == model->vertex_count)
        return;

    Smoothing smoothing = start_smoothing(model, welded);
    if (smoothing.fans) {
        for (size_t i = 0; i < model->triangle_count; i++)
            smooth_triangle(&smoothing, model, model->indices + 3 * i);
        write_normals(&smoothing, model);
    }
    free(smoothing.places);
    arrfree(smoothing.fans);
    arrfree(smoothing.copies);
    arrfree(smoothing.added);
}
