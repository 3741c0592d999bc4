/* studio.c: the start of every lesson's frame, and the camera, lights and paint that lessons share. */
#include "lessons/props/studio.h"

#include "lessons/props/require.h"

#include <stdlib.h>
#include <string.h>

/* Lessons are composed for a picture at least this much wider than high. */
static const float NARROWEST_ASPECT = 1.15f;

Studio *studio_create(IDirect3DDevice9 *device)
{
    Studio *studio = calloc(1, sizeof *studio);
    if (!studio)
        return NULL;
    studio->device = device;
    studio->store = store_create();
    if (!studio->store) {
        studio_destroy(studio);
        return NULL;
    }
    return studio;
}

void studio_destroy(Studio *studio)
{
    if (!studio)
        return;
    store_destroy(studio->store);
    free(studio);
}

static void set_opening_state(Studio *studio)
{
    IDirect3DDevice9 *device = studio->device;
    IDirect3DDevice9_SetRenderState(device, D3DRS_NORMALIZENORMALS, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_AMBIENTMATERIALSOURCE, D3DMCS_COLOR1);
    IDirect3DDevice9_SetRenderState(device, D3DRS_SRCBLEND, D3DBLEND_SRCALPHA);
    IDirect3DDevice9_SetRenderState(device, D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
    D3DXMatrixIdentity(&studio->parent);
    studio_light(studio);
    studio_paint(studio, OWN_COLORS);
}

void studio_begin(Studio *studio, const Lesson *lesson, const LessonInput *input, LessonOutput *output)
{
    require_about(lesson->name);
    memset(output, 0, sizeof *output);
    studio->input = input;
    studio->values = input->values;
    studio->rows = rows_place(&input->rows, lesson->row_count);
    studio->output = output;

    set_opening_state(studio);
    if (lesson->camera.distance > 0)
        studio_camera(studio, 40);
    IDirect3DDevice9_Clear(studio->device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, BACKDROP, 1, 0);
    IDirect3DDevice9_BeginScene(studio->device);
}

void studio_end(Studio *studio)
{
    IDirect3DDevice9_EndScene(studio->device);
}

void lesson_draw(const Lesson *lesson, Studio *studio, const LessonInput *input, LessonOutput *output)
{
    studio_begin(studio, lesson, input, output);
    lesson->draw(studio);
    studio_end(studio);
}

void studio_show(Studio *studio, const char *function)
{
    LessonOutput *output = studio->output;
    for (int i = 0; i < output->shown_count; i++)
        if (strcmp(output->shown[i], function) == 0)
            return;
    REQUIRE_ROOM(output->shown_count, LESSON_MAX_SHOWN, "functions on show");
    output->shown[output->shown_count++] = function;
}

void rows_multiply(D3DXMATRIX *result, const Rows *rows, const D3DXMATRIX by_row[LESSON_MAX_ROWS])
{
    D3DXMatrixIdentity(result);
    for (int place = 0; place < rows->count; place++)
        for (int row = 0; row < LESSON_MAX_ROWS; row++)
            if (rows->place[row] == place)
                D3DXMatrixMultiply(result, result, &by_row[row]);
}

D3DXMATRIX studio_transform(const Studio *studio, D3DTRANSFORMSTATETYPE which)
{
    D3DXMATRIX matrix;
    IDirect3DDevice9_GetTransform(studio->device, which, &matrix);
    return matrix;
}

D3DVIEWPORT9 studio_viewport(const Studio *studio)
{
    D3DVIEWPORT9 viewport;
    IDirect3DDevice9_GetViewport(studio->device, &viewport);
    return viewport;
}

float studio_aspect(const Studio *studio)
{
    const D3DVIEWPORT9 viewport = studio_viewport(studio);
    return (float)viewport.Width / (float)viewport.Height;
}

void studio_camera(Studio *studio, float degrees)
{
    const LessonCamera *camera = &studio->input->camera;
    const float yaw = D3DXToRadian(camera->yaw), pitch = D3DXToRadian(camera->pitch);
    const D3DXVECTOR3 forward = xyz(sinf(yaw) * cosf(pitch), -sinf(pitch), cosf(yaw) * cosf(pitch));
    const D3DXVECTOR3 at = xyz(camera->target[0], camera->target[1], camera->target[2]);
    const D3DXVECTOR3 eye = xyz_step(at, -camera->distance, forward), up = xyz(0, 1, 0);

    const float aspect = studio_aspect(studio);
    const float half_height = tanf(D3DXToRadian(degrees) / 2) * fmaxf(1, NARROWEST_ASPECT / aspect);
    D3DXMATRIX view, projection;
    D3DXMatrixLookAtLH(&view, &eye, &at, &up);
    D3DXMatrixPerspectiveFovLH(&projection, 2 * atanf(half_height), aspect, 1, ceilf(camera->distance) + 8);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_VIEW, &view);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_PROJECTION, &projection);
}

void studio_letterbox(Studio *studio, float narrowest_aspect)
{
    D3DVIEWPORT9 viewport = studio_viewport(studio);
    const DWORD height = (DWORD)ceilf((float)viewport.Width / narrowest_aspect);
    if (height >= viewport.Height)
        return;
    viewport.Y += (viewport.Height - height) / 2;
    viewport.Height = height;
    IDirect3DDevice9_SetViewport(studio->device, &viewport);
}

D3DXMATRIX studio_camera_pose(const Studio *studio)
{
    D3DXMATRIX parent_to_view = studio_transform(studio, D3DTS_VIEW), pose;
    D3DXMatrixMultiply(&parent_to_view, &studio->parent, &parent_to_view);
    if (!D3DXMatrixInverse(&pose, NULL, &parent_to_view))
        D3DXMatrixIdentity(&pose);
    return pose;
}

bool studio_project(const Studio *studio, D3DXVECTOR3 point, D3DXVECTOR3 *pixel)
{
    const D3DXMATRIX view = studio_transform(studio, D3DTS_VIEW);
    const D3DXMATRIX projection = studio_transform(studio, D3DTS_PROJECTION);
    const D3DVIEWPORT9 viewport = studio_viewport(studio);
    D3DXVec3Project(pixel, &point, &viewport, &projection, &view, &studio->parent);
    const float x = pixel->x - (float)viewport.X, y = pixel->y - (float)viewport.Y;
    return x >= 0 && x <= (float)viewport.Width && y >= 0 && y <= (float)viewport.Height && pixel->z >= 0 &&
           pixel->z <= 1;
}

void studio_place(Studio *studio, const D3DXMATRIX *world)
{
    D3DXMATRIX placed = studio->parent;
    if (world)
        D3DXMatrixMultiply(&placed, world, &studio->parent);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_WORLD, &placed);
}

void studio_place_at(Studio *studio, D3DXVECTOR3 position, float scale)
{
    D3DXMATRIX world;
    studio_place(studio, D3DXMatrixAffineTransformation(&world, scale, NULL, NULL, &position));
}

static void set_sun(Studio *studio, DWORD index, D3DXVECTOR3 direction, D3DCOLOR color)
{
    const D3DLIGHT9 light = {.Type = D3DLIGHT_DIRECTIONAL,
                             .Diffuse = color_value(color),
                             .Specular = color_value(color),
                             .Direction = xyz_direction(xyz_unit(direction), &studio->parent)};
    IDirect3DDevice9_SetLight(studio->device, index, &light);
    IDirect3DDevice9_LightEnable(studio->device, index, TRUE);
}

void studio_light(Studio *studio)
{
    set_sun(studio, 0, xyz(0.3f, -0.72f, 0.62f), 0xFFE8E4DA);  /* from above the viewer's left shoulder */
    set_sun(studio, 1, xyz(-0.75f, 0.1f, -0.45f), 0xFF58647A); /* dim and cool, from behind on the right */
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_AMBIENT, 0xFF62646C);
}

void studio_fog(Studio *studio, float start, float end)
{
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_FOGENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_FOGCOLOR, BACKDROP);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_FOGSTART, float_bits(start));
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_FOGEND, float_bits(end));
}

void studio_paint(Studio *studio, D3DCOLOR color)
{
    const bool own = color == OWN_COLORS, ghost = !own && color >> 24 < 255;
    const D3DCOLORVALUE value = color_value(own ? WHITE : color);
    const D3DMATERIAL9 material = {.Diffuse = value, .Ambient = value};
    IDirect3DDevice9_SetMaterial(studio->device, &material);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_COLORVERTEX, own);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_ALPHABLENDENABLE, ghost);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_ZWRITEENABLE, !ghost);
    /* A ghost yields to a solid in the same place, instead of fighting it. */
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_DEPTHBIAS, float_bits(ghost ? 1e-4f : 0));
}

DWORD float_bits(float value)
{
    DWORD bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

DWORD studio_swap_state(Studio *studio, D3DRENDERSTATETYPE state, DWORD value)
{
    DWORD before = 0;
    IDirect3DDevice9_GetRenderState(studio->device, state, &before);
    IDirect3DDevice9_SetRenderState(studio->device, state, value);
    return before;
}

void studio_bind(Studio *studio, IDirect3DTexture9 *texture)
{
    IDirect3DDevice9_SetTexture(studio->device, 0, (IDirect3DBaseTexture9 *)texture);
    IDirect3DDevice9_SetSamplerState(studio->device, 0, D3DSAMP_MINFILTER, D3DTEXF_LINEAR);
    IDirect3DDevice9_SetSamplerState(studio->device, 0, D3DSAMP_MAGFILTER, D3DTEXF_LINEAR);
}
