/* exercise.c: the player's models, and the marking of an exercise against its target. */
#include <string.h>
#include <unistd.h>

#include "classroom/marker.h"
#include "classroom/player.h"
#include "renderer/renderer.h"
#include "support/shell.h"

static const PlayerView SMALL = {.width = 64, .height = 48};
static GlShaders shaders;

static void set(SlideCode *code, const Slide *slide, const char *name, const char *value)
{
    assert_true(slide_set_value(code->values, slide->lesson, name, value, &(Problem){0}));
}

static bool matches(Marker *marker, const Slide *slide)
{
    const Mark *mark = marker_mark(marker, slide, &shaders, SMALL, &(Problem){0});
    assert_non_null(mark);
    return mark->difference.agree;
}

TEST(an_exercise_is_matched_by_the_picture_and_not_by_the_numbers)
{
    Slide slide = slide_for_lesson(lesson_find("world"));
    slide.target = (SlideTarget){.kind = TARGET_CODE, .code = slide.code};
    set(&slide.target.code, &slide, "angle_y", "180");
    Marker *marker = marker_create();
    assert_false(matches(marker, &slide));
    set(&slide.code, &slide, "angle_y", "-180");
    assert_true(matches(marker, &slide));
    slide.camera.yaw += 40;
    assert_true(matches(marker, &slide));
    slide.mistakes = MISTAKE_BIT(MISTAKE_WORLD_NOT_FLIPPED);
    assert_false(matches(marker, &slide));
    marker_destroy(marker);
}

TEST(an_exercise_is_marked_with_the_students_own_shaders)
{
    Slide slide = slide_for_lesson(lesson_find("fog"));
    slide.target = (SlideTarget){.kind = TARGET_CODE, .code = slide.code};
    Marker *marker = marker_create();
    gl_shaders_starter(&shaders, EXERCISE_FOG);
    const bool starter_matches = matches(marker, &slide);
    gl_shaders_built_in(&shaders);
    assert_false(starter_matches);
    assert_true(matches(marker, &slide));
    marker_destroy(marker);
}

static void write_picture(const Slide *slide, PlayerView view, const char *path)
{
    Problem problem;
    Player *player = player_create();
    Renderer *cpu = renderer_create(RENDERER_CPU, &problem);
    assert_true(renderer_draw(cpu, player_record(player, slide, view, &problem)->frame, &problem));
    assert_true(image_write_png(path, renderer_picture(cpu), &problem));
    renderer_destroy(cpu);
    player_destroy(player);
}

TEST(a_target_picture_is_matched_at_its_own_size)
{
    Slide slide = slide_for_lesson(lesson_find("world"));
    write_picture(&slide, (PlayerView){.width = 400, .height = 180}, "target.png");
    slide.target = (SlideTarget){.kind = TARGET_PICTURE, .picture = "target.png"};
    Marker *marker = marker_create();
    assert_true(matches(marker, &slide));
    set(&slide.code, &slide, "x", "-2");
    assert_false(matches(marker, &slide));

    Problem problem;
    strcpy(slide.target.picture, "gone.png");
    assert_null(marker_mark(marker, &slide, &shaders, SMALL, &problem));
    assert_contains(problem.text, "gone.png");
    marker_destroy(marker);
}

static PlayerLoad prepare(Player *player, const Slide *slide, Problem *problem)
{
    float fraction;
    PlayerLoad load;
    while ((load = player_prepare(player, slide, &fraction, problem)) == PLAYER_LOADING)
        usleep(1000);
    return load;
}

static DWORD triangles_staged(Player *player, const Slide *slide)
{
    const Take *take = player_record(player, slide, SMALL, &(Problem){0});
    assert_non_null(take);
    return ID3DXMesh_GetNumFaces(take->input.model->mesh);
}

TEST(a_bad_model_leaves_the_staged_one_and_a_changed_one_is_read_again)
{
    Slide good, bad;
    Problem problem;
    assert_true(slide_for_model("good.obj", &good, &problem) && slide_for_model("bad.obj", &bad, &problem));
    shell_write("good.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    Player *player = player_create();
    assert_int_equal(prepare(player, &good, &problem), PLAYER_READY);
    shell_write("good.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n");

    assert_int_equal(prepare(player, &bad, &problem), PLAYER_FAILED);
    assert_contains(problem.text, "bad.obj");
    assert_int_equal(triangles_staged(player, &good), 1);

    player_forget_model(player);
    assert_int_equal(prepare(player, &good, &problem), PLAYER_READY);
    assert_int_equal(triangles_staged(player, &good), 2);
    player_destroy(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exercise_is_matched_by_the_picture_and_not_by_the_numbers),
        cmocka_unit_test(an_exercise_is_marked_with_the_students_own_shaders),
        cmocka_unit_test(a_target_picture_is_matched_at_its_own_size),
        cmocka_unit_test(a_bad_model_leaves_the_staged_one_and_a_changed_one_is_read_again),
    };
    gl_shaders_built_in(&shaders);
    const int failures = cmocka_run_group_tests(tests, shell_enter, shell_leave);
    gl_shaders_free(&shaders);
    return failures;
}
