/* sweep.c: two laws, over every lesson. What a student does to look at a slide never changes its mark, and what changes
 * the subject's picture does. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "classroom/player.h"
#include "marking.h"
#include "renderer/renderer.h"

static Player *player;
static Renderer *cpu;

static int start(void **state)
{
    (void)state;
    player = player_create();
    cpu = renderer_create(RENDERER_CPU, &(Problem){0});
    return 0;
}

static int finish(void **state)
{
    (void)state;
    renderer_destroy(cpu);
    player_destroy(player);
    return 0;
}

static float random_value(Random *random, const Parameter *parameter)
{
    const float spare =
        parameter->kind == PARAMETER_NUMBER ? 0 : 0.49f; /* so that the ends are as likely as the rest */
    const float value = parameter->logarithmic
                            ? expf(random_between(random, logf(parameter->min), logf(parameter->max)))
                            : random_between(random, parameter->min - spare, parameter->max + spare);
    return parameter_round(parameter, CLAMPED(value, parameter->min, parameter->max));
}

/* A third of the numbers are changed, and half of the choices. */
static Slide random_slide(Random *random, const Lesson *lesson)
{
    Slide slide = slide_for_lesson(lesson);
    for (int i = 0; i < lesson->parameter_count; i++)
        if (random_below(random, lesson->parameters[i].kind >= PARAMETER_TOGGLE ? 2 : 3) == 0)
            slide.code.values[i] = random_value(random, &lesson->parameters[i]);
    return slide;
}

static Slide looked_at(Random *random, Slide slide)
{
    if (slide.camera.distance > 0)
        slide.camera = (LessonCamera){random_between(random, -180, 180),
                                      random_between(random, -89, 89),
                                      random_between(random, 2, 60),
                                      {random_between(random, -99, 99), random_between(random, -9, 9), 0}};
    slide.seconds = random_between(random, 0, 500);
    slide.playing = random_below(random, 2);
    slide.layout.path = (SlidePath)random_below(random, PATH_COUNT);
    slide.layout.view = (View)random_below(random, VIEW_COUNT);
    slide.layout.observer = slide.layout.curtain = random_below(random, 2);
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        switch_set(&slide.convention, which, random_below(random, 2));
    return slide;
}

TEST(no_camera_clock_layout_or_switch_alters_a_mark)
{
    Random random = {1};
    for (int round = 0; round < 4 * lesson_count(); round++) {
        const Lesson *lesson = lesson_at(round / 4);
        const Slide answer = random_slide(&random, lesson), work = round % 2 ? answer : random_slide(&random, lesson);
        const Mark plain = mark_slide(&work, &answer);
        const Slide seen_work = looked_at(&random, work), seen_answer = looked_at(&random, answer);
        const Mark seen = mark_slide(&seen_work, &seen_answer);
        assert_true(round % 2 == 0 || mark_is_right(&plain));
        assert_near(seen.score, plain.score, 0);
        assert_near(seen.finding.off, plain.finding.off, 0);
        assert_string_equal(seen.finding.reason, plain.finding.reason);
    }
}

static bool is_guide(const LessonOutput *output, uint32_t draw)
{
    bool guide = false;
    for (int i = 0; i < output->part_count && output->parts[i].first_draw <= draw; i++)
        guide = !output->parts[i].name;
    return guide;
}

/* A second and a bit into the motion, from the camera that the lesson opens with. */
static void draw_subject(Slide slide, Image *picture)
{
    Problem problem;
    slide.seconds = 1.3f;
    const Take *take =
        player_record(player, &slide, (PlayerView){.width = picture->width, .height = picture->height}, &problem);
    assert_false(is_guide(&take->output, 0));
    Frame frame = *take->frame;
    frame.commands = NULL;
    for (const Command *command = take->frame->commands;
         command < take->frame->commands + arrlen(take->frame->commands); command++)
        if (command->kind != COMMAND_DRAW || !is_guide(&take->output, command->index))
            arrput(frame.commands, *command);
    assert_true(renderer_run(cpu, &frame, frame_all_commands(&frame), picture, &problem));
    arrfree(frame.commands);
}

static bool look_alike(Argb a, Argb b)
{
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > 4)
            return false;
    return true;
}

/* Whether `a` has a colour that `b` lacks within `reach` pixels. */
static bool shows_more(const Image *a, const Image *b, int reach)
{
    for (int y = reach; y < a->height - reach; y++) {
        for (int x = reach; x < a->width - reach; x++) {
            bool found = *image_at(a, x, y) == *image_at(b, x, y);
            for (int i = 0, side = 2 * reach + 1; !found && i < side * side; i++)
                found = look_alike(*image_at(a, x, y), *image_at(b, x + i % side - reach, y + i / side - reach));
            if (!found)
                return true;
        }
    }
    return false;
}

/* Whether the change is to the first draw's World or View, and by no more than the matrix panel rounds away. */
static bool is_lost_in_rounding(const Slide *work, const Slide *answer)
{
    D3dMatrix matrices[2][2];
    for (int side = 0; side < 2; side++) {
        const PlayerView view = {.width = 16, .height = 9};
        const Draw *draw = player_record(player, side ? answer : work, view, &(Problem){0})->frame->draws;
        matrices[side][0] = draw->world;
        matrices[side][1] = draw->camera->view;
    }
    float largest = 0;
    for (int i = 0; i < 32; i++)
        largest =
            fmaxf(largest, fabsf(matrices[0][i / 16].m[i / 4 % 4][i % 4] - matrices[1][i / 16].m[i / 4 % 4][i % 4]));
    return largest > 0 && largest <= 0.005f;
}

typedef struct Sweep {
    Image before, after;
    int reach, seen, missed;
} Sweep;

static void try_change(Sweep *sweep, const Slide *answer, int parameter, float value)
{
    Slide work = *answer;
    work.code.values[parameter] = value;
    draw_subject(work, &sweep->after);
    if (!shows_more(&sweep->before, &sweep->after, sweep->reach) &&
        !shows_more(&sweep->after, &sweep->before, sweep->reach))
        return;
    sweep->seen++;
    const Mark mark = mark_slide(&work, answer);
    if (!mark_is_right(&mark) || is_lost_in_rounding(&work, answer))
        return;
    sweep->missed++;
    print_error("%s: %s = %g passes for %g, with", answer->lesson->name, answer->lesson->parameters[parameter].name,
                value, answer->code.values[parameter]);
    for (int i = 0; i < answer->lesson->parameter_count; i++)
        if (answer->code.values[i] != answer->lesson->parameters[i].initial)
            print_error(" %s=%g", answer->lesson->parameters[i].name, answer->code.values[i]);
    print_error("\n");
}

static void conclude(Sweep *sweep, int fewest_seen)
{
    image_destroy(&sweep->before);
    image_destroy(&sweep->after);
    assert_int_equal(sweep->missed, 0);
    assert_in_range(sweep->seen, (unsigned)fewest_seen, 1000000);
}

/* Rounding may move an edge into the next pixel, so that alone is not counted as seen. */
TEST(any_change_that_shows_in_the_subject_is_wrong)
{
    const char *asked = getenv("SOUTHPAW_SWEEP_ROUNDS");
    const int rounds = asked ? (int)strtol(asked, NULL, 10) : 4;
    Random random = {2};
    Sweep sweep = {image_create(480, 270), image_create(480, 270), .reach = 1};
    for (int round = 0; round < rounds * lesson_count(); round++) {
        const Lesson *lesson = lesson_at(round % lesson_count());
        const Slide answer = random_slide(&random, lesson);
        draw_subject(answer, &sweep.before);
        for (int i = 0; i < lesson->parameter_count; i++)
            try_change(&sweep, &answer, i, random_value(&random, &lesson->parameters[i]));
    }
    conclude(&sweep, 60 * rounds);
}

/* The next value that a drag comes to. */
static float one_notch_on(const Parameter *parameter, float value)
{
    const float way = value < parameter->max ? 1 : -1;
    float next = value;
    for (int thousandths = 1; next == value; thousandths *= 2)
        next = parameter_round(parameter, value + way * 0.0001f * (float)thousandths);
    return next;
}

TEST(one_notch_of_a_drag_is_wrong_if_it_changes_one_pixel)
{
    Sweep sweep = {image_create(640, 360), image_create(640, 360), .reach = 0};
    for (int index = 0; index < lesson_count(); index++) {
        const Slide answer = slide_for_lesson(lesson_at(index));
        draw_subject(answer, &sweep.before);
        for (int i = 0; i < answer.lesson->parameter_count; i++)
            try_change(&sweep, &answer, i, one_notch_on(&answer.lesson->parameters[i], answer.code.values[i]));
    }
    conclude(&sweep, 100);
}

int test_sweep(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_camera_clock_layout_or_switch_alters_a_mark),
        cmocka_unit_test(any_change_that_shows_in_the_subject_is_wrong),
        cmocka_unit_test(one_notch_of_a_drag_is_wrong_if_it_changes_one_pixel),
    };
    return cmocka_run_group_tests(tests, start, finish);
}
