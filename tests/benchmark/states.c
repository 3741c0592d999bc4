#include "states.h"

#include <math.h>
#include <southpaw.h>
#include <string.h>

enum { TEXTURE_SIZE = 256, RING_COUNT = 6 };

static void set(IDirect3DDevice9 *device, D3DRENDERSTATETYPE state, DWORD value)
{
    IDirect3DDevice9_SetRenderState(device, state, value);
}

static void set_float(IDirect3DDevice9 *device, D3DRENDERSTATETYPE state, float value)
{
    DWORD bits;
    memcpy(&bits, &value, sizeof bits);
    set(device, state, bits);
}

static void paint_checks(D3DLOCKED_RECT locked, int size)
{
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            ((D3DCOLOR *)((char *)locked.pBits + y * locked.Pitch))[x] =
                (x ^ y) * 8 / size % 2 ? 0xFFF0C080 : 0x404060A0;
}

static void bind(IDirect3DDevice9 *device, DWORD stage, IDirect3DBaseTexture9 *texture, DWORD coordinates,
                 DWORD mip_filter)
{
    IDirect3DDevice9_SetTexture(device, stage, texture);
    IDirect3DBaseTexture9_Release(texture);
    IDirect3DDevice9_SetTextureStageState(device, stage, D3DTSS_TEXCOORDINDEX, coordinates);
    IDirect3DDevice9_SetSamplerState(device, stage, D3DSAMP_MAGFILTER, D3DTEXF_LINEAR);
    IDirect3DDevice9_SetSamplerState(device, stage, D3DSAMP_MINFILTER, D3DTEXF_LINEAR);
    IDirect3DDevice9_SetSamplerState(device, stage, D3DSAMP_MIPFILTER, mip_filter);
}

static void bind_checks(IDirect3DDevice9 *device, DWORD stage, DWORD mip_filter)
{
    IDirect3DTexture9 *texture;
    IDirect3DDevice9_CreateTexture(device, TEXTURE_SIZE, TEXTURE_SIZE, 0, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture,
                                   NULL);
    for (UINT level = 0; TEXTURE_SIZE >> level; level++) {
        D3DLOCKED_RECT locked;
        IDirect3DTexture9_LockRect(texture, level, &locked, NULL, 0);
        paint_checks(locked, TEXTURE_SIZE >> level);
        IDirect3DTexture9_UnlockRect(texture, level);
    }
    bind(device, stage, (IDirect3DBaseTexture9 *)texture, D3DTSS_TCI_CAMERASPACEPOSITION, mip_filter);
}

static void plain(IDirect3DDevice9 *device)
{
    (void)device;
}

static void wireframe(IDirect3DDevice9 *device)
{
    set(device, D3DRS_FILLMODE, D3DFILL_WIREFRAME);
}

static void large_points(IDirect3DDevice9 *device)
{
    set_float(device, D3DRS_POINTSIZE, 4);
}

static void flat(IDirect3DDevice9 *device)
{
    set(device, D3DRS_SHADEMODE, D3DSHADE_FLAT);
}

static void depth_bias(IDirect3DDevice9 *device)
{
    set_float(device, D3DRS_SLOPESCALEDEPTHBIAS, -1);
}

static void stencil(IDirect3DDevice9 *device)
{
    set(device, D3DRS_STENCILENABLE, TRUE);
    set(device, D3DRS_STENCILFUNC, D3DCMP_GREATER);
    set(device, D3DRS_STENCILREF, 2);
    set(device, D3DRS_STENCILPASS, D3DSTENCILOP_INCR);
}

static void two_stages(IDirect3DDevice9 *device)
{
    bind_checks(device, 0, D3DTEXF_POINT);
    bind_checks(device, 1, D3DTEXF_NONE);
    IDirect3DDevice9_SetTextureStageState(device, 1, D3DTSS_COLOROP, D3DTOP_ADDSIGNED);
}

static void trilinear(IDirect3DDevice9 *device)
{
    bind_checks(device, 0, D3DTEXF_LINEAR);
}

static void wrapping(IDirect3DDevice9 *device)
{
    trilinear(device);
    set(device, D3DRS_WRAP0, D3DWRAP_U | D3DWRAP_V);
}

static void compressed(IDirect3DDevice9 *device)
{
    IDirect3DTexture9 *checks, *dxt;
    IDirect3DSurface9 *from, *to;
    trilinear(device);
    IDirect3DDevice9_GetTexture(device, 0, (IDirect3DBaseTexture9 **)&checks);
    D3DXCreateTexture(device, TEXTURE_SIZE, TEXTURE_SIZE, 0, 0, D3DFMT_DXT5, D3DPOOL_MANAGED, &dxt);
    IDirect3DTexture9_GetSurfaceLevel(checks, 0, &from);
    IDirect3DTexture9_GetSurfaceLevel(dxt, 0, &to);
    D3DXLoadSurfaceFromSurface(to, NULL, NULL, from, NULL, NULL, D3DX_DEFAULT, 0);
    D3DXFilterTexture((IDirect3DBaseTexture9 *)dxt, NULL, 0, D3DX_DEFAULT);
    IDirect3DSurface9_Release(from);
    IDirect3DSurface9_Release(to);
    IDirect3DTexture9_Release(checks);
    bind(device, 0, (IDirect3DBaseTexture9 *)dxt, D3DTSS_TCI_CAMERASPACEPOSITION, D3DTEXF_LINEAR);
}

static void recorded_block(IDirect3DDevice9 *device)
{
    IDirect3DStateBlock9 *block;
    IDirect3DDevice9_BeginStateBlock(device);
    trilinear(device);
    IDirect3DDevice9_EndStateBlock(device, &block);
    IDirect3DStateBlock9_Apply(block);
    IDirect3DStateBlock9_Release(block);
}

static void normals_apart(IDirect3DDevice9 *device)
{
    const D3DVERTEXELEMENT9 elements[] = {{0, 0, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_POSITION, 0},
                                          {1, 12, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_NORMAL, 0},
                                          D3DDECL_END()};
    IDirect3DVertexDeclaration9 *declaration;
    IDirect3DDevice9_CreateVertexDeclaration(device, elements, &declaration);
    IDirect3DDevice9_SetVertexDeclaration(device, declaration);
    IDirect3DVertexDeclaration9_Release(declaration);
}

static void alpha_test(IDirect3DDevice9 *device)
{
    bind_checks(device, 0, D3DTEXF_POINT);
    set(device, D3DRS_ALPHATESTENABLE, TRUE);
    set(device, D3DRS_ALPHAFUNC, D3DCMP_GREATER);
    set(device, D3DRS_ALPHAREF, 128);
}

static void additive(IDirect3DDevice9 *device)
{
    set(device, D3DRS_ALPHABLENDENABLE, TRUE);
    set(device, D3DRS_DESTBLEND, D3DBLEND_ONE);
}

static void cube_map(IDirect3DDevice9 *device)
{
    IDirect3DCubeTexture9 *cube;
    IDirect3DDevice9_CreateCubeTexture(device, TEXTURE_SIZE, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &cube, NULL);
    for (D3DCUBEMAP_FACES face = D3DCUBEMAP_FACE_POSITIVE_X; face <= D3DCUBEMAP_FACE_NEGATIVE_Z; face++) {
        D3DLOCKED_RECT locked;
        IDirect3DCubeTexture9_LockRect(cube, face, 0, &locked, NULL, 0);
        paint_checks(locked, TEXTURE_SIZE);
        IDirect3DCubeTexture9_UnlockRect(cube, face, 0);
    }
    bind(device, 0, (IDirect3DBaseTexture9 *)cube, D3DTSS_TCI_CAMERASPACEREFLECTIONVECTOR, D3DTEXF_NONE);
}

static void clip_planes(IDirect3DDevice9 *device)
{
    IDirect3DDevice9_SetClipPlane(device, 0, (float[]){0.1f, -1, 0, 2.5f});
    IDirect3DDevice9_SetClipPlane(device, 1, (float[]){0.2f, 1, 0.1f, 2.5f});
    set(device, D3DRS_CLIPPLANEENABLE, 3);
}

static void table_fog(IDirect3DDevice9 *device)
{
    set(device, D3DRS_FOGENABLE, TRUE);
    set(device, D3DRS_FOGTABLEMODE, D3DFOG_EXP2);
    set_float(device, D3DRS_FOGDENSITY, 0.08f);
}

static void highlights(IDirect3DDevice9 *device)
{
    set(device, D3DRS_SPECULARENABLE, TRUE);
    IDirect3DDevice9_SetMaterial(
        device, &(D3DMATERIAL9){.Diffuse = {0.9f, 0.7f, 0.4f, 1}, .Specular = {1, 1, 1, 1}, .Power = 32});
}

static void pixel_highlights(IDirect3DDevice9 *device)
{
    highlights(device);
    southpaw_set_lighting(device, SOUTHPAW_LIGHTING_PER_PIXEL);
}

const State states[] = {
    {"plain", .set = plain},
    {"lines", .set = plain, .primitive = D3DPT_LINELIST},
    {"points", .set = large_points, .primitive = D3DPT_POINTLIST},
    {"wireframe", .set = wireframe},
    {"flat-shading", .set = flat},
    {"depth-bias", .set = depth_bias},
    {"stencil", .set = stencil},
    {"two-stages", .set = two_stages},
    {"trilinear", .set = trilinear},
    {"wrapping", .set = wrapping},
    {"dxt5", .set = compressed},
    {"state-block", .set = recorded_block},
    {"two-streams", .set = normals_apart, .has_two_streams = true},
    {"alpha-test", .set = alpha_test},
    {"additive", .set = additive},
    {"cube-map", .set = cube_map},
    {"clip-planes", .set = clip_planes},
    {"table-fog", .set = table_fog},
    {"lit-per-vertex", .set = highlights},
    {"lit-per-pixel", .set = pixel_highlights},
    {0},
};

static void set_camera_and_light(IDirect3DDevice9 *device, float aspect)
{
    D3DXMATRIX matrix;
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, D3DXMatrixTranslation(&matrix, 0, 0, 10));
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, D3DXMatrixPerspectiveFovLH(&matrix, 0.8f, aspect, 1, 50));
    IDirect3DDevice9_SetMaterial(device,
                                 &(D3DMATERIAL9){.Diffuse = {0.9f, 0.7f, 0.4f, 1}, .Emissive = {0.1f, 0.1f, 0.2f, 0}});
    IDirect3DDevice9_LightEnable(device, 0, TRUE);
}

static void draw_from_two_streams(IDirect3DDevice9 *device, ID3DXMesh *mesh)
{
    IDirect3DVertexBuffer9 *vertices;
    IDirect3DIndexBuffer9 *indices;
    ID3DXMesh_GetVertexBuffer(mesh, &vertices);
    ID3DXMesh_GetIndexBuffer(mesh, &indices);
    for (UINT stream = 0; stream < 2; stream++)
        IDirect3DDevice9_SetStreamSource(device, stream, vertices, 0, ID3DXMesh_GetNumBytesPerVertex(mesh));
    IDirect3DDevice9_SetIndices(device, indices);
    IDirect3DDevice9_DrawIndexedPrimitive(device, D3DPT_TRIANGLELIST, 0, 0, ID3DXMesh_GetNumVertices(mesh), 0,
                                          ID3DXMesh_GetNumFaces(mesh));
    IDirect3DVertexBuffer9_Release(vertices);
    IDirect3DIndexBuffer9_Release(indices);
}

static void draw_mesh(IDirect3DDevice9 *device, ID3DXMesh *mesh, const State *state)
{
    const D3DPRIMITIVETYPE primitive = state->primitive;
    if (state->has_two_streams) {
        draw_from_two_streams(device, mesh);
        return;
    }
    if (!primitive) {
        ID3DXMesh_DrawSubset(mesh, 0);
        return;
    }
    void *vertices, *indices;
    ID3DXMesh_LockVertexBuffer(mesh, D3DLOCK_READONLY, &vertices);
    ID3DXMesh_LockIndexBuffer(mesh, D3DLOCK_READONLY, &indices);
    IDirect3DDevice9_SetFVF(device, ID3DXMesh_GetFVF(mesh));
    UINT vertex_count = ID3DXMesh_GetNumVertices(mesh), stride = ID3DXMesh_GetNumBytesPerVertex(mesh);
    if (primitive == D3DPT_POINTLIST)
        IDirect3DDevice9_DrawPrimitiveUP(device, primitive, vertex_count, vertices, stride);
    else
        IDirect3DDevice9_DrawIndexedPrimitiveUP(device, primitive, 0, vertex_count, ID3DXMesh_GetNumFaces(mesh) * 3 / 2,
                                                indices, D3DFMT_INDEX16, vertices, stride);
    ID3DXMesh_UnlockIndexBuffer(mesh);
    ID3DXMesh_UnlockVertexBuffer(mesh);
}

void record_rings(IDirect3DDevice9 *device, const State *state, int triangle_count, float aspect)
{
    UINT sides = (UINT)lround(sqrt(triangle_count / (4.0 * RING_COUNT)));
    ID3DXMesh *ring, *wall;
    D3DXCreateTorus(device, 0.6f, 1.4f, sides, 2 * sides, &ring, NULL);
    D3DXCreateBox(device, 30, 20, 1, &wall, NULL);

    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL, 0xFF102030, 1, 0);
    IDirect3DDevice9_BeginScene(device);
    set_camera_and_light(device, aspect);
    state->set(device);
    D3DXMATRIX world;
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, D3DXMatrixTranslation(&world, 0, 0, 5));
    draw_mesh(device, wall, state);
    for (int i = 0; i < RING_COUNT; i++) {
        D3DXMatrixRotationYawPitchRoll(&world, sinf((float)i), 0.6f, 0);
        world._41 = 4.4f * (float)(i % 3 - 1);
        world._42 = i < 3 ? -2 : 2;
        IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &world);
        draw_mesh(device, ring, state);
    }
    IDirect3DDevice9_EndScene(device);
    ID3DXMesh_Release(ring);
    ID3DXMesh_Release(wall);
}
