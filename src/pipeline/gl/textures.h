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

/* `drawn` has the texture of each stage whose texels are not given. False if the driver has no room for another. */
bool textures_bind(TextureUnits *units, Copies *copies, const Texturing *texturing, const GLuint *drawn);
void textures_unbind(TextureUnits *units);

static inline GLenum textures_kind(const Texels *texels)
{
    return texels->face_count == CUBE_FACE_COUNT ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
}

static inline GLenum textures_image(const Texels *texels, int face)
{
    return texels->face_count == CUBE_FACE_COUNT ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face : GL_TEXTURE_2D;
}

/* Makes every level of the bound texture, and fills it if the texels are given. */
void textures_upload(const Texels *texels);

/* The smallest level that a stage may read. */
static inline int textures_last_level(const TextureStage *stage)
{
    return stage->sampler.mip == FILTER_NONE ? stage->sampler.first_level : stage->texels.level_count - 1;
}
