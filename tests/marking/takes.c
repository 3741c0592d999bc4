/* takes.c: frames that no lesson draws, as a typed scene might. */
#include "marking/takes.h"

#include "d3d9/recorder.h"
#include "marking.h"

typedef struct Piece {
    const char *corners; /* of the triangle "abc", in this order; 'd' is a fourth point */
    float x;
    D3DCOLOR color;
} Piece;

typedef struct Program {
    Piece pieces[3];
    D3DCULL cull;
    bool blends;
} Program;

static Take record(IDirect3DDevice9 *device, const Program *program)
{
    static const D3DXVECTOR3 points[] = {{0, 0, 0.5f}, {0, 0.5f, 0.5f}, {0.4f, 0, 0.5f}, {0.4f, 0.5f, 0.5f}};
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, program->cull);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHABLENDENABLE, program->blends);
    IDirect3DDevice9_SetRenderState(device, D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_DIFFUSE);
    IDirect3DDevice9_BeginScene(device);
    for (const Piece *piece = program->pieces; piece < program->pieces + 3 && piece->corners; piece++) {
        struct {
            D3DXVECTOR3 position;
            D3DCOLOR color;
        } vertices[3];
        for (int i = 0; i < 3; i++) {
            vertices[i].position = points[piece->corners[i] - 'a'];
            vertices[i].color = piece->color;
        }
        D3DXMATRIX world;
        IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, D3DXMatrixTranslation(&world, piece->x, 0, 0));
        IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, vertices, sizeof *vertices);
    }
    IDirect3DDevice9_EndScene(device);
    return (Take){.frame = recorder_frame(device)};
}

static bool agree(Program given, Program wanted)
{
    IDirect3DDevice9 *devices[] = {recorder_create(64, 64, D3DFMT_D24S8), recorder_create(64, 64, D3DFMT_D24S8)};
    const Take takes[] = {record(devices[0], &given), record(devices[1], &wanted)};
    Duel duel = {0};
    const bool agreed = takes_agree(&takes[0], &takes[1], &duel, &(Finding){0});
    duel_free(&duel);
    for (int i = 0; i < 2; i++)
        IDirect3DDevice9_Release(devices[i]);
    return agreed;
}

static const Piece LEFT = {"abc", -0.5f, 0x80FF0000}, RIGHT = {"abc", 0.2f, 0x800000FF};

TEST(solid_draws_may_come_in_any_order_but_each_only_once)
{
    const Program solid = {{LEFT, RIGHT}, D3DCULL_CCW, false}, blended = {{LEFT, RIGHT}, D3DCULL_CCW, true};
    assert_true(agree((Program){{RIGHT, LEFT}, D3DCULL_CCW, false}, solid));
    assert_false(agree((Program){{LEFT, LEFT}, D3DCULL_CCW, false}, solid));
    assert_false(agree((Program){{RIGHT}, D3DCULL_CCW, false}, solid));
    assert_false(agree((Program){{LEFT, RIGHT, {"abc", 90, 0}}, D3DCULL_CCW, false}, solid)); /* off screen */
    assert_true(agree(blended, blended));
    assert_false(agree((Program){{RIGHT, LEFT}, D3DCULL_CCW, true}, blended));
}

static Program triangle(const char *corners, D3DCULL cull)
{
    return (Program){{{corners, 0, 0xFFFFFFFF}}, cull, false};
}

TEST(a_triangle_may_start_at_any_corner_but_must_keep_its_side)
{
    const Program wanted = triangle("abc", D3DCULL_CCW);
    assert_true(agree(triangle("bca", D3DCULL_CCW), wanted));
    assert_true(agree(triangle("cba", D3DCULL_CW), wanted));
    assert_false(agree(triangle("cba", D3DCULL_CCW), wanted));
    assert_false(agree(triangle("abc", D3DCULL_CW), wanted));
    assert_false(agree(triangle("abd", D3DCULL_CCW), wanted));
}

int test_takes(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solid_draws_may_come_in_any_order_but_each_only_once),
        cmocka_unit_test(a_triangle_may_start_at_any_corner_but_must_keep_its_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
