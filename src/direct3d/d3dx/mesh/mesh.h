/* mesh.h: the inside of an ID3DXMesh, and its contents as plain arrays for the functions that work on them. */
#pragma once
#include "base/vector.h"
#include "d3dx/object.h"

#define MESH_NONE                 0xFFFFFFFFu /* no face, or no vertex */
#define MESH_SHORT_INDEX_VERTICES 0xFFFFu     /* the most that a mesh without D3DXMESH_32BIT may have */

struct ID3DXMesh {
    IUnknown unknown;
    DWORD options, fvf, stride, face_count, vertex_count;
    IDirect3DVertexBuffer9 *vertices;
    IDirect3DIndexBuffer9 *indices;
    DWORD *attributes;         /* one for each face */
    D3DXATTRIBUTERANGE *table; /* an stb_ds array; empty unless the faces are known to be in order of attribute */
};

/* Indices are 32 bits here, whatever the mesh keeps. */
typedef struct MeshArrays {
    char *vertices;
    uint32_t *indices;
} MeshArrays;

/* Copies the buffers out; free the copies with mesh_arrays_free. Fails if an index is past the last vertex. */
HRESULT mesh_read(ID3DXMesh *mesh, MeshArrays *arrays);
void mesh_arrays_free(MeshArrays *arrays);
HRESULT mesh_write(ID3DXMesh *mesh, const void *vertices, const uint32_t *indices);

/* For a mesh whose faces are in order of attribute. */
void mesh_make_table(ID3DXMesh *mesh, const uint32_t *indices);

/* The last step of a function that creates a mesh: fills it and makes its table and, unless `adjacency` is NULL, its
 * adjacency. If that fails, the mesh is released and set to NULL. */
HRESULT mesh_finish(ID3DXMesh **mesh, const void *vertices, const uint32_t *indices, ID3DXBuffer **adjacency);

/* Every vertex format starts with the position. */
static inline Vec3 mesh_position(const ID3DXMesh *mesh, const MeshArrays *arrays, size_t vertex)
{
    return *(const Vec3 *)(arrays->vertices + vertex * mesh->stride);
}

/* A corner is 3 * face + (0, 1 or 2), and also stands for the edge that leaves it. */
static inline size_t mesh_next_corner(size_t corner)
{
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

/* A face's neighbour must be a face or MESH_NONE. NULL passes. */
HRESULT mesh_check_adjacency(const ID3DXMesh *mesh, const DWORD *adjacency);

/* Copies each field that both formats have, and leaves the others alone. */
void mesh_convert_vertices(const void *from, DWORD from_fvf, void *to, DWORD to_fvf, size_t count);
