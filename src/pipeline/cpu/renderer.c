/* renderer.c: runs a Frame pass by pass, and each pass in waves (wave.h) on a pool of threads. */
#include "cpu/kernels.h"

struct CpuRenderer {
    JobPool *pool;
    GeometryKernel *run_geometry;
    TileKernel *draw_tile;
    GeometryScratch *scratch; /* one for each worker */

    Surfaces surfaces;
    Tiles tiles; /* of the pass that is being drawn */
    TextureCache textures;
    Wave wave;
};

static void choose_kernels(CpuRenderer *cpu)
{
    cpu->run_geometry = run_geometry_baseline;
    cpu->draw_tile = draw_tile_baseline;
#ifdef SOUTHPAW_HAS_AVX2
    const char *setting = getenv("SOUTHPAW_SIMD");
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
        !(setting && strcmp(setting, "baseline") == 0)) {
        cpu->run_geometry = run_geometry_avx2;
        cpu->draw_tile = draw_tile_avx2;
    }
#endif
}

CpuRenderer *cpu_create(int thread_count)
{
    CpuRenderer *cpu = memory_allocate(1, sizeof *cpu);
    cpu->pool = jobs_create(thread_count);
    cpu->scratch = memory_allocate((size_t)jobs_worker_count(cpu->pool), sizeof *cpu->scratch);
    cpu->surfaces.pool = cpu->pool;
    cpu->textures.surfaces = &cpu->surfaces;
    choose_kernels(cpu);
    return cpu;
}

void cpu_destroy(CpuRenderer *cpu)
{
    if (!cpu)
        return;
    for (int i = 0; i < jobs_worker_count(cpu->pool); i++)
        geometry_scratch_free(&cpu->scratch[i]);
    free(cpu->scratch);
    jobs_destroy(cpu->pool);
    wave_free(&cpu->wave);
    texture_cache_free(&cpu->textures);
    surfaces_free(&cpu->surfaces);
    free(cpu);
}

static void geometry_job(void *context, size_t index, int worker)
{
    CpuRenderer *cpu = context;
    cpu->run_geometry(&cpu->wave, &cpu->wave.jobs[index], &cpu->scratch[worker]);
}

static TexelRows rows_of(const Image *picture)
{
    return (TexelRows){picture->pixels, picture->width, picture->height, picture->width};
}

static void tile_job(void *context, size_t index, int worker)
{
    (void)worker;
    CpuRenderer *cpu = context;
    cpu->draw_tile(&cpu->wave, (int)index);
    if (cpu->wave.picture)
        tiles_read_color(&cpu->tiles, (int)index, rows_of(cpu->wave.picture));
}

static void run_waves(CpuRenderer *cpu, const Frame *frame, PassRun run, const Probe *probe, Image *picture)
{
    cpu->tiles = surfaces_tiles(&cpu->surfaces, run.pass);
    Wave *wave = &cpu->wave;
    wave->frame = frame;
    wave->probe = probe;
    wave->tiles = &cpu->tiles;

    Backlog backlog = {.commands = run.commands};
    for (bool last = false; !last;) {
        wave_plan(wave, &backlog, &cpu->textures);
        last = backlog.commands.first >= backlog.commands.end;
        wave->picture = last ? picture : NULL;
        if (probe && probe->source) /* it may need the calling thread's GL context */
            for (size_t i = 0; i < wave->job_count; i++)
                geometry_job(cpu, i, 0);
        else
            jobs_run(cpu->pool, wave->job_count, geometry_job, cpu);
        jobs_run(cpu->pool, (size_t)cpu->tiles.count, tile_job, cpu);
    }
    surfaces_note_drawn(&cpu->surfaces, run.pass);
}

/* `probe` may be NULL. Its images, and `picture`, are of the target that it names, or else of the back buffer. */
static void run_passes(CpuRenderer *cpu, const Frame *frame, CommandRange range, const Probe *probe, Image *picture)
{
    if (!target_equals(cpu->surfaces.target, frame->target))
        surfaces_reset_back_buffer(&cpu->surfaces, frame->target);
    const Pass *shown = probe ? probe->pass : NULL;
    const Probe elsewhere = probe ? (Probe){.source = probe->source, .counts = probe->counts} : (Probe){0};
    while (range.first < range.end) {
        const PassRun run = frame_take_run(frame, &range);
        const bool is_shown = passes_share_colors(run.pass, shown), is_last = range.first == range.end;
        run_waves(cpu, frame, run, !probe || is_shown ? probe : &elsewhere, is_shown && is_last ? picture : NULL);
        if (is_shown && is_last)
            return;
    }
    if (picture)
        cpu_read_color(cpu, shown, picture);
}

static void forget_the_unused(CpuRenderer *cpu)
{
    texture_cache_age(&cpu->textures);
    surfaces_tidy(&cpu->surfaces);
}

void cpu_run(CpuRenderer *cpu, const Frame *frame, CommandRange range, Image *picture)
{
    if (range.first == 0)
        forget_the_unused(cpu);
    run_passes(cpu, frame, range, NULL, picture);
}

static void start(CpuRenderer *cpu, const Frame *frame, const VertexSource *source)
{
    if (!frame->earlier) {
        surfaces_start_anew(&cpu->surfaces);
        return;
    }
    cpu_probe_start(cpu, frame->earlier, source);
    cpu_probe_more(cpu, frame->earlier, frame_all_commands(frame->earlier), &(Probe){.source = source});
    surfaces_reset_back_buffer(&cpu->surfaces, frame->target);
}

void cpu_start(CpuRenderer *cpu, const Frame *frame)
{
    start(cpu, frame, NULL);
}

void cpu_read_color(CpuRenderer *cpu, const Pass *pass, Image *picture)
{
    const Texels back_buffer = {.source = TEXELS_BACK_BUFFER, .has_alpha = cpu->surfaces.target.has_alpha};
    if (pass_is_off_screen(pass))
        surfaces_read_level(&cpu->surfaces, &pass->colors, pass->face, pass->level, rows_of(picture));
    else
        surfaces_read_level(&cpu->surfaces, &back_buffer, 0, 0, rows_of(picture));
}

void cpu_read_depth(CpuRenderer *cpu, const Pass *pass, float *depths)
{
    surfaces_read_depth(&cpu->surfaces, pass, depths);
}

uint64_t cpu_fragments_passed(const CpuRenderer *cpu, uint32_t draw)
{
    return draw < arrlenu(cpu->wave.passed) ? cpu->wave.passed[draw] : 0;
}

/* ---- Probes */

void cpu_probe_start(CpuRenderer *cpu, const Frame *frame, const VertexSource *source)
{
    if (!frame->earlier)
        forget_the_unused(cpu);
    start(cpu, frame, source);
    surfaces_reset_back_buffer(&cpu->surfaces, frame->target);
}

static void trace_pixel(CpuRenderer *cpu, const Frame *frame, CommandRange range, const Probe *probe)
{
    const Tiles tiles = surfaces_tiles(&cpu->surfaces, probe->pass);
    if (box_is_empty(watched_box(probe, tiles.target)))
        return;
    const StoredPixel before = tiles_save_pixel(&tiles, probe->x, probe->y);
    run_passes(cpu, frame, range, probe, probe->picture);
    tiles_restore_pixel(&tiles, probe->x, probe->y, before);
}

void cpu_probe_more(CpuRenderer *cpu, const Frame *frame, CommandRange range, const Probe *probe)
{
    const bool watches = probe->source || probe->counts || probe->last_draw || probe->picture;
    cpu->scratch[0].replay.draw = NULL;
    if (probe->history)
        trace_pixel(cpu, frame, range, probe);
    else
        run_passes(cpu, frame, range, watches ? probe : NULL, probe->picture);
}

void cpu_probe(CpuRenderer *cpu, const Frame *frame, const Probe *probe)
{
    const Target target = pass_target(frame, probe->pass);
    size_t pixel_count = (size_t)target.width * (size_t)target.height;
    if (probe->counts)
        memset(probe->counts, 0, frame_draw_count(frame) * sizeof *probe->counts);
    for (size_t i = 0; probe->last_draw && i < pixel_count; i++)
        probe->last_draw[i] = NO_DRAW;

    cpu_probe_start(cpu, frame, probe->source);
    cpu_probe_more(cpu, frame, frame_all_commands(frame), probe);
}
