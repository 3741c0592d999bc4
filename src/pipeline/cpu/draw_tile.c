/* draw_tile.c: draws one tile's share of a wave, in the order that it was recorded. pixel/ has the stages. */
#include "cpu/kernels.h"
#include "cpu/pixel/walk.h"

/* So many are taken from the bins before any is set up, which gives their corners time to arrive from memory. */
enum { TAKEN_AT_ONCE = 64, MOST_TRIANGLES = 1024 /* that are not yet shaded */ };

typedef void CoverFunction(const Coverage *coverage, const Batch *batch, int first, int end);

/* Either the queue or the visibility holds unfinished work, never both. */
typedef struct TileWork {
    Visibility visibility;
    Queue queue;
    Canvas canvas;
    int tile_number;
    Ahead ahead;
    const Pipeline *pipeline; /* of the last triangle; NULL when nothing is unfinished */
    Coverage coverage;
    CoverFunction *cover;
    int32_t owner_base;
    int drawn_count, taken_count;
    Triangle triangles[MOST_TRIANGLES];
} TileWork;

static void finish_shading(TileWork *work)
{
    if (!work->pipeline)
        return;
    if (work->queue.count)
        shade_queue(&work->canvas, work->pipeline, &work->queue);
    visibility_resolve(&work->canvas, &work->visibility);
    work->pipeline = NULL;
}

/* One source, compiled four times: with constants for the default opaque state, for other opaque ones, for the usual
 * blended state, and with none. */
static void cover_by_default(const Coverage *state, const Batch *batch, int first, int end)
{
    Coverage coverage = *state;
    coverage.depth.tests = coverage.depth.writes = coverage.depth.is_less_equal = coverage.defers_shading = true;
    coverage.depth.clamps = coverage.depth.scale.is_float = coverage.tests_stencil = coverage.cuts_blocks = false;
    cover_triangles(&coverage, batch, first, end);
}

static void cover_opaque(const Coverage *state, const Batch *batch, int first, int end)
{
    Coverage coverage = *state;
    coverage.depth.tests = coverage.depth.writes = coverage.defers_shading = true;
    coverage.depth.is_less_equal = coverage.depth.scale.is_float = coverage.tests_stencil = coverage.cuts_blocks =
        false;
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
    DepthState depth = coverage->depth;
    if (coverage->defers_shading && depth.writes && !depth.scale.is_float)
        return depth.is_less_equal && !depth.clamps ? cover_by_default : cover_opaque;
    return coverage->defers_shading || depth.tests ? cover_anything : cover_without_tests;
}

static Coverage coverage_of(TileWork *work, const Pipeline *pipeline)
{
    PixelBox tile = work->canvas.box, bounds = pipeline->bounds;
    Coverage coverage = {
        .canvas = &work->canvas,
        .pipeline = pipeline,
        .tile = *work->canvas.tile,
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
static void draw_batch(TileWork *work, int first_triangle, int count)
{
    const Wave *wave = work->canvas.wave;
    Triangle *triangles = &work->triangles[first_triangle];
    Batch batch;
    fetch_ahead(&work->ahead);
    set_up_triangles(triangles, work->canvas.box, wave->tiles->depth_scale, &batch.outlines);

    for (int first = 0, end; first < count; first = end) {
        uint16_t pipeline = triangles[first].pipeline;
        for (end = first + 1; end < count && triangles[end].pipeline == pipeline;)
            end++;
        if (work->pipeline != &wave->pipelines[pipeline])
            change_pipeline(work, &wave->pipelines[pipeline]);
        batch.first_owner = work->owner_base + first_triangle * (int32_t)sizeof(Triangle);
        work->cover(&work->coverage, &batch, first, end);
        if (work->coverage.defers_shading)
            visibility_touch(&work->visibility, &batch.outlines.box,
                             (lane_numbers() >= first) & (lane_numbers() < end));
    }
}

static void draw_taken(TileWork *work)
{
    int end = work->taken_count;
    if (work->drawn_count == end)
        return;
    if (!work->pipeline)
        tiles_prepare(work->canvas.wave->tiles, work->tile_number);
    for (int spare = end; (spare - work->drawn_count) % LANES; spare++) /* every lane needs corners to read */
        memcpy(work->triangles[spare].corners, work->triangles[end - 1].corners, sizeof work->triangles->corners);
    for (int first = work->drawn_count; first < end; first += LANES)
        draw_batch(work, first, LESSER(end - first, LANES));

    if (end + TAKEN_AT_ONCE > MOST_TRIANGLES) {
        finish_shading(work);
        work->taken_count = 0;
    }
    work->drawn_count = work->taken_count;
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

/* Takes triangles up to a clear, or until it is time to draw them. Returns where it stopped. */
static const BinEntry *take_triangles(TileWork *work, const Slot *records, const BinEntry *entry, const BinEntry *end)
{
    Triangle *triangle = &work->triangles[work->taken_count];
    end = entry + LESSER(end - entry, work->drawn_count + TAKEN_AT_ONCE - work->taken_count);
    for (; entry < end && entry->kind != ENTRY_CLEAR; entry++, triangle++) {
        UNROLLED
        for (int k = 0; k < 3; k++) {
            triangle->corners[k] = records + entry->corners[k];
            __builtin_prefetch(triangle->corners[k]);
        }
        triangle->pipeline = entry->pipeline;
        triangle->counterclockwise = entry->kind == ENTRY_COUNTERCLOCKWISE;
    }
    work->taken_count = (int)(triangle - work->triangles);
    return entry;
}

static void draw_bin(TileWork *work, Bin bin)
{
    for (const BinEntry *entry = bin.first; entry < bin.end;) {
        entry = take_triangles(work, bin.records, entry, bin.end);
        if (work->taken_count == work->drawn_count + TAKEN_AT_ONCE) {
            draw_taken(work);
        } else if (entry < bin.end) {
            draw_taken(work);
            finish_shading(work);
            clear_tile(work->canvas.wave, work->tile_number, entry++->corners[0]);
        }
    }
}

void KERNEL(draw_tile)(const Wave *wave, int tile_number)
{
    PixelBox box = tiles_box(wave->tiles, tile_number);
    Bin bins[WAVE_JOBS];
    size_t bin_count = 0;
    for (size_t i = 0; i < wave->job_count; i++) {
        bins[bin_count] = bins_at(&wave->jobs[i].bins, box.left, box.top);
        __builtin_prefetch(bins[bin_count].first);
        bin_count += bins[bin_count].first != bins[bin_count].end;
    }

    TileWork work; /* large, so only what is read is set */
    Tile tile = tiles_at(wave->tiles, tile_number);
    work.canvas = (Canvas){wave, &tile, box, work.triangles, &work.ahead};
    work.tile_number = tile_number;
    work.ahead = ahead_begin(wave, tile_number, box);
    work.pipeline = NULL;
    work.queue.count = 0;
    work.drawn_count = work.taken_count = 0;
    work.visibility.waiting_count = 0;
    for (size_t i = 0; i < bin_count; i++)
        draw_bin(&work, bins[i]);
    draw_taken(&work);
    finish_shading(&work);
}
