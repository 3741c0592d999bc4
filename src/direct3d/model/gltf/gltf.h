/* gltf.h: from what cgltf has parsed and checked, to Contents. */
#pragma once
#include <cgltf.h>

#include "model/loading.h"

typedef struct Gltf {
    Loading *loading;
    cgltf_data *data;
    uint64_t shape_count; /* read so far */
} Gltf;

/* material.c: the contents get the file's materials in order, and then the default one. */
void gltf_read_materials(Gltf *gltf);

/* nodes.c */
void gltf_place_nodes(Gltf *gltf);

/* ---- mesh.c ---- */

/* An accessor's vectors as floats, whatever they were stored as. */
typedef struct Floats {
    float *values; /* for the caller to free; NULL if there is no accessor, or after a refusal */
    size_t count, components;
} Floats;

/* Refuses one with fewer than `components`. */
Floats gltf_unpack(Gltf *gltf, const cgltf_accessor *accessor, size_t components);

/* NULL if there is none of that name. */
const cgltf_accessor *gltf_find(const cgltf_attribute *attributes, size_t count, const char *name);

/* What a node does to its mesh's vertices. */
typedef struct GltfPose {
    const float *weights; /* one for each morph target, or NULL */
    const Affine *bones;  /* an array of base/array.h, from the mesh to the world; NULL if it has no skin */
    Affine to_world;
} GltfPose;

/* Adds a FileMesh to the contents for each of the mesh's primitives. */
void gltf_read_mesh(Gltf *gltf, const cgltf_mesh *mesh, const GltfPose *pose);
