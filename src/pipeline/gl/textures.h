/* textures.h: gives each stage's texture and sampler to the texture unit of the same number. */
#pragma once
#include "gl/copies.h"

typedef struct TextureUnits {
    GLuint samplers[MOST_STAGES];
    struct SamplerSettings {
        GLint wrap_s, wrap_t, magnify, minify, first_level, last_level;
        Argb border;
    } settings[MOST_STAGES]; /* as each sampler was last set */
    int used;                /* how many units may have something bound */
} TextureUnits;

void textures_create(TextureUnits *units);
void textures_destroy(TextureUnits *units);

/* False if the driver has no room for a texture. */
bool textures_bind(TextureUnits *units, Copies *copies, const Texturing *texturing);
void textures_unbind(TextureUnits *units);

/* The smallest level that a stage may read. */
static inline int textures_last_level(const TextureStage *stage)
{
    return stage->sampler.mip == FILTER_NONE ? stage->sampler.first_level : stage->texels.level_count - 1;
}
