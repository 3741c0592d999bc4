/* Antialiasing, against areas worked out by hand. */
#include "renderer/supersampler.h"

#include <southpaw.h>

#include "inspect/quads.h"

typedef struct ScreenVertex {
    float x, y, z, rhw;
    D3DCOLOR color;
} ScreenVertex;

static double green_light(const Image *picture, int x, int y)
{
    const double byte = color_unpack(*image_at(picture, x, y)).g;
    return byte <= 0.04045 ? byte / 12.92 : pow((byte + 0.055) / 1.055, 2.4);
}

static double light_within(const Image *picture, PixelBox box)
{
    double sum = 0;
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            sum += green_light(picture, x, y);
    return sum;
}

/* The square runs from 16.25 to 48.25 each way. Pixel 16 reaches from 15.5 to 16.5 in Direct3D, so a quarter of it is
 * covered; with centres at halves it reaches from 16 to 17, and three quarters are. */
TEST(a_pixel_gives_as_much_light_as_is_covered)
{
    Supersampler supersampler = {0};
    for (int halves = 0; halves < 2; halves++) {
        IDirect3DDevice9 *device = quads_begin();
        southpaw_set_pixel_centers(device, halves ? SOUTHPAW_CENTERS_AT_HALVES : SOUTHPAW_CENTERS_AT_INTEGERS);
        quads_draw(device, (Quad){.x = 1.0f / 32, .y = -1.0f / 32, .color = GREEN});
        Frame frame = scene_end(device);
        for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
            assert_true(supersampler_draw(&supersampler, SAMPLES_SOME, kind == RENDERER_GL ? gl_path : cpu_path, &frame,
                                          &(Problem){0}));
            const Image *picture = &supersampler.picture;
            assert_near(green_light(picture, 16, 30), halves ? 0.75 : 0.25, 0.005);
            assert_near(green_light(picture, 30, 16), halves ? 0.75 : 0.25, 0.005);
            assert_near(green_light(picture, 48, 30), halves ? 0.25 : 0.75, 0.005);
            assert_int_equal(*image_at(picture, 30, 30), GREEN);
            assert_int_equal(*image_at(picture, 0, 0), QUADS_BACKDROP);
        }
        frame_free(&frame);
    }
    supersampler_free(&supersampler);
}

TEST(a_line_keeps_one_pixels_light_in_each_column_and_a_point_its_area)
{
    IDirect3DDevice9 *device = quads_begin();
    const ScreenVertex line[] = {{2, 3.2f, 0, 1, GREEN}, {60, 12.9f, 0, 1, GREEN}}, point = {30.3f, 40.6f, 0, 1, GREEN};
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW | D3DFVF_DIFFUSE);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_LINELIST, 1, line, sizeof *line);
    SET_STATE(POINTSIZE, 0x40A00000); /* 5.0f */
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_POINTLIST, 1, &point, sizeof point);
    Frame frame = scene_end(device);

    Supersampler supersampler = {0};
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        assert_true(supersampler_draw(&supersampler, SAMPLES_MANY, kind == RENDERER_GL ? gl_path : cpu_path, &frame,
                                      &(Problem){0}));
        for (int x = 5; x < 58; x++)
            assert_near(light_within(&supersampler.picture, (PixelBox){x, 0, x + 1, 20}), 1, 0.01);
        assert_near(light_within(&supersampler.picture, (PixelBox){20, 30, 40, 50}), 25, 0.1);
        assert_near(green_light(&supersampler.picture, 33, 40), 0.3, 1.0 / 21); /* the point ends at 32.8 */
    }
    supersampler_free(&supersampler);
    frame_free(&frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pixel_gives_as_much_light_as_is_covered),
        cmocka_unit_test(a_line_keeps_one_pixels_light_in_each_column_and_a_point_its_area),
    };
    return cmocka_run_group_tests(tests, paths_open, quads_close);
}
