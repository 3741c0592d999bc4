#include "cpu/bins.h"

/* An edge function at the most inward pixel of a bin. Where that is negative, the whole bin is outside the edge. */
typedef struct BinEdge {
    int64_t at_first, per_column, per_row;
} BinEdge;

static BinEdge bin_edge(ScreenPoint from, ScreenPoint to, int64_t size)
{
    int64_t a = from.y - to.y, b = to.x - from.x;
    int64_t x = a > 0 ? size - 1 : 0, y = b > 0 ? size - 1 : 0;
    return (BinEdge){a * (x * SUBPIXELS - from.x) + b * (y * SUBPIXELS - from.y), a * size * SUBPIXELS,
                     b * size * SUBPIXELS};
}

void bins_spread(LooseEntries *loose, const Slot *records, BinEntry entry, PixelBox box)
{
    if (bins_overflowed(loose))
        return;
    const BinGrid grid = loose->grid;
    int left = box.left >> grid.bits, right = (box.right - 1) >> grid.bits;
    int top = box.top >> grid.bits, bottom = (box.bottom - 1) >> grid.bits;
    BinEdge edges[3] = {0};
    if (entry.kind != ENTRY_CLEAR && left != right && top != bottom)
        for (int i = 0; i < 3; i++)
            edges[i] =
                bin_edge(records[entry.corners[i]].screen, records[entry.corners[(i + 1) % 3]].screen, 1 << grid.bits);

    bins_make_room(loose, (size_t)(right - left + 1) * (size_t)(bottom - top + 1));
    size_t count = loose->count;
    LooseEntry *entries = loose->entries;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++) {
            int64_t signs = 0;
            for (int i = 0; i < 3; i++)
                signs |= edges[i].at_first + column * edges[i].per_column + row * edges[i].per_row;
            entries[count] = (LooseEntry){entry, (uint32_t)(row * grid.columns + column)};
            count += signs >= 0;
        }
    loose->count = count;
}

/* A counting sort. While entries are placed, starts[b + 1] runs from bin b's start to its end. */
void bins_sort(Bins *bins, const LooseEntries *loose)
{
    size_t count = loose->count, start_count = (size_t)loose->grid.count + 2;
    bins->grid = loose->grid;
    arrsetcap(bins->entries, count + 1); /* so that even none have an address */
    arrsetlen(bins->starts, start_count);
    uint32_t *starts = memset(bins->starts, 0, start_count * sizeof *starts);

    const LooseEntry *from = loose->entries;
    BinEntry *to = bins->entries;
    for (size_t i = 0; i < count; i++) {
        starts[from[i].bin + 2]++;
        __builtin_prefetch(&to[i]);
    }
    for (size_t i = 1; i < start_count; i++)
        starts[i] += starts[i - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[from[i].bin + 1]++] = from[i].entry;
}

void bins_free(Bins *bins)
{
    arrfree(bins->records);
    arrfree(bins->entries);
    arrfree(bins->starts);
}
