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
    MODEL_MAX_TRIANGLES = 16 * 1000 * 1000, /* with lines and points, and counting each placement of a mesh */
    MODEL_MAX_PLACEMENTS = 1000 * 1000,
    MODEL_NO_TEXTURE = -1,
};

/* The layout of D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_TEX1. */
typedef struct ModelVertex {
    float position[3]; /* always finite */
    float normal[3];   /* of unit length; a triangle's is computed where the file has none */
    uint32_t color;    /* ARGB; white where the file has none */
    float uv[2];
} ModelVertex;

typedef enum ModelWrap { MODEL_REPEAT, MODEL_MIRROR, MODEL_CLAMP } ModelWrap;

/* What is done with a fragment's alpha: nothing, a test against the cutoff, or blending. */
typedef enum ModelAlpha { MODEL_OPAQUE, MODEL_CUT_OUT, MODEL_BLENDED } ModelAlpha;

/* Colours are red, green, blue and alpha, 0..1. A fragment's is  lit colour x texture + glow x glow texture. */
typedef struct ModelMaterial {
    float diffuse[4], specular[4], emissive[4], glow[4];
    float power;               /* the specular exponent; 0 for no highlight */
    char *texture_name;        /* as the file spells it, or NULL */
    int texture, glow_texture; /* each an index into Model.textures, or MODEL_NO_TEXTURE, which counts as white */
    ModelWrap wrap[2];         /* along u and v */
    bool blocky;               /* magnified texels are not smoothed */
    ModelAlpha alpha;
    float cutoff;
    bool in_vertices; /* the vertices' colours take the place of `diffuse`, which has been multiplied into them */
    bool unlit;       /* those colours are shown as they are */
} ModelMaterial;

typedef enum ModelShape { MODEL_TRIANGLES, MODEL_LINES, MODEL_POINTS, MODEL_SHAPE_COUNT } ModelShape;

static inline uint32_t model_shape_corners(ModelShape shape)
{
    return 3 - (uint32_t)shape;
}

/* A run of triangles, lines or points that share a material. None is empty, and those of triangles come first. */
typedef struct ModelSubset {
    ModelShape shape;
    uint32_t first_corner; /* in Model.indices for triangles; otherwise in Model.loose_vertices */
    uint32_t count;
    ModelMaterial material;
} ModelSubset;

/* The conventions that the file was written in, and that loading has converted from. */
typedef struct ModelSource {
    const char *format; /* such as "OBJ" or "DirectX .x" */
    bool right_handed, z_up;
} ModelSource;

typedef struct ModelBounds {
    float min[3], max[3];
} ModelBounds;

typedef struct Model {
    ModelVertex *vertices;
    uint32_t *indices;           /* three for each triangle */
    ModelVertex *loose_vertices; /* two for each line, and one for each point */
    ModelSubset *subsets;
    Image *textures; /* decoded, whether embedded or beside the file */
    char **warnings; /* a sentence for each thing that was missing or left out */
    uint32_t vertex_count, triangle_count, loose_vertex_count, subset_count, texture_count, warning_count;
    bool has_normals, has_colors, has_uvs; /* what the file gave its triangles; colours may also be a material's */
    bool rescaled;                         /* the positions are not the file's own */
    ModelBounds bounds;
    ModelSource source;
} Model;

/* Called on the loading thread with a fraction that rises from 0 to 1. Return false to give up. */
typedef bool ModelProgress(void *context, float fraction);

/* All zero prepares a model for viewing: textures are read, materials and bones are applied to the vertices, missing
 * normals are computed, and a model too tiny, huge or far from the origin for floats is rescaled, with a warning. */
typedef struct ModelOptions {
    bool as_stored; /* do none of that, and take triangles only, as D3DX does; missing normals are left zero */
    ModelProgress *progress;
    void *context;
} ModelOptions;

#define MODEL_EXTENSIONS ".obj, .ply, .stl, .gltf, .glb, .fbx or .x"

/* Whether the name ends in one of those, in any letter case. */
bool model_has_known_extension(const char *filename);

/* Returns a model of at least one subset, or NULL with `problem` filled in. `options` may be NULL. */
Model *model_load(const char *filename, const ModelOptions *options, Problem *problem);

/* The same for a file's bytes. `filename` gives the format, and the folder in which to seek the files that it names. */
Model *model_load_bytes(const char *filename, const void *bytes, size_t size, const ModelOptions *options,
                        Problem *problem);

void model_destroy(Model *model);
