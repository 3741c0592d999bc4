/* pictures.c: a picture against a picture, and a slide against one. */
#include <string.h>

#include "d3d9/recorder.h"
#include "marking.h"
#include "renderer/renderer.h"

static float score(const Image *given, const Image *wanted)
{
    return mark_work((Work){.picture = given}, (Work){.picture = wanted}).score;
}

/* A program that outlines a triangle, with this many of its sides. */
static Image outline(RendererKind kind, UINT sides)
{
    const float corners[][4] = {{640, 100, 0, 1}, {940, 620, 0, 1}, {340, 620, 0, 1}, {640, 100, 0, 1}};
    IDirect3DDevice9 *device = recorder_create(1280, 720, D3DFMT_UNKNOWN);
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, 0, 1, 0);
    IDirect3DDevice9_BeginScene(device);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW);
    if (sides)
        IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_LINESTRIP, sides, corners, sizeof *corners);
    IDirect3DDevice9_EndScene(device);

    Problem problem;
    Image picture = image_create(1280, 720);
    Renderer *renderer = renderer_create(kind, &problem);
    const Frame *frame = recorder_frame(device);
    assert_true(renderer_run(renderer, frame, frame_all_commands(frame), &picture, &problem));
    renderer_destroy(renderer);
    IDirect3DDevice9_Release(device);
    return picture;
}

TEST(an_outline_needs_every_side_and_may_come_from_either_path)
{
    Image whole = outline(RENDERER_CPU, 3);
    for (UINT sides = 0; sides <= 3; sides++) {
        Image part = outline(RENDERER_GL, sides);
        assert_near(score(&part, &whole), sides == 3, 0);
        assert_near(score(&whole, &part), sides == 3, 0);
        image_destroy(&part);
    }
    image_destroy(&whole);
}

static void fill(Image *image, int left, int top, int width, int height, Argb color)
{
    for (int i = 0; i < width * height; i++)
        *image_at(image, left + i % width, top + i / width) = color;
}

TEST(a_small_thing_counts_however_much_else_is_drawn)
{
    Image wanted = image_create(800, 600), given = image_create(800, 600);
    fill(&wanted, 5, 5, 1, 1, 0xFFFFFF);
    assert_near(score(&given, &wanted), 0, 0); /* one point, which is all there is */

    fill(&wanted, 100, 100, 600, 400, 0x4060A0);
    memcpy(given.pixels, wanted.pixels, image_pixel_count(&wanted) * sizeof(Argb));
    fill(&given, 700, 200, 1, 30, 0x4060A0); /* a driver tips some of an edge */
    fill(&given, 300, 300, 1, 1, 0);         /* and leaves a pinhole */
    assert_near(score(&given, &wanted), 1, 0);

    fill(&wanted, 400, 250, 2, 2, 0x4868A8);
    assert_contains(mark_work((Work){.picture = &given}, (Work){.picture = &wanted}).finding.reason, "(400, 250)");
    image_destroy(&wanted);
    image_destroy(&given);
}

TEST(a_lesson_passes_from_other_drivers_but_not_with_the_half_pixel_left_out)
{
    static const char *const lessons[] = {"world", "majorness", "fog", "textures", "flat", "pipeline"};
    for (size_t i = 0; i < COUNT_OF(lessons); i++) {
        shell_expect(0,
                     "render() { southpaw render %s --size 640x360 \"$@\"; }; render --path cpu -o cpu.png && "
                     "render -o gl.png && render --mistake half-pixel-left-out -o half.png && "
                     "GALLIUM_DRIVER=softpipe render -o soft.png && southpaw compare gl.png soft.png --against cpu.png",
                     lessons[i]);
        shell_expect(1, "southpaw compare half.png --against cpu.png");
    }
}

TEST(a_target_picture_is_drawn_from_the_references_camera_and_a_bare_one_from_the_students)
{
    shell_expect(0, "southpaw render orbit --set x=3 --time 1 --size 400x180 -o target.png");
    Slide exercise = slide_with("orbit", ""), work = slide_with("orbit", "x=3");
    exercise.seconds = work.seconds = 1;
    exercise.target = (SlideTarget){.kind = TARGET_PICTURE, .picture = "target.png"};
    Image target;
    assert_true(image_read("target.png", &target, &(Problem){0}));
    const Work picture = {.picture = &target};

    assert_near(mark_slide(&exercise, &exercise).score, 0, 0);
    assert_near(mark_work((Work){.slide = &work}, picture).score, 1, 0);
    work.camera.yaw += 30;
    work.seconds = 2;
    assert_near(mark_work((Work){.slide = &work}, picture).score, 0, 0);
    assert_near(mark_slide(&work, &exercise).score, 1, 0);
    work.mistakes = MISTAKE_BIT(MISTAKE_WORLD_NOT_FLIPPED);
    assert_near(mark_slide(&work, &exercise).score, 0, 0);
    assert_near(mark_work(picture, (Work){.slide = &exercise}).score, 0, 0); /* the target itself is handed back */
    image_destroy(&target);
}

int test_pictures(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outline_needs_every_side_and_may_come_from_either_path),
        cmocka_unit_test(a_small_thing_counts_however_much_else_is_drawn),
        cmocka_unit_test(a_lesson_passes_from_other_drivers_but_not_with_the_half_pixel_left_out),
        cmocka_unit_test(a_target_picture_is_drawn_from_the_references_camera_and_a_bare_one_from_the_students),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
