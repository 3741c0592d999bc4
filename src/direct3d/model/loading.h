/* loading.h: one load in progress, and its steps in the order that model.c takes them. */
#pragma once
#include <assimp/scene.h>

#include "base/text.h"
#include "model/model.h"

typedef struct Loading Loading;

typedef struct ModelFormat {
    const char *extension;
    ModelSource source;
    bool texture_replaces_color; /* rather than multiplying it */
    bool repeats_vertices;       /* assimp gives each face its own, and they must be welded */
    /* Refuses a file that is cut off, which assimp does not always notice or survive, and respells what it misreads. */
    bool (*prepare)(Loading *loading);
} ModelFormat;

struct Loading {
    const char *filename;
    const ModelFormat *format;
    ModelOptions options;
    Text file;
    Model *model;
    Problem *problem;
    float progress;
    bool cancelled;
};

/* prepare.c and x_file.c */
bool prepare_obj(Loading *loading);
bool prepare_x(Loading *loading);
bool prepare_gltf(Loading *loading);
bool prepare_glb(Loading *loading);
bool prepare_fbx(Loading *loading);

/* import.c. Release the scene with aiReleaseImport. */
const struct aiScene *import_scene(Loading *loading);

/* geometry.c: fills in the model's vertices, indices, subsets and bounds. */
bool geometry_gather(Loading *loading, const struct aiScene *scene);

/* material.c */
ModelMaterial material_convert(const Loading *loading, const struct aiMaterial *material);
unsigned material_uv_set(const struct aiMaterial *material);
void material_read_textures(Loading *loading, const struct aiScene *scene);

/* What the steps share. Those that return a bool are false once the load has failed. */
bool loading_advance(Loading *loading, float fraction);
bool loading_refuse_cut_off(Loading *loading);
void loading_warn(Loading *loading, const char *format, ...) __attribute__((format(printf, 2, 3)));

void loading_note_filename(const Loading *loading, const char *filename);

/* Seeks a file that the model names. The caller frees the result; NULL if there is none. */
char *loading_find(const Loading *loading, const char *name);

/* A little-endian number of up to eight bytes of the file; 0 if it runs past the end. */
uint64_t loading_number_at(const Loading *loading, uint64_t offset, size_t size);
