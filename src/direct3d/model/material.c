/* material.c: as much of a file's materials as the fixed-function pipeline can show: colours and one texture. */
#include <assimp/material.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "model/loading.h"

static bool find_texture(const struct aiMaterial *material, struct aiString *name, unsigned *uv_set)
{
    const enum aiTextureType kinds[] = {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (aiGetMaterialTexture(material, kinds[i], 0, name, NULL, uv_set, NULL, NULL, NULL, NULL) == aiReturn_SUCCESS)
            return name->length > 0;
    return false;
}

unsigned material_uv_set(const struct aiMaterial *material)
{
    struct aiString name;
    unsigned uv_set = 0;
    find_texture(material, &name, &uv_set);
    return uv_set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? uv_set : 0;
}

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

ModelMaterial material_convert(const Loading *loading, const struct aiMaterial *material)
{
    ModelMaterial converted = {.diffuse = {0.8f, 0.8f, 0.8f, 1}, .texture = MODEL_NO_TEXTURE};
    read_color(material, AI_MATKEY_COLOR_DIFFUSE, converted.diffuse);
    read_color(material, AI_MATKEY_COLOR_SPECULAR, converted.specular);
    if (aiGetMaterialTextureCount(material, aiTextureType_EMISSIVE) ==
        0) /* else it scales a picture that is not drawn */
        read_color(material, AI_MATKEY_COLOR_EMISSIVE, converted.emissive);
    converted.diffuse[3] = fminf(converted.diffuse[3], read_number(material, AI_MATKEY_OPACITY, 1));
    converted.power = read_number(material, AI_MATKEY_SHININESS, 0);
    if (converted.power <= 0 && !loading->options.as_stored) /* x^0 is 1: the highlight would cover everything */
        memset(converted.specular, 0, sizeof converted.specular);

    struct aiString name;
    if (find_texture(material, &name, NULL))
        converted.texture_name = memory_copy_string(name.data);
    return converted;
}

/* assimp calls an embedded texture "*0", "*1" and so on, or by the name of the file that it once was. */
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name)
{
    if (name[0] == '*') {
        const unsigned long number = strtoul(name + 1, NULL, 10);
        return number < scene->mNumTextures ? scene->mTextures[number] : NULL;
    }
    for (unsigned i = 0; i < scene->mNumTextures; i++)
        if (strcmp(filename_without_folder(scene->mTextures[i]->mFilename.data), filename_without_folder(name)) == 0)
            return scene->mTextures[i];
    return NULL;
}

/* These formats embed an image as its file's bytes, which assimp marks with a height of 0. */
static bool read_texture(const Loading *loading, const struct aiScene *scene, const char *name, Image *image,
                         Problem *problem)
{
    const struct aiTexture *embedded = find_embedded(scene, name);
    if (embedded && embedded->mHeight == 0 && embedded->pcData)
        return image_decode(embedded->pcData, embedded->mWidth, "embedded in the model", image, NULL, problem);

    char *filename = loading_find(loading, name);
    const bool read = filename ? image_read(filename, image, problem)
                               : problem_set(problem, "the texture %s is missing, so it is not drawn; put it beside %s",
                                             name, loading->filename);
    free(filename);
    return read;
}

static int add_texture(Loading *loading, const struct aiScene *scene, const char *name)
{
    Image image;
    Problem problem;
    if (!read_texture(loading, scene, name, &image, &problem)) {
        loading_warn(loading, "%s", problem.text);
        return MODEL_NO_TEXTURE;
    }
    arrput(loading->model->textures, image);
    return (int)loading->model->texture_count++;
}

void material_read_textures(Loading *loading, const struct aiScene *scene)
{
    Model *model = loading->model;
    struct {
        char *key;
        int value;
    } *tried = NULL;
    for (uint32_t i = 0; i < model->subset_count && loading_advance(loading, 0.9f); i++) {
        ModelMaterial *material = &model->subsets[i].material;
        if (!material->texture_name)
            continue;
        const ptrdiff_t earlier = shgeti(tried, material->texture_name);
        material->texture = earlier >= 0 ? tried[earlier].value : add_texture(loading, scene, material->texture_name);
        shput(tried, material->texture_name, material->texture);
        if (material->texture != MODEL_NO_TEXTURE && loading->format->texture_replaces_color)
            material->diffuse[0] = material->diffuse[1] = material->diffuse[2] = 1;
    }
    shfree(tried);
}
