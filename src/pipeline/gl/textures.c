/* textures.c: Direct3D's sampler states in OpenGL's words. */
#include "gl/textures.h"

#include "gl/substitutes.h"
#include "platform/gl_pixels.h"

typedef struct SamplerSettings SamplerSettings;

void textures_create(TextureUnits *units)
{
    *units = (TextureUnits){0};
    glGenSamplers(MOST_STAGES, units->samplers);
}

void textures_destroy(TextureUnits *units)
{
    glDeleteSamplers(MOST_STAGES, units->samplers);
}

static GLint wrap_mode(AddressMode mode)
{
    if (mode == ADDRESS_CLAMP || substitutes_address_mode(mode))
        return GL_CLAMP_TO_EDGE;
    return mode == ADDRESS_WRAP ? GL_REPEAT : mode == ADDRESS_MIRROR ? GL_MIRRORED_REPEAT : GL_CLAMP_TO_BORDER;
}

/* OpenGL names the filter within a level and the filter between levels together. Without the second it reads level 0,
 * so any other single level is asked for as a range of one. */
static GLint minify_filter(const TextureStage *stage)
{
    bool linear = stage->sampler.minify == FILTER_LINEAR;
    if (textures_last_level(stage) == 0)
        return linear ? GL_LINEAR : GL_NEAREST;
    if (stage->sampler.mip == FILTER_LINEAR)
        return linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
    return linear ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST;
}

static SamplerSettings settings_for(const TextureStage *stage)
{
    enum { NO_LIMIT = 1000 }; /* OpenGL's default; a software driver skips the clamp when it sees it */
    const Sampler *sampler = &stage->sampler;
    return (SamplerSettings){
        .wrap_s = wrap_mode(sampler->address_u),
        .wrap_t = wrap_mode(sampler->address_v),
        .magnify = sampler->magnify == FILTER_LINEAR ? GL_LINEAR : GL_NEAREST,
        .minify = minify_filter(stage),
        .first_level = sampler->first_level > 0 ? sampler->first_level : -NO_LIMIT,
        .last_level = sampler->first_level > 0 ? textures_last_level(stage) : NO_LIMIT,
        .border = sampler->border,
    };
}

static void set_sampler(GLuint sampler, const SamplerSettings *settings)
{
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, settings->wrap_s);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, settings->wrap_t);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, settings->magnify);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, settings->minify);
    glSamplerParameterf(sampler, GL_TEXTURE_MIN_LOD, (float)settings->first_level);
    glSamplerParameterf(sampler, GL_TEXTURE_MAX_LOD, (float)settings->last_level);
    if (settings->wrap_s == GL_CLAMP_TO_BORDER || settings->wrap_t == GL_CLAMP_TO_BORDER) {
        Color border = color_unpack(settings->border);
        glSamplerParameterfv(sampler, GL_TEXTURE_BORDER_COLOR, (float[]){border.r, border.g, border.b, border.a});
    }
}

/* Both APIs put texture coordinate 0 at the first row in memory, and number a cube's faces alike: nothing is flipped.
 */
void textures_upload(const Texels *texels)
{
    const Argb *all = texels->source == TEXELS_GIVEN ? (const Argb *)texels->block->bytes : NULL;
    for (int face = 0; face < texels->face_count; face++)
        for (int level = 0; level < texels->level_count; level++)
            gl_pixels_upload(textures_image(texels, face), level, texels_level_size(texels->width, level),
                             texels_level_size(texels->height, level),
                             all ? all + texels_level_start(texels, face, level) : NULL);
    glTexParameteri(textures_kind(texels), GL_TEXTURE_MAX_LEVEL, texels->level_count - 1);
}

bool textures_bind(TextureUnits *units, Copies *copies, const Texturing *texturing, const GLuint *drawn)
{
    for (int i = 0; i < texturing->stage_count; i++) {
        const TextureStage *stage = &texturing->stages[i];
        if (!stage->texels.block)
            continue;
        units->used = GREATER(units->used, i + 1);
        glActiveTexture(GL_TEXTURE0 + (GLenum)i);
        glBindSampler((GLuint)i, units->samplers[i]);
        if (stage->texels.source != TEXELS_GIVEN)
            glBindTexture(textures_kind(&stage->texels), drawn[i]);
        else if (!copies_bind_texture(copies, &stage->texels))
            return false;

        SamplerSettings settings = settings_for(stage);
        if (memcmp(&settings, &units->settings[i], sizeof settings) != 0)
            set_sampler(units->samplers[i], &settings);
        units->settings[i] = settings;
    }
    return true;
}

void textures_unbind(TextureUnits *units)
{
    for (; units->used > 0; units->used--) {
        GLuint unit = (GLuint)units->used - 1;
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindSampler(unit, 0);
        glBindTexture(GL_TEXTURE_2D, 0);
        glBindTexture(GL_TEXTURE_CUBE_MAP, 0);
    }
}
