/* trace.c: runs the vertex unit and reads its lanes out, for the inspector. */
#include "cpu/probe.h"
#include "cpu/vertex/vertex.h"

/* Spare lanes repeat the last vertex. */
static Addresses find_run(const Draw *draw, uint32_t first, uint32_t count)
{
    uint32_t numbers[LANES];
    FOR_EACH_LANE(lane)
        numbers[lane] = first + LESSER((uint32_t)lane, count - 1);
    return find_vertices(draw, numbers);
}

static void trace_blending(const Draw *draw, const Addresses *vertices, TracedVertex traced[LANES])
{
    Wide weights[MOST_BLEND_MATRICES] = {wide_splat(1)};
    if (draw->skin)
        blend_weights(draw, vertices, weights);
    for (int i = 0; i <= (draw->skin ? draw->skin->weight_count : 0); i++) {
        WideInt index = draw->skin ? blend_index(draw, vertices, i) : int_splat(0);
        FOR_EACH_LANE(lane) {
            traced[lane].blend_weights[i] = weights[i][lane];
            traced[lane].blend_indices[i] = index[lane];
        }
    }
}

static void trace_placement(const VertexUnit *unit, const Addresses *vertices, TracedVertex traced[LANES])
{
    const Draw *draw = unit->draw;
    Placement placement = place_vertices(unit, vertices);
    Wide4 world = to_world_space(draw, vertices, placement.object);
    Wide size = point_size(draw, vertices, wide4_xyz(placement.view));
    Wide distances[MOST_CLIP_PLANES] = {0};
    measure_clip_distances(draw, vertices, placement.object, distances);

    for (int lane = 0; lane < LANES; lane++) {
        TracedVertex *vertex = &traced[lane];
        vertex->object = lane_vec4(placement.object, lane);
        if (!draw->layout->pretransformed) {
            vertex->world = lane_vec4(world, lane);
            vertex->view = lane_vec4(placement.view, lane);
        }
        vertex->clip = vertex->raster = lane_vec4(placement.clip, lane);
        vertex->point_size = size[lane];
        for (int i = 0; i < MOST_CLIP_PLANES; i++)
            vertex->clip_distances[i] = distances[i][lane];
    }
}

static void trace_shading(const VertexUnit *unit, const D3dMatrix *normal_to_world, const Addresses *vertices,
                          TracedVertex traced[LANES])
{
    const Draw *draw = unit->draw;
    Shading shading = shade_vertices(unit, vertices, draw->lighting->enabled);
    Wide3 normal = read_normal(draw->layout, vertices);
    Wide3 world_normal = draw->skin ? wide4_xyz(blend_matrices(draw, vertices, wide4_join(normal, wide_splat(0))))
                                    : wide3_transform(normal, normal_to_world);
    Wide distance = fog_distance(draw->fog, shading.view_position);

    for (int lane = 0; lane < LANES; lane++) {
        TracedVertex *vertex = &traced[lane];
        vertex->object_normal = lane_vec3(normal, lane);
        vertex->world_normal = lane_vec3(world_normal, lane);
        vertex->view_normal = lane_vec3(shading.N, lane);
        vertex->diffuse = lane_color(shading.colors.diffuse, lane);
        vertex->specular = lane_color(shading.colors.specular, lane);
        vertex->fog_distance = distance[lane];
        vertex->fog = shading.fog[lane];
    }
    for (int i = 0; i < draw->texturing->stage_count; i++) {
        const TextureStage *texture_stage = &draw->texturing->stages[i];
        if (!texture_stage->texels.block)
            continue;
        Wide4 coordinates =
            stage_coordinates(draw, &texture_stage->coordinates, vertices, shading.view_position, shading.N);
        FOR_EACH_LANE(lane)
            traced[lane].coordinates[i] = lane_vec4(coordinates, lane);
    }
}

static void trace_vertices(void *context, const Frame *frame, uint32_t draw_number, uint32_t first, uint32_t count,
                           TracedVertex *traced)
{
    (void)context;
    const Draw *draw = &frame->draws[draw_number];
    VertexUnit unit = {0};
    vertex_unit_begin(&unit, draw);
    D3dMatrix normal_to_world = matrix_for_normals(&draw->world);

    for (uint32_t done = 0; done < count; done += LANES) {
        Addresses vertices = find_run(draw, first + done, count - done);
        TracedVertex lanes[LANES] = {0};
        trace_blending(draw, &vertices, lanes);
        trace_placement(&unit, &vertices, lanes);
        trace_shading(&unit, &normal_to_world, &vertices, lanes);
        memcpy(traced + done, lanes, LESSER(count - done, (uint32_t)LANES) * sizeof *lanes);
    }
}

const VertexSource cpu_vertex_source = {.trace = trace_vertices};

void cpu_trace_lights(const Frame *frame, uint32_t draw_number, uint32_t vertex, TracedLight lights[MOST_LIGHTS])
{
    const Draw *draw = &frame->draws[draw_number];
    memset(lights, 0, MOST_LIGHTS * sizeof *lights);
    if (!draw->lighting->enabled)
        return;

    VertexUnit unit = {0};
    vertex_unit_begin(&unit, draw);
    Addresses vertices = find_run(draw, vertex, 1);
    Shading shading = shade_vertices(&unit, &vertices, false);
    trace_light_terms(draw, shading.view_position, shading.N, 0, lights);
}
