#include "cpu/texture_cache.h"

#include <string.h>

#include "base/array.h"

enum { RUNS_KEPT = 16 };

typedef enum Border { BORDER_OPPOSITE_EDGE, BORDER_SAME_EDGE, BORDER_COLOR } Border;

/* Hashed as bytes, so it has no padding. */
typedef struct TextureKey {
    uint64_t serial;
    Argb color;
    uint16_t border_u, border_v;
} TextureKey;

typedef struct TextureCacheEntry {
    TextureKey key;
    BorderedTexture *value;
} TextureCacheEntry;

static Border border_of(AddressMode mode)
{
    return mode == ADDRESS_WRAP ? BORDER_OPPOSITE_EDGE : mode == ADDRESS_BORDER ? BORDER_COLOR : BORDER_SAME_EDGE;
}

/* Fills the two ends of a row or a column of `count` texels that lie `step` apart. */
static void fill_ends(Argb *first, ptrdiff_t step, int count, Border border, Argb color)
{
    Argb *last = first + step * (count - 1);
    first[-step] = border == BORDER_COLOR ? color : border == BORDER_SAME_EDGE ? *first : *last;
    last[step] = border == BORDER_COLOR ? color : border == BORDER_SAME_EDGE ? *last : *first;
}

static TexelRows level_rows(const BorderedTexture *texture, const Texels *texels, int face, int level)
{
    return (TexelRows){texture->texels + face * texture->face_size + texture->levels[level].origin,
                       texels_level_size(texels->width, level), texels_level_size(texels->height, level),
                       texture->levels[level].pitch};
}

static void copy_given_level(const Texels *texels, int face, int level, TexelRows rows)
{
    const Argb *source = (const Argb *)texels->block->bytes + texels_level_start(texels, face, level);
    for (ptrdiff_t y = 0; y < rows.height; y++)
        memcpy(rows.first + y * rows.pitch, source + y * rows.width, (size_t)rows.width * sizeof *source);
}

static void fill_border(TexelRows rows, TextureKey key)
{
    for (ptrdiff_t y = 0; y < rows.height; y++)
        fill_ends(rows.first + y * rows.pitch, 1, rows.width, key.border_u, key.color);
    for (int x = -1; x <= rows.width; x++)
        fill_ends(rows.first + x, rows.pitch, rows.height, key.border_v, key.color);
}

static void fill_face(TextureCache *cache, BorderedTexture *texture, const Texels *texels, int face, TextureKey key)
{
    for (int level = 0; level < texels->level_count; level++) {
        TexelRows rows = level_rows(texture, texels, face, level);
        if (texels->source == TEXELS_GIVEN)
            copy_given_level(texels, face, level, rows);
        else if (texels->generates_levels && level > 0)
            texels_halve(level_rows(texture, texels, face, level - 1), rows);
        else
            surfaces_read_level(cache->surfaces, texels, face, level, rows);
        fill_border(rows, key);
    }
}

static BorderedTexture *allocate_texture(const Texels *texels)
{
    BorderedTexture *texture = memory_allocate(1, sizeof *texture);
    for (int level = 0; level < texels->level_count; level++) {
        int width = texels_level_size(texels->width, level), height = texels_level_size(texels->height, level);
        int pitch = width + 2;
        texture->levels[level] =
            (MipLevel){(float)(width * TEXEL), (float)(height * TEXEL), pitch, texture->face_size + pitch + 1};
        texture->face_size += pitch * (height + 2);
    }
    /* Filtering on the last border reads one more row, with a weight of zero. */
    int count = texels->face_count * texture->face_size + texture->levels[0].pitch + 1;
    texture->texels = memory_allocate((size_t)count, sizeof(Argb));
    return texture;
}

const BorderedTexture *texture_cache_find(TextureCache *cache, const Texels *texels, const Sampler *sampler)
{
    TextureKey key = {texels->block->serial, 0, (uint16_t)border_of(sampler->address_u),
                      (uint16_t)border_of(sampler->address_v)};
    if (key.border_u == BORDER_COLOR || key.border_v == BORDER_COLOR)
        key.color = sampler->border;

    BorderedTexture *texture = hmget(cache->entries, key);
    uint64_t version =
        texels->source == TEXELS_GIVEN ? texels->block->version : surfaces_version(cache->surfaces, texels);
    bool current = texture && texture->version == version;
    if (!texture) {
        texture = allocate_texture(texels);
        hmput(cache->entries, key, texture);
    }
    for (int face = 0; face < texels->face_count && !current; face++)
        fill_face(cache, texture, texels, face, key);
    texture->version = version;
    texture->last_used = cache->age;
    return texture;
}

static void drop_older_than(TextureCache *cache, uint64_t age)
{
    for (ptrdiff_t i = hmlen(cache->entries) - 1; i >= 0; i--) {
        TextureCacheEntry entry = cache->entries[i];
        if (entry.value->last_used >= age)
            continue;
        free(entry.value->texels);
        free(entry.value);
        (void)hmdel(cache->entries, entry.key);
    }
}

void texture_cache_age(TextureCache *cache)
{
    if (++cache->age > RUNS_KEPT)
        drop_older_than(cache, cache->age - RUNS_KEPT);
}

void texture_cache_free(TextureCache *cache)
{
    drop_older_than(cache, UINT64_MAX);
    hmfree(cache->entries);
}
