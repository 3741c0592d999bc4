#include "gl/paths.h"

#include "d3d9/recorder.h"
#include "platform/gl_context.h"

Renderer *gl_path, *cpu_path;

int paths_open(void **state)
{
    (void)state;
    Problem problem;
    gl_path = renderer_create(RENDERER_GL, &problem);
    cpu_path = renderer_create(RENDERER_CPU, &problem);
    if (!gl_path)
        print_error("%s\n", problem.text);
    return gl_path ? 0 : -1;
}

int paths_close(void **state)
{
    (void)state;
    renderer_destroy(gl_path);
    renderer_destroy(cpu_path);
    return 0;
}

Shot paths_draw(Renderer *renderer, const Frame *frame)
{
    Problem problem;
    if (!renderer_draw(renderer, frame, &problem))
        fail_msg("%s", problem.text);
    Shot shot = {renderer_picture(renderer), renderer_depths(renderer)};
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return shot;
}

Difference paths_compare(const Frame *frame)
{
    return compare_stored(paths_draw(gl_path, frame), paths_draw(cpu_path, frame), frame->target.depth_format);
}

IDirect3DDevice9 *scene_begin(int width, int height)
{
    IDirect3DDevice9 *device = recorder_create(width, height, D3DFMT_D24S8);
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL, 0, 1, 0);
    IDirect3DDevice9_BeginScene(device);
    return device;
}

Frame scene_end(IDirect3DDevice9 *device)
{
    Frame frame = {0};
    IDirect3DDevice9_EndScene(device);
    recorder_take_frame(device, &frame);
    IDirect3DDevice9_Release(device);
    return frame;
}

static void place_camera(IDirect3DDevice9 *device)
{
    D3DXMATRIX world, view, projection;
    D3DXMatrixRotationYawPitchRoll(&world, 0.4f, 0.2f, 0.1f);
    world._41 = 0.2f;
    world._43 = 0.4f;
    D3DXMatrixLookAtLH(&view, &(D3DXVECTOR3){0.5f, 1, -3}, &(D3DXVECTOR3){0, 0, 0}, &(D3DXVECTOR3){0, 1, 0});
    D3DXMatrixPerspectiveFovLH(&projection, 1, 4.0f / 3, 2, 8);
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &world);
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, &view);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, &projection);
}

static void light_and_fog(IDirect3DDevice9 *device)
{
    const D3DLIGHT9 lamp = {.Type = D3DLIGHT_POINT,
                            .Diffuse = {1, 1, 1, 1},
                            .Specular = {1, 1, 1, 1},
                            .Position = {2, 3, -4},
                            .Range = 100,
                            .Attenuation0 = 0.5f,
                            .Attenuation1 = 0.1f};
    IDirect3DDevice9_SetLight(device, 0, &lamp);
    IDirect3DDevice9_LightEnable(device, 0, TRUE);
    IDirect3DDevice9_SetMaterial(device,
                                 &(D3DMATERIAL9){.Diffuse = {1, 0.7f, 0.3f, 1}, .Specular = {1, 1, 1, 1}, .Power = 8});
    IDirect3DDevice9_SetRenderState(device, D3DRS_SPECULARENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGEND, 0x41000000); /* 8.0f */
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGCOLOR, 0xFF4080C0);
}

Frame revealing_scene(void)
{
    static const float vertices[][6] = {{-1.5f, -1, 0.5f, -0.8f, 0, -0.6f},
                                        {0, 1.5f, 0.8f, 0, 0.8f, -0.6f},
                                        {1.8f, -0.8f, 1, 0.8f, 0, -0.6f},
                                        {0.3f, -0.2f, -2, 0, 0, -1}};
    static const uint16_t indices[] = {0, 1, 3, 1, 2, 3, 2, 0, 3, 2, 1, 0};
    IDirect3DDevice9 *device = scene_begin(160, 120);
    place_camera(device);
    light_and_fog(device);
    IDirect3DDevice9_SetClipPlane(device, 0, (float[]){-0.5f, 0, -0.8f, 0.9f});
    IDirect3DDevice9_SetRenderState(device, D3DRS_CLIPPLANEENABLE, 1);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_NORMAL);
    IDirect3DDevice9_DrawIndexedPrimitiveUP(device, D3DPT_TRIANGLELIST, 0, 4, 4, indices, D3DFMT_INDEX16, vertices,
                                            sizeof vertices[0]);
    return scene_end(device);
}
