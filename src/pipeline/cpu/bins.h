/* bins.h: one job's triangles, sorted by the tiles that they touch and otherwise still in the order drawn. */
#pragma once
#include "cpu/record.h"
#include "cpu/tiles.h"

typedef enum EntryKind { ENTRY_CLOCKWISE, ENTRY_COUNTERCLOCKWISE, ENTRY_CLEAR } EntryKind;

/* A triangle's corners are where its vertices' records start, put in clockwise order; its kind says how it came.
 * A clear has its number in corners[0]. */
typedef struct BinEntry {
    uint32_t corners[3];
    uint16_t pipeline;
    uint16_t kind;
} BinEntry;

typedef struct LooseEntry {
    BinEntry entry;
    uint32_t tile;
} LooseEntry;

/* In the order drawn. All zero is empty. */
typedef struct LooseEntries {
    LooseEntry *entries; /* an array of base/array.h, of which only the capacity is used */
    size_t count;
} LooseEntries;

static inline void bins_make_room(LooseEntries *loose, size_t more)
{
    if (loose->count + more > arrcap(loose->entries))
        arrsetcap(loose->entries, loose->count + more);
}

/* All zero is empty. These are arrays of base/array.h, which keep their memory from frame to frame. */
typedef struct Bins {
    Slot *records;
    BinEntry *entries;
    uint32_t *starts; /* tile t has entries starts[t] .. starts[t + 1] - 1 */
} Bins;

/* Adds an entry for each tile of a box of pixels that the triangle really touches. A clear touches them all. */
void bins_spread(LooseEntries *loose, const Tiles *tiles, const Slot *records, BinEntry entry, PixelBox box);

void bins_sort(Bins *bins, const LooseEntries *loose, int tile_count);
void bins_free(Bins *bins);
