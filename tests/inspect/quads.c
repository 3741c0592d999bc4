#include "inspect/quads.h"

static Survey survey;
static CpuRenderer *probe;

IDirect3DDevice9 *quads_begin(void)
{
    D3DXMATRIX matrix;
    IDirect3DDevice9 *device = scene_begin(QUADS_SIZE, QUADS_SIZE);
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, QUADS_BACKDROP, 1, 0);
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, D3DXMatrixTranslation(&matrix, 0, 0, 4));
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, D3DXMatrixPerspectiveFovLH(&matrix, D3DX_PI / 2, 1, 1, 21));
    SET_STATE(LIGHTING, FALSE);
    return device;
}

void quads_draw_in_place(IDirect3DDevice9 *device, Quad quad)
{
    struct Corner {
        float x, y, z, nx, ny, nz;
        D3DCOLOR color;
    } * corners;
    const float half = quad.side > 0 ? quad.side / 2 : 2, right = quad.backwards ? -half : half;
    const DWORD fvf = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE;
    IDirect3DVertexBuffer9 *buffer;
    IDirect3DDevice9_CreateVertexBuffer(device, 4 * sizeof *corners, 0, fvf, D3DPOOL_MANAGED, &buffer, NULL);
    IDirect3DVertexBuffer9_Lock(buffer, 0, 0, (void **)&corners, 0);
    for (int i = 0; i < 4; i++)
        corners[i] = (struct Corner){i == 1 || i == 2 ? right : -right, i < 2 ? half : -half, 0, 0, 0, -1, quad.color};
    IDirect3DVertexBuffer9_Unlock(buffer);

    IDirect3DDevice9_SetFVF(device, quad.no_normals ? D3DFVF_XYZ : fvf);
    IDirect3DDevice9_SetStreamSource(device, 0, buffer, 0, sizeof *corners);
    assert_int_equal(IDirect3DDevice9_DrawPrimitive(device, D3DPT_TRIANGLEFAN, 0, 2), D3D_OK);
    IDirect3DVertexBuffer9_Release(buffer);
}

void quads_draw(IDirect3DDevice9 *device, Quad quad)
{
    D3DXMATRIX world;
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, D3DXMatrixTranslation(&world, quad.x, quad.y, quad.z));
    quads_draw_in_place(device, quad);
}

const Survey *quads_survey(const Frame *frame, RendererKind kind)
{
    survey_take(&survey, (FramePath){frame, .gl = kind == RENDERER_GL ? renderer_gl(gl_path) : NULL});
    return &survey;
}

CpuRenderer *quads_probe(void)
{
    if (!probe)
        probe = cpu_create(1);
    return probe;
}

int quads_close(void **state)
{
    survey_free(&survey);
    cpu_destroy(probe);
    return paths_close(state);
}
