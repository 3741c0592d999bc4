/* geometry.c: one job's way from vertices to binned triangles: place, clip, cull, shade. draw_tile.c goes on from
 * there. */
#include "cpu/kernels.h"
#include "cpu/primitive/assemble.h"
#include "cpu/primitive/cull.h"
#include "cpu/vertex/vertex.h"
#include "cpu/wide_color.h"

/* The piece in hand. */
typedef struct Geometry {
    const Wave *wave;
    GeometryScratch *scratch;
    Bins *bins;
    const Piece *piece;
    const Pipeline *pipeline;
    const Replay *replay; /* if not NULL, this stands in for the vertex unit */
    VertexUnit unit;
    size_t first_record;
} Geometry;

static Slot *record_at(const Geometry *geometry, size_t vertex)
{
    return geometry->bins->records + geometry->first_record + vertex * geometry->pipeline->format.slot_count;
}

INLINE void store_slot(const Geometry *geometry, size_t first, int slot, Wide4 value)
{
    wide4_scatter(record_at(geometry, first) + slot, geometry->pipeline->format.slot_count * sizeof(Slot), value);
}

static void place_for_planes_and_points(const Draw *draw, const Addresses *vertices, const Placement *placement,
                                        PlacedVertex placed[LANES])
{
    Wide size = point_size(draw, vertices, wide4_xyz(placement->view)), distances[MOST_CLIP_PLANES] = {0};
    measure_clip_distances(draw, vertices, placement->object, distances);
    for (int lane = 0; lane < LANES; lane++) {
        placed[lane].point_size = size[lane];
        for (int i = 0; i < draw->raster->clip_plane_count; i++)
            placed[lane].clip_distances[i] = distances[i][lane];
    }
}

/* Cohen and Sutherland's outcodes: a bit for each plane that the vertex is outside. NaN is outside them all. */
INLINE WideInt volume_outcodes(const ClipVolume *volume, Wide4 clip)
{
    const Vec4 *planes = volume->planes;
    Mask inside[] = {[PLANE_NEAR] = (clip.z >= 0) & (clip.w > SMALLEST_W) & (clip.w < LARGEST_W),
                     [PLANE_FAR] = clip.z <= clip.w,
                     [PLANE_LEFT] = clip.x >= -planes[PLANE_LEFT].w * clip.w,
                     [PLANE_RIGHT] = clip.x <= planes[PLANE_RIGHT].w * clip.w,
                     [PLANE_TOP] = clip.y <= planes[PLANE_TOP].w * clip.w,
                     [PLANE_BOTTOM] = clip.y >= -planes[PLANE_BOTTOM].w * clip.w};
    WideInt outside = {0};
    UNROLLED
    for (int plane = 0; plane < PLANE_USER; plane++)
        outside |= ~inside[plane] & int_splat(1 << plane);
    return outside;
}

/* The perspective divide, the viewport, and the snap to subpixels. */
INLINE Wide4 to_screen(const ScreenMap *map, Wide4 clip)
{
    Wide rhw = 1 / clip.w;
    Wide3 screen =
        wide3_add(wide3_mul(wide3_scale(wide4_xyz(clip), rhw), wide3_splat(map->scale)), wide3_splat(map->offset));
    return (Wide4){(Wide)wide_round(screen.x * (float)SUBPIXELS), (Wide)wide_round(screen.y * (float)SUBPIXELS),
                   screen.z, rhw};
}

/* Puts the vertices on screen. False as soon as one needs clipping. */
static bool place_unclipped(const Geometry *geometry)
{
    const Corners *list = &geometry->scratch->list;
    for (uint32_t first = 0; first < list->vertex_count; first += LANES) {
        for (uint32_t ahead = first + 4 * LANES; ahead < LESSER(first + 5 * LANES, list->vertex_count); ahead += 2)
            __builtin_prefetch(draw_vertex_bytes(geometry->unit.draw, list->vertices[ahead]));
        Addresses vertices = find_vertices(geometry->unit.draw, &list->vertices[first]);
        Wide4 clip = place_vertices(&geometry->unit, &vertices).clip;
        if (mask_bits(volume_outcodes(&geometry->pipeline->volume, clip) != 0))
            return false;
        store_slot(geometry, first, SCREEN_SLOT, to_screen(&geometry->pipeline->screen, clip));
    }
    return true;
}

/* Fills in a group of placed vertices, and returns their positions in clip space. */
INLINE Wide4 place_group(const Geometry *geometry, const uint32_t numbers[LANES], PlacedVertex placed[LANES])
{
    if (geometry->replay) {
        Addresses copies;
        for (int lane = 0; lane < LANES; lane++) {
            placed[lane] = geometry->replay->placed[numbers[lane]];
            copies.lanes[lane] = &placed[lane].clip;
        }
        return wide4_gather(&copies, 0);
    }
    const Draw *draw = geometry->unit.draw;
    Addresses vertices = find_vertices(draw, numbers);
    Placement placement = place_vertices(&geometry->unit, &vertices);
    if (draw->raster->clip_plane_count || draw->topology == TOPOLOGY_POINTS || draw->raster->fill == FILL_POINT)
        place_for_planes_and_points(draw, &vertices, &placement, placed);
    wide4_scatter(&placed->clip, sizeof *placed, placement.clip);
    return placement.clip;
}

INLINE WideInt user_outcodes(const ClipVolume *volume, const PlacedVertex placed[LANES])
{
    WideInt outside = {0};
    for (int plane = PLANE_USER; plane < volume->plane_count; plane++) {
        Wide distance = {0};
        FOR_EACH_LANE(lane)
            distance[lane] = placed[lane].clip_distances[plane - PLANE_USER];
        outside |= ~(distance >= 0) & int_splat(1 << plane);
    }
    return outside;
}

/* Puts the vertices on screen, keeping what the clipper needs. False if every vertex is outside one and the same plane.
 */
static bool place_for_clipping(const Geometry *geometry)
{
    GeometryScratch *scratch = geometry->scratch;
    const ClipVolume *volume = &geometry->pipeline->volume;
    WideInt shared = int_splat(-1);
    for (uint32_t first = 0; first < scratch->list.vertex_count; first += LANES) {
        Wide4 clip = place_group(geometry, &scratch->list.vertices[first], &scratch->placed[first]);
        Wide4 tested = {clip.x, clip.y, geometry->unit.draw->raster->clips_depth ? clip.z : wide_splat(0), clip.w};
        WideInt outside = volume_outcodes(volume, tested) | user_outcodes(volume, &scratch->placed[first]);
        int_store(&scratch->outcodes[first], outside);
        shared &= outside;

        Wide4 screen = to_screen(&geometry->pipeline->screen, clip); /* where it has no meaning, (0, 0) is harmless */
        store_slot(
            geometry, first, SCREEN_SLOT,
            (Wide4){wide_or_zero(outside == 0, screen.x), wide_or_zero(outside == 0, screen.y), screen.z, screen.w});
    }
    int32_t planes = -1;
    FOR_EACH_LANE(lane)
        planes &= shared[lane];
    return planes == 0;
}

static void replay_group(const Geometry *geometry, size_t first)
{
    size_t slot_count = geometry->pipeline->format.slot_count;
    for (size_t i = first; i < first + LANES; i++)
        memcpy(record_at(geometry, i) + DIFFUSE_SLOT,
               geometry->replay->records + geometry->scratch->list.vertices[i] * slot_count + DIFFUSE_SLOT,
               (slot_count - DIFFUSE_SLOT) * sizeof(Slot));
}

INLINE Wide4 color_slot(WideColor color, WideColor highlight)
{
    return (Wide4){(Wide)color.red_blue, (Wide)color.alpha_green, (Wide)highlight.red_blue,
                   (Wide)highlight.alpha_green};
}

INLINE void shade_group(const Geometry *geometry, size_t first)
{
    const Draw *draw = geometry->unit.draw;
    const RecordFormat *format = &geometry->pipeline->format;
    Addresses vertices = find_vertices(draw, &geometry->scratch->list.vertices[first]);
    Shading shading = shade_vertices(&geometry->unit, &vertices, draw->lighting->enabled && !format->view_position);
    if (format->view_position) {
        store_slot(geometry, first, format->view_position, wide4_join(shading.view_position, wide_splat(1)));
        store_slot(geometry, first, format->normal, wide4_join(shading.N, wide_splat(0)));
    }

    WideColor highlight = {0};
    if (format->has_highlight)
        highlight = color_from_floats(wide4_join(wide4_xyz(shading.colors.specular), shading.fog));
    store_slot(geometry, first, DIFFUSE_SLOT, color_slot(color_from_floats(shading.colors.diffuse), highlight));
    if (format->has_specular)
        store_slot(geometry, first, SPECULAR_SLOT, color_slot(color_from_floats(shading.colors.specular), highlight));
    for (int i = 0; i < draw->texturing->stage_count; i++)
        if (format->coordinates[i])
            store_slot(geometry, first, format->coordinates[i],
                       stage_coordinates(draw, &draw->texturing->stages[i].coordinates, &vertices,
                                         shading.view_position, shading.N));
}

/* With NULL for `groups_in_use`, every vertex is shaded. */
static void shade_piece(const Geometry *geometry, const bool *groups_in_use)
{
    for (size_t first = 0; first < geometry->scratch->list.vertex_count; first += LANES) {
        if (groups_in_use && !groups_in_use[first / LANES])
            continue;
        if (geometry->replay)
            replay_group(geometry, first);
        else
            shade_group(geometry, first);
    }
}

/* `triangles` is padded to a whole number of Wides. */
static void bin_triangles(const Geometry *geometry, const uint32_t *triangles, size_t count, uint32_t vertex_count)
{
    GeometryScratch *scratch = geometry->scratch;
    size_t group_count = vertex_count / LANES + 1;
    arrsetlen(scratch->groups_in_use, group_count);
    memset(scratch->groups_in_use, 0, group_count);

    const Culling culling = {geometry->pipeline, geometry->piece->pipeline, geometry->bins->records,
                             (uint32_t)geometry->first_record, scratch->groups_in_use};

    for (size_t i = 0; i < count; i += LANES)
        cull_and_bin(&culling, triangles + 3 * i, count - i, &scratch->loose);
}

static void assemble_and_bin(const Geometry *geometry, uint32_t record_count)
{
    GeometryScratch *scratch = geometry->scratch;
    array_clear(scratch->triangles);
    Assembly assembly = {.pipeline = geometry->pipeline,
                         .target = geometry->wave->tiles->target,
                         .placed = scratch->placed,
                         .outcodes = scratch->outcodes,
                         .records = &geometry->bins->records,
                         .first_record = geometry->first_record,
                         .vertex_count = record_count,
                         .triangles = &scratch->triangles};
    size_t corner_count = (size_t)topology_corner_count(geometry->pipeline->draw->topology);
    for (uint32_t i = 0; i < geometry->piece->primitive_count; i++)
        assemble_primitive(&assembly, &scratch->list.corners[i * corner_count], geometry->piece->first_primitive + i);

    size_t count = arrlenu(scratch->triangles) / 3;
    for (int i = 0; i < 3 * LANES; i++)
        arrput(scratch->triangles, 0);
    bin_triangles(geometry, scratch->triangles, count, assembly.vertex_count);
}

static void run_piece(Geometry *geometry, const Piece *piece)
{
    const Wave *wave = geometry->wave;
    const Draw *draw = &wave->frame->draws[piece->command.index];
    GeometryScratch *scratch = geometry->scratch;
    geometry->piece = piece;
    geometry->pipeline = &wave->pipelines[piece->pipeline];
    if (geometry->replay)
        replay_load(&scratch->replay, wave->frame, wave->probe->source, geometry->pipeline);
    vertex_unit_begin(&geometry->unit, draw);
    list_corners(&scratch->list, draw, piece);

    uint32_t record_count = (scratch->list.vertex_count + LANES - 1) / LANES * LANES;
    geometry->first_record = arrlenu(geometry->bins->records);
    size_t record_end = geometry->first_record + (size_t)record_count * geometry->pipeline->format.slot_count;
    arrsetlen(geometry->bins->records, record_end);
    bool plain = !geometry->replay && !geometry->pipeline->needs_assembly && !draw->raster->clip_plane_count;
    if (plain && place_unclipped(geometry)) {
        bin_triangles(geometry, scratch->list.corners, piece->primitive_count, record_count);
        shade_piece(geometry, scratch->groups_in_use);
    } else if (place_for_clipping(geometry)) {
        shade_piece(geometry, NULL);
        assemble_and_bin(geometry, record_count);
    }
}

static void bin_clear(const Wave *wave, uint32_t number, LooseEntries *loose)
{
    PixelBox box = box_intersect(wave->frame->clears[number].box, watched_box(wave->probe, wave->tiles->target));
    if (!box_is_empty(box))
        bins_spread(loose, NULL, (BinEntry){{number}, .kind = ENTRY_CLEAR}, box);
}

static void run_pieces(const Wave *wave, GeometryJob *job, GeometryScratch *scratch, BinGrid grid)
{
    bool replays = wave->probe && wave->probe->source;
    Geometry geometry = {
        .wave = wave, .scratch = scratch, .bins = &job->bins, .replay = replays ? &scratch->replay : NULL};
    array_clear(job->bins.records);
    scratch->loose.count = 0;
    scratch->loose.grid = grid;
    for (size_t i = job->first_piece; i < job->piece_end; i++) {
        const Piece *piece = &wave->pieces[i];
        if (piece->command.kind == COMMAND_CLEAR)
            bin_clear(wave, piece->command.index, &scratch->loose);
        else if (piece->primitive_count)
            run_piece(&geometry, piece);
    }
}

void KERNEL(run_geometry)(const Wave *wave, GeometryJob *job, GeometryScratch *scratch)
{
    int bits = TILE_BITS;
    do
        run_pieces(wave, job, scratch, bin_grid(wave->tiles->target, bits++));
    while (bins_overflowed(&scratch->loose));
    bins_sort(&job->bins, &scratch->loose);
}
