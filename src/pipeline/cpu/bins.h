/* bins.h: one job's triangles, sorted by the tiles that they touch and otherwise still in the order drawn.
 * A bin is one tile, unless the job's triangles are so many and so large that they would make over MOST_ENTRIES. Then
 * it is a square of 4, 16 or more tiles, each of which passes over the triangles that miss it. */
#pragma once
#include "cpu/record.h"
#include "cpu/tiles.h"

enum { MOST_ENTRIES = 1 << 17 };

/* Squares of 2^bits pixels a side, row after row. */
typedef struct BinGrid {
    int bits, columns, count;
} BinGrid;

static inline BinGrid bin_grid(Target target, int bits)
{
    int columns = ((target.width - 1) >> bits) + 1, rows = ((target.height - 1) >> bits) + 1;
    return (BinGrid){bits, columns, columns * rows};
}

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
    uint32_t bin;
} LooseEntry;

/* In the order drawn. All zero is empty. */
typedef struct LooseEntries {
    LooseEntry *entries; /* an array of base/array.h, of which only the capacity is used */
    size_t count;
    BinGrid grid;
} LooseEntries;

/* Then some are missing, and the job must be done again with larger bins. */
static inline bool bins_overflowed(const LooseEntries *loose)
{
    return loose->count > MOST_ENTRIES && loose->grid.count > 1;
}

static inline void bins_make_room(LooseEntries *loose, size_t more)
{
    if (loose->count + more > arrcap(loose->entries))
        arrsetcap(loose->entries, loose->count + more);
}

/* All zero is empty. These are arrays of base/array.h, which keep their memory from frame to frame. */
typedef struct Bins {
    Slot *records;
    BinEntry *entries;
    uint32_t *starts; /* bin b has entries starts[b] .. starts[b + 1] - 1 */
    BinGrid grid;
} Bins;

typedef struct Bin {
    const Slot *records;
    const BinEntry *first, *end;
} Bin;

/* The one that holds a pixel. */
static inline Bin bins_at(const Bins *bins, int x, int y)
{
    const uint32_t *start = &bins->starts[(y >> bins->grid.bits) * bins->grid.columns + (x >> bins->grid.bits)];
    return (Bin){bins->records, bins->entries + start[0], bins->entries + start[1]};
}

/* Adds an entry for each bin of a box of pixels that the triangle really touches. A clear touches them all. */
void bins_spread(LooseEntries *loose, const Slot *records, BinEntry entry, PixelBox box);

void bins_sort(Bins *bins, const LooseEntries *loose);
void bins_free(Bins *bins);
