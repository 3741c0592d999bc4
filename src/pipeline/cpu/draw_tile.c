/* draw_tile.c: draws one tile's share of a wave, in the order that it was recorded. pixel/ has the stages. */
#include "cpu/kernels.h"
#include "cpu/pixel/walk.h"

enum { MOST_TRIANGLES = 1024 }; /* that are set up and not yet shaded */

typedef void CoverFunction(const Coverage *coverage, const Batch *batch, int first, int end);

/* Either the queue or the visibility holds unfinished work, never both. */
typedef struct TileWork {
    Visibility visibility;
    Queue queue;
    Canvas canvas;
    const Pipeline *pipeline; /* of the last triangle; NULL when nothing is unfinished */
    Coverage coverage;
    CoverFunction *cover;
    int32_t owner_base;
    int triangle_count;
    Triangle triangles[MOST_TRIANGLES];
} TileWork;

static void finish_shading(TileWork *work)
{
    if (work->queue.count)
        shade_queue(&work->canvas, work->pipeline, &work->queue);
    visibility_resolve(&work->canvas, &work->visibility);
    work->pipeline = NULL;
}

/* One source, compiled three times: with constants for the usual opaque state, for the usual blended state, and with
 * none. */
static void cover_opaque(const Coverage *state, const Batch *batch, int first, int end)
{
    Coverage coverage = *state;
    coverage.depth.tests = coverage.depth.writes = coverage.defers_shading = true;
    coverage.depth.clamps = coverage.depth.scale.is_float = coverage.tests_stencil = coverage.cuts_blocks = false;
    cover_triangles(&coverage, batch, first, end);
}

static void cover_without_tests(const Coverage *state, const Batch *batch, int first, int end)
{
    Coverage coverage = *state;
    coverage.depth.tests = coverage.defers_shading = coverage.tests_stencil = coverage.cuts_blocks = false;
    cover_triangles(&coverage, batch, first, end);
}

static void cover_anything(const Coverage *state, const Batch *batch, int first, int end)
{
    Coverage coverage = *state;
    cover_triangles(&coverage, batch, first, end);
}

static CoverFunction *choose_cover_function(const Coverage *coverage)
{
    if (coverage->tests_stencil || coverage->cuts_blocks)
        return cover_anything;
    if (coverage->defers_shading)
        return coverage->depth.writes && !coverage->depth.clamps ? cover_opaque : cover_anything;
    return coverage->depth.tests ? cover_anything : cover_without_tests;
}

static Coverage coverage_of(TileWork *work, const Pipeline *pipeline)
{
    PixelBox tile = work->canvas.box, bounds = pipeline->bounds;
    Coverage coverage = {
        .canvas = &work->canvas,
        .pipeline = pipeline,
        .tile = work->canvas.tile,
        .cuts_blocks = pipeline->cuts_blocks,
        .defers_shading = pipeline->order == SHADE_VISIBLE,
        .bounds = {bounds.left - tile.left, bounds.top - tile.top, bounds.right - tile.left, bounds.bottom - tile.top},
        .owners = work->visibility.owners,
        .queue = &work->queue,
    };
    if (pipeline->order != SHADE_BEFORE_TESTS) {
        coverage.depth = depth_state(pipeline, work->canvas.wave->tiles->depth_scale);
        coverage.tests_stencil = pipeline->draw->output->stencil.enabled;
    }
    return coverage;
}

static void change_pipeline(TileWork *work, const Pipeline *pipeline)
{
    if (pipeline->order != SHADE_VISIBLE || work->queue.count)
        finish_shading(work);
    work->owner_base =
        pipeline->order == SHADE_VISIBLE ? visibility_admit(&work->canvas, &work->visibility, pipeline) : 0;
    work->pipeline = pipeline;
    work->coverage = coverage_of(work, pipeline);
    work->cover = choose_cover_function(&work->coverage);
}

/* Up to LANES triangles, of any pipelines. */
static void draw_batch(TileWork *work, const Slot *records, const BinEntry *entries, int count)
{
    if (work->triangle_count + LANES > MOST_TRIANGLES) {
        finish_shading(work);
        work->triangle_count = 0;
    }
    Triangle *triangles = &work->triangles[work->triangle_count];
    FOR_EACH_LANE(lane) {
        const BinEntry *entry = &entries[LESSER(lane, count - 1)];
        for (int k = 0; k < 3; k++)
            triangles[lane].corners[k] = records + entry->corners[k];
        triangles[lane].counterclockwise = entry->kind == ENTRY_COUNTERCLOCKWISE;
    }
    const Wave *wave = work->canvas.wave;
    Batch batch;
    batch.triangles = triangles;
    set_up_triangles(triangles, work->canvas.box, wave->tiles->depth_scale, &batch.outlines);

    for (int first = 0, end; first < count; first = end) {
        for (end = first + 1; end < count && entries[end].pipeline == entries[first].pipeline;)
            end++;
        if (work->pipeline != &wave->pipelines[entries[first].pipeline])
            change_pipeline(work, &wave->pipelines[entries[first].pipeline]);
        batch.first_owner = work->owner_base + work->triangle_count * (int32_t)sizeof(Triangle);
        work->cover(&work->coverage, &batch, first, end);
        if (work->coverage.defers_shading)
            visibility_touch(&work->visibility, &batch.outlines.box,
                             (lane_numbers() >= first) & (lane_numbers() < end));
    }
    work->triangle_count += count;
}

static void clear_tile(const Wave *wave, int tile_number, uint32_t clear_number)
{
    const Clear *clear = &wave->frame->clears[clear_number];
    const Probe *probe = wave->probe;
    PixelEvent event = {.command = {COMMAND_CLEAR, clear_number}, .fate = FRAGMENT_WRITTEN};
    if (probe && probe->history)
        event.before = tiles_read_pixel(wave->tiles, probe->x, probe->y);
    tiles_clear(wave->tiles, tile_number, clear);
    if (probe && probe->history) {
        event.after = tiles_read_pixel(wave->tiles, probe->x, probe->y);
        arrput(*probe->history, event);
    }

    PixelBox box = box_intersect(clear->box, tiles_box(wave->tiles, tile_number));
    for (int y = box.top; probe && probe->last_draw && clear->clears_color && y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            probe->last_draw[y * wave->tiles->target.width + x] = NO_DRAW;
}

static void draw_bin(TileWork *work, const Bins *bins, int tile_number)
{
    for (uint32_t next = bins->starts[tile_number], end = bins->starts[tile_number + 1]; next < end;) {
        const BinEntry *entries = &bins->entries[next];
        uint32_t count = 0;
        while (count < LANES && next + count < end && entries[count].kind != ENTRY_CLEAR)
            count++;
        if (count) {
            if (!work->pipeline)
                tiles_prepare(work->canvas.wave->tiles, tile_number);
            draw_batch(work, bins->records, entries, (int)count);
        } else {
            finish_shading(work);
            clear_tile(work->canvas.wave, tile_number, entries->corners[0]);
        }
        next += GREATER(count, 1);
    }
}

void KERNEL(draw_tile)(const Wave *wave, int tile_number)
{
    TileWork work; /* large, so only what is read is set */
    Tile tile = tiles_at(wave->tiles, tile_number);
    work.canvas = (Canvas){wave, &tile, tiles_box(wave->tiles, tile_number), work.triangles};
    work.pipeline = NULL;
    work.queue.count = 0;
    work.triangle_count = 0;
    work.visibility.waiting_count = 0;

    for (size_t i = 0; i < wave->job_count; i++)
        draw_bin(&work, &wave->jobs[i].bins, tile_number);
    finish_shading(&work);
}
