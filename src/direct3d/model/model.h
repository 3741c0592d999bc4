/* model.h: a model file as plain arrays, in Direct3D's conventions whichever its format has: left-handed, y up, front
 * faces clockwise, v running down the texture. What faced the viewer in the file faces -z here, so a camera on the
 * negative z axis sees the model's front, not mirrored. Nothing here needs a device, and any thread may load. */
#pragma once
#include "base/image.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MODEL_MAX_FILE_BYTES = 256 << 20,
    MODEL_MAX_TRIANGLES = 16 * 1000 * 1000, /* counting each placement of a mesh that a file uses many times */
    MODEL_NO_TEXTURE = -1,
};

/* The layout of D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_TEX1. */
typedef struct ModelVertex {
    float position[3]; /* always finite */
    float normal[3];   /* of unit length, computed where the file has none */
    uint32_t color;    /* ARGB; white where the file has none */
    float uv[2];
} ModelVertex;

/* Colours are red, green, blue and alpha, 0..1. */
typedef struct ModelMaterial {
    float diffuse[4], specular[4], emissive[4];
    float power;        /* the specular exponent; 0 for no highlight */
    char *texture_name; /* as the file spells it, or NULL */
    int texture;        /* an index into Model.textures, or MODEL_NO_TEXTURE */
} ModelMaterial;

/* A run of triangles that share a material. Subsets follow one another and none is empty. */
typedef struct ModelSubset {
    uint32_t first_triangle, triangle_count;
    ModelMaterial material;
} ModelSubset;

/* The conventions that the file was written in, and that loading has converted from. */
typedef struct ModelSource {
    const char *format; /* "OBJ", "DirectX .x", "glTF", "GLB" or "FBX" */
    bool right_handed, z_up;
} ModelSource;

typedef struct ModelBounds {
    float min[3], max[3];
    float centre[3], radius; /* a sphere about the middle of the box that holds every vertex */
} ModelBounds;

typedef struct Model {
    ModelVertex *vertices;
    uint32_t *indices; /* three for each triangle */
    ModelSubset *subsets;
    Image *textures;  /* decoded, whether embedded or beside the file */
    char **warnings;  /* a sentence for each thing that was missing or left out */
    char **filenames; /* the model's own, then each file that it names and that is there */
    uint32_t vertex_count, triangle_count, subset_count, texture_count, warning_count, filename_count;
    bool has_normals, has_colors, has_uvs; /* what the file itself gave */
    ModelBounds bounds;
    ModelSource source;
} Model;

/* Called on the loading thread with a fraction that rises from 0 to 1. Return false to give up. */
typedef bool ModelProgress(void *context, float fraction);

/* All zero prepares a model for viewing: textures are read, missing normals are computed, and a model too tiny, huge or
 * far from the origin for float arithmetic is centred and rescaled, with a warning. */
typedef struct ModelOptions {
    bool as_stored; /* do none of those three; missing normals are left zero */
    ModelProgress *progress;
    void *context;
} ModelOptions;

/* Whether the name ends in .obj, .x, .gltf, .glb or .fbx, in any letter case. */
bool model_has_known_extension(const char *filename);

/* Returns a model of at least one triangle, or NULL with `problem` filled in. `options` may be NULL. */
Model *model_load(const char *filename, const ModelOptions *options, Problem *problem);

/* The same for a file's bytes. `filename` gives the format, and the folder in which to seek the files that it names. */
Model *model_load_bytes(const char *filename, const void *bytes, size_t size, const ModelOptions *options,
                        Problem *problem);

void model_destroy(Model *model);
