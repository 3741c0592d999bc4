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
    const BinGrid grid = loose->grid;
    Mask in_one_bin = ((box.left ^ (box.right - 1)) | (box.top ^ (box.bottom - 1))) >> grid.bits == 0;
    WideInt bin = (box.top >> grid.bits) * grid.columns + (box.left >> grid.bits);
    WideInt counterclockwise = (area < 0) & 1;

    bins_make_room(loose, LANES);
    LooseEntry *next = loose->entries + loose->count;
    bool *groups_in_use = culling->groups_in_use;
    for (unsigned lanes = mask_bits(survives); lanes; lanes &= lanes - 1) {
        size_t lane = (size_t)__builtin_ctz(lanes), turned = (uint32_t)counterclockwise[lane];
        for (size_t k = 0; k < 3; k++)
            groups_in_use[triangles[3 * lane + k] / LANES] = true;

        const uint32_t *starts = corners.starts[lane];
        *next = (LooseEntry){
            {{starts[0], starts[1 + turned], starts[2 - turned]}, culling->pipeline_number, (uint16_t)turned},
            (uint32_t)bin[lane]};
        if (in_one_bin[lane]) {
            next++;
            continue;
        }
        loose->count = (size_t)(next - loose->entries);
        bins_spread(loose, culling->records, next->entry, lane_box(&box, (int)lane));
        bins_make_room(loose, LANES);
        next = loose->entries + loose->count;
    }
    loose->count = (size_t)(next - loose->entries);
}
