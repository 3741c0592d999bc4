/* Seeded random keys, clicks, drags, touches and resizes, down to one pixel: no crash and no OpenGL error.
 * For a longer run:  test_viewer_random COUNT [SEED]. It then reports the memory in use as it goes. */
#include <stdlib.h>
#include <unistd.h>

#include "base/random.h"
#include "platform/gl_context.h"
#include "viewer/seat.h"

static unsigned long action_count = 150, seed = 1;

/* No slash and no tilde, so that whatever is saved stays in the scratch folder. */
static const char letters[] = "hmvzncdbfrtpaai1234567 .[]?0123456789-,eax";
static const int keys[] = {KEY_PAGE_DOWN, KEY_PAGE_DOWN, KEY_PAGE_UP, KEY_RIGHT,  KEY_LEFT,  KEY_UP,
                           KEY_DOWN,      KEY_ESCAPE,    KEY_ESCAPE,  KEY_ESCAPE, KEY_ENTER, KEY_DELETE,
                           KEY_TAB,       KEY_BACKSPACE, KEY_F1,      KEY_HOME};
static const char *const clipboards[] = {"", "1 0 0 0 0 1 0 0 0 0 1.25 1 0 0 -1.25 0", "1 0 0\n0 nan 0\n0 0 1e38",
                                         "%n##é\xFF", "cube() -- 😀\r\n\tletter(1e-3)"};

#define ANY(random, array) ((array)[random_below(random, COUNT_OF(array))])

static UiPoint any_point(Random *random)
{
    const WindowSize size = window_size(seat.window);
    const UiPoint point = {floorf(random_between(random, -5, (float)size.width + 5)),
                           floorf(random_between(random, -5, (float)size.height + 5))};
    /* The bars are thin, but hold the most controls. */
    return random_below(random, 5) ? point : ui_point(point.x, random_below(random, 2) ? 18 : (float)size.height - 16);
}

static void resize(Random *random)
{
    static const WindowSize sizes[] = {{1, 1},      {1, 500},   {700, 1},   {40, 30},  {1280, 720},
                                       {1280, 720}, {960, 540}, {390, 664}, {750, 340}};
    const WindowSize any = {1 + (int)random_below(random, 1400), 1 + (int)random_below(random, 800)};
    window_resize(seat.window, random_below(random, 2) ? any : ANY(random, sizes));
    window_post_event(seat.window, (Event){.kind = EVENT_RESIZE});
}

/* Taps, long presses and swipes; and three fingers that come, move and go in any order, even an impossible one. */
static void touch(Random *random)
{
    const uint32_t kind = random_below(random, 10);
    const UiPoint at = any_point(random);
    if (kind < 5) {
        seat_post_touch(EVENT_TOUCH_DOWN, 0, at, 0.1);
        seat_post_touch(EVENT_TOUCH_UP, 0, at, kind ? 0.1 : 1);
    } else if (kind < 8) {
        seat_post_swipe(at, any_point(random), kind == 5);
    } else {
        for (int i = 0; i < 8; i++)
            seat_post_touch((EventKind)(EVENT_TOUCH_DOWN + random_below(random, 4)), (int)random_below(random, 3),
                            any_point(random), random_between(random, 0, 0.1f));
    }
}

static void act(Random *random)
{
    const uint32_t kind = random_below(random, 100);
    const UiPoint at = any_point(random);
    if (kind < 28) {
        const char letter = letters[random_below(random, sizeof letters - 1)];
        window_post_event(seat.window, (Event){.kind = EVENT_CHARACTER, .character = (uint32_t)letter});
        seat_post_key(letter >= 'a' ? letter - 'a' + 'A' : letter, random_below(random, 4) ? 0 : MODIFIER_SHIFT);
    } else if (kind < 43) {
        seat_post_key(ANY(random, keys), 0);
    } else if (kind < 50) {
        window_set_clipboard(seat.window, ANY(random, clipboards));
        seat_post_key("ZZYSVA=-0"[random_below(random, 9)], MODIFIER_CONTROL);
    } else if (kind < 58) {
        touch(random);
    } else if (kind < 78) {
        seat_post_drag(at, at, MOUSE_LEFT);
    } else if (kind < 92) {
        seat_post_drag(at, any_point(random), random_below(random, 4) ? MOUSE_LEFT : MOUSE_RIGHT);
    } else if (kind < 97) {
        window_post_event(seat.window, (Event){.kind = EVENT_MOUSE_MOVE, .x = at.x, .y = at.y});
        window_post_event(seat.window, (Event){.kind = EVENT_SCROLL, .y = random_between(random, -20, 20)});
    } else {
        resize(random);
    }
}

/* Half of the time it types into the text, or drags across it. */
static void act_on_scene(Random *random)
{
    static const char *const pieces[] = {"glm.ro", "end", "-1.5", "for i = 1, 1e9 do ", "(", "--[[", "0x", "\"", "{"};
    if (random_below(random, 2) || !seat_has_control("scene text")) {
        act(random);
        return;
    }
    const UiRect text = seat_control("scene text");
    const UiPoint at = ui_rect_at(text, random_between(random, 0, 1), random_between(random, 0, 1));
    const UiPoint number = seat_has_control("number/0") ? seat_centre("number/0") : at;
    if (random_below(random, 2))
        seat_post_drag(random_below(random, 2) ? at : number, random_below(random, 2) ? at : any_point(random),
                       MOUSE_LEFT);
    for (const char *c = ANY(random, pieces); *c; c++)
        window_post_event(seat.window, (Event){.kind = EVENT_CHARACTER, .character = (uint32_t)*c});
    seat_post_key(ANY(random, keys), random_below(random, 3) ? 0 : MODIFIER_SHIFT);
}

static void keep_acting(void (*action)(Random *))
{
    Random random = {seed};
    for (unsigned long i = 1; i <= action_count; i++) {
        action(&random);
        while (window_peek_event(seat.window)) {
            assert_int_equal(viewer_step(seat.viewer), VIEWER_RUNNING);
            assert_int_equal(glGetError(), GL_NO_ERROR);
        }
        if (i % 1000 == 0)
            print_message("%lu actions, %s", i, shell("grep RssAnon /proc/%d/status", (int)getpid()).output);
    }
}

TEST(random_input_breaks_nothing)
{
    seat_start("orbit");
    keep_acting(act);
}

TEST(random_edits_of_a_scene_break_nothing)
{
    window_resize(seat.window, (WindowSize){1280, 720});
    seat_start("orbit");
    seat_type("e");
    assert_non_null(seat.viewer->slide.code.scene);
    keep_acting(act_on_scene);
}

/* It goes back to presenting whenever it has stopped. */
static void act_while_presenting(Random *random)
{
    if (!action_is_on(seat.viewer, ACTION_PRESENT))
        action_do(seat.viewer, ACTION_PRESENT);
    act(random);
}

TEST(random_input_breaks_nothing_while_presenting)
{
    window_resize(seat.window, (WindowSize){1280, 720});
    seat_start_on("camera-and-projection");
    keep_acting(act_while_presenting);
}

static void act_on_phone(Random *random)
{
    static const WindowSize sizes[] = {{390, 664}, {390, 340}, {750, 340}, {750, 150}, {600, 800}};
    const uint32_t kind = random_below(random, 20);
    if (kind == 0) {
        window_resize(seat.window, ANY(random, sizes));
        window_post_event(seat.window, (Event){.kind = EVENT_RESIZE});
    } else if (kind < 15) {
        touch(random);
    } else {
        act_on_scene(random);
    }
}

/* That lecture has lessons, scenes and an exercise. */
TEST(random_touches_break_nothing_on_a_phone)
{
    window_resize(seat.window, (WindowSize){390, 664});
    seat_start_on("shading-and-textures");
    keep_acting(act_on_phone);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        action_count = strtoul(argv[1], NULL, 10);
    if (argc > 2)
        seed = strtoul(argv[2], NULL, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_breaks_nothing),
                                       cmocka_unit_test(random_input_breaks_nothing_while_presenting),
                                       cmocka_unit_test(random_edits_of_a_scene_break_nothing),
                                       cmocka_unit_test(random_touches_break_nothing_on_a_phone)};
    return cmocka_run_group_tests(tests, seat_open, seat_close);
}
