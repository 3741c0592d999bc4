/* declarator.c: between vertex declarations and FVFs, and the mesh calls that take the one in place of the other. */
#include "base/number.h"
#include "common/misuse.h"
#include "common/vertex_element.h"
#include "d3dx/mesh/mesh.h"

HRESULT D3DXDeclaratorFromFVF(DWORD fvf, D3DVERTEXELEMENT9 elements[MAX_FVF_DECL_SIZE])
{
    REQUIRE_POINTERS(elements);
    return elements_from_fvf(fvf, elements)
               ? D3D_OK
               : REFUSE("fvf-invalid", "0x%X is not a vertex format. Give it one position and at most one D3DFVF_TEXn.",
                        fvf);
}

/* That there is no such FVF is an answer, and no mistake. */
HRESULT D3DXFVFFromDeclarator(const D3DVERTEXELEMENT9 *elements, DWORD *fvf)
{
    REQUIRE_POINTERS(elements, fvf);
    return elements_to_fvf(elements, fvf) ? D3D_OK : D3DERR_INVALIDCALL;
}

UINT D3DXGetDeclLength(const D3DVERTEXELEMENT9 *elements)
{
    return IS_PRESENT(elements) ? elements_length(elements) : 0;
}

UINT D3DXGetDeclVertexSize(const D3DVERTEXELEMENT9 *elements, DWORD stream)
{
    UINT size = 0;
    for (UINT i = 0, length = D3DXGetDeclLength(elements); i < length; i++)
        if (elements[i].Stream == stream)
            size = GREATER(size, elements[i].Offset + element_bytes(elements[i].Type));
    return size;
}

static HRESULT find_mesh_fvf(const D3DVERTEXELEMENT9 *elements, DWORD *fvf)
{
    return elements_to_fvf(elements, fvf)
               ? D3D_OK
               : REFUSE("declaration-not-an-fvf",
                        "A mesh's declaration must say what an FVF could. List position, weights, normal, colours and "
                        "texture coordinates in that order, with no gaps, as floats and D3DCOLORs in stream 0.");
}

HRESULT D3DXCreateMesh(DWORD face_count, DWORD vertex_count, DWORD options, const D3DVERTEXELEMENT9 *elements,
                       IDirect3DDevice9 *device, ID3DXMesh **mesh)
{
    REQUIRE_POINTERS(device, elements, mesh);
    DWORD fvf;
    const HRESULT result = find_mesh_fvf(elements, &fvf);
    return FAILED(result) ? result : D3DXCreateMeshFVF(face_count, vertex_count, options, fvf, device, mesh);
}

HRESULT ID3DXMesh_CloneMesh(ID3DXMesh *self, DWORD options, const D3DVERTEXELEMENT9 *elements, IDirect3DDevice9 *device,
                            ID3DXMesh **clone)
{
    REQUIRE_POINTERS(self, elements, clone);
    DWORD fvf;
    const HRESULT result = find_mesh_fvf(elements, &fvf);
    return FAILED(result) ? result : ID3DXMesh_CloneMeshFVF(self, options, fvf, device, clone);
}

HRESULT ID3DXMesh_GetDeclaration(ID3DXMesh *self, D3DVERTEXELEMENT9 *elements)
{
    REQUIRE_POINTERS(self, elements);
    return D3DXDeclaratorFromFVF(self->fvf, elements);
}
