/* cull.h: drops the triangles that face the wrong way or hold no pixel centre, and hands the rest to their tiles. */
#pragma once
#include "cpu/bins.h"
#include "cpu/pipeline.h"
#include "cpu/primitive/facing.h"

/* Lines and points are made clockwise, and a wireframe's triangle was culled before its edges were. */
INLINE CullMode cull_mode_of_pieces(const Pipeline *pipeline)
{
    const Draw *draw = pipeline->draw;
    return draw->raster->fill == FILL_SOLID && topology_corner_count(draw->topology) == 3 ? pipeline->cull : CULL_NONE;
}

typedef struct Culling {
    const Tiles *tiles;
    const Pipeline *pipeline;
    uint16_t pipeline_number;
    const Slot *records;
    uint32_t first_record;
    bool *groups_in_use; /* is set for each group of LANES vertices that a surviving triangle touches */
} Culling;

/* Where the records of LANES triangles' corners start. */
typedef struct CornerRecords {
    uint32_t starts[LANES][3];
} CornerRecords;

INLINE WidePoint gather_corner(const Culling *culling, const CornerRecords *corners, int corner)
{
    Addresses records;
    FOR_EACH_LANE(lane)
        records.lanes[lane] = culling->records + corners->starts[lane][corner];
    return gather_points(&records);
}

/* `triangles` has three vertex numbers for each of LANES triangles, of which `count` are real. */
INLINE void cull_and_bin(const Culling *culling, const uint32_t *triangles, size_t count, LooseEntries *loose)
{
    CornerRecords corners;
    UNROLLED
    for (int i = 0; i < 3 * LANES; i += LANES)
        int_store((uint32_t *)&corners + i,
                  (WideInt)((WideBits)int_load(triangles + i) * culling->pipeline->format.slot_count +
                            culling->first_record));
    WidePoint p[] = {gather_corner(culling, &corners, 0), gather_corner(culling, &corners, 1),
                     gather_corner(culling, &corners, 2)};

    Wide area = doubled_area(p);
    WideBox box = sample_box(p, culling->pipeline->bounds);
    Mask survives = survives_culling(cull_mode_of_pieces(culling->pipeline), area) & (box.left < box.right) &
                    (box.top < box.bottom) & (lane_numbers() < (int32_t)LESSER(count, LANES));
    Mask in_one_tile = ((box.left ^ (box.right - 1)) | (box.top ^ (box.bottom - 1))) >> TILE_BITS == 0;
    WideInt tile = (box.top >> TILE_BITS) * culling->tiles->columns + (box.left >> TILE_BITS);
    WideInt counterclockwise = (area < 0) & 1;

    bins_make_room(loose, LANES);
    size_t entry_count = loose->count;
    for (unsigned lanes = mask_bits(survives); lanes; lanes &= lanes - 1) {
        int lane = __builtin_ctz(lanes), turned = counterclockwise[lane];
        for (int k = 0; k < 3; k++)
            culling->groups_in_use[triangles[3 * lane + k] / LANES] = true;

        const uint32_t *starts = corners.starts[lane];
        BinEntry entry = {
            {starts[0], starts[1 + turned], starts[2 - turned]}, culling->pipeline_number, (uint16_t)turned};
        if (in_one_tile[lane]) {
            loose->entries[entry_count++] = (LooseEntry){entry, (uint32_t)tile[lane]};
            continue;
        }
        loose->count = entry_count;
        bins_spread(loose, culling->tiles, culling->records, entry, lane_box(&box, lane));
        bins_make_room(loose, LANES);
        entry_count = loose->count;
    }
    loose->count = entry_count;
}
