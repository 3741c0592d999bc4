/* renderer.c: runs a Frame in waves (wave.h) on a pool of threads. */
#include "base/jobs.h"
#include "cpu/kernels.h"

struct CpuRenderer {
    JobPool *pool;
    GeometryKernel *run_geometry;
    TileKernel *draw_tile;
    GeometryScratch *scratch; /* one for each worker */

    Tiles tiles;
    TextureCache textures;
    Wave wave;
    Image *picture; /* where this wave's tiles are copied, or NULL */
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
    choose_kernels(cpu);
    return cpu;
}

void cpu_destroy(CpuRenderer *cpu)
{
    if (!cpu)
        return;
    for (int i = 0; i < jobs_worker_count(cpu->pool); i++) {
        arrfree(cpu->scratch[i].triangles);
        arrfree(cpu->scratch[i].groups_in_use);
        arrfree(cpu->scratch[i].loose.entries);
        replay_free(&cpu->scratch[i].replay);
    }
    free(cpu->scratch);
    jobs_destroy(cpu->pool);
    wave_free(&cpu->wave);
    texture_cache_free(&cpu->textures);
    tiles_free(&cpu->tiles);
    free(cpu);
}

static void geometry_job(void *context, size_t index, int worker)
{
    CpuRenderer *cpu = context;
    cpu->run_geometry(&cpu->wave, &cpu->wave.jobs[index], &cpu->scratch[worker]);
}

static void tile_job(void *context, size_t index, int worker)
{
    (void)worker;
    CpuRenderer *cpu = context;
    cpu->draw_tile(&cpu->wave, (int)index);
    if (cpu->picture)
        tiles_read_color(&cpu->tiles, (int)index, cpu->picture);
}

static void run_waves(CpuRenderer *cpu, const Frame *frame, CommandRange range, const Probe *probe, Image *picture)
{
    Wave *wave = &cpu->wave;
    wave->frame = frame;
    wave->probe = probe;
    wave->tiles = &cpu->tiles;
    if (range.first == 0)
        texture_cache_age(&cpu->textures);

    Backlog backlog = {.commands = range};
    for (bool last = false; !last;) {
        wave_plan(wave, &backlog, &cpu->textures);
        last = backlog.commands.first >= backlog.commands.end;
        cpu->picture = last ? picture : NULL;
        if (probe && probe->source) /* it may need the calling thread's GL context */
            for (size_t i = 0; i < wave->job_count; i++)
                geometry_job(cpu, i, 0);
        else
            jobs_run(cpu->pool, wave->job_count, geometry_job, cpu);
        jobs_run(cpu->pool, (size_t)cpu->tiles.count, tile_job, cpu);
    }
}

void cpu_run(CpuRenderer *cpu, const Frame *frame, CommandRange range, Image *picture)
{
    if (!target_equals(cpu->tiles.target, frame->target))
        tiles_reset(&cpu->tiles, frame->target);
    run_waves(cpu, frame, range, NULL, picture);
}

void cpu_read_depth(const CpuRenderer *cpu, float *depths)
{
    tiles_read_depth(&cpu->tiles, depths);
}

void cpu_probe(CpuRenderer *cpu, const Frame *frame, const Probe *probe)
{
    size_t pixel_count = (size_t)frame->target.width * (size_t)frame->target.height;
    if (probe->counts)
        memset(probe->counts, 0, frame_draw_count(frame) * sizeof *probe->counts);

    for (size_t i = 0; probe->last_draw && i < pixel_count; i++)
        probe->last_draw[i] = NO_DRAW;

    tiles_reset(&cpu->tiles, frame->target);
    cpu->scratch[0].replay.draw = NULL;
    run_waves(cpu, frame, frame_all_commands(frame), probe, probe->picture);
}
