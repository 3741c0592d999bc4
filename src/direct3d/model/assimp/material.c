/* material.c: assimp's materials and embedded pictures, as Contents. */
#include <assimp/GltfMaterial.h>
#include <assimp/material.h>
#include <string.h>

#include "base/array.h"
#include "model/assimp/import.h"

/* Leaves `out` alone if the material has no such colour. */
static void read_color(const struct aiMaterial *material, const char *key, unsigned type, unsigned index, float out[4])
{
    struct aiColor4D color;
    if (aiGetMaterialColor(material, key, type, index, &color) == aiReturn_SUCCESS &&
        isfinite(color.r + color.g + color.b + color.a))
        memcpy(out, &color, sizeof color);
}

static float read_number(const struct aiMaterial *material, const char *key, unsigned type, unsigned index,
                         float absent)
{
    float number;
    const bool read = aiGetMaterialFloatArray(material, key, type, index, &number, NULL) == aiReturn_SUCCESS;
    return read && isfinite(number) ? number : absent;
}

static bool string_is(const struct aiMaterial *material, const char *key, unsigned type, unsigned index,
                      const char *wanted)
{
    struct aiString string;
    return aiGetMaterialString(material, key, type, index, &string) == aiReturn_SUCCESS &&
           strcmp(string.data, wanted) == 0;
}

static FileTexture read_texture(Loading *loading, const struct aiMaterial *material, enum aiTextureType kind)
{
    struct aiString name;
    unsigned uv_set = 0;
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(material, kind, 0, &name, NULL, &uv_set, NULL, NULL, modes, NULL) != aiReturn_SUCCESS ||
        name.length == 0)
        return (FileTexture){0};
    FileTexture texture = contents_texture(name.data);
    texture.uv_set = uv_set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? uv_set : 0;
    for (int axis = 0; axis < 2; axis++)
        texture.wrap[axis] = modes[axis] == aiTextureMapMode_Clamp    ? MODEL_CLAMP
                             : modes[axis] == aiTextureMapMode_Mirror ? MODEL_MIRROR
                                                                      : MODEL_REPEAT;

    float transform[5] = {0, 0, 1, 1, 0}; /* an aiUVTransform: offset, scale and angle */
    aiGetMaterialFloatArray(material, AI_MATKEY_UVTRANSFORM(kind, 0), transform, &(unsigned){COUNT_OF(transform)});
    contents_map_upwards(&texture, transform, transform + 2);
    if (transform[4] != 0)
        loading_leave_out(loading, "texture rotations");
    if (aiGetMaterialTextureCount(material, kind) > 1)
        loading_leave_out(loading, "upper texture layers");
    return texture;
}

static void name_other_textures(Loading *loading, const struct aiMaterial *material)
{
    static const char *const names[] = {[aiTextureType_SPECULAR] = "specular maps",
                                        [aiTextureType_AMBIENT] = "ambient maps",
                                        [aiTextureType_HEIGHT] = "bump maps",
                                        [aiTextureType_NORMALS] = "normal maps",
                                        [aiTextureType_SHININESS] = "roughness maps",
                                        [aiTextureType_DISPLACEMENT] = "displacement maps",
                                        [aiTextureType_LIGHTMAP] = "occlusion maps",
                                        [aiTextureType_REFLECTION] = "reflection maps",
                                        [aiTextureType_NORMAL_CAMERA] = "normal maps",
                                        [aiTextureType_EMISSION_COLOR] = "emission maps",
                                        [aiTextureType_METALNESS] = "metalness maps",
                                        [aiTextureType_DIFFUSE_ROUGHNESS] = "roughness maps",
                                        [aiTextureType_AMBIENT_OCCLUSION] = "occlusion maps"};
    for (unsigned kind = 0; kind < COUNT_OF(names); kind++)
        if (names[kind] && aiGetMaterialTextureCount(material, (enum aiTextureType)kind) > 0)
            loading_leave_out(loading, "%s", names[kind]);
}

static FileMaterial convert_material(Loading *loading, const struct aiMaterial *material)
{
    FileMaterial converted = contents_material(0.8f);
    ModelMaterial *shown = &converted.shown;
    read_color(material, AI_MATKEY_COLOR_DIFFUSE, shown->diffuse);
    read_color(material, AI_MATKEY_COLOR_SPECULAR, shown->specular);
    read_color(material, AI_MATKEY_COLOR_EMISSIVE, shown->emissive);
    shown->diffuse[3] = fminf(shown->diffuse[3], read_number(material, AI_MATKEY_OPACITY, 1));
    shown->power = read_number(material, AI_MATKEY_SHININESS, 0);
    converted.yields_to_vertices = string_is(material, AI_MATKEY_NAME, AI_DEFAULT_MATERIAL_NAME);

    shown->alpha = string_is(material, AI_MATKEY_GLTF_ALPHAMODE, "BLEND")  ? MODEL_BLENDED
                   : string_is(material, AI_MATKEY_GLTF_ALPHAMODE, "MASK") ? MODEL_CUT_OUT
                                                                           : MODEL_OPAQUE;
    shown->cutoff = read_number(material, AI_MATKEY_GLTF_ALPHACUTOFF, shown->cutoff);
    converted.as_gltf = shown->alpha != MODEL_OPAQUE || string_is(material, AI_MATKEY_GLTF_ALPHAMODE, "OPAQUE");

    const bool has_diffuse = aiGetMaterialTextureCount(material, aiTextureType_DIFFUSE) > 0;
    converted.textures[ROLE_COLOR] =
        read_texture(loading, material, has_diffuse ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR);
    converted.textures[ROLE_OPACITY] = read_texture(loading, material, aiTextureType_OPACITY);
    converted.textures[ROLE_GLOW] = read_texture(loading, material, aiTextureType_EMISSIVE);
    name_other_textures(loading, material);
    return converted;
}

void import_materials(Loading *loading, const struct aiScene *scene)
{
    Contents *contents = &loading->contents;
    for (unsigned i = 0; i < scene->mNumMaterials; i++)
        arrput(contents->materials, convert_material(loading, scene->mMaterials[i]));
    arrput(contents->materials, contents_plain_material()); /* for a mesh that names none of those */

    /* These formats embed a picture as its file's bytes, which assimp marks with a height of 0. */
    for (unsigned i = 0; i < scene->mNumTextures && !loading->options.as_stored; i++) {
        const struct aiTexture *texture = scene->mTextures[i];
        EmbeddedPicture picture = {.name = memory_copy_string(texture->mFilename.data)};
        if (texture->mHeight == 0 && texture->pcData)
            text_append_bytes(&picture.bytes, texture->pcData, texture->mWidth);
        arrput(contents->pictures, picture);
    }
}
