/* cpu.h: the fixed-function pipeline on the processor, in Direct3D's own conventions. It knows nothing of OpenGL or of
 * the conversion, so when the two paths agree, that is evidence. docs/examples/rasterizer.c has the same steps in plain
 * C: read that first. */
#pragma once
#include "base/image.h"
#include "frame/frame.h"

typedef struct CpuRenderer CpuRenderer;

/* The picture is the same on any number of threads; 0 asks for the default of base/jobs.h. */
CpuRenderer *cpu_create(int thread_count);
void cpu_destroy(CpuRenderer *cpu);

/* Runs commands onto surfaces that last from call to call. The back buffer starts anew when the Frame's target changes.
 * If `picture` is not NULL it has the back buffer's size and receives its colours: that is quickest done here, while
 * each tile is in the cache. The range may be empty. */
void cpu_run(CpuRenderer *cpu, const Frame *frame, CommandRange range, Image *picture);

/* Makes every surface off screen as a Frame finds it at its start: new, or as the earlier Frames leave it. */
void cpu_start(CpuRenderer *cpu, const Frame *frame);

/* What the runs so far have left on a pass's target, laid out like a picture of its size. Depths are in 0..1. */
void cpu_read_color(CpuRenderer *cpu, const Pass *pass, Image *picture);
void cpu_read_depth(CpuRenderer *cpu, const Pass *pass, float *depths);

/* For a counted draw of the last run. */
uint64_t cpu_fragments_passed(const CpuRenderer *cpu, uint32_t draw);
