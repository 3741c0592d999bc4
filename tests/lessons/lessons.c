/* What must hold for every lesson. */
#include "rig.h"

#include "base/memory.h"
#include "base/random.h"
#include "inspect/why.h"
#include "listing/listing.h"

#include <string.h>

static void expect_agreement(const Slide *slide, const char *description)
{
    const Take *take = rig_record(slide);
    const Difference difference = rig_judge(take, slide->convention);
    if (!difference.agree && !take->output.disagreement)
        fail_msg("%s: %zu pixels differ", description, difference.differing_pixels);
}

/* `port` is broken until its last step; `depth` fights until its near plane moves. */
static Slide healthy_slide(const Lesson *lesson)
{
    const bool port = strcmp(lesson->name, "port") == 0, depth = strcmp(lesson->name, "depth") == 0;
    return rig_slide(lesson->name, port ? "step=7" : depth ? "near_z=8 gap=0.2" : "");
}

TEST(the_paths_agree_under_all_sixteen_settings_at_several_times)
{
    for (int i = 0; i < lesson_count(); i++) {
        Slide slide = healthy_slide(lesson_at(i));
        for (int setting = 0; setting < CONVENTION_COUNT; setting++) {
            slide.convention = convention_at(setting);
            slide.seconds = slide.lesson->period * (float)setting / 13;
            assert_null(rig_record(&slide)->output.disagreement);
            expect_agreement(&slide, slide.lesson->name);
        }
    }
}

TEST(the_paths_agree_for_each_choice_or_the_lesson_says_why_not)
{
    rig_each_variation(expect_agreement);
}

static void expect_finite_notes(const Take *take, const char *lesson)
{
    const LessonOutput *output = &take->output;
    for (int i = 0; i < output->readout_count; i++)
        if (strstr(output->readouts[i].text, "nan") || strstr(output->readouts[i].text, "inf"))
            fail_msg("%s: %s is %s", lesson, output->readouts[i].name, output->readouts[i].text);
    for (int i = 0; i < output->readout_count; i++)
        if (strlen(output->readouts[i].text) == sizeof output->readouts[i].text - 1)
            fail_msg("%s: %s is cut off", lesson, output->readouts[i].name);
    for (const LessonLabel *label = output->labels; label < output->labels + output->label_count; label++)
        if (!isfinite(label->pixel[0] + label->pixel[1] + label->world.x) || strstr(label->text, "nan"))
            fail_msg("%s: the label %s is not finite", lesson, label->text);
    for (const LessonPlot *plot = output->plots; plot < output->plots + output->plot_count; plot++)
        for (int curve = 0; curve < plot->curve_count; curve++)
            for (int i = 0; i < PLOT_SAMPLES; i++)
                assert_true(isfinite(plot->curves[curve].y[i]));
}

static void expect_survival(const Slide *slide, int width, int height)
{
    const Take *take = rig_record_at(slide, width, height);
    expect_finite_notes(take, slide->lesson->name);
    rig_compare(take, TEXTBOOK);
}

TEST(each_parameter_can_go_to_its_extremes)
{
    for (int i = 0; i < lesson_count(); i++) {
        for (int index = 0; index < lesson_at(i)->parameter_count; index++) {
            Slide slide = slide_for_lesson(lesson_at(i));
            const Parameter *parameter = &slide.lesson->parameters[index];
            const Interval domain = parameter_domain(parameter);
            const float extremes[] = {parameter->min, parameter->max, parameter_clamp(parameter, 0), domain.min,
                                      domain.max};
            for (size_t end = 0; end < COUNT_OF(extremes); end++) {
                slide.code.values[index] = extremes[end];
                expect_survival(&slide, 64, 48);
            }
        }
    }
}

static Slide random_slide(const Lesson *lesson, Random *random)
{
    Slide slide = slide_for_lesson(lesson);
    for (int i = 0; i < lesson->parameter_count; i++) {
        const Parameter *parameter = &lesson->parameters[i];
        const float options[] = {parameter->min, parameter->max, 0,
                                 random_between(random, parameter->min, parameter->max)};
        slide.code.values[i] = parameter_clamp(parameter, options[random_below(random, 4)]);
    }
    for (int row = 0; row < lesson->row_count; row++) {
        const uint32_t other = random_below(random, (uint32_t)row + 1);
        slide.code.rows.order[row] = slide.code.rows.order[other];
        slide.code.rows.order[other] = row;
        slide.code.rows.off[row] = random_below(random, 3) == 0;
    }
    slide.camera.yaw = random_between(random, -180, 180);
    slide.camera.pitch = random_between(random, -100, 100);
    slide.camera.distance *= random_between(random, 0.01f, 3);
    slide.camera = lesson_camera_clamp(slide.camera);
    slide.seconds = random_between(random, 0, 100);
    return slide;
}

TEST(extremes_can_be_combined_at_any_size)
{
    static const int sizes[][2] = {{1, 1}, {2, 300}, {300, 2}, {7, 5}, {64, 48}};
    Random random = {20};
    for (int i = 0; i < lesson_count(); i++) {
        for (int trial = 0; trial < 20; trial++) {
            const Slide slide = random_slide(lesson_at(i), &random);
            const Take *take = rig_record_at(&slide, sizes[trial % 5][0], sizes[trial % 5][1]);
            expect_finite_notes(take, slide.lesson->name);
            rig_draw(RENDERER_CPU, take, TEXTBOOK);
        }
    }
}

/* Of any size and sign, or one that makes a trap: 0, an end of the domain, or the same as its neighbour. */
static float typed_value(const Parameter *parameter, float neighbour, Random *random)
{
    const Interval domain = parameter_domain(parameter);
    const float size = powf(10, random_between(random, -7, 6));
    const float options[] = {size,
                             -size,
                             0,
                             domain.min,
                             domain.max,
                             neighbour,
                             parameter->initial,
                             random_between(random, parameter->min, parameter->max)};
    return parameter_clamp(parameter, options[random_below(random, COUNT_OF(options))]);
}

TEST(every_lesson_survives_whatever_can_be_typed)
{
    static Listing listing;
    Random random = {16};
    for (int i = 0; i < lesson_count(); i++) {
        for (int trial = 0; trial < (lesson_scene(lesson_at(i)) ? 60 : 200); trial++) {
            Slide slide = random_slide(lesson_at(i), &random);
            float *values = slide.code.values;
            for (int k = 0; k < slide.lesson->parameter_count; k++)
                values[k] = typed_value(&slide.lesson->parameters[k], values[k ? k - 1 : 0], &random);
            const Take *take = rig_record_at(&slide, 32, 24);
            expect_finite_notes(take, slide.lesson->name);
            assert_true(frame_draw_count(take->frame) > 0);
            listing_make(&listing, slide.lesson, &take->input, &take->output, LISTING_MIN_COLUMNS);
            assert_true(listing.line_count < LISTING_MAX_LINES);
            if (trial % 20 == 0)
                rig_compare(take, TEXTBOOK);
        }
    }
}

TEST(a_range_bounds_a_drag_and_only_meaning_bounds_what_is_typed)
{
    const Lesson *lesson = lesson_find("projection");
    const Parameter *far_z = &lesson->parameters[lesson_find_parameter(lesson, "far_z")];
    assert_true(parameter_round(far_z, 100) == 60 && parameter_round(far_z, 5) == 12.5f);
    static const float fars[] = {100, 5};
    static const char *const settings[] = {"far_z=100", "far_z=5"};
    for (size_t i = 0; i < COUNT_OF(fars); i++) {
        const Slide slide = rig_slide("projection", settings[i]);
        const Take *take = rig_record(&slide);
        assert_near(take->frame->draws[0].camera->projection.m[2][2], fars[i] / (fars[i] - 3), 1e-6);
        assert_true(rig_compare(take, TEXTBOOK).agree && !take->output.notice[0]);
    }
    static const char *const refused[][3] = {{"projection", "near_z", "0"}, {"projection", "fov", "180"},
                                             {"orbit", "x", "2e6"},         {"majorness", "row", "4"},
                                             {"lighting", "slices", "97"},  {"pivot", "copies", "0"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        Slide slide = rig_slide(refused[i][0], "");
        Problem problem;
        assert_false(slide_set_value(slide.code.values, slide.lesson, refused[i][1], refused[i][2], &problem));
        assert_refusal(problem, "value-out-of-range");
    }
}

TEST(typed_values_that_clash_get_a_notice)
{
    static const char *const clashes[][2] = {{"projection", "far_z=3"},
                                             {"projection", "far_z=2"},
                                             {"projection", "kind=off-centre left=1 right=1"},
                                             {"depth", "near_z=1000"},
                                             {"clipping", "far_z=4.2"},
                                             {"lighting", "type=spot theta=70"},
                                             {"lighting", "type=directional x=0 y=0 z=0"}};
    for (size_t i = 0; i < COUNT_OF(clashes); i++) {
        const Slide slide = rig_slide(clashes[i][0], clashes[i][1]);
        if (!rig_record(&slide)->output.notice[0])
            fail_msg("%s says nothing of %s", clashes[i][0], clashes[i][1]);
    }
}

TEST(half_of_a_negative_scale_is_a_scale_and_no_turn)
{
    const Slide slide = rig_slide("orbit", "size=-3 steps=0.5");
    const D3dMatrix *world = &rig_record(&slide)->frame->draws[0].world;
    for (int i = 0; i < 3; i++)
        assert_near(world->m[i][i], -1, 1e-6);
}

TEST(a_picture_does_not_depend_on_earlier_frames_or_on_the_hand_shown)
{
    enum { MOST_LESSONS = 64 };
    Image first[MOST_LESSONS];
    assert_in_range(lesson_count(), 20, MOST_LESSONS);
    for (int i = 0; i < lesson_count(); i++) {
        const Slide slide = slide_for_lesson(lesson_at(i));
        first[i] = rig_picture(&slide, 160, 120);
    }
    for (int i = lesson_count() - 1; i >= 0; i--) {
        Slide slide = slide_for_lesson(lesson_at(i));
        slide.convention.left_handed = true;
        Image again = rig_picture(&slide, 160, 120);
        assert_memory_equal(again.pixels, first[i].pixels, image_pixel_count(&again) * sizeof *again.pixels);
        image_destroy(&again);
        image_destroy(&first[i]);
    }
}

/* Every buffer and texture takes a serial number when it is made. The recording takes one too. */
static void expect_nothing_new(const Slide *slide, const char *description)
{
    Slide later = *slide;
    later.seconds += 0.1f;
    rig_record(slide);
    rig_record(slide);
    const uint64_t before = block_next_serial();
    rig_record(&later);
    if (block_next_serial() > before + 2)
        fail_msg("%s makes a resource in every frame", description);
}

TEST(a_steady_frame_creates_nothing)
{
    rig_each_variation(expect_nothing_new);
}

TEST(each_mistake_shows_in_the_lesson_that_it_names)
{
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        const MistakeInfo *info = mistake_info((Mistake)mistake);
        Slide slide = rig_slide(info->lesson, "");
        assert_true(rig_compare(rig_record_at(&slide, 640, 360), TEXTBOOK).agree);
        slide.mistakes = MISTAKE_BIT(mistake);
        const Difference difference = rig_compare(rig_record_at(&slide, 640, 360), TEXTBOOK);
        if (difference.agree)
            fail_msg("%s hides %s: %zu pixels differ", info->lesson, info->name, difference.differing_pixels);
    }
}

static WhyFinding first_finding(const Slide *slide)
{
    const Take *take = rig_record(slide);
    Survey survey = {0};
    Why why = {0};
    rig_draw(RENDERER_GL, take, TEXTBOOK);
    survey_take(&survey, (FramePath){take->frame, .gl = renderer_gl(rig_renderer(RENDERER_GL))});
    why_find(&why, &survey, (Shot){0}, renderer_cpu(rig_renderer(RENDERER_CPU)));
    WhyFinding first = {.cause = CAUSE_NONE};
    for (ptrdiff_t i = arrlen(why.findings) - 1; i >= 0; i--)
        if (why_reports(&why, &why.findings[i]))
            first = why.findings[i];
    why_free(&why);
    survey_free(&survey);
    return first;
}

TEST(why_finds_nothing_in_a_healthy_lesson_and_each_fault_that_keeps_the_port_black)
{
    for (int i = 0; i < lesson_count(); i++) {
        const Slide slide = healthy_slide(lesson_at(i));
        assert_string_equal(first_finding(&slide).message, "");
    }
    const Slide first = rig_slide("port", ""), second = rig_slide("port", "step=1");
    assert_int_equal(first_finding(&first).cause, CAUSE_TRANSPOSED_MATRIX);
    assert_int_equal(first_finding(&second).cause, CAUSE_BEHIND_EYE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_paths_agree_under_all_sixteen_settings_at_several_times),
        cmocka_unit_test(the_paths_agree_for_each_choice_or_the_lesson_says_why_not),
        cmocka_unit_test(each_parameter_can_go_to_its_extremes),
        cmocka_unit_test(extremes_can_be_combined_at_any_size),
        cmocka_unit_test(every_lesson_survives_whatever_can_be_typed),
        cmocka_unit_test(a_range_bounds_a_drag_and_only_meaning_bounds_what_is_typed),
        cmocka_unit_test(typed_values_that_clash_get_a_notice),
        cmocka_unit_test(half_of_a_negative_scale_is_a_scale_and_no_turn),
        cmocka_unit_test(a_picture_does_not_depend_on_earlier_frames_or_on_the_hand_shown),
        cmocka_unit_test(a_steady_frame_creates_nothing),
        cmocka_unit_test(each_mistake_shows_in_the_lesson_that_it_names),
        cmocka_unit_test(why_finds_nothing_in_a_healthy_lesson_and_each_fault_that_keeps_the_port_black),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
