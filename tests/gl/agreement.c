/* Random scenes with random state come out the same on both paths, whatever the switches.
 * `test_gl_agreement FIRST LAST` tries other seeds, and saves the pictures of those that disagree. */
#include <stdio.h>

#include "gl/paths.h"
#include "gl/random_scene.h"
#include "inspect/agreement.h"
#include "platform/gl_context.h"

static unsigned long first_seed = 1, last_seed = 10;

static void save_pictures(unsigned long seed)
{
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        char path[64];
        Problem problem;
        snprintf(path, sizeof path, "seed-%lu-%s.png", seed, kind == RENDERER_GL ? "gl" : "cpu");
        image_write_png(path, renderer_picture(kind == RENDERER_GL ? gl_path : cpu_path), &problem);
    }
}

static size_t count_drawn_pixels(const Image *picture, Argb background)
{
    size_t count = 0;
    for (size_t i = 0; i < image_pixel_count(picture); i++)
        count += ((picture->pixels[i] ^ background) & 0xFFFFFF) != 0;
    return count;
}

static bool draws_lines(const Draw *draw)
{
    return draw->topology >= TOPOLOGY_TRIANGLES ? draw->raster->fill == FILL_WIREFRAME
                                                : draw->topology != TOPOLOGY_POINTS;
}

/* llvmpipe is held to every pixel. Another driver has what OpenGL allows it: the verdict's second opinions, and lines
 * that lie up to a pixel from the diamond rule's, which leaves nothing of a line to compare. */
static Difference compare_as_this_driver_allows(Frame *frame)
{
    if (gl_context_is_llvmpipe())
        return paths_compare(frame);
    for (uint32_t i = 0; i < frame_draw_count(frame); i++)
        if (draws_lines(&frame->draws[i]))
            frame->draws[i].primitive_count = 0;
    Referee *referee = referee_create();
    const Agreement agreement =
        referee_judge(referee, frame, paths_draw(gl_path, frame), paths_draw(cpu_path, frame), false);
    referee_destroy(referee);
    return agreement.difference;
}

static void check_scenes(Frame (*record)(uint64_t seed))
{
    size_t disagreements = 0, drawn = 0, all = 0;
    for (unsigned long seed = first_seed; seed <= last_seed; seed++) {
        Frame frame = record(seed);
        renderer_set_conversion(gl_path, convention_at((int)(seed % CONVENTION_COUNT)), 0);
        Difference difference = compare_as_this_driver_allows(&frame);
        if (!difference.agree) {
            print_error("seed %lu: %zu pixels differ in colour and %zu in depth\n", seed, difference.color_pixels,
                        difference.depth_pixels);
            save_pictures(seed);
            disagreements++;
        }
        drawn += count_drawn_pixels(renderer_picture(cpu_path), frame.clears[0].color);
        all += difference.pixel_count;
        frame_free(&frame);
    }
    assert_int_equal(disagreements, 0);
    assert_true(drawn > all / 20); /* blank pictures would agree too */
}

TEST(random_scenes_agree)
{
    check_scenes(random_scene);
}

TEST(random_scenes_agree_by_way_of_targets)
{
    check_scenes(random_target_scene);
}

TEST(a_cube_map_read_with_no_direction_gives_its_positive_z_face)
{
    static const float triangle[][3] = {{-1, -1, 0}, {-1, 9, 0}, {9, -1, 0}};
    IDirect3DDevice9 *device = scene_begin(8, 8);
    IDirect3DCubeTexture9 *cube = NULL;
    D3DLOCKED_RECT locked;
    IDirect3DDevice9_CreateCubeTexture(device, 3, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &cube, NULL);
    IDirect3DCubeTexture9_LockRect(cube, D3DCUBEMAP_FACE_POSITIVE_Z, 0, &locked, &(RECT){1, 1, 2, 2}, 0);
    memcpy(locked.pBits, &(Argb){0xFF123456}, sizeof(Argb));
    IDirect3DCubeTexture9_UnlockRect(cube, D3DCUBEMAP_FACE_POSITIVE_Z, 0);
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)cube);
    IDirect3DCubeTexture9_Release(cube);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, triangle, sizeof triangle[0]);

    Frame frame = scene_end(device);
    assert_int_equal(*image_at(paths_draw(gl_path, &frame).color, 4, 4), 0xFF123456);
    assert_int_equal(*image_at(paths_draw(cpu_path, &frame).color, 4, 4), 0xFF123456);
    frame_free(&frame);
}

int main(int argc, char **argv)
{
    if (argc == 3) {
        first_seed = strtoul(argv[1], NULL, 10);
        last_seed = strtoul(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_scenes_agree),
        cmocka_unit_test(random_scenes_agree_by_way_of_targets),
        cmocka_unit_test(a_cube_map_read_with_no_direction_gives_its_positive_z_face),
    };
    return cmocka_run_group_tests(tests, paths_open, paths_close);
}
