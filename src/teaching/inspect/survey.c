#include "inspect/survey.h"

#include "base/color_mix.h"

enum {
    BATCH_SIZE = 4096, /* enough to hide the cost of a call to OpenGL, and few enough to stay in the cache */
    MOST_NORMALS = 240 /* for a draw: more than this look like fur */
};

/* All that is read of a vertex for a primitive that needs no cutting. It is small, so that most are found in the cache.
 */
typedef struct Sighting {
    int32_t x, y;    /* as in ScreenPoint */
    uint32_t planes; /* as from cpu_planes_outside, with UNUSUAL */
} Sighting;

enum { UNUSUAL = 1 << PLANE_COUNT }; /* behind the eye, not finite, or too far off the target to snap */

int survey_textured_stage(const Texturing *texturing, int from_stage)
{
    int stage = from_stage;
    while (stage < texturing->stage_count && !texturing->stages[stage].texels.block)
        stage++;
    return LESSER(stage, texturing->stage_count);
}

void survey_copy_vertex(const Draw *draw, uint32_t vertex, uint8_t *bytes)
{
    const Block *block = draw->vertices.block;
    const uint8_t *start = draw_vertex_bytes(draw, vertex);
    memcpy(bytes, start, LESSER((size_t)draw->vertices.stride, (size_t)(block->bytes + block->size - start)));
}

uint64_t survey_primitive_count(const Frame *frame)
{
    uint64_t count = 0;
    for (uint32_t i = 0; i < frame_draw_count(frame); i++)
        count += frame->draws[i].primitive_count;
    return count;
}

bool survey_is_possible(const Frame *frame, Problem *problem)
{
    uint64_t vertices = 0;
    for (uint32_t i = 0; i < frame_draw_count(frame); i++)
        vertices += frame->draws[i].vertices.count;
    return GREATER(vertices, survey_primitive_count(frame)) <= SURVEY_MOST_MILLIONS * UINT64_C(1000000) ||
           problem_refuse(
               problem, "frame-too-large",
               "this frame is past the inspector's limit of %d million vertices or primitives; draw less of it",
               SURVEY_MOST_MILLIONS);
}

/* ---- Vertices */

static SurveyedVertex summarize(const TracedVertex *traced, int stage)
{
    Color specular = traced->specular;
    specular.a = traced->fog;
    return (SurveyedVertex){.places = {traced->object, traced->world, traced->view, traced->clip},
                            .raster = traced->raster,
                            .coordinates = traced->coordinates[stage % MOST_STAGES],
                            .diffuse = color_pack(traced->diffuse),
                            .specular = color_pack(specular)};
}

static Sighting sight(const Draw *draw, Target target, const TracedVertex *traced)
{
    const Vec4 p = traced->raster;
    const uint32_t planes = cpu_planes_outside(draw, traced);
    ScreenPoint point = {0};
    const bool usual =
        p.w > 0 && isfinite(p.x + p.y + p.z + p.w) && (planes || cpu_snap_vertex(draw, target, p, &point));
    return (Sighting){point.x, point.y, planes | (usual ? 0 : UNUSUAL)};
}

static void keep_batch(SurveyedDraw *surveyed, const Draw *draw, const TracedVertex *batch, uint32_t first,
                       uint32_t count)
{
    const int stage = survey_textured_stage(draw->texturing, 0);
    const uint32_t normal_spacing = draw->vertices.count / MOST_NORMALS + 1;
    for (uint32_t i = 0; i < count; i++) {
        const TracedVertex *traced = &batch[i];
        surveyed->vertices[first + i] = summarize(traced, stage);
        surveyed->largest_point = GREATER(traced->point_size, surveyed->largest_point);
        for (int plane = 0; plane < draw->raster->clip_plane_count; plane++)
            arrput(surveyed->clip_distances, traced->clip_distances[plane]);
        if (draw->layout->normal.count && (first + i) % normal_spacing == 0)
            arrput(surveyed->normals,
                   ((SurveyedNormal){first + i, {traced->object_normal, traced->world_normal, traced->view_normal}}));
    }
}

static void trace_vertices(Survey *survey, uint32_t index)
{
    const Draw *draw = &survey->path.frame->draws[index];
    SurveyedDraw *surveyed = &survey->draws[index];
    arrsetlen(surveyed->vertices, draw->vertices.count);
    arrsetlen(survey->sightings, draw->vertices.count);
    for (uint32_t first = 0; first < draw->vertices.count; first += BATCH_SIZE) {
        const uint32_t count = LESSER(draw->vertices.count - first, (uint32_t)BATCH_SIZE);
        survey->source.trace(survey->source.context, survey->path.frame, index, first, count, survey->batch);
        keep_batch(surveyed, draw, survey->batch, first, count);
        for (uint32_t i = 0; i < count; i++)
            survey->sightings[first + i] = sight(draw, pass_target(survey->path.frame, draw->pass), &survey->batch[i]);
    }
}

static Vec4 mix_three(Vec4 a, Vec4 b, Vec4 c, Vec3 weights)
{
    return (Vec4){vec3_dot(weights, (Vec3){a.x, b.x, c.x}), vec3_dot(weights, (Vec3){a.y, b.y, c.y}),
                  vec3_dot(weights, (Vec3){a.z, b.z, c.z}), vec3_dot(weights, (Vec3){a.w, b.w, c.w})};
}

SurveyedVertex survey_mix(const SurveyedVertex *const corners[3], Vec3 weights)
{
    const SurveyedVertex *a = corners[0], *b = corners[1], *c = corners[2];
    SurveyedVertex mixed = {.raster = mix_three(a->raster, b->raster, c->raster, weights),
                            .coordinates = mix_three(a->coordinates, b->coordinates, c->coordinates, weights),
                            .diffuse = argb_mix_three(a->diffuse, b->diffuse, c->diffuse, weights.y, weights.z),
                            .specular = argb_mix_three(a->specular, b->specular, c->specular, weights.y, weights.z)};
    for (Space space = SPACE_OBJECT; space <= SPACE_CLIP; space++)
        mixed.places[space] = mix_three(a->places[space], b->places[space], c->places[space], weights);
    return mixed;
}

/* ---- Primitives */

/* A line or a point repeats its last corner. */
static inline void find_corners(const Draw *draw, uint32_t primitive, uint32_t corners[3])
{
    const int last = topology_corner_count(draw->topology) - 1;
    for (int i = 0; i < 3; i++)
        corners[i] = draw_corner_vertex(draw, primitive, LESSER(i, last));
}

/* Hands the CPU path's clipper and culling the little that they read of each corner. Returns the area on screen. */
static float clip_and_cull(const Survey *survey, uint32_t index, const uint32_t corners[3], ClippedPrimitive *clipped)
{
    const Draw *draw = &survey->path.frame->draws[index];
    const SurveyedDraw *surveyed = &survey->draws[index];
    const size_t plane_count = (size_t)draw->raster->clip_plane_count;
    TracedVertex *traced = survey->batch;
    for (int i = 0; i < 3; i++) {
        traced[i].raster = surveyed->vertices[corners[i]].raster;
        for (size_t plane = 0; plane < plane_count; plane++)
            traced[i].clip_distances[plane] = surveyed->clip_distances[corners[i] * plane_count + plane];
    }
    const TracedVertex *const each[] = {&traced[0], &traced[1], &traced[2]};
    cpu_clip_primitive(draw, each, clipped);
    if (clipped->corner_count < 3)
        return 0;
    const Facing facing = cpu_face_triangle(draw, pass_target(survey->path.frame, draw->pass),
                                            source_reverses_winding(&survey->source, draw), each);
    if (facing.fate != FATE_WHOLE)
        clipped->fate = facing.fate;
    return facing.area;
}

void survey_clip_primitive(const Survey *survey, uint32_t draw, uint32_t primitive, ClippedPrimitive *clipped)
{
    uint32_t corners[3];
    find_corners(&survey->path.frame->draws[draw], primitive, corners);
    clip_and_cull(survey, draw, corners, clipped);
}

/* The same, but quick for one that is wholly inside the view, or wholly outside the first plane that it meets. */
static float settle(const Survey *survey, uint32_t index, const uint32_t corners[3], ClippedPrimitive *clipped)
{
    const Draw *draw = &survey->path.frame->draws[index];
    const Sighting a = survey->sightings[corners[0]], b = survey->sightings[corners[1]],
                   c = survey->sightings[corners[2]];
    const uint32_t any = a.planes | b.planes | c.planes, all = a.planes & b.planes & c.planes;
    if (any && (any & UNUSUAL || !(all >> __builtin_ctz(any) & 1)))
        return clip_and_cull(survey, index, corners, clipped);

    Facing facing = {any ? FATE_OUTSIDE : FATE_WHOLE, 0};
    if (any)
        clipped->plane = (ClipPlane)__builtin_ctz(any);
    else if (topology_corner_count(draw->topology) == 3)
        facing = cpu_face_snapped_triangle(draw, source_reverses_winding(&survey->source, draw),
                                           (ScreenPoint[]){{a.x, a.y, 0, 0}, {b.x, b.y, 0, 0}, {c.x, c.y, 0, 0}});
    clipped->corner_count = 0;
    clipped->fate = facing.fate;
    return facing.area;
}

static inline void add_primitive(uint32_t **part, const uint32_t corners[3], int corner_count)
{
    uint32_t *added = arraddnptr(*part, (size_t)corner_count);
    for (int i = 0; i < corner_count; i++)
        added[i] = corners[i];
}

/* Adds the corners of what clipping left as new vertices, and joins them in a fan. */
static void add_cut(SurveyedDraw *surveyed, const Draw *draw, const uint32_t corners[3],
                    const ClippedPrimitive *clipped, Part part)
{
    const SurveyedVertex a = surveyed->vertices[corners[0]], b = surveyed->vertices[corners[1]],
                         c = surveyed->vertices[corners[2]];
    const uint32_t first = (uint32_t)arrlenu(surveyed->vertices);
    for (int i = 0; i < clipped->corner_count; i++) {
        SurveyedVertex corner = survey_mix((const SurveyedVertex *const[]){&a, &b, &c}, clipped->corners[i].weights);
        if (draw->raster->flat)
            corner.diffuse = a.diffuse;
        arrput(surveyed->vertices, corner);
        if (clipped->corners[i].is_new && part == PART_KEPT)
            arrput(surveyed->made_by_clipping, first + (uint32_t)i);
    }
    const int corner_count = topology_corner_count(draw->topology);
    for (uint32_t i = 0; (int)i + corner_count <= clipped->corner_count; i++)
        add_primitive(&surveyed->parts[part], (uint32_t[]){first, first + i + 1, first + i + 2}, corner_count);
}

static bool was_cut(const ClippedPrimitive *clipped)
{
    bool cut = false;
    for (int i = 0; i < clipped->corner_count; i++)
        cut |= clipped->corners[i].is_new;
    return cut;
}

static void sort_into_parts(SurveyedDraw *surveyed, const Draw *draw, const uint32_t corners[3],
                            const ClippedPrimitive *clipped)
{
    if (clipped->fate == FATE_NOT_FINITE)
        return;
    const bool gone = clipped->fate == FATE_OUTSIDE || clipped->fate == FATE_BEHIND_EYE;
    const bool cut = !gone && was_cut(clipped);
    const Part part = clipped->fate == FATE_CULLED ? PART_CULLED : PART_KEPT;
    add_primitive(&surveyed->parts[gone || cut ? PART_REMOVED : part], corners, topology_corner_count(draw->topology));
    if (cut)
        add_cut(surveyed, draw, corners, clipped, part);
}

static void count_fate(Statistics *statistics, const ClippedPrimitive *clipped)
{
    statistics->primitives++;
    statistics->fates[clipped->fate]++;
    if (clipped->fate == FATE_OUTSIDE)
        statistics->outside[clipped->plane]++;
}

static void clip_primitives(Survey *survey, uint32_t index)
{
    const Draw *draw = &survey->path.frame->draws[index];
    SurveyedDraw *surveyed = &survey->draws[index];
    arrsetlen(surveyed->fates, draw->primitive_count);
    for (uint32_t primitive = 0; primitive < draw->primitive_count; primitive++) {
        uint32_t corners[3];
        ClippedPrimitive clipped;
        find_corners(draw, primitive, corners);
        const float area = settle(survey, index, corners, &clipped);

        surveyed->fates[primitive] = (uint8_t)clipped.fate;
        surveyed->largest_area = GREATER(fabsf(area), surveyed->largest_area);
        sort_into_parts(surveyed, draw, corners, &clipped);
        count_fate(&surveyed->statistics, &clipped);
        if (topology_corner_count(draw->topology) == 3)
            count_fate(&survey->triangles, &clipped);
    }
}

/* ---- The whole frame */

static void forget_draw(SurveyedDraw *surveyed)
{
    for (Part part = 0; part < PART_COUNT; part++)
        array_clear(surveyed->parts[part]);
    array_clear(surveyed->made_by_clipping);
    array_clear(surveyed->normals);
    array_clear(surveyed->clip_distances);
    surveyed->largest_area = surveyed->largest_point = 0;
    surveyed->statistics = (Statistics){0};
}

void survey_take(Survey *survey, FramePath path)
{
    survey->path = path;
    survey->source = path_vertex_source(path);
    survey->triangles = (Statistics){0};
    if (!survey->batch)
        survey->batch = memory_allocate(BATCH_SIZE, sizeof *survey->batch);
    for (uint32_t i = 0; i < frame_draw_count(path.frame); i++) {
        if (i == arrlenu(survey->draws))
            arrput(survey->draws, (SurveyedDraw){0});
        forget_draw(&survey->draws[i]);
        trace_vertices(survey, i);
        clip_primitives(survey, i);
    }
}

void survey_free(Survey *survey)
{
    for (size_t i = 0; i < arrlenu(survey->draws); i++) {
        SurveyedDraw *surveyed = &survey->draws[i];
        for (Part part = 0; part < PART_COUNT; part++)
            arrfree(surveyed->parts[part]);
        arrfree(surveyed->vertices);
        arrfree(surveyed->made_by_clipping);
        arrfree(surveyed->normals);
        arrfree(surveyed->fates);
        arrfree(surveyed->clip_distances);
    }
    arrfree(survey->draws);
    arrfree(survey->sightings);
    free(survey->batch);
    *survey = (Survey){0};
}
