/* contents.h: what a reader found in a file, whatever its format, and still in the file's own coordinates.
 * The arrays are those of base/array.h. */
#pragma once
#include "base/text.h"
#include "model/affine.h"
#include "model/model.h"

#define CONTENTS_WHITE 0xFFFFFFFFu

typedef struct FileTexture {
    char *name;         /* a filename, or "*3" for Contents.pictures[3]; NULL for none */
    float matrix[2][3]; /* takes a vertex's (u, v, 1) to the picture; v runs down in both */
    unsigned uv_set;
    ModelWrap wrap[2];
    bool blocky;
} FileTexture;

typedef enum TextureRole { ROLE_COLOR, ROLE_OPACITY, ROLE_GLOW, ROLE_COUNT } TextureRole;

typedef struct FileMaterial {
    ModelMaterial shown; /* a reader gives the colours, and materials_finish what follows from the textures */
    FileTexture textures[ROLE_COUNT];
    /* glTF adds emission after the texture, and says what alpha means. Elsewhere, whatever has alpha is see-through. */
    bool as_gltf;
    bool yields_to_vertices; /* their colours replace this one, rather than multiply it */
} FileMaterial;

typedef struct FileMesh {
    uint32_t *corners[MODEL_SHAPE_COUNT]; /* numbers of vertices; front faces are counter-clockwise */
    uint32_t material;
    bool has_normals, has_colors, has_uvs;
} FileMesh;

/* One use of a mesh. */
typedef struct Placement {
    uint32_t mesh;
    Affine to_world;
} Placement;

typedef struct EmbeddedPicture {
    char *name; /* of the file that it once was, or NULL */
    Text bytes;
} EmbeddedPicture;

typedef struct Contents {
    ModelVertex *vertices; /* of all meshes; a missing normal is zero, and v runs down */
    FileMesh *meshes;
    FileMaterial *materials;
    Placement *placements;
    EmbeddedPicture *pictures;
    bool welded;        /* no two vertices of one mesh are equal */
    Affine to_direct3d; /* from the file's world */
} Contents;

void contents_free(Contents *contents);

/* An opaque material of that brightness; and the grey one for what a file gives none. */
FileMaterial contents_material(float grey);
FileMaterial contents_plain_material(void);

/* With a copy of the name, and no transform. */
FileTexture contents_texture(const char *name);

/* Sets the transform  uv x scale + offset  of a format whose v runs up. */
void contents_map_upwards(FileTexture *texture, const float offset[2], const float scale[2]);

/* A vertex has one pair of texture coordinates. They are those of the material's first texture. */
const FileTexture *contents_mapping(const FileMaterial *material);
