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

/* Runs commands onto colour, depth and stencil buffers that last from call to call, and start anew when the Frame's
 * target changes. If `picture` is not NULL it has the target's size and receives the colours: that is quickest done
 * here, while each tile is in the cache. The range may be empty. */
void cpu_run(CpuRenderer *cpu, const Frame *frame, CommandRange range, Image *picture);

/* The last run's depths in 0..1, laid out like its picture. */
void cpu_read_depth(const CpuRenderer *cpu, float *depths);
