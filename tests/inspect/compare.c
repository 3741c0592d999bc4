/* The comparison's thresholds, and the depth, wireframe and overdraw views. */
#include "base/random.h"
#include "inspect/quads.h"
#include "inspect/render_targets.h"
#include "inspect/views.h"

enum { WIDTH = 143, HEIGHT = 7, COUNT = WIDTH * HEIGHT }; /* 1001, so the last group of four is not full */

static Argb colors[2][COUNT];
static float depths[2][COUNT];
static const Image images[2] = {{WIDTH, HEIGHT, colors[0]}, {WIDTH, HEIGHT, colors[1]}};
static const Shot a = {&images[0], depths[0]}, b = {&images[1], depths[1]};

static void make_equal(void)
{
    for (int i = 0; i < COUNT; i++) {
        colors[0][i] = colors[1][i] = 0xFF808080u;
        depths[0][i] = depths[1][i] = 0.5f;
    }
}

TEST(a_channel_may_be_three_off_and_alpha_any_amount)
{
    for (int shift = 0; shift < 24; shift += 8) {
        make_equal();
        colors[1][0] += 3u << shift;
        colors[1][1] = 0x00808080u;
        assert_int_equal(compare_shots(a, b).differing_pixels, 0);
        colors[1][COUNT - 1] -= 4u << shift;
        assert_int_equal(compare_shots(a, b).differing_pixels, 1);
        assert_int_equal(compare_shots(b, a).max_difference, 4);
    }
}

static size_t differing_depths(float depth, float other, DepthFormat format)
{
    make_equal();
    depths[0][COUNT - 1] = other;
    depths[1][COUNT - 1] = depth;
    return compare_stored(a, b, format).depth_pixels;
}

TEST(depth_may_be_off_by_a_share_of_the_distance_and_counts_only_if_both_have_it)
{
    assert_int_equal(differing_depths(0.5f, 0.5f + 1.0f / 1024, DEPTH_24), 0);
    assert_int_equal(differing_depths(0.5f, 0.5f - 1.0f / 1000, DEPTH_24), 1);
    for (int power = 1; power <= 3; power++) {
        const float z = powf(10, (float)power); /* with the near plane at 1, and the far one at infinity */
        assert_int_equal(differing_depths(1 - 1 / z, 1 - 1 / (1.001f * z), DEPTH_24), 0);
        assert_int_equal(differing_depths(1 - 1 / z, 1 - 1 / (1.01f * z), DEPTH_24), 1);
        assert_int_equal(differing_depths(1 / z, 1 / (1.001f * z), DEPTH_FLOAT), 0);
        assert_int_equal(differing_depths(1 / z, 1 / (1.01f * z), DEPTH_FLOAT), 1);
    }
    assert_int_equal(differing_depths(1, 1 - 15.0f / 65535, DEPTH_16), 0);
    assert_int_equal(differing_depths(1, 1 - 17.0f / 65535, DEPTH_16), 1);
    assert_int_equal(differing_depths(0.5f, NAN, DEPTH_24), 1);
    assert_int_equal(compare_shots(a, (Shot){.color = b.color}).differing_pixels, 0);
}

TEST(two_pixels_in_a_thousand_may_differ)
{
    make_equal();
    colors[1][0] = colors[1][1] = 0;
    depths[1][1] = 0; /* in both ways, but it is one pixel */
    assert_true(compare_shots(a, b).agree);
    depths[1][2] = 0;
    assert_false(compare_shots(a, b).agree);
}

TEST(random_pictures_are_counted_and_marked_as_longhand_says)
{
    Random random = {7};
    make_equal();
    Argb marks[COUNT];
    size_t differing = 0;
    for (int i = 0; i < COUNT; i++) {
        colors[0][i] = random_next(&random);
        colors[1][i] = colors[0][i] ^ (random_next(&random) & (i % 3 ? 0x030307u : 0x810303u));
        depths[1][i] += random_between(&random, -0.0012f, 0.0012f);
        marks[i] = fabs(depths[1][i] - 0.5) > fmin(depths[1][i], 1.0 - depths[1][i]) / 512 + 1.0 / (1 << 20)
                       ? COMPARE_DEPTH_MARK
                       : 0;
        for (int shift = 0; shift < 24; shift += 8)
            if (abs((int)(colors[0][i] >> shift & 255) - (int)(colors[1][i] >> shift & 255)) > 3)
                marks[i] = COMPARE_COLOR_MARK;
        differing += marks[i] != 0;
    }
    assert_int_equal(compare_shots(a, b).differing_pixels, differing);

    Image painted = {0};
    compare_paint(a, b, DEPTH_24, &painted);
    for (int i = 0; i < COUNT; i++)
        assert_true(marks[i] ? painted.pixels[i] == marks[i] : (painted.pixels[i] & 0xC0C0C0) == 0);
    image_destroy(&painted);
}

/* Red in front, and green behind it and to the right: at distance 8 it covers x = 40 .. 55 and y = 24 .. 39. */
static Frame two_squares(void)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){.color = RED});
    quads_draw(device, (Quad){.x = 4, .z = 4, .color = GREEN});
    return scene_end(device);
}

TEST(a_missed_remap_differs_in_depth_alone)
{
    Frame frame = two_squares();
    renderer_set_conversion(gl_path, (Convention){0}, MISTAKE_BIT(MISTAKE_REMAP_LEFT_OUT));
    const Difference difference = paths_compare(&frame);
    renderer_set_conversion(gl_path, (Convention){0}, 0);
    assert_int_equal(difference.color_pixels, 0);
    assert_int_equal(difference.depth_pixels, 32 * 32 + 8 * 16);
    frame_free(&frame);
}

TEST(each_path_draws_overdraw_wireframe_and_depth)
{
    Frame frame = two_squares(), scratch = {0};
    Image painted = {0};
    for (int i = 0; i < 2; i++) {
        Renderer *renderer = i ? gl_path : cpu_path;
        view_paint_overdraw(paths_draw(renderer, view_frame(VIEW_OVERDRAW, &frame, NULL, &scratch)).color, &painted);
        assert_int_equal(*image_at(&painted, 2, 2), view_overdraw_color(0));
        assert_int_equal(*image_at(&painted, 20, 20), view_overdraw_color(1)); /* on the diagonal, drawn once */
        assert_int_equal(*image_at(&painted, 44, 30), view_overdraw_color(2)); /* although green fails the test */

        const Image *wires = paths_draw(renderer, view_frame(VIEW_WIREFRAME, &frame, NULL, &scratch)).color;
        assert_int_equal(*image_at(wires, 30, 16), RED);
        assert_int_equal(*image_at(wires, 30, 20), QUADS_BACKDROP);

        /* depth = 21/20 (1 - 1/distance) */
        const float *buffer = paths_draw(renderer, view_frame(VIEW_DEPTH, &frame, NULL, &scratch)).depth;
        const DepthRange range = view_widen_depth_range(DEPTH_RANGE_EMPTY, buffer, image_pixel_count(&painted));
        assert_near(range.least, 1.05 * 0.75, 1e-5);
        assert_near(range.greatest, 1.05 * 0.875, 1e-5);
        view_paint_depth(buffer, range, &painted);
        assert_int_equal(*image_at(&painted, 30, 20), 0xFFFFFFFFu);
        assert_int_equal(*image_at(&painted, 52, 30), 0xFF303030u);
        assert_int_equal(*image_at(&painted, 2, 2), 0xFF000000u);
    }
    image_destroy(&painted);
    frame_free(&scratch);
    frame_free(&frame);
}

/* The square is drawn with a depth surface of the program's own, and then a caption with none. */
TEST(the_back_buffer_is_shown_with_the_depths_that_it_was_drawn_with)
{
    IDirect3DDevice9 *device = quads_begin();
    IDirect3DSurface9 *own;
    assert_int_equal(IDirect3DDevice9_CreateDepthStencilSurface(device, 100, 80, D3DFMT_D16, D3DMULTISAMPLE_NONE, 0,
                                                                FALSE, &own, NULL),
                     D3D_OK);
    IDirect3DDevice9_SetDepthStencilSurface(device, own);
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_ZBUFFER, 0, 1, 0);
    quads_draw(device, (Quad){.color = RED});
    IDirect3DDevice9_SetDepthStencilSurface(device, NULL);
    quads_draw(device, (Quad){.x = 3, .side = 1, .color = GREEN});
    IDirect3DSurface9_Release(own);
    Frame frame = scene_end(device);

    assert_int_equal(render_target_count(&frame), 1);
    const Pass *pass = render_target_at(&frame, 0);
    for (int i = 0; i < 2; i++) {
        Renderer *renderer = i ? gl_path : cpu_path;
        assert_true(renderer_draw_part(renderer, &frame, render_target_end(&frame, pass), pass, &(Problem){0}));
        assert_int_equal(*image_at(renderer_picture(renderer), 56, 32), GREEN);
        assert_near(renderer_depths(renderer)[20 * QUADS_SIZE + 30], 1.05 * 0.75, 2e-5);
        assert_near(renderer_depths(renderer)[2], 1, 0);
    }
    frame_free(&frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_channel_may_be_three_off_and_alpha_any_amount),
        cmocka_unit_test(depth_may_be_off_by_a_share_of_the_distance_and_counts_only_if_both_have_it),
        cmocka_unit_test(two_pixels_in_a_thousand_may_differ),
        cmocka_unit_test(random_pictures_are_counted_and_marked_as_longhand_says),
        cmocka_unit_test(a_missed_remap_differs_in_depth_alone),
        cmocka_unit_test(each_path_draws_overdraw_wireframe_and_depth),
        cmocka_unit_test(the_back_buffer_is_shown_with_the_depths_that_it_was_drawn_with),
    };
    return cmocka_run_group_tests(tests, paths_open, quads_close);
}
