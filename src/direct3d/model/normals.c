#include "model/normals.h"

#include "base/array.h"
#include "base/jobs.h"
#include "model/weld.h"

#define NONE UINT32_MAX

enum { LOOK_AHEAD = 16, TRIANGLES_PER_JOB = 2048, TRIANGLES_PER_BATCH = 16 * TRIANGLES_PER_JOB };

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
    welder_reserve(&positions, positions_differ ? 0 : model->vertex_count);
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        const Vec3 position = vec3_from(model->vertices[i].position);
        if (!positions_differ && i + LOOK_AHEAD < model->vertex_count)
            welder_expect_position(&positions, vec3_from(model->vertices[i + LOOK_AHEAD].position));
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

static void smooth_triangle(Smoothing *smoothing, const Model *model, uint32_t triangle[3], FaceShare share)
{
    for (int i = 0; i < 3; i++) {
        const uint32_t place = smoothing->places[triangle[i]];
        if (place != NONE)
            triangle[i] =
                copy_for_fan(smoothing, model, triangle[i], join_fan(smoothing, place, share.normal, share.angles[i]));
    }
}

/* Triangles must join their fans in order, but their shares can be found in any. So while one thread joins a batch, the
 * others find the shares of the next, and the result is the same on any number of threads. */
typedef struct Batch {
    size_t first, end;
    FaceShare *shares;
} Batch;

typedef struct Relay {
    Smoothing *smoothing;
    const Model *model;
    Batch joining, sharing;
} Relay;

static void join_batch(const Relay *relay)
{
    const Batch batch = relay->joining;
    for (size_t i = batch.first; i < batch.end; i++)
        smooth_triangle(relay->smoothing, relay->model, relay->model->indices + 3 * i, batch.shares[i - batch.first]);
}

static void share_part(const Model *model, Batch batch, size_t part)
{
    const size_t first = batch.first + part * TRIANGLES_PER_JOB, end = LESSER(first + TRIANGLES_PER_JOB, batch.end);
    for (size_t i = first; i < end; i++) {
        Vec3 corners[3];
        for (size_t corner = 0; corner < 3; corner++)
            corners[corner] = vec3_from(model->vertices[model->indices[3 * i + corner]].position);
        batch.shares[i - batch.first] = normals_face_share(corners);
    }
}

static void run_job(void *context, size_t index, int worker)
{
    const Relay *relay = context;
    (void)worker;
    if (index == 0)
        join_batch(relay);
    else
        share_part(relay->model, relay->sharing, index - 1);
}

static void smooth_triangles(Smoothing *smoothing, const Model *model)
{
    const size_t count = model->triangle_count, room = LESSER(count, (size_t)TRIANGLES_PER_BATCH);
    FaceShare *shares = memory_allocate(2 * room, sizeof *shares);
    JobPool *pool = jobs_create(count > room ? 0 : 1);
    Relay relay = {smoothing, model, .joining.shares = shares, .sharing.shares = shares + room};
    while (relay.joining.end < count) {
        const Batch shared = relay.sharing;
        relay.sharing = (Batch){shared.end, LESSER(shared.end + room, count), relay.joining.shares};
        relay.joining = shared;
        jobs_run(pool, 1 + TRIANGLES_PER_BATCH / TRIANGLES_PER_JOB, run_job, &relay);
    }
    jobs_destroy(pool);
    free(shares);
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
        smooth_triangles(&smoothing, model);
        write_normals(&smoothing, model);
    }
    free(smoothing.places);
    arrfree(smoothing.fans);
    arrfree(smoothing.copies);
    arrfree(smoothing.added);
}
