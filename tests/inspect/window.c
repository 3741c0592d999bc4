/* The inspector in a real window. What a click chose is read from the deck that Ctrl+S saves. */
#include "support/desktop.h"

/* At 1280 x 720, with the lesson and the matrices folded away. */
static const Region camera = {120, 170, 400, 160}, dock = {10, 550, 1260, 125};

static void start(const char *tool, const char *options)
{
    shell_expect(
        0,
        "echo '{\"version\": 1, \"slides\": [{\"lesson\": \"orbit\", \"time\": 1, \"playing\": false, \"layout\": "
        "{\"lesson_panel\": false, \"matrix_panel\": false, \"observer\": true, \"tool\": \"%s\"}}]}' >deck.json",
        tool);
    desktop_start("southpaw deck.json %s", options);
    desktop_settle();
}

static void act_and_see(Region region, const char *actions)
{
    Image before = desktop_shot(region);
    desktop_do("%s", actions);
    desktop_wait_for_change(region, &before);
    image_destroy(&before);
}

/* At these fractions of a control's width and height, and then so many pixels to the right. */
static void click_in(const char *name, float across, float down, int right)
{
    const Region region = desktop_control(name);
    desktop_do("mousemove %d %d click 1", region.x + (int)(across * (float)region.width) + right,
               region.y + (int)(down * (float)region.height));
}

static const cJSON *saved_choices(void)
{
    desktop_settle();
    desktop_do("key ctrl+s");
    desktop_settle();
    return json_member(json_member(shell_json(0, "cat deck.json"), "slides")->child, "inspector");
}

TEST(a_click_in_either_view_chooses_a_vertex_and_the_slider_a_space)
{
    start("vertex", "");
    click_in("gl", 0.553f, 0.42f, 0);
    assert_int_equal(json_member(saved_choices(), "draw")->valueint, 1); /* the cube in the middle */

    click_in("space", 0.08f, 0.5f, 0);
    assert_near(json_member(json_member(saved_choices(), "observer"), "space")->valuedouble, 0, 0);
    Image traced = desktop_shot(dock);
    click_in("observer", 0.41f, 0.81f, 0);
    desktop_wait_for_change(dock, &traced);
    image_destroy(&traced);
    click_in("space", 0.74f, 0.5f, 0);
    assert_near(json_member(json_member(saved_choices(), "observer"), "space")->valuedouble, 4, 0);
}

TEST(a_click_chooses_a_pixel_and_the_loupe_moves_it)
{
    start("pixel", "");
    const Region picture = desktop_control("gl");
    desktop_do("mousemove %d %d click 1", picture.x + 300, picture.y + 200);
    const cJSON *choices = saved_choices();
    assert_int_equal(json_member(choices, "pixel_x")->valueint, 300);
    assert_int_equal(json_member(choices, "pixel_y")->valueint, 200);
    click_in("loupe", 0.5f, 0.5f, desktop_control("loupe").width / 9); /* it shows nine pixels across */
    assert_int_equal(json_member(saved_choices(), "pixel_x")->valueint, 301);
}

TEST(a_shader_saved_in_the_folder_is_reloaded_and_a_broken_one_leaves_the_picture)
{
    const Region status = {290, 372, 700, 24};
    shell_expect(0, "southpaw shaders mine && southpaw shaders starter --starter lighting");
    start("shader", "--shaders mine");
    Image lit = desktop_shot(camera), running = desktop_shot(status);
    shell_expect(0, "cp mine/fog.glsl good.glsl && echo oops >>mine/fog.glsl");
    desktop_wait_for_change(status, &running);
    desktop_settle();
    assert_int_equal(desktop_count_changes(camera, &lit), 0);

    shell_expect(0, "mv good.glsl mine/fog.glsl && cp starter/lighting.glsl mine");
    desktop_wait_for_change(camera, &lit);
    image_destroy(&lit);
    image_destroy(&running);
}

TEST(what_is_typed_in_the_editor_runs_and_is_saved_even_after_escape)
{
    start("shader", "");
    desktop_click("file");
    desktop_click("fog.glsl");
    desktop_click("shader/Edit");
    desktop_click("glsl");
    desktop_do("key ctrl+End");
    desktop_settle();
    act_and_see(camera, "type '#define vertex_fog(P, alpha) 0.5'");
    desktop_settle();
    desktop_do("key Escape");
    desktop_click("save");
    desktop_click("Save all");
    desktop_wait_until("grep -q 'alpha) 0.5' my-shaders/fog.glsl");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_in_either_view_chooses_a_vertex_and_the_slider_a_space),
        cmocka_unit_test(a_click_chooses_a_pixel_and_the_loupe_moves_it),
        cmocka_unit_test(a_shader_saved_in_the_folder_is_reloaded_and_a_broken_one_leaves_the_picture),
        cmocka_unit_test(what_is_typed_in_the_editor_runs_and_is_saved_even_after_escape),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
