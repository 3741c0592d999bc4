/* d3dx9mesh.h: meshes. A mesh is an indexed triangle list in which each face has an attribute, the number of its
 * subset. Adjacency is three numbers for each face: the face across each of its edges, or 0xFFFFFFFF. */
#pragma once
#include "d3dx9core.h"

/* A mesh's options. Its buffers are in D3DPOOL_DEFAULT unless these say otherwise. */
enum {
    D3DXMESH_32BIT = 0x00001,
    D3DXMESH_DONOTCLIP = 0x00002,
    D3DXMESH_POINTS = 0x00004,
    D3DXMESH_VB_SYSTEMMEM = 0x00010,
    D3DXMESH_VB_MANAGED = 0x00020,
    D3DXMESH_VB_WRITEONLY = 0x00040,
    D3DXMESH_VB_DYNAMIC = 0x00080,
    D3DXMESH_IB_SYSTEMMEM = 0x00100,
    D3DXMESH_IB_MANAGED = 0x00200,
    D3DXMESH_IB_WRITEONLY = 0x00400,
    D3DXMESH_IB_DYNAMIC = 0x00800,
    D3DXMESH_SYSTEMMEM = 0x00110,
    D3DXMESH_MANAGED = 0x00220,
    D3DXMESH_WRITEONLY = 0x00440,
    D3DXMESH_DYNAMIC = 0x00880,
    D3DXMESH_SOFTWAREPROCESSING = 0x18000,
};

/* What Optimize does. */
enum {
    D3DXMESHOPT_DEVICEINDEPENDENT = 0x00400000,
    D3DXMESHOPT_COMPACT = 0x01000000,      /* drop the vertices that no face uses */
    D3DXMESHOPT_ATTRSORT = 0x02000000,     /* also bring each subset's faces together and make the attribute table */
    D3DXMESHOPT_VERTEXCACHE = 0x04000000,  /* as ATTRSORT */
    D3DXMESHOPT_STRIPREORDER = 0x08000000, /* as ATTRSORT */
    D3DXMESHOPT_IGNOREVERTS = 0x10000000,  /* leave the vertices alone */
    D3DXMESHOPT_DONOTSPLIT = 0x20000000,
};

enum { MAX_FVF_DECL_SIZE = MAXD3DDECLLENGTH + 1 }; /* room for any declaration, with its end */

typedef struct D3DXATTRIBUTERANGE {
    DWORD AttribId, FaceStart, FaceCount, VertexStart, VertexCount;
} D3DXATTRIBUTERANGE, *LPD3DXATTRIBUTERANGE;

/* A .x file has no ambient colour, so programs copy Diffuse into Ambient. */
typedef struct D3DXMATERIAL {
    D3DMATERIAL9 MatD3D;
    LPSTR pTextureFilename; /* or NULL */
} D3DXMATERIAL, *LPD3DXMATERIAL;

typedef struct D3DXINTERSECTINFO {
    DWORD FaceIndex;
    FLOAT U, V, Dist; /* as D3DXIntersectTri gives them */
} D3DXINTERSECTINFO, *LPD3DXINTERSECTINFO;

typedef struct ID3DXMesh ID3DXMesh, *LPD3DXMESH, ID3DXBaseMesh, *LPD3DXBASEMESH;

/* clang-format off */
/* Optimize's outputs may each be NULL. Its two remaps give, for each new face and vertex, the old one's number. */
#define ID3DXMesh_BASE IUnknown
#define ID3DXMesh_METHODS(METHOD, METHOD0, I)                                                                   \
    METHOD(I, HRESULT, DrawSubset, (DWORD attribute), (attribute))                                              \
    METHOD0(I, DWORD, GetNumFaces)                                                                              \
    METHOD0(I, DWORD, GetNumVertices)                                                                           \
    METHOD0(I, DWORD, GetFVF)                                                                                   \
    METHOD(I, HRESULT, GetDeclaration, (D3DVERTEXELEMENT9 *elements), (elements))                               \
    METHOD0(I, DWORD, GetNumBytesPerVertex)                                                                     \
    METHOD0(I, DWORD, GetOptions)                                                                               \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device))                                        \
    METHOD(I, HRESULT, GetVertexBuffer, (IDirect3DVertexBuffer9 **buffer), (buffer))                            \
    METHOD(I, HRESULT, GetIndexBuffer, (IDirect3DIndexBuffer9 **buffer), (buffer))                              \
    METHOD(I, HRESULT, LockVertexBuffer, (DWORD flags, void **data), (flags, data))                             \
    METHOD0(I, HRESULT, UnlockVertexBuffer)                                                                     \
    METHOD(I, HRESULT, LockIndexBuffer, (DWORD flags, void **data), (flags, data))                              \
    METHOD0(I, HRESULT, UnlockIndexBuffer)                                                                      \
    METHOD(I, HRESULT, LockAttributeBuffer, (DWORD flags, DWORD **data), (flags, data))                         \
    METHOD0(I, HRESULT, UnlockAttributeBuffer)                                                                  \
    METHOD(I, HRESULT, GetAttributeTable, (D3DXATTRIBUTERANGE *table, DWORD *count), (table, count))            \
    METHOD(I, HRESULT, SetAttributeTable, (const D3DXATTRIBUTERANGE *table, DWORD count), (table, count))       \
    METHOD(I, HRESULT, CloneMeshFVF, (DWORD options, DWORD fvf, IDirect3DDevice9 *device, ID3DXMesh **clone),   \
           (options, fvf, device, clone))                                                                       \
    METHOD(I, HRESULT, CloneMesh, (DWORD options, const D3DVERTEXELEMENT9 *elements, IDirect3DDevice9 *device,  \
           ID3DXMesh **clone), (options, elements, device, clone))                                              \
    METHOD(I, HRESULT, GenerateAdjacency, (FLOAT epsilon, DWORD *adjacency), (epsilon, adjacency))              \
    METHOD(I, HRESULT, OptimizeInplace, (DWORD flags, const DWORD *adjacency, DWORD *new_adjacency,             \
           DWORD *face_remap, ID3DXBuffer **vertex_remap),                                                      \
           (flags, adjacency, new_adjacency, face_remap, vertex_remap))                                         \
    METHOD(I, HRESULT, Optimize, (DWORD flags, const DWORD *adjacency, DWORD *new_adjacency, DWORD *face_remap, \
           ID3DXBuffer **vertex_remap, ID3DXMesh **optimized),                                                  \
           (flags, adjacency, new_adjacency, face_remap, vertex_remap, optimized))
SOUTHPAW_INTERFACE(ID3DXMesh, 0x4020E5C2, 0x1403, 0x4929, 0x883FE2E849FAC195)

/* Loads a .x file as one mesh; OBJ, PLY, STL, glTF, GLB and FBX files are read too. `materials` gets a D3DXMATERIAL for each
 * subset and `effects` an empty buffer. Every output but `mesh` may be NULL. */
#define D3DXLoadMeshFromX_PARAMETERS(Character)                                                        \
    const Character *path, DWORD options, IDirect3DDevice9 *device, ID3DXBuffer **adjacency,           \
    ID3DXBuffer **materials, ID3DXBuffer **effects, DWORD *material_count, ID3DXMesh **mesh
SOUTHPAW_STRING_FUNCTION(D3DXLoadMeshFromX,
    (path, options, device, adjacency, materials, effects, material_count, mesh))
/* clang-format on */

#ifdef __cplusplus
/* On Windows DWORD is unsigned long, and programs often spell the count's type that way. */
template <class Character, class Count>
HRESULT D3DXLoadMeshFromX(const Character *path, DWORD options, IDirect3DDevice9 *device, ID3DXBuffer **adjacency,
                          ID3DXBuffer **materials, ID3DXBuffer **effects, Count *material_count, ID3DXMesh **mesh)
{
    DWORD count = 0;
    HRESULT result = D3DXLoadMeshFromX(path, options, device, adjacency, materials, effects, &count, mesh);
    if (material_count)
        *material_count = count;
    return result;
}
#endif

SOUTHPAW_C_FUNCTION HRESULT D3DXLoadMeshFromXInMemory(const void *bytes, DWORD size, DWORD options,
                                                      IDirect3DDevice9 *device, ID3DXBuffer **adjacency,
                                                      ID3DXBuffer **materials, ID3DXBuffer **effects,
                                                      DWORD *material_count, ID3DXMesh **mesh);

SOUTHPAW_C_FUNCTION HRESULT D3DXCreateMeshFVF(DWORD face_count, DWORD vertex_count, DWORD options, DWORD fvf,
                                              IDirect3DDevice9 *device, ID3DXMesh **mesh);
SOUTHPAW_C_FUNCTION UINT D3DXGetFVFVertexSize(DWORD fvf);

/* A mesh's declaration must say what an FVF could, here and in CloneMesh. */
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateMesh(DWORD face_count, DWORD vertex_count, DWORD options,
                                           const D3DVERTEXELEMENT9 *elements, IDirect3DDevice9 *device,
                                           ID3DXMesh **mesh);

/* Vertex declarations. The length leaves out the end. */
SOUTHPAW_C_FUNCTION HRESULT D3DXDeclaratorFromFVF(DWORD fvf, D3DVERTEXELEMENT9 elements[MAX_FVF_DECL_SIZE]);
SOUTHPAW_C_FUNCTION HRESULT D3DXFVFFromDeclarator(const D3DVERTEXELEMENT9 *elements, DWORD *fvf);
SOUTHPAW_C_FUNCTION UINT D3DXGetDeclLength(const D3DVERTEXELEMENT9 *elements);
SOUTHPAW_C_FUNCTION UINT D3DXGetDeclVertexSize(const D3DVERTEXELEMENT9 *elements, DWORD stream);

/* Averages the faces round each vertex. With adjacency, the average reaches across seams where a vertex is repeated. */
SOUTHPAW_C_FUNCTION HRESULT D3DXComputeNormals(ID3DXMesh *mesh, const DWORD *adjacency);

/* Finds the nearest face that a ray in the mesh's own space hits. `all_hits` gets a D3DXINTERSECTINFO for each hit, or
 * NULL if there is none. Every output may be NULL. */
SOUTHPAW_C_FUNCTION HRESULT D3DXIntersect(ID3DXMesh *mesh, const D3DXVECTOR3 *origin, const D3DXVECTOR3 *direction,
                                          BOOL *hit, DWORD *face, FLOAT *u, FLOAT *v, FLOAT *distance,
                                          ID3DXBuffer **all_hits, DWORD *hit_count);
SOUTHPAW_C_FUNCTION HRESULT D3DXIntersectSubset(ID3DXMesh *mesh, DWORD attribute, const D3DXVECTOR3 *origin,
                                                const D3DXVECTOR3 *direction, BOOL *hit, DWORD *face, FLOAT *u,
                                                FLOAT *v, FLOAT *distance, ID3DXBuffer **all_hits, DWORD *hit_count);
