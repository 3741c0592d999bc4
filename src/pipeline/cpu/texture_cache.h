/* texture_cache.h: copies of textures with a border one texel wide, filled as the address mode says. Four neighbouring
 * texels are then always two pairs in memory, whatever the mode and whatever the texture's size. */
#pragma once
#include "cpu/surfaces.h"

enum { TEXEL_FRACTION_BITS = 15, TEXEL = 1 << TEXEL_FRACTION_BITS };

typedef struct MipLevel {
    float width, height; /* times TEXEL */
    int32_t pitch;
    int32_t origin; /* the index of texel (0, 0) of face 0 */
} MipLevel;

typedef struct BorderedTexture {
    Argb *texels;
    int32_t face_size;
    MipLevel levels[MOST_LEVELS];
    uint64_t version, last_used;
} BorderedTexture;

/* All zero but the surfaces is empty. */
typedef struct TextureCache {
    Surfaces *surfaces; /* where the texels are that a Frame only names */
    struct TextureCacheEntry *entries;
    uint64_t age;
} TextureCache;

/* The result lasts until the next call of texture_cache_age. */
const BorderedTexture *texture_cache_find(TextureCache *cache, const Texels *texels, const Sampler *sampler);

/* Call between runs. Drops what has not been used for a while. */
void texture_cache_age(TextureCache *cache);
void texture_cache_free(TextureCache *cache);
