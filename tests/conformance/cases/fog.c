/* fog.c: vertex fog, table fog, and fog supplied in the specular alpha. */
#include "support/camera.h"
#include "support/screen.h"
#include "support/shapes.h"

#define FOG_COLOUR 0xFFC8A078u

static void enable_fog(IDirect3DDevice9 *device, D3DRENDERSTATETYPE kind, D3DFOGMODE mode)
{
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGCOLOR, FOG_COLOUR);
    IDirect3DDevice9_SetRenderState(device, kind, mode);
}

static void set_fog_span(IDirect3DDevice9 *device, float start, float end)
{
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGSTART, float_bits(start));
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGEND, float_bits(end));
}

/* With many tiles it makes no odds whether the distance or the fog factor is interpolated. */
static void draw_avenue(IDirect3DDevice9 *device, int tiles_per_side)
{
    draw_floor(device, 7, tiles_per_side);
    for (int i = 0; i < 4; i++) {
        place_object(device, 0.5f, 0.2f, (D3DXVECTOR3){1.9f * (float)i - 2.4f, -0.7f, 3.1f * (float)i - 4});
        draw_letter_f(device);
    }
}

static void draw_fine_avenue(IDirect3DDevice9 *device)
{
    camera_look_from(device, 0.9f, 2.3f, -9.4f);
    draw_avenue(device, 28);
}

static void fog_vertex_linear(IDirect3DDevice9 *device)
{
    enable_fog(device, D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR);
    set_fog_span(device, 4, 17.5f);
    draw_fine_avenue(device);
}

static void fog_vertex_exp(IDirect3DDevice9 *device)
{
    enable_fog(device, D3DRS_FOGVERTEXMODE, D3DFOG_EXP);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGDENSITY, float_bits(0.09f));
    draw_fine_avenue(device);
}

static void fog_vertex_exp2(IDirect3DDevice9 *device)
{
    enable_fog(device, D3DRS_FOGVERTEXMODE, D3DFOG_EXP2);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGDENSITY, float_bits(0.09f));
    draw_fine_avenue(device);
}

/* Distance instead of depth: the sides of the picture are foggier than the middle. */
static void fog_range(IDirect3DDevice9 *device)
{
    enable_fog(device, D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR);
    IDirect3DDevice9_SetRenderState(device, D3DRS_RANGEFOGENABLE, TRUE);
    set_fog_span(device, 4, 18.5f);
    draw_fine_avenue(device);
}

/* Per pixel, so big tiles are no harm. The table mode wins over the vertex mode. */
static void fog_table_w(IDirect3DDevice9 *device)
{
    enable_fog(device, D3DRS_FOGTABLEMODE, D3DFOG_EXP2);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGDENSITY, float_bits(0.11f));
    camera_look_from(device, 0.9f, 2.3f, -9.4f);
    draw_avenue(device, 2);
}

/* Under an orthographic projection, start and end are depths from 0 to 1. */
static void fog_table_z(IDirect3DDevice9 *device)
{
    D3DXMATRIX projection;
    D3DXMatrixOrthoLH(&projection, 12, 9, 1, 21);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, &projection);
    camera_aim(device, (D3DXVECTOR3){1.9f, 5.3f, -9.4f}, (D3DXVECTOR3){0, -1, 0});
    enable_fog(device, D3DRS_FOGTABLEMODE, D3DFOG_LINEAR);
    set_fog_span(device, 0.35f, 0.75f);
    draw_avenue(device, 2);
}

/* XYZRHW vertices bring their own fog factor, 255 being clear, whatever the vertex mode says. */
static void fog_specular_alpha(IDirect3DDevice9 *device)
{
    const struct {
        float x, y, z, rhw;
        D3DCOLOR diffuse, specular;
    } quad[] = {
        {20, 25, 0.5f, 1, BLUE, 0xFF000000u},
        {295, 12, 0.5f, 1, BLUE, 0x00000000u},
        {35, 220, 0.5f, 1, GREEN, 0xC0000000u},
        {280, 190, 0.5f, 1, GREEN, 0x50000000u},
    };
    enable_fog(device, D3DRS_FOGVERTEXMODE, D3DFOG_EXP);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_SPECULAR);
    REQUIRE(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, quad, sizeof *quad));
}

/* With no depth test, XYZRHW vertices are drawn whatever their z, and table fog reads that z as it is. The top bar is
 * half fog, and the two others fog over in their middle parts. */
static void fog_table_unclipped(IDirect3DDevice9 *device)
{
    const float spans[][4] = {{-1, 0, -0.5f, -0.5f}, {0, 1, -1, 2}, {1.5f, 2.5f, 0.5f, 3}};
    enable_fog(device, D3DRS_FOGTABLEMODE, D3DFOG_LINEAR);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ZENABLE, FALSE);
    for (int i = 0; i < COUNT(spans); i++) {
        Area bar = pixel_area(10, 10 + 75 * i, 300, 65);
        const ScreenVertex quad[] = {{bar.left, bar.top, spans[i][2], 1, BLUE},
                                     {bar.right, bar.top, spans[i][3], 1, BLUE},
                                     {bar.left, bar.bottom, spans[i][2], 1, BLUE},
                                     {bar.right, bar.bottom, spans[i][3], 1, BLUE}};
        set_fog_span(device, spans[i][0], spans[i][1]);
        screen_draw(device, D3DPT_TRIANGLESTRIP, 2, quad);
    }
}

const Case fog_cases[] = {
    CASE(fog_vertex_linear),  CASE(fog_vertex_exp),      CASE(fog_vertex_exp2),
    CASE(fog_range),          CASE(fog_table_w),         CASE(fog_table_z),
    CASE(fog_specular_alpha), CASE(fog_table_unclipped), {0},
};
