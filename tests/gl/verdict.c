/* The verdict "GL and CPU agree", on whichever driver the environment chooses: see tests/ports/drivers. */
#include <stdio.h>

#include "base/file.h"
#include "classroom/excuse.h"
#include "classroom/lectures.h"
#include "classroom/subject.h"
#include "frame/copy.h"
#include "lessons/rig.h"
#include "model/samples.h"
#include "platform/gl_context.h"

enum { WIDTH = 200, HEIGHT = 150 }; /* small, where edges are a large share of the picture */

static Referee *referee;

/* A floor with stripes of every width, so that each mip level looks unlike the next. */
static void write_floor(void)
{
    Image stripes = image_create(256, 256);
    for (int i = 0; i < 256 * 256; i++)
        stripes.pixels[i] = 0xFF000000u | (Argb)(__builtin_popcount((unsigned)(i ^ i >> 8) & 255) * 31) * 0x010101u;
    assert_true(image_write_png("stripes.png", &stripes, &(Problem){0}));
    image_destroy(&stripes);
    shell_write("floor.mtl", "newmtl stripes\nKd 1 1 1\nmap_Kd stripes.png\n");
    shell_write("floor.obj", "mtllib floor.mtl\nusemtl stripes\nv -1 0 1\nv 1 0 1\nv 1 1 -1\nv -1 1 -1\n"
                             "vt 0 0\nvt 1 1\nvt 0 2\nvt -1 1\nf 1/1 2/2 3/3 4/4\n");
}

static int open_all(void **state)
{
    if (samples_open(state) != 0)
        return -1;
    referee = referee_create();
    write_floor();
    return 0;
}

static int close_all(void **state)
{
    referee_destroy(referee);
    return rig_close(state) || samples_close(state);
}

static Agreement judge(const Take *take, Convention convention)
{
    const Shot gl = rig_draw(RENDERER_GL, take, convention), cpu = rig_draw(RENDERER_CPU, take, convention);
    return referee_judge(referee, take->frame, gl, cpu, excuse_is_z_fight(&take->output));
}

static void expect_verdict(const Slide *slide, const char *description)
{
    const Take *take = rig_record_at(slide, WIDTH, HEIGHT);
    const Difference difference = judge(take, slide->convention).difference;
    if (difference.agree != (take->mistakes == 0))
        fail_msg("%s, on %s: %zu pixels differ", description, gl_context_renderer(), difference.differing_pixels);
}

TEST(every_choice_and_slide_agrees_unless_it_makes_a_mistake)
{
    rig_each_variation(expect_verdict);
    for (int i = 0; i < lecture_count(); i++) {
        Deck deck = {0};
        assert_true(lecture_open(i, &deck, &(Problem){0}));
        for (const Slide *slide = deck.slides; slide < deck.slides + deck_count(&deck); slide++)
            expect_verdict(slide, slide->title);
        deck_free(&deck);
    }
}

TEST(every_mistake_is_caught_in_the_lesson_that_it_names)
{
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        Slide slide = rig_slide(mistake_info(mistake)->lesson, "");
        slide.mistakes = MISTAKE_BIT(mistake);
        expect_verdict(&slide, mistake_info(mistake)->name);
    }
}

static Slide model_slide(const char *filename)
{
    Deck deck = {0};
    Problem problem;
    if (!subject_open(filename, &deck, &(SubjectKind){0}, &problem))
        fail_msg("%s", problem.text);
    const Slide slide = deck.slides[0];
    deck_free(&deck);
    return slide;
}

TEST(every_sample_model_agrees_and_so_does_one_with_mipmaps)
{
    for (const Sample *sample = samples; sample < samples + SAMPLE_COUNT; sample++) {
        assert_true(file_write(sample->name, sample->bytes.bytes, sample->bytes.length, &(Problem){0}));
        const Slide slide = model_slide(sample->name);
        expect_verdict(&slide, sample->name);
    }
    const Slide floor = model_slide("floor.obj");
    expect_verdict(&floor, "floor.obj");
}

/* The CPU path stands in for a driver that strays by just so much, which no real one does on request. */
static Agreement judge_stray(const Frame *frame, float shift, float mip_bias)
{
    Frame strayed = {0};
    frame_copy(&strayed, frame);
    for (Draw *draw = strayed.draws; draw < strayed.draws + frame_draw_count(&strayed); draw++) {
        Raster raster = *draw->raster;
        Texturing texturing = *draw->texturing;
        raster.viewport.center_x += shift;
        raster.viewport.center_y -= shift / 2;
        if (texturing.stage_count == 1) {
            TextureStage stage = texturing.stages[0];
            stage.sampler.level_bias += mip_bias;
            texturing.stages = FRAME_KEEP(&strayed, &stage);
        }
        draw->raster = FRAME_KEEP(&strayed, &raster);
        draw->texturing = FRAME_KEEP(&strayed, &texturing);
    }
    Renderer *driver = renderer_create(RENDERER_CPU, NULL);
    renderer_draw(driver, &strayed, NULL);
    const Agreement agreement = referee_judge(referee, frame, (Shot){renderer_picture(driver), renderer_depths(driver)},
                                              rig_draw(RENDERER_CPU, &(Take){.frame = frame}, TEXTBOOK), false);
    renderer_destroy(driver);
    frame_free(&strayed);
    return agreement;
}

TEST(a_driver_may_stray_by_a_sixteenth_of_a_pixel_or_half_a_level_and_no_further)
{
    const Slide edges = rig_slide("majorness", ""), floor = model_slide("floor.obj");
    const Frame *frame = rig_record_at(&edges, WIDTH, HEIGHT)->frame;
    Agreement agreement = judge_stray(frame, 1.0f / 16, 0);
    assert_true(agreement.difference.agree && !agreement.plain.agree);
    assert_false(judge_stray(frame, 0.25f, 0).difference.agree);

    frame = rig_record_at(&floor, WIDTH, HEIGHT)->frame;
    agreement = judge_stray(frame, 0, 0.4f);
    assert_true(agreement.difference.agree && !agreement.plain.agree);
    assert_false(judge_stray(frame, 0, 1.5f).difference.agree);
}

/* Between a white level and a blue one lies a red one, which no blend of those two contains. */
TEST(a_driver_may_stray_towards_a_level_that_is_unlike_both_its_neighbours)
{
    const Slide tinted = rig_slide("mipmaps", "tint_levels=1");
    const Frame *frame = rig_record_at(&tinted, WIDTH, HEIGHT)->frame;
    for (int eighths = -3; eighths <= 3; eighths++)
        assert_true(judge_stray(frame, 0, (float)eighths / 8).difference.agree);
    assert_false(judge_stray(frame, 0, 0.75f).difference.agree);
    assert_false(judge_stray(frame, 0, -0.75f).difference.agree);
}

/* OpenGL's remap throws away the precision that a reversed float buffer has, so there the paths fight differently. */
TEST(a_declared_z_fight_is_excused_only_where_it_is_and_hides_no_mistake)
{
    Slide slide = rig_slide("depth", "format=float reversed=1 near_z=0.001");
    Take take = *rig_record_at(&slide, 320, 240);
    Agreement agreement = judge(&take, TEXTBOOK);
    assert_true(agreement.difference.agree && agreement.fight_pixels > 0);
    assert_non_null(excuse_for(&take.output, &agreement));

    const MistakeSet mistakes[] = {MISTAKE_BIT(MISTAKE_HALF_PIXEL_LEFT_OUT), MISTAKE_BIT(MISTAKE_REMAP_LEFT_OUT)};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        take.mistakes = mistakes[i];
        agreement = judge(&take, TEXTBOOK);
        assert_false(agreement.difference.agree);
        assert_null(excuse_for(&take.output, &agreement));
    }
    take.mistakes = 0;
    take.output.disagreement = NULL;
    assert_false(judge(&take, TEXTBOOK).difference.agree);
}

TEST(opinions_may_be_heard_after_the_frame_is_recorded_over)
{
    for (int i = 0; i < lesson_count(); i++) {
        Slide slide = slide_for_lesson(lesson_at(i));
        slide.mistakes = MISTAKE_BIT(MISTAKE_HALF_PIXEL_LEFT_OUT);
        const Take *take = rig_record_at(&slide, 64, 48);
        const Agreement at_once = judge(take, TEXTBOOK);
        referee_begin(referee, take->frame, NULL, rig_draw(RENDERER_GL, take, TEXTBOOK),
                      rig_draw(RENDERER_CPU, take, TEXTBOOK), excuse_is_z_fight(&take->output));
        for (; referee_is_hearing(referee); referee_step(referee)) {
            slide.seconds += 1;
            slide.camera.yaw += 20;
            rig_record_at(&slide, 80, 40);
        }
        assert_int_equal(referee_agreement(referee).difference.differing_pixels, at_once.difference.differing_pixels);
    }
}

TEST(a_renderer_has_a_short_name)
{
    static const char *const names[][2] = {
        {"llvmpipe (LLVM 15.0.6, 256 bits)", "llvmpipe"},
        {"NVIDIA GeForce RTX 3060/PCIe/SSE2", "NVIDIA GeForce RTX 3060"},
        {"Mesa Intel(R) UHD Graphics 620 (KBL GT2)", "Mesa Intel(R) UHD Graphics 620"},
        {"ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero) (0x0000C0DE)), SwiftShader driver)", "SwiftShader"},
        {"ANGLE (Intel, Intel(R) HD Graphics 520 Direct3D11 vs_5_0 ps_5_0, D3D11)", "Intel(R) HD Graphics 520"},
        {"ANGLE (Apple, ANGLE Metal Renderer: Apple M1, Unspecified Version)", "Apple M1"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char name[48];
        gl_context_shorten_renderer(names[i][0], name, sizeof name);
        assert_string_equal(name, names[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_choice_and_slide_agrees_unless_it_makes_a_mistake),
        cmocka_unit_test(every_mistake_is_caught_in_the_lesson_that_it_names),
        cmocka_unit_test(every_sample_model_agrees_and_so_does_one_with_mipmaps),
        cmocka_unit_test(a_driver_may_stray_by_a_sixteenth_of_a_pixel_or_half_a_level_and_no_further),
        cmocka_unit_test(a_driver_may_stray_towards_a_level_that_is_unlike_both_its_neighbours),
        cmocka_unit_test(a_declared_z_fight_is_excused_only_where_it_is_and_hides_no_mistake),
        cmocka_unit_test(opinions_may_be_heard_after_the_frame_is_recorded_over),
        cmocka_unit_test(a_renderer_has_a_short_name),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
