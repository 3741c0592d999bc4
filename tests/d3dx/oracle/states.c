/* states.c: declarations and FVFs that say the same, and which states each type of state block puts back. */
#include "calls.h"

static void report_declaration(const char *name, const D3DVERTEXELEMENT9 *elements)
{
    float numbers[3 + 4 * MAX_FVF_DECL_SIZE], *next = numbers;
    DWORD fvf = 0;
    const UINT length = D3DXGetDeclLength(elements);
    const BOOL has_fvf = SUCCEEDED(D3DXFVFFromDeclarator(elements, &fvf));
    *next++ = has_fvf ? (float)(fvf & 0xFFFF) : -1;
    *next++ = has_fvf ? (float)(fvf >> 16) : -1;
    *next++ = (float)D3DXGetDeclVertexSize(elements, 0);
    for (UINT i = 0; i < length; i++) {
        *next++ = elements[i].Offset;
        *next++ = elements[i].Type;
        *next++ = elements[i].Usage;
        *next++ = elements[i].UsageIndex;
    }
    report_row(name, numbers, (size_t)(next - numbers));
}

static void call_declarations(IDirect3DDevice9 *device)
{
    const DWORD fvfs[] = {
        D3DFVF_XYZRHW | D3DFVF_PSIZE | D3DFVF_SPECULAR,
        D3DFVF_NORMAL | D3DFVF_DIFFUSE,
        D3DFVF_XYZB1 | D3DFVF_LASTBETA_UBYTE4,
        D3DFVF_XYZB3 | D3DFVF_NORMAL,
        D3DFVF_XYZB5 | D3DFVF_LASTBETA_D3DCOLOR,
        D3DFVF_XYZ | D3DFVF_TEX4 | D3DFVF_TEXCOORDSIZE1(0) | D3DFVF_TEXCOORDSIZE3(2) | D3DFVF_TEXCOORDSIZE4(3),
    };
    D3DVERTEXELEMENT9 elements[MAX_FVF_DECL_SIZE];
    for (size_t i = 0; i < sizeof fvfs / sizeof *fvfs; i++) {
        D3DXDeclaratorFromFVF(fvfs[i], elements);
        report_declaration("of an FVF", elements);
    }
    elements[4].Offset += 4;
    report_declaration("with a gap", elements);

    ID3DXMesh *box, *clone;
    D3DXCreateBox(device, 1, 1, 1, &box, NULL);
    D3DXDeclaratorFromFVF(D3DFVF_XYZ | D3DFVF_DIFFUSE | D3DFVF_TEX1, elements);
    CALL(ID3DXMesh, CloneMesh, box, D3DXMESH_MANAGED, elements, device, &clone);
    CALL(ID3DXMesh, GetDeclaration, box, elements);
    report_declaration("of a box", elements);
    REPORT_NUMBERS("cloned", (float)CALL(ID3DXMesh, GetFVF, clone));
    CALL(ID3DXMesh, Release, clone);
    CALL(ID3DXMesh, Release, box);
}

/* Lists the numbers of the render states that come back. Wine forgets one that Microsoft lists as a pixel's. */
static void call_block(IDirect3DDevice9 *device, const char *name, D3DSTATEBLOCKTYPE type)
{
    float restored[D3DRS_BLENDOPALPHA];
    size_t count = 0;
    IDirect3DStateBlock9 *block;
    IDirect3DDevice9_CreateStateBlock(device, type, &block);
    for (D3DRENDERSTATETYPE state = D3DRS_ZENABLE; state <= D3DRS_BLENDOPALPHA; state++) {
        DWORD before, after;
        if (state == D3DRS_CCW_STENCILFUNC || FAILED(IDirect3DDevice9_GetRenderState(device, state, &before)))
            continue;
        IDirect3DDevice9_SetRenderState(device, state, before ^ 1);
        IDirect3DStateBlock9_Apply(block);
        IDirect3DDevice9_GetRenderState(device, state, &after);
        IDirect3DDevice9_SetRenderState(device, state, before);
        if (after == before)
            restored[count++] = (float)state;
    }
    IDirect3DStateBlock9_Release(block);
    report_row(name, restored, count);
}

void call_states(IDirect3DDevice9 *device)
{
    call_declarations(device);
    call_block(device, "pixel states", D3DSBT_PIXELSTATE);
    call_block(device, "vertex states", D3DSBT_VERTEXSTATE);
}
