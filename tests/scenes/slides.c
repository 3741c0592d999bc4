/* slides.c: a scene as a slide: its controls, its edits, and the files, decks and links that hold it. */
#include <string.h>

#include "base/random.h"
#include "classroom/deck.h"
#include "classroom/link.h"
#include "scenes/rig.h"

#define CONTROLS "print(slider('r', 4, 0, 8), toggle('on') and 1 or 0, #choice('mode', {'a', 'bb', 'ccc'}, 'bb'))"

static void expect_controls(const Slide *slide, double r, double on, double mode)
{
    double shown[3];
    assert_int_equal(rig_shown(rig_record(slide), shown, 3), 3);
    assert_true(shown[0] == r && shown[1] == on && shown[2] == mode);
}

static void set(Slide *slide, const char *name, const char *value)
{
    Problem problem;
    assert_true(slide_set_value(slide->code.values, slide->lesson, name, value, &problem));
}

static void edit(Slide *slide, const char *text)
{
    Problem problem;
    slide_edit_scene(slide, scene_open(text, strlen(text), slide->code.scene, &problem));
}

TEST(controls_keep_their_places_through_edits_and_slips)
{
    Slide slide = rig_slide(CONTROLS);
    expect_controls(&slide, 4, 0, 2);
    set(&slide, "r", "2.5");
    set(&slide, "on", "on");
    set(&slide, "mode", "ccc");
    slide.camera.yaw = 70;
    edit(&slide, "slider('first', " CONTROLS);
    rig_fault(&slide);
    edit(&slide, "slider('first', 1, 0, 2) " CONTROLS);
    expect_controls(&slide, 2.5, 1, 3);
    assert_near(slide.camera.yaw, 70, 0);
    edit(&slide, "camera{yaw = 10} slider('r', 6, 0, 8) " CONTROLS);
    expect_controls(&slide, 6, 1, 3);
    assert_near(slide.camera.yaw, 10, 0);
}

TEST(a_scene_that_is_saved_while_broken_keeps_its_controls_and_camera)
{
    const char *good = "notation 'opengl' camera{yaw = 10.1, target = vec3(1, 2, 3)} secret = t "
                       "slider([[it's \\ odd]], 0.1, 0, 1) " CONTROLS;
    Slide slide = rig_slide("%s", good);
    set(&slide, "r", "2.5");
    set(&slide, "on", "on");
    set(&slide, "mode", "ccc");
    slide.camera.yaw = 70;
    slide.playing = false;
    const Slide before = slide;
    edit(&slide, "print(");

    Problem problem;
    Deck deck = {0};
    Text saved = {0}, link = {0};
    assert_true(deck_insert(&deck, 0, &slide, &problem));
    for (int saves = 0; saves < 2; saves++) {
        text_clear(&saved);
        deck_print(&deck, "a.json", &saved);
        deck_free(&deck);
        assert_null(strstr(saved.bytes, "secret"));
        assert_true(deck_parse(saved.bytes, saved.length, "a.json", &deck, &problem));
    }
    link_write(&slide, &link);
    assert_true(link_read(link.bytes, &slide, &problem));
    edit(&slide, good);
    edit(&deck.slides[0], good);
    assert_true(slide_equal(&slide, &before) && slide_equal(&deck.slides[0], &before));
    deck_free(&deck);
    text_free(&saved);
    text_free(&link);
}

TEST(a_control_that_the_opening_run_missed_is_named)
{
    Slide slide = rig_slide("if t > 1 then\nslider('late', 0, 0, 1) end");
    slide.seconds = 2;
    assert_refusal(rig_fault(&slide).problem, "scene-late-control");
}

TEST(a_scene_says_its_title_and_whether_it_moves_and_turns)
{
    const Lesson *lesson = rig_slide("-- Shear\n-- Drag it,\n-- and see.\n\n-- not this\nview(mat4(1)) cube()").lesson;
    assert_string_equal(lesson->title, "Shear");
    assert_string_equal(lesson->idea, "Drag it, and see.");
    assert_true(lesson->period == 0 && lesson->camera.distance == 0);
    lesson = rig_slide("if toggle('spin') then world(D3DXMatrixRotationY(t)) end cube()").lesson;
    assert_true(lesson->period > 0 && lesson->camera.distance > 0);
}

TEST(every_edit_keeps_its_own_text)
{
    enum { EDITS = 300 };
    static char texts[EDITS][2048];
    const Scene *scenes[EDITS] = {0};
    Random random = {7};
    Problem problem;
    for (int i = 1; i < EDITS; i++) {
        const int length = (int)strlen(texts[i - 1]), at = (int)random_below(&random, (uint32_t)length + 1);
        const int cut = at < length && random_below(&random, 3) == 0, added = (int)random_below(&random, 7);
        memcpy(texts[i], texts[i - 1], (size_t)at);
        memcpy(texts[i] + at, "a-- \nab", (size_t)added);
        memcpy(texts[i] + at + added, texts[i - 1] + at + cut, (size_t)(length - at - cut));
        scenes[i] = scene_open(texts[i], strlen(texts[i]), scenes[i - 1], &problem);
    }
    for (int i = 1; i < EDITS; i++) {
        Text text = {0};
        scene_text(scenes[i], &text);
        assert_string_equal(text_string(&text), texts[i]);
        text_free(&text);
    }
}

TEST(a_deck_and_a_link_hold_a_scene_its_values_and_its_target)
{
    Slide slides[] = {rig_slide("-- «é» 100%%\n" CONTROLS), rig_slide("x = = 1"), rig_slide("%s", ""),
                      rig_slide(CONTROLS)};
    set(&slides[0], "mode", "a");
    Slide answer = rig_slide("cube() slider('other', 1, 0, 2)");
    set(&answer, "other", "0.5");
    slides[0].target = (SlideTarget){.kind = TARGET_CODE, .code = answer.code};
    slides[3].target = (SlideTarget){.kind = TARGET_CODE, .code = slides[3].code};
    slides[3].target.code.values[0] = 7;
    for (size_t i = 0; i < COUNT_OF(slides); i++) {
        Problem problem;
        Deck deck = {0}, read = {0};
        Text text = {0};
        Slide linked;
        assert_true(deck_insert(&deck, 0, &slides[i], &problem) && deck_write(&deck, "deck.json", &problem));
        assert_true(deck_read("deck.json", &read, &problem) && slide_equal(read.slides, &slides[i]));
        link_write(&slides[i], &text);
        assert_true(link_read(text.bytes, &linked, &problem) && slide_equal(&linked, &slides[i]));
        text_free(&text);
        deck_free(&deck);
        deck_free(&read);
    }
}

TEST(every_command_takes_a_scene_however_it_was_saved)
{
    shell_write("a.lua", "notation 'opengl'\nmodel(glm.translate(vec3(slider('x', 0, -2, 2), 0, -3)))\nletter()\n");
    shell_expect(
        0, "southpaw render a.lua --set x=1 --size 64x48 --path cpu -o a.png && southpaw compare a.lua --size 64x48");
    shell_expect(
        0, "(printf '\\357\\273\\277'; sed 's/$/\\r/' a.lua) >'Mon élève.LUA' && iconv -t UTF-16 a.lua >wide.lua");
    static const char *const same[] = {"'Mon élève.LUA' --set x=1", "wide.lua --set x=1",
                                       "$(southpaw link a.lua --set x=1)"};
    for (size_t i = 0; i < COUNT_OF(same); i++)
        shell_expect(0, "southpaw render %s --size 64x48 --path cpu -o b.png && cmp a.png b.png", same[i]);
    assert_contains(shell_expect(0, "southpaw list a.lua --json"), "\"x\"");
    shell_expect(1, "southpaw compare a.lua --size 64x48 --mistake world-not-flipped");
    shell_expect(0, "southpaw why a.lua --size 64x48 && southpaw trace a.lua --pixel 32,20 --size 64x48");
}

TEST(an_error_is_status_2_with_file_and_line)
{
    shell_write("bad.lua", "slider('x', 0, 0, 1)\ncub()\n");
    shell_write("late.lua", "cube()\n\nif t > 1 then pop() end\n");
    shell_write("bad.json", "{\"version\": 2, \"slides\": [{\"lesson\": \"orbit\"}, {\"scene\": \"\\ncub()\"}]}");
    static const char *const commands[] = {"render -o x.png", "compare",          "why", "link",
                                           "link --set y=1",  "trace --pixel 0,0"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_contains(shell_refuses("scene-unknown-name", "southpaw %s bad.lua", commands[i]), "bad.lua, line 2:");
    assert_contains(shell_refuses("scene-stack-empty", "southpaw why late.lua --time 2"), "late.lua, line 3:");
    assert_contains(shell_refuses("scene-unknown-name", "southpaw compare bad.json --size 8x8"),
                    "bad.json, slide 2, line 2");
}

/* With near 1 and far 3, z = -4 has NDC depth (4 * 4 - 6) / (2 * 4). */
TEST(trace_and_why_speak_an_opengl_scenes_numbers_on_either_path)
{
    shell_write("own.lua", "notation 'opengl' view(mat4(1)) projection(glm.frustum(-1, 1, -1, 1, 1, 3))\n"
                           "model(glm.translate(vec3(0, 2, -4))) triangle(vec3(0), vec3(1, 0, 0), vec3(0, 1, 0))");
    for (const char *const *path = (const char *[]){"gl", "cpu", NULL}; *path; path++) {
        const char *table = shell_expect(0, "southpaw trace own.lua --vertex 0 --size 100x100 --path %s", *path);
        double world_z, ndc_z, window_y;
        assert_int_equal(sscanf(strstr(table, "\nworld"), " world %*f %*f %lf", &world_z), 1);
        assert_int_equal(sscanf(strstr(table, "\nndc"), " ndc %*f %*f %lf", &ndc_z), 1);
        assert_int_equal(sscanf(strstr(table, "\nwindow"), " window %*f %lf", &window_y), 1);
        assert_near(world_z, -4, 0);
        assert_near(ndc_z, 1.25, 0);
        assert_near(window_y, 75, 0);
        assert_contains(shell("southpaw why own.lua --path %s", *path).output, "z is 1.25, and only -1 to 1");
    }
    const cJSON *gl = json_member(shell_json(0, "southpaw trace own.lua --vertex 0 --size 100x100 --json"), "gl");
    assert_near(json_number_at(gl, "pixel", 1), 25, 1e-3);
    assert_near(json_number_at(gl, "window", 1), 75, 1e-3);
}

int test_slides(void)
{
    return RIG_RUN(cmocka_unit_test(trace_and_why_speak_an_opengl_scenes_numbers_on_either_path),
                   cmocka_unit_test(controls_keep_their_places_through_edits_and_slips),
                   cmocka_unit_test(a_scene_that_is_saved_while_broken_keeps_its_controls_and_camera),
                   cmocka_unit_test(a_control_that_the_opening_run_missed_is_named),
                   cmocka_unit_test(a_scene_says_its_title_and_whether_it_moves_and_turns),
                   cmocka_unit_test(every_edit_keeps_its_own_text),
                   cmocka_unit_test(a_deck_and_a_link_hold_a_scene_its_values_and_its_target),
                   cmocka_unit_test(every_command_takes_a_scene_however_it_was_saved),
                   cmocka_unit_test(an_error_is_status_2_with_file_and_line));
}
