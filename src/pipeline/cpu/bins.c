#include "cpu/bins.h"

/* An edge function at the most inward pixel of a tile. Where that is negative, the whole tile is outside the edge. */
typedef struct TileEdge {
    int64_t at_first, per_column, per_row;
} TileEdge;

static TileEdge tile_edge(ScreenPoint from, ScreenPoint to)
{
    int64_t a = from.y - to.y, b = to.x - from.x;
    int x = a > 0 ? TILE_SIZE - 1 : 0, y = b > 0 ? TILE_SIZE - 1 : 0;
    return (TileEdge){a * (x * SUBPIXELS - from.x) + b * (y * SUBPIXELS - from.y), a * TILE_SIZE * SUBPIXELS,
                      b * TILE_SIZE * SUBPIXELS};
}

void bins_spread(LooseEntries *loose, const Tiles *tiles, const Slot *records, BinEntry entry, PixelBox box)
{
    int left = box.left >> TILE_BITS, right = (box.right - 1) >> TILE_BITS;
    int top = box.top >> TILE_BITS, bottom = (box.bottom - 1) >> TILE_BITS;
    TileEdge edges[3] = {0};
    if (entry.kind != ENTRY_CLEAR && left != right && top != bottom)
        for (int i = 0; i < 3; i++)
            edges[i] = tile_edge(records[entry.corners[i]].screen, records[entry.corners[(i + 1) % 3]].screen);

    bins_make_room(loose, (size_t)(right - left + 1) * (size_t)(bottom - top + 1));
    size_t count = loose->count;
    LooseEntry *entries = loose->entries;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++) {
            int64_t signs = 0;
            for (int i = 0; i < 3; i++)
                signs |= edges[i].at_first + column * edges[i].per_column + row * edges[i].per_row;
            entries[count] = (LooseEntry){entry, (uint32_t)(row * tiles->columns + column)};
            count += signs >= 0;
        }
    loose->count = count;
}

/* A counting sort. While entries are placed, starts[t + 1] runs from tile t's start to its end. */
void bins_sort(Bins *bins, const LooseEntries *loose, int tile_count)
{
    size_t count = loose->count, start_count = (size_t)tile_count + 2;
    arrsetlen(bins->entries, count);
    arrsetlen(bins->starts, start_count);
    uint32_t *starts = memset(bins->starts, 0, start_count * sizeof *starts);

    const LooseEntry *from = loose->entries;
    for (size_t i = 0; i < count; i++)
        starts[from[i].tile + 2]++;
    for (size_t i = 1; i < start_count; i++)
        starts[i] += starts[i - 1];
    BinEntry *to = bins->entries;
    for (size_t i = 0; i < count; i++)
        to[starts[from[i].tile + 1]++] = from[i].entry;
}

void bins_free(Bins *bins)
{
    arrfree(bins->records);
    arrfree(bins->entries);
    arrfree(bins->starts);
}
