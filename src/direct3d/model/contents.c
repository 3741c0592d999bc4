#include "model/contents.h"

#include <string.h>

#include "base/array.h"

void contents_free(Contents *contents)
{
    for (size_t i = 0; i < arrlenu(contents->meshes); i++)
        for (int shape = 0; shape < MODEL_SHAPE_COUNT; shape++)
            arrfree(contents->meshes[i].corners[shape]);
    for (size_t i = 0; i < arrlenu(contents->materials); i++)
        for (int role = 0; role < ROLE_COUNT; role++)
            free(contents->materials[i].textures[role].name);
    for (size_t i = 0; i < arrlenu(contents->pictures); i++) {
        free(contents->pictures[i].name);
        text_free(&contents->pictures[i].bytes);
    }
    arrfree(contents->vertices);
    arrfree(contents->meshes);
    arrfree(contents->materials);
    arrfree(contents->placements);
    arrfree(contents->pictures);
}

FileMaterial contents_material(float grey)
{
    return (FileMaterial){.shown = {.diffuse = {grey, grey, grey, 1},
                                    .texture = MODEL_NO_TEXTURE,
                                    .glow_texture = MODEL_NO_TEXTURE,
                                    .cutoff = 0.5f}};
}

FileMaterial contents_plain_material(void)
{
    FileMaterial material = contents_material(0.6f);
    material.yields_to_vertices = true;
    return material;
}

FileTexture contents_texture(const char *name)
{
    return (FileTexture){.name = memory_copy_string(name), .matrix = {{1, 0, 0}, {0, 1, 0}}};
}

/* v' = 1 - ((1 - v) scale + offset) */
void contents_map_upwards(FileTexture *texture, const float offset[2], const float scale[2])
{
    const float matrix[2][3] = {{scale[0], 0, offset[0]}, {0, scale[1], 1 - scale[1] - offset[1]}};
    memcpy(texture->matrix, matrix, sizeof matrix);
}

const FileTexture *contents_mapping(const FileMaterial *material)
{
    int role = 0;
    while (role < ROLE_COUNT - 1 && !material->textures[role].name)
        role++;
    return &material->textures[role];
}
