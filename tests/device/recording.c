/* What recording costs: what is shared, what is copied, and that memory stays bounded. */
#include "base/random.h"
#include "device/bench.h"

static const Draw *recorded(int number)
{
    return &recorder_frame(device)->draws[number];
}

static void draw_points(UINT first, UINT count)
{
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
    assert_ok(IDirect3DDevice9_DrawPrimitive(device, D3DPT_POINTLIST, first, count));
}

static void write_vertex(IDirect3DVertexBuffer9 *buffer, UINT number, D3DCOLOR color, DWORD flags)
{
    void *data;
    assert_ok(
        IDirect3DVertexBuffer9_Lock(buffer, number * (UINT)sizeof(ScreenVertex), sizeof(ScreenVertex), &data, flags));
    *(ScreenVertex *)data = (ScreenVertex){.rhw = 1, .color = color};
    assert_ok(IDirect3DVertexBuffer9_Unlock(buffer));
}

static D3DCOLOR first_color(const Draw *draw)
{
    return ((const ScreenVertex *)draw_vertex_bytes(draw, 0))->color;
}

TEST(draws_share_the_state_that_did_not_change)
{
    fill(0, 0);
    IDirect3DDevice9_SetMaterial(device, &(D3DMATERIAL9){.Power = 3});
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &(D3DMATRIX){._41 = 5});
    fill(0, 0);
    const Draw *a = recorded(0), *b = recorded(1);
    assert_true(a->material->power == 0 && b->material->power == 3 && a->world.m[3][0] == 0 && b->world.m[3][0] == 5);
    assert_true(a->camera == b->camera && a->lighting == b->lighting && a->raster == b->raster &&
                a->output == b->output);
}

TEST(a_buffer_is_copied_only_when_what_was_drawn_is_overwritten)
{
    const ScreenVertex vertices[2] = {{.color = 1}};
    IDirect3DVertexBuffer9 *buffer = bind_vertices(vertices, sizeof vertices, sizeof *vertices);
    draw_points(0, 1);
    write_vertex(buffer, 1, 2, 0);
    draw_points(1, 1);
    write_vertex(buffer, 0, 3, 0);
    draw_points(0, 1);
    draw_points(1, 1);
    assert_ptr_equal(recorded(0)->vertices.block, recorded(1)->vertices.block);
    const D3DCOLOR expected[] = {1, 2, 3, 2};
    for (int i = 0; i < 4; i++)
        assert_int_equal(first_color(recorded(i)), expected[i]);
    IDirect3DVertexBuffer9_Release(buffer);
}

TEST(a_second_lock_leaves_the_first_ones_pointer_good)
{
    const ScreenVertex vertices[2] = {{.color = 1}};
    IDirect3DVertexBuffer9 *buffer = bind_vertices(vertices, sizeof vertices, sizeof *vertices);
    draw_points(0, 1);
    void *second;
    assert_ok(IDirect3DVertexBuffer9_Lock(buffer, sizeof *vertices, sizeof *vertices, &second, 0));
    write_vertex(buffer, 0, 2, 0);
    ((ScreenVertex *)second)->color = 3;
    assert_ok(IDirect3DVertexBuffer9_Unlock(buffer));
    draw_points(0, 1);
    draw_points(1, 1);
    for (int i = 0; i < 3; i++)
        assert_int_equal(first_color(recorded(i)), i + 1);
    IDirect3DVertexBuffer9_Release(buffer);
}

TEST(a_steady_frame_of_discards_makes_no_new_blocks)
{
    IDirect3DVertexBuffer9 *buffer;
    assert_ok(IDirect3DDevice9_CreateVertexBuffer(device, 200, D3DUSAGE_DYNAMIC, 0, D3DPOOL_DEFAULT, &buffer, NULL));
    uint64_t after_first_frame = 0;
    for (int frame = 0; frame < 4; frame++) {
        recorder_restart(device, SIDE, SIDE, D3DFMT_D16);
        IDirect3DDevice9_BeginScene(device);
        IDirect3DDevice9_SetStreamSource(device, 0, buffer, 0, sizeof(ScreenVertex));
        for (UINT i = 0; i < 5; i++) {
            write_vertex(buffer, 0, i, D3DLOCK_DISCARD);
            draw_points(0, 1);
        }
        after_first_frame = frame ? after_first_frame : block_next_serial();
        for (int i = 0; i < 5; i++)
            assert_true(first_color(recorded(i)) == (D3DCOLOR)i &&
                        recorded(i)->vertices.block->serial < after_first_frame);
    }
    IDirect3DVertexBuffer9_Release(buffer);
}

TEST(a_draws_vertex_range_is_exact_however_its_indices_were_changed)
{
    enum { COUNT = 60 };
    static const ScreenVertex vertices[COUNT];
    WORD indices[COUNT] = {0};
    IDirect3DVertexBuffer9_Release(bind_vertices(vertices, sizeof vertices, sizeof *vertices));
    IDirect3DIndexBuffer9 *buffer = bind_indices(indices, sizeof indices);
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
    Random random = {8};
    for (int round = 0; round < 2000; round++) {
        void *data;
        if (random_below(&random, 3) == 0) {
            indices[random_below(&random, 12)] = (WORD)random_below(&random, COUNT);
            assert_ok(IDirect3DIndexBuffer9_Lock(buffer, 0, 0, &data, 0));
            memcpy(data, indices, sizeof indices);
            assert_ok(IDirect3DIndexBuffer9_Unlock(buffer));
        }
        UINT first = random_below(&random, 4), count = 1 + random_below(&random, 4), lowest = COUNT, highest = 0;
        for (UINT i = first; i < first + count; i++) {
            lowest = LESSER(lowest, indices[i]);
            highest = GREATER(highest, indices[i]);
        }
        assert_ok(IDirect3DDevice9_DrawIndexedPrimitive(device, D3DPT_POINTLIST, 0, 0, COUNT, first, count));
        assert_int_equal(recorded(round)->vertices.offset, lowest * sizeof *vertices);
        assert_int_equal(recorded(round)->vertices.count, highest - lowest + 1);
    }
    IDirect3DIndexBuffer9_Release(buffer);
}

TEST(a_program_that_never_presents_stays_small_and_loses_nothing)
{
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHABLENDENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_DESTBLEND, D3DBLEND_ONE);
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
    for (int i = 0; i < 200; i++) { /* Only the Frame keeps these 800 MB alive. */
        IDirect3DVertexBuffer9 *buffer;
        assert_ok(IDirect3DDevice9_CreateVertexBuffer(device, 4 << 20, 0, 0, D3DPOOL_MANAGED, &buffer, NULL));
        write_vertex(buffer, 0, 0x000001, 0);
        IDirect3DDevice9_SetStreamSource(device, 0, buffer, 0, sizeof(ScreenVertex));
        IDirect3DVertexBuffer9_Release(buffer);
        draw_points(0, 1);
        assert_in_range(frame_draw_count(recorder_frame(device)), 1, 10);
    }
    assert_int_equal(pixel(0, 0), 0xFF000000 + 200);

    IDirect3DDevice9_SetViewport(device, &(D3DVIEWPORT9){.Width = 1, .Height = 1});
    for (int i = 0; i < 200000; i++)
        fill(0, 0);
    assert_in_range(frame_draw_count(recorder_frame(device)), 1, 150000);
}

TEST(a_taken_frame_outlives_its_device)
{
    Frame frame = {0};
    IDirect3DTexture9_Release(bind_plain_texture(0, 0xFF336699));
    fill(0, 7);
    recorder_take_frame(device, &frame);
    assert_int_equal(frame_draw_count(recorder_frame(device)), 0);
    IDirect3DDevice9_Release(device);
    bench_open_recorder(NULL);
    assert_int_equal(first_color(&frame.draws[0]), 7);
    assert_int_equal(*(Argb *)frame.draws[0].texturing->stages[0].texels.block->bytes, 0xFF336699);
    frame_free(&frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON(recorder, draws_share_the_state_that_did_not_change),
        ON(recorder, a_buffer_is_copied_only_when_what_was_drawn_is_overwritten),
        ON(recorder, a_second_lock_leaves_the_first_ones_pointer_good),
        ON(recorder, a_steady_frame_of_discards_makes_no_new_blocks),
        ON(recorder, a_draws_vertex_range_is_exact_however_its_indices_were_changed),
        ON(ref, a_program_that_never_presents_stays_small_and_loses_nothing),
        ON(recorder, a_taken_frame_outlives_its_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
