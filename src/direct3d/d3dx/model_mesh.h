/* model_mesh.h: a loaded model made ready to draw on a device, by the code that D3DXLoadMeshFromX uses. */
#pragma once
#include "model/model.h"

#include <d3dx9.h>

/* Draw a subset i of triangles with SetMaterial(&materials[i]), SetTexture(0, textures[i]) and DrawSubset(i). */
typedef struct ModelMesh {
    ID3DXMesh
        *mesh; /* positions and normals, with colours and texture coordinates where needed; NULL if no triangles */
    IDirect3DVertexBuffer9 *loose_vertices; /* NULL if there are no lines or points */
    DWORD subset_count;
    D3DMATERIAL9 *materials;                       /* Ambient is a copy of Diffuse */
    IDirect3DTexture9 **textures, **glow_textures; /* with mip levels; NULL for a subset that has none */
} ModelMesh;

/* Copies what it needs, so the model may be destroyed afterwards. Returns NULL, with the reason logged, on failure. */
ModelMesh *model_mesh_create(IDirect3DDevice9 *device, const Model *model);
void model_mesh_destroy(ModelMesh *model_mesh);
