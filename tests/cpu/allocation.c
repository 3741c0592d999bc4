/* allocation.c: a steady frame allocates nothing, from the lesson's calls to the finished picture, on either path.
 * The linker sends Southpaw's own calls through the counters below; the driver's are not seen. */
#include <stdatomic.h>

#include "classroom/player.h"
#include "gl/paths.h"

static atomic_int allocations;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    allocations++;
    return __real_realloc(memory, size);
}

static int count_allocations(Player *player, const Slide *slide, int frame_count)
{
    allocations = 0;
    for (int i = 0; i < frame_count; i++) {
        Problem problem;
        const Take *take = player_record(player, slide, (PlayerView){.width = 160, .height = 90}, &problem);
        assert_non_null(take);
        assert_true(renderer_draw(cpu_path, take->frame, &problem));
        assert_true(renderer_draw(gl_path, take->frame, &problem));
    }
    return allocations;
}

TEST(a_steady_frame_allocates_nothing)
{
    static const char *const names[] = {"orbit", "textures", "clipping", "skinning", "flat", "model"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Player *player = player_create();
        Slide slide = slide_for_lesson(lesson_find(names[i]));
        assert_true(count_allocations(player, &slide, 20) > 0);
        int steady = count_allocations(player, &slide, 3);
        if (steady)
            fail_msg("%s allocates %d times in three frames", names[i], steady);
        player_destroy(player);
    }
}

int main(void)
{
    setenv("SOUTHPAW_THREADS", "1",
           true); /* with more, a worker's own memory grows whenever it first meets a large job */
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_steady_frame_allocates_nothing)};
    return cmocka_run_group_tests(tests, paths_open, paths_close);
}
