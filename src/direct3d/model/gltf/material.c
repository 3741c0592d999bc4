/* material.c: the part of a glTF material that does not need physically based lighting. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "model/gltf/gltf.h"

/* OpenGL's numbers. */
enum { NEAREST = 9728, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

/* Empty if the image is in a file of its own. */
static Text read_embedded(cgltf_image *image)
{
    Text bytes = {0};
    if (image->uri)
        cgltf_decode_string(image->uri);
    const char *comma = image->uri && strncmp(image->uri, "data:", 5) == 0 ? strchr(image->uri, ',') : NULL;
    if (comma) {
        const size_t size = strcspn(comma + 1, "=") * 3 / 4;
        void *decoded = NULL;
        if (cgltf_load_buffer_base64(&(cgltf_options){0}, size, comma + 1, &decoded) == cgltf_result_success)
            text_append_bytes(&bytes, decoded, size);
        free(decoded);
    } else if (image->buffer_view && cgltf_buffer_view_data(image->buffer_view)) {
        text_append_bytes(&bytes, cgltf_buffer_view_data(image->buffer_view), image->buffer_view->size);
    }
    return bytes;
}

static ModelWrap convert_wrap(int wrap)
{
    return wrap == CLAMP_TO_EDGE ? MODEL_CLAMP : wrap == MIRRORED_REPEAT ? MODEL_MIRROR : MODEL_REPEAT;
}

/* KHR_texture_transform: scale, then turn anticlockwise in the picture, then move. */
static void convert_transform(const cgltf_texture_transform *transform, FileTexture *texture)
{
    const float c = cosf(transform->rotation), s = sinf(transform->rotation), *scale = transform->scale;
    const float matrix[2][3] = {{c * scale[0], s * scale[1], transform->offset[0]},
                                {-s * scale[0], c * scale[1], transform->offset[1]}};
    memcpy(texture->matrix, matrix, sizeof matrix);
    if (transform->has_texcoord)
        texture->uv_set = (unsigned)transform->texcoord;
}

static FileTexture convert_texture(Gltf *gltf, const cgltf_texture_view *use)
{
    const cgltf_image *image = use->texture ? use->texture->image : NULL;
    if (!image) {
        if (use->texture)
            loading_leave_out(gltf->loading, "textures that have no PNG or JPEG");
        return (FileTexture){0};
    }
    char number[24];
    snprintf(number, sizeof number, "*%zu", cgltf_image_index(gltf->data, image));
    FileTexture texture = contents_texture(image->uri && strncmp(image->uri, "data:", 5) != 0 ? image->uri : number);
    texture.uv_set = (unsigned)use->texcoord;
    if (use->has_transform)
        convert_transform(&use->transform, &texture);

    const cgltf_sampler *sampler = use->texture->sampler;
    if (sampler) {
        texture.wrap[0] = convert_wrap((int)sampler->wrap_s);
        texture.wrap[1] = convert_wrap((int)sampler->wrap_t);
        texture.blocky = (int)sampler->mag_filter == NEAREST;
    }
    return texture;
}

static void copy_finite(float *to, const float *from, int count, float scale)
{
    for (int i = 0; i < count; i++)
        to[i] = isfinite(from[i] * scale) ? from[i] * scale : 0;
}

static void convert_surface(Gltf *gltf, const cgltf_material *item, FileMaterial *material)
{
    ModelMaterial *shown = &material->shown;
    const cgltf_pbr_metallic_roughness *metal = &item->pbr_metallic_roughness;
    const cgltf_pbr_specular_glossiness *glossy = &item->pbr_specular_glossiness;
    if (item->has_pbr_specular_glossiness) {
        copy_finite(shown->diffuse, glossy->diffuse_factor, 4, 1);
        copy_finite(shown->specular, glossy->specular_factor, 3, 1);
        copy_finite(&shown->power, &glossy->glossiness_factor, 1, 1000);
        material->textures[ROLE_COLOR] = convert_texture(gltf, &glossy->diffuse_texture);
    } else {
        copy_finite(shown->diffuse, metal->base_color_factor, 4, 1);
        copy_finite(&shown->power, &(float){powf(1 - metal->roughness_factor, 2)}, 1, 1000);
        material->textures[ROLE_COLOR] = convert_texture(gltf, &metal->base_color_texture);
    }

    const struct {
        const cgltf_texture_view *use;
        const char *name;
    } others[] = {{&item->normal_texture, "normal maps"},
                  {&item->occlusion_texture, "occlusion maps"},
                  {&metal->metallic_roughness_texture, "metalness and roughness maps"},
                  {&glossy->specular_glossiness_texture, "specular maps"}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (others[i].use->texture)
            loading_leave_out(gltf->loading, "%s", others[i].name);
}

static FileMaterial default_material(void)
{
    FileMaterial material = contents_material(1);
    material.as_gltf = true;
    return material;
}

static FileMaterial convert_material(Gltf *gltf, const cgltf_material *item)
{
    FileMaterial material = default_material();
    ModelMaterial *shown = &material.shown;
    shown->unlit = item->unlit;
    shown->alpha = item->alpha_mode == cgltf_alpha_mode_blend  ? MODEL_BLENDED
                   : item->alpha_mode == cgltf_alpha_mode_mask ? MODEL_CUT_OUT
                                                               : MODEL_OPAQUE;
    shown->cutoff = item->alpha_cutoff;
    convert_surface(gltf, item, &material);

    const float strength = item->has_emissive_strength ? item->emissive_strength.emissive_strength : 1;
    copy_finite(shown->emissive, item->emissive_factor, 3, item->unlit ? 0 : strength);
    if (shown->emissive[0] + shown->emissive[1] + shown->emissive[2] > 0)
        material.textures[ROLE_GLOW] = convert_texture(gltf, &item->emissive_texture);
    return material;
}

void gltf_read_materials(Gltf *gltf)
{
    Contents *contents = &gltf->loading->contents;
    for (size_t i = 0; i < gltf->data->images_count; i++)
        arrput(contents->pictures, (EmbeddedPicture){.bytes = read_embedded(&gltf->data->images[i])});
    for (size_t i = 0; i < gltf->data->materials_count; i++)
        arrput(contents->materials, convert_material(gltf, &gltf->data->materials[i]));
    arrput(contents->materials, default_material());
}
