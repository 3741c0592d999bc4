/* player.c: the player's models. */
#include <unistd.h>

#include "classroom/player.h"
#include "lessons/lesson_model.h"
#include "support/shell.h"

static const PlayerView SMALL = {.width = 64, .height = 48};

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
        cmocka_unit_test(a_bad_model_leaves_the_staged_one_and_a_changed_one_is_read_again),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
