/* loading.h: one load in progress, and its steps in the order that model.c takes them. */
#pragma once
#include "model/contents.h"

#define LOADING_READ 0.8f /* the progress once a reader is done */

typedef struct Loading Loading;

typedef struct ModelFormat {
    const char *extension;
    ModelSource source;
    bool (*read)(Loading *loading);
    bool welds; /* equal vertices are merged, since the file gives its faces no common list of whole ones */
    bool texture_replaces_color; /* rather than multiplying it */
} ModelFormat;

struct Loading {
    const char *filename;
    const ModelFormat *format;
    ModelOptions options;
    Text file;
    Contents contents;
    Model *model;
    Text left_out;
    Problem *problem;
    float progress;
    bool failed;
};

/* The readers, in obj/, gltf/, ply/ and assimp/: from the file to its Contents. */
bool obj_read(Loading *loading);
bool ply_file_read(Loading *loading);
bool stl_read(Loading *loading);
bool gltf_read(Loading *loading);
bool fbx_read(Loading *loading);
bool x_read(Loading *loading);

/* materials.c: reads the textures of the materials that are used, and settles how each is drawn. */
void materials_finish(Loading *loading);

/* reach.c: moves and scales the placements of a model that floats cannot draw where it stands. */
void reach_bring_within(Loading *loading);

/* geometry.c: fills in the model's vertices, indices, subsets and bounds. */
bool geometry_gather(Loading *loading);

/* ---- What the steps share. Those that return a bool are false once the load has failed. ---- */

bool loading_advance(Loading *loading, float fraction);

/* The first refusal stands. Its sentence starts with the filename, which the format continues: "is empty; ...". */
bool loading_refuse(Loading *loading, Refusal refusal, const char *format, ...) __attribute__((format(printf, 3, 4)));
bool loading_pass_on(Loading *loading, const Problem *problem);
bool loading_refuse_cut_off(Loading *loading);
bool loading_refuse_malformed(Loading *loading, const char *reason);
bool loading_refuse_memory(Loading *loading);
bool loading_check_size(Loading *loading, uint64_t shapes, uint64_t vertices);

void loading_place(Loading *loading, uint32_t mesh, const Affine *to_world);

void loading_warn(Loading *loading, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Notes what the file has and is not drawn, to follow "without its": "normal maps". One warning names them all. */
void loading_leave_out(Loading *loading, const char *format, ...) __attribute__((format(printf, 2, 3)));
void loading_name_what_was_left_out(Loading *loading);

/* Seeks a file that the model names. The caller frees the result; NULL if there is none. */
char *loading_find(const Loading *loading, const char *name);
bool loading_read_companion(const Loading *loading, const char *name, Text *contents, Problem *problem);

/* A little-endian number of up to eight bytes of the file; 0 if it runs past the end. */
uint64_t loading_number_at(const Loading *loading, uint64_t offset, size_t size);
