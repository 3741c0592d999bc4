/* invariance.c: the CPU path's picture does not depend on how the work is shared out, or on who is watching. */
#include "cpu/kernels.h"
#include "d3d9/recorder.h"
#include "gl/paths.h"
#include "gl/random_scene.h"

enum { SCENE_COUNT = 60 };

static Image draw_with(CpuRenderer *cpu, const Frame *frame)
{
    Image picture = image_create(frame->target.width, frame->target.height);
    cpu_run(cpu, &(Frame){.target = {.width = 1, .height = 1}}, (CommandRange){0}, NULL); /* forgets the last target */
    cpu_run(cpu, frame, frame_all_commands(frame), &picture);
    return picture;
}

static void assert_same(const Image *expected, Image *actual)
{
    assert_memory_equal(expected->pixels, actual->pixels, image_pixel_count(expected) * sizeof(Argb));
    image_destroy(actual);
}

/* 160,000 translucent triangles in two draws: several waves of jobs, in an order that shows. */
static Frame large_scene(void)
{
    IDirect3DDevice9 *device = scene_begin(333, 211);
    ID3DXMesh *ball;
    D3DXCreateSphere(device, 0.9f, 200, 200, &ball, NULL);
    IDirect3DDevice9_SetMaterial(device, &(D3DMATERIAL9){.Diffuse = {1, 0.7f, 0.3f, 0.6f}});
    IDirect3DDevice9_LightEnable(device, 0, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, D3DCULL_NONE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_SRCBLEND, D3DBLEND_SRCALPHA);
    IDirect3DDevice9_SetRenderState(device, D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
    for (int i = 0; i < 2; i++) {
        D3DXMATRIX world;
        D3DXMatrixRotationX(&world, 1.0f + (float)i);
        world._41 = 0.3f * (float)i;
        world._43 = 0.8f;
        IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &world);
        IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHABLENDENABLE, i > 0);
        ID3DXMesh_DrawSubset(ball, 0);
    }
    ID3DXMesh_Release(ball);
    return scene_end(device);
}

static void spoil_floats(Random *random, void *floats, size_t count, uint32_t rarity)
{
    static const float extremes[] = {NAN, INFINITY, 3e38f, 1e19f, 1e6f, 1e-6f, 1e-29f, 1e-44f, 0};
    for (size_t i = 0; i < count; i++) {
        float extreme = extremes[random_below(random, COUNT_OF(extremes))] * (one_in(random, 2) ? 1.0f : -1.0f);
        if (one_in(random, rarity))
            memcpy((float *)floats + i, &extreme, sizeof extreme);
    }
}

/* A target of the greatest width or height, viewports up to twice that, and numbers from the ends of a float's range.
 */
static Frame extreme_scene(uint64_t seed)
{
    Random random = {seed};
    Frame frame = random_scene(seed);
    *(one_in(&random, 2) ? &frame.target.width : &frame.target.height) = LARGEST_VIEWPORT / 2;
    for (uint32_t i = 0; i < frame_draw_count(&frame); i++) {
        Draw *draw = &frame.draws[i];
        Raster raster = *draw->raster;
        raster.scissor = target_box(frame.target);
        raster.viewport.width = LESSER(frame.target.width << random_below(&random, 3), LARGEST_VIEWPORT);
        raster.viewport.height = LESSER(frame.target.height << random_below(&random, 3), LARGEST_VIEWPORT);
        spoil_floats(&random, &raster.slope_depth_bias, 1, 8);
        spoil_floats(&random, raster.clip_planes, 4, 8);
        draw->raster = FRAME_KEEP(&frame, &raster);
        spoil_floats(&random, &draw->world, 16, 60);
        VertexRange vertices = draw->vertices;
        spoil_floats(&random, vertices.block->bytes + vertices.offset,
                     (size_t)(vertices.count - 1) * vertices.stride / sizeof(float), 12);
    }
    return frame;
}

static Frame numbered_scene(uint64_t number)
{
    return number == 0 ? large_scene() : number % 4 ? random_scene(number) : extreme_scene(number);
}

TEST(one_two_and_seven_threads_give_the_same_bytes)
{
    CpuRenderer *one = cpu_create(1), *others[] = {cpu_create(2), cpu_create(7)};
    for (uint64_t number = 0; number < SCENE_COUNT; number++) {
        Frame frame = numbered_scene(number);
        Image expected = draw_with(one, &frame);
        for (size_t i = 0; i < COUNT_OF(others); i++) {
            Image actual = draw_with(others[i], &frame);
            assert_same(&expected, &actual);
        }
        image_destroy(&expected);
        frame_free(&frame);
    }
    cpu_destroy(one);
    cpu_destroy(others[0]);
    cpu_destroy(others[1]);
}

/* A probe shades every fragment as it comes, and tests afterwards; a plain run puts shading off and skips what it can.
 */
TEST(a_probe_draws_the_same_bytes_as_a_plain_run)
{
    CpuRenderer *cpu = cpu_create(2);
    for (uint64_t number = 0; number < SCENE_COUNT; number++) {
        Frame frame = numbered_scene(number);
        Image expected = draw_with(cpu, &frame), actual = image_create(expected.width, expected.height);
        cpu_probe(cpu, &frame, &(Probe){.picture = &actual});
        assert_same(&expected, &actual);
        image_destroy(&expected);
        frame_free(&frame);
    }
    cpu_destroy(cpu);
}

/* A history draws one pixel, and takes every primitive the long way round. */
TEST(a_history_ends_in_the_color_of_the_picture)
{
    CpuRenderer *cpu = cpu_create(1);
    PixelEvent *history = NULL;
    Random random = {1};
    size_t fragment_count = 0;
    for (uint64_t number = 1; number < SCENE_COUNT; number++) {
        Frame frame = numbered_scene(number);
        Image picture = draw_with(cpu, &frame);
        for (int trial = 0; trial < 40; trial++) {
            int x = (int)random_below(&random, (uint32_t)picture.width);
            int y = (int)random_below(&random, (uint32_t)picture.height);
            array_clear(history);
            cpu_probe(cpu, &frame, &(Probe){.history = &history, .x = x, .y = y});
            Argb last = arrlen(history) ? arrlast(history).after.color : 0;
            assert_int_equal(last & 0xFFFFFF, *image_at(&picture, x, y) & 0xFFFFFF);
            fragment_count += arrlen(history) && arrlast(history).command.kind == COMMAND_DRAW;
        }
        image_destroy(&picture);
        frame_free(&frame);
    }
    assert_true(fragment_count > 200);
    arrfree(history);
    cpu_destroy(cpu);
}

TEST(running_one_command_at_a_time_gives_the_same_bytes)
{
    CpuRenderer *whole = cpu_create(2);
    for (uint64_t number = 0; number < SCENE_COUNT; number++) {
        Frame frame = numbered_scene(number);
        Image expected = draw_with(whole, &frame), actual = image_create(expected.width, expected.height);
        CpuRenderer *stepping = cpu_create(1);
        for (size_t i = 0; i < arrlenu(frame.commands); i++)
            cpu_run(stepping, &frame, (CommandRange){i, i + 1}, &actual);
        assert_same(&expected, &actual);
        cpu_destroy(stepping);
        image_destroy(&expected);
        frame_free(&frame);
    }
    cpu_destroy(whole);
}

/* Translucent triangles from the left edge to the right, `height` pixels tall at the left, in draws of `per_draw`.
 * A small clear follows each draw. */
static Frame wide_triangles(Target target, float height, int count, int per_draw)
{
    IDirect3DDevice9 *device = scene_begin(target.width, target.height);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW | D3DFVF_DIFFUSE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, D3DCULL_NONE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHABLENDENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_SRCBLEND, D3DBLEND_SRCALPHA);
    IDirect3DDevice9_SetRenderState(device, D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
    struct {
        float x, y, z, rhw;
        D3DCOLOR color;
    } *corners = memory_allocate(3 * (size_t)per_draw, sizeof *corners);
    Random random = {5};
    for (int first = 0; first < count; first += per_draw) {
        for (int i = 0; i < 3 * per_draw; i++) {
            float y = i % 3 == 1 ? corners[i - 1].y + height
                                 : (float)random_below(&random, (uint32_t)((float)target.height - height) + 1);
            corners[i] = (__typeof__(*corners)){i % 3 == 2 ? (float)target.width : 0, y, 0.5f, 1,
                                                0x80000000 | random_below(&random, 1 << 24)};
        }
        IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, (UINT)per_draw, corners, sizeof *corners);
        IDirect3DDevice9_Clear(device, 1, &(D3DRECT){first, 50, first + 70, 80}, D3DCLEAR_TARGET, 0xFF00FF00, 1, 0);
    }
    free(corners);
    return scene_end(device);
}

/* Run together, they are too many for a bin to each tile; a draw at a time, they are not. */
TEST(larger_bins_give_the_same_bytes)
{
    Frame frame = wide_triangles((Target){.width = 8150, .height = 130}, 0.5f, 1800, 900);
    CpuRenderer *cpu = cpu_create(2);
    Image expected = draw_with(cpu, &frame), actual = image_create(expected.width, expected.height);
    cpu_destroy(cpu);
    cpu = cpu_create(2);
    for (size_t i = 0; i < arrlenu(frame.commands); i++)
        cpu_run(cpu, &frame, (CommandRange){i, i + 1}, &actual);
    assert_same(&expected, &actual);
    cpu_destroy(cpu);
    image_destroy(&expected);
    frame_free(&frame);
}

/* With a bin to each tile they would make 41 million entries. To fill their pixels would take minutes, so only the
 * geometry is run. */
TEST(five_thousand_huge_triangles_take_a_few_megabytes)
{
    Frame frame = wide_triangles((Target){.width = 8192, .height = 8192}, 8192, 5000, 5000);
    Tiles tiles = tiles_join(frame.target, NULL, NULL);
    Wave wave = {.frame = &frame, .tiles = &tiles};
    Backlog backlog = {.commands = frame_all_commands(&frame)};
    wave_plan(&wave, &backlog, NULL);
    assert_int_equal(backlog.commands.first, backlog.commands.end);

    GeometryScratch *scratch = memory_allocate(1, sizeof *scratch);
    size_t bytes = 0, at_left_edge = 0;
    for (GeometryJob *job = wave.jobs; job < wave.jobs + wave.job_count; job++) {
        run_geometry_baseline(&wave, job, scratch);
        bytes += arrcap(job->bins.entries) * sizeof(BinEntry);
        Bin bin = bins_at(&job->bins, 0, 4096);
        for (const BinEntry *entry = bin.first; entry < bin.end; entry++)
            at_left_edge += entry->kind != ENTRY_CLEAR;
    }
    assert_int_equal(at_left_edge, 5000);
    assert_in_range(bytes + arrcap(scratch->loose.entries) * sizeof(LooseEntry), 1, 16 << 20);
    geometry_scratch_free(scratch);
    free(scratch);
    wave_free(&wave);
    frame_free(&frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_two_and_seven_threads_give_the_same_bytes),
        cmocka_unit_test(a_probe_draws_the_same_bytes_as_a_plain_run),
        cmocka_unit_test(a_history_ends_in_the_color_of_the_picture),
        cmocka_unit_test(larger_bins_give_the_same_bytes),
        cmocka_unit_test(five_thousand_huge_triangles_take_a_few_megabytes),
        cmocka_unit_test(running_one_command_at_a_time_gives_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
