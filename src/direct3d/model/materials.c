/* materials.c: as much of a file's materials as the fixed-function pipeline can show: colours, a texture with alpha,
 * and a second texture that glows. */
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "model/loading.h"

/* One of Model.textures, or MODEL_NO_TEXTURE; and what its alpha calls for. */
typedef struct Picture {
    int texture;
    ModelAlpha alpha;
} Picture;

/* An stb_ds map from a texture's name, or two names, to what reading gave. */
typedef struct Tried {
    char *key;
    Picture value;
} Tried;

static const Picture no_picture = {MODEL_NO_TEXTURE, MODEL_OPAQUE};

static const Text *find_embedded(const Contents *contents, const char *name)
{
    if (name[0] == '*') {
        const unsigned long number = strtoul(name + 1, NULL, 10);
        return number < arrlenu(contents->pictures) ? &contents->pictures[number].bytes : NULL;
    }
    for (size_t i = 0; i < arrlenu(contents->pictures); i++) {
        const char *former = contents->pictures[i].name;
        if (former && strcmp(filename_without_folder(former), filename_without_folder(name)) == 0)
            return &contents->pictures[i].bytes;
    }
    return NULL;
}

static bool read_image(const Loading *loading, const char *name, Image *image, Problem *problem)
{
    const Text *embedded = find_embedded(&loading->contents, name);
    if (embedded && embedded->length > 0)
        return image_decode(embedded->bytes, embedded->length, "embedded in the model", image, NULL, problem);

    char *filename = loading_find(loading, name);
    const bool read = filename ? image_read(filename, image, problem)
                               : problem_refuse(problem, "model-file-missing",
                                                "the texture %s is missing, so it is not drawn; put it beside %s", name,
                                                loading->filename);
    free(filename);
    return read;
}

static Picture add_picture(Model *model, Image image)
{
    bool clear = false, partly = false;
    for (size_t i = 0; i < image_pixel_count(&image); i++) {
        const Argb alpha = image.pixels[i] >> 24;
        clear |= alpha == 0;
        partly |= alpha > 0 && alpha < 255;
    }
    arrput(model->textures, image);
    return (Picture){(int)model->texture_count++, partly ? MODEL_BLENDED : clear ? MODEL_CUT_OUT : MODEL_OPAQUE};
}

static Picture read_picture(Loading *loading, Tried **tried, const char *name)
{
    if (!name)
        return no_picture;
    if (shgeti(*tried, name) < 0) {
        Image image;
        Problem problem;
        const bool read = read_image(loading, name, &image, &problem);
        if (!read)
            loading_warn(loading, "%s", problem.text);
        const Picture picture = read ? add_picture(loading->model, image) : no_picture;
        shput(*tried, name, picture);
    }
    return shget(*tried, name);
}

/* The texel that covers (x, y) when the image is stretched over `frame`. */
static Argb stretched_texel(const Image *image, const Image *frame, int x, int y)
{
    return *image_at(image, (2 * x + 1) * image->width / (2 * frame->width),
                     (2 * y + 1) * image->height / (2 * frame->height));
}

/* The colours of one picture, or white, with the alpha of another; or with its brightness, if it has no alpha. */
static Picture join_pictures(Model *model, Picture color, Picture opacity)
{
    const Image white = {1, 1, (Argb[]){CONTENTS_WHITE}};
    const Image *colors = color.texture == MODEL_NO_TEXTURE ? &white : &model->textures[color.texture];
    const Image *mask = &model->textures[opacity.texture];
    const Image joined = image_create(GREATER(colors->width, mask->width), GREATER(colors->height, mask->height));
    for (int y = 0; y < joined.height; y++) {
        for (int x = 0; x < joined.width; x++) {
            const Argb texel = stretched_texel(mask, &joined, x, y);
            const Argb brightness = ((texel >> 16 & 255) + (texel >> 8 & 255) + (texel & 255)) / 3;
            const Argb alpha = opacity.alpha == MODEL_OPAQUE ? brightness : texel >> 24;
            *image_at(&joined, x, y) = alpha << 24 | (stretched_texel(colors, &joined, x, y) & 0xFFFFFF);
        }
    }
    return add_picture(model, joined);
}

static Picture join_once(Model *model, Tried **tried, Picture color, Picture opacity)
{
    if (opacity.texture == MODEL_NO_TEXTURE || opacity.texture == color.texture)
        return color;
    char key[32];
    snprintf(key, sizeof key, "\n%d %d", color.texture, opacity.texture);
    if (shgeti(*tried, key) < 0) {
        const Picture joined = join_pictures(model, color, opacity);
        shput(*tried, key, joined);
    }
    return shget(*tried, key);
}

static Picture read_role(Loading *loading, Tried **tried, const FileMaterial *material, TextureRole role)
{
    const FileTexture *texture = &material->textures[role], *first = contents_mapping(material);
    bool alike = texture->uv_set == first->uv_set;
    for (int i = 0; i < 6; i++)
        alike &= texture->matrix[i / 3][i % 3] == first->matrix[i / 3][i % 3];
    if (!texture->name || alike)
        return read_picture(loading, tried, texture->name);
    loading_leave_out(loading, "%s maps that have coordinates of their own",
                      role == ROLE_GLOW ? "emission" : "opacity");
    return no_picture;
}

/* Direct3D's emission is multiplied by the texture. What must be added afterwards is the glow. */
static void settle_emission(FileMaterial *material, Picture glow)
{
    ModelMaterial *shown = &material->shown;
    const bool has_map = material->textures[ROLE_GLOW].name != NULL;
    if (!has_map && !(material->as_gltf && shown->texture != MODEL_NO_TEXTURE))
        return;
    const bool unstated = !material->as_gltf && shown->emissive[0] + shown->emissive[1] + shown->emissive[2] == 0;
    shown->glow_texture = glow.texture;
    for (int i = 0; i < 3; i++) {
        shown->glow[i] = has_map && glow.texture == MODEL_NO_TEXTURE ? 0 : unstated ? 1 : shown->emissive[i];
        shown->emissive[i] = 0;
    }
}

/* For a format that does not say what alpha means. Exporters that confuse opacity with transparency write 0 for solid.
 */
static void settle_alpha(Loading *loading, ModelMaterial *shown, Picture picture)
{
    if (!(shown->diffuse[3] > 0)) {
        loading_leave_out(loading, "opacity of 0 (which would hide a material)");
        shown->diffuse[3] = 1;
    }
    if (shown->alpha == MODEL_OPAQUE)
        shown->alpha = shown->diffuse[3] < 1 ? MODEL_BLENDED : picture.alpha;
}

static void finish_for_viewing(Loading *loading, Tried **tried, FileMaterial *material)
{
    ModelMaterial *shown = &material->shown;
    if (shown->power <= 0) /* x^0 is 1: the highlight would cover everything */
        memset(shown->specular, 0, sizeof shown->specular);

    const Picture color = read_role(loading, tried, material, ROLE_COLOR);
    const Picture picture = join_once(loading->model, tried, color, read_role(loading, tried, material, ROLE_OPACITY));
    const FileTexture *mapping = contents_mapping(material);
    shown->texture = picture.texture;
    shown->blocky = mapping->blocky;
    memcpy(shown->wrap, mapping->wrap, sizeof shown->wrap);
    settle_emission(material, read_role(loading, tried, material, ROLE_GLOW));
    if (color.texture != MODEL_NO_TEXTURE && loading->format->texture_replaces_color)
        shown->diffuse[0] = shown->diffuse[1] = shown->diffuse[2] = 1;
    if (!material->as_gltf)
        settle_alpha(loading, shown, picture);
}

void materials_finish(Loading *loading)
{
    const Contents *contents = &loading->contents;
    Tried *tried = NULL;
    sh_new_strdup(tried);
    bool *finished = memory_allocate(arrlenu(contents->materials), sizeof *finished);
    for (size_t i = 0; i < arrlenu(contents->placements); i++) {
        const FileMesh *mesh = &contents->meshes[contents->placements[i].mesh];
        FileMaterial *material = &contents->materials[mesh->material];
        if (!mesh->has_uvs && contents_mapping(material)->name)
            loading_leave_out(loading, "textures' patterns on faces that have no texture coordinates");
        if (finished[mesh->material] || !loading_advance(loading, LOADING_READ))
            continue;
        finished[mesh->material] = true;
        if (loading->options.as_stored)
            settle_emission(material, no_picture);
        else
            finish_for_viewing(loading, &tried, material);
    }
    free(finished);
    shfree(tried);
}
