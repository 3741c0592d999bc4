/* kernels.h: the two kinds of job. geometry.c and draw_tile.c are each compiled once for every instruction set. */
#pragma once
#include "cpu/replay.h"
#include "cpu/vertex/corners.h"

/* One worker's own memory for geometry jobs. All zero is ready. */
typedef struct GeometryScratch {
    Corners list;
    PlacedVertex placed[PIECE_CORNERS + LANE_SLACK];
    uint32_t outcodes[PIECE_CORNERS + LANE_SLACK];
    uint32_t *triangles; /* these two are arrays of base/array.h */
    bool *groups_in_use;
    LooseEntries loose;
    Replay replay;
} GeometryScratch;

static inline void geometry_scratch_free(GeometryScratch *scratch)
{
    arrfree(scratch->triangles);
    arrfree(scratch->groups_in_use);
    arrfree(scratch->loose.entries);
    replay_free(&scratch->replay);
}

typedef void GeometryKernel(const Wave *wave, GeometryJob *job, GeometryScratch *scratch);
typedef void TileKernel(const Wave *wave, int tile_number);

GeometryKernel run_geometry_baseline, run_geometry_avx2;
TileKernel draw_tile_baseline, draw_tile_avx2;
