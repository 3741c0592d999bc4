#include "ui/damage.h"

#include "base/array.h"

#include <string.h>

enum { TILE = 32, MAX_BOXES = 24 };

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u; /* 2^64 over the golden ratio */
    return hash ^ (hash >> 29);
}

static uint64_t mix_vertex(uint64_t hash, const UiVertex *vertex)
{
    uint64_t words[3] = {0};
    memcpy(words, vertex, sizeof *vertex);
    return mix(mix(mix(hash, words[0]), words[1]), words[2]);
}

static uint64_t batch_hash(const UiBatch *batch)
{
    uint64_t words[2];
    memcpy(words, &batch->clip, sizeof words);
    return mix(mix(mix(words[0], words[1]), batch->image.texture), batch->image.version);
}

static int clamp_pixel(float value, int low, int high)
{
    return (int)CLAMPED(value, (float)low, (float)high);
}

static float least(float a, float b, float c)
{
    return LESSER(LESSER(a, b), c);
}

/* The pixels whose centres a triangle can cover. */
static PixelBox triangle_bounds(const UiVertex *a, const UiVertex *b, const UiVertex *c, PixelBox clip)
{
    return (PixelBox){clamp_pixel(least(a->x, b->x, c->x), clip.left, clip.right),
                      clamp_pixel(least(a->y, b->y, c->y), clip.top, clip.bottom),
                      clamp_pixel(0.75f - least(-a->x, -b->x, -c->x), clip.left, clip.right),
                      clamp_pixel(0.75f - least(-a->y, -b->y, -c->y), clip.top, clip.bottom)};
}

static int tiles_across(int pixels)
{
    return (pixels + TILE - 1) / TILE;
}

static void hash_batch(Damage *damage, const UiMesh *mesh, const UiBatch *batch)
{
    const int columns = tiles_across(mesh->width);
    const PixelBox clip = box_intersect(batch->clip, (PixelBox){0, 0, mesh->width, mesh->height});
    const uint64_t seed = batch_hash(batch);
    for (int i = batch->first_index; i < batch->first_index + batch->index_count; i += 3) {
        const UiVertex *a = &mesh->vertices[mesh->indices[i]];
        const UiVertex *b = &mesh->vertices[mesh->indices[i + 1]];
        const UiVertex *c = &mesh->vertices[mesh->indices[i + 2]];
        const PixelBox box = box_is_empty(clip) ? clip : triangle_bounds(a, b, c, clip);
        damage->bounds[i / 3] = box;
        if (box_is_empty(box))
            continue;
        const uint64_t hash = mix_vertex(mix_vertex(mix_vertex(seed, a), b), c);
        for (int row = box.top / TILE; row <= (box.bottom - 1) / TILE; row++)
            for (int column = box.left / TILE; column <= (box.right - 1) / TILE; column++)
                damage->hashes[row * columns + column] = mix(damage->hashes[row * columns + column], hash);
    }
}

/* Joins a run of damaged tiles to a box of the same width above it, if there is one. */
static void add_run(Damage *damage, PixelBox run)
{
    for (ptrdiff_t i = 0; i < arrlen(damage->boxes); i++) {
        PixelBox *box = &damage->boxes[i];
        if (box->left == run.left && box->right == run.right && box->bottom == run.top) {
            box->bottom = run.bottom;
            return;
        }
    }
    arrput(damage->boxes, run);
}

/* Looks at blocks of `step` x `step` tiles. */
static bool block_changed(const Damage *damage, int column, int row, int step)
{
    const int columns = tiles_across(damage->width), rows = tiles_across(damage->height);
    for (int y = row; y < row + step && y < rows; y++)
        for (int x = column; x < column + step && x < columns; x++)
            if (damage->hashes[y * columns + x] != damage->last_hashes[y * columns + x])
                return true;
    return false;
}

static void collect_boxes(Damage *damage, int step)
{
    const PixelBox window = {0, 0, damage->width, damage->height};
    array_clear(damage->boxes);
    for (int row = 0; row < tiles_across(damage->height); row += step) {
        for (int column = 0; column < tiles_across(damage->width); column += step) {
            const int first = column;
            while (block_changed(damage, column, row, step))
                column += step;
            if (column > first)
                add_run(damage, box_intersect(
                                    window, (PixelBox){first * TILE, row * TILE, column * TILE, (row + step) * TILE}));
        }
    }
}

void damage_find(Damage *damage, const UiMesh *mesh)
{
    const size_t tile_count = (size_t)tiles_across(mesh->width) * (size_t)tiles_across(mesh->height);
    const bool resized = damage->width != mesh->width || damage->height != mesh->height;
    damage->width = mesh->width;
    damage->height = mesh->height;

    uint64_t *spare = damage->last_hashes;
    damage->last_hashes = damage->hashes;
    damage->hashes = spare;
    arrsetlen(damage->hashes, tile_count);
    arrsetlen(damage->bounds, (size_t)mesh->index_count / 3);
    for (size_t i = 0; i < tile_count; i++)
        damage->hashes[i] = 0;
    for (int i = 0; i < mesh->batch_count; i++)
        hash_batch(damage, mesh, &mesh->batches[i]);

    if (resized) {
        array_clear(damage->boxes);
        arrput(damage->boxes, ((PixelBox){0, 0, mesh->width, mesh->height}));
        return;
    }
    /* Each box costs a pass over the triangles, so scattered damage is gathered more coarsely. */
    int step = 1;
    do {
        collect_boxes(damage, step);
        step *= 2;
    } while (arrlen(damage->boxes) > MAX_BOXES);
}

void damage_forget(Damage *damage)
{
    damage->width = damage->height = 0;
}

void damage_release(Damage *damage)
{
    arrfree(damage->boxes);
    arrfree(damage->bounds);
    arrfree(damage->hashes);
    arrfree(damage->last_hashes);
}
