/* deck.c: what a deck's text means, and what is said of text that means nothing. */
#include <string.h>

#include "base/file.h"
#include "classroom/lectures.h"
#include "classroom/random_slide.h"
#include "support/shell.h"

static Deck parsed(const char *text)
{
    Deck deck = {0};
    Problem problem;
    if (!deck_parse(text, strlen(text), "talks/deck.json", &deck, &problem))
        fail_msg("%s", problem.text);
    return deck;
}

static Text version_1(void)
{
    Text text = {0};
    assert_true(file_read(TEST_FOLDER "/version-1.json", MEGABYTE, "decks", &text, &(Problem){0}));
    return text;
}

static float value_of(const Slide *slide, const SlideCode *code, const char *name)
{
    return code->values[lesson_find_parameter(slide->lesson, name)];
}

static void check_scene(const Slide *slide)
{
    assert_string_equal(slide->lesson->name, "orbit");
    assert_string_equal(slide->title, "Zoë's \"orbit\"");
    assert_string_equal(slide->note, "100% of %s\nstays text");
    assert_true(value_of(slide, &slide->code, "size") == 0.7f && value_of(slide, &slide->code, "x") == -2.5f);
    assert_memory_equal(slide->code.rows.order, ((int[]){2, 0, 3, 1}), 4 * sizeof(int));
    assert_memory_equal(slide->code.rows.off, ((bool[]){false, true, false, false}), 4);
    assert_memory_equal(&slide->camera, (&(LessonCamera){30, -12.5f, 9, {1, 2, 3}}), sizeof slide->camera);
    assert_true(slide->seconds == 1.25f && !slide->playing);
    const Convention switches = slide->convention;
    assert_true(switches.left_handed && switches.row_major && !switches.row_vectors && switches.depth_zero_to_one);
    assert_int_equal(slide->mistakes, MISTAKE_BIT(MISTAKE_WORLD_TRANSPOSED) | MISTAKE_BIT(MISTAKE_REMAP_TWICE));
    assert_true(slide_hides_answers(slide) && slide->target.kind == TARGET_CODE);
    assert_true(value_of(slide, &slide->target.code, "y") == 1 && slide->target.code.rows.off[3]);
    assert_int_equal(slide->target.code.rows.order[0], 1);
}

static void check_panels(const SlideLayout *layout, const InspectorChoices *inspector)
{
    assert_true(layout->path == PATH_WIPE && layout->wipe == 0.25f && layout->view == VIEW_WIREFRAME);
    assert_true(!layout->lesson_panel && layout->matrix_panel && layout->observer && layout->curtain);
    assert_true(layout->tool == TOOL_PIXEL && layout->matrix == MATRIX_PROJECTION && layout->step == 3);
    const ObserverChoices *observer = &inspector->observer;
    assert_true(observer->space == 3.5f && observer->yaw == 10 && observer->pitch == 20 && observer->zoom == -1);
    assert_true(observer->normals && !observer->lights && observer->culled && !observer->clipped);
    assert_true(inspector->draw == 2 && inspector->vertex == 7 && inspector->has_pixel);
    assert_true(inspector->pixel_x == 100 && inspector->pixel_y == 50);
}

/* People have decks like this one. Change the reader to suit it, never the file to suit the reader. */
TEST(a_version_1_deck_means_what_it_always_did)
{
    Text text = version_1();
    Deck deck = parsed(text_string(&text));
    assert_string_equal(deck.title, "Every key of version 1");
    assert_int_equal(deck_count(&deck), 4);
    const Slide fog = slide_for_lesson(lesson_find("fog")), *culling = &deck.slides[2];
    assert_true(slide_equal(&deck.slides[0], &fog));
    check_scene(&deck.slides[1]);
    check_panels(&deck.slides[1].layout, &deck.slides[1].inspector);
    assert_true(value_of(culling, &culling->code, "mode") == D3DCULL_CW);
    assert_true(value_of(culling, &culling->code, "tint") == 0);
    assert_string_equal(culling->target.picture, "talks/target.png");
    assert_string_equal(deck.slides[3].model, "talks/models/cow.obj");
    assert_true(deck.slides[3].lesson->shows_model);
    deck_free(&deck);
    text_free(&text);
}

TEST(a_byte_order_mark_and_line_ends_change_nothing)
{
    static const char *const line_ends[] = {"\r\n", "\r", " \t\n\n"};
    Text text = version_1();
    Deck plain = parsed(text_string(&text));
    for (size_t i = 0; i < COUNT_OF(line_ends); i++) {
        Text edited = {0};
        text_append(&edited, "\xEF\xBB\xBF");
        for (const char *c = text.bytes; *c; c++)
            text_append(&edited, *c == '\n' ? line_ends[i] : (char[]){*c, '\0'});
        Deck deck = parsed(text_string(&edited));
        assert_true(deck_equal(&deck, &plain));
        deck_free(&deck);
        text_free(&edited);
    }
    deck_free(&plain);
    text_free(&text);
}

TEST(letter_case_and_spaces_in_a_name_and_utf_16_change_nothing)
{
    Deck plain = parsed("{\"version\": 1, \"slides\": [{\"lesson\": \"culling\", \"mistakes\": [\"remap-twice\"],"
                        "\"values\": {\"mode\": \"none\"}, \"layout\": {\"path\": \"cpu\"}}]}");
    const char *typed = "{\"version\": 1, \"slides\": [{\"lesson\": \" Culling \", \"mistakes\": [\"Remap-Twice\"],"
                        "\"values\": {\"mode\": \"None\"}, \"layout\": {\"path\": \"CPU\"}}]}";
    Text wide = {0};
    text_append(&wide, "\xFF\xFE");
    for (const char *c = typed; *c; c++)
        text_append_bytes(&wide, (char[]){*c, 0}, 2);
    Deck deck = {0};
    assert_true(deck_parse(wide.bytes, wide.length, "deck.json", &deck, &(Problem){0}));
    assert_true(deck_equal(&deck, &plain));
    deck_free(&deck);
    deck_free(&plain);
    text_free(&wide);
}

TEST(any_deck_is_saved_and_loaded_to_the_bit)
{
    Random random = {1};
    Deck deck = {.title = "Random"};
    for (int i = 0; i < 300; i++)
        arrput(deck.slides, random_slide(&random));
    Text text = {0};
    deck_print(&deck, "deck.json", &text);
    Deck again = parsed(text_string(&text));
    assert_true(deck_equal(&deck, &again));
    for (int i = 0; i < deck_count(&deck); i++) { /* without the table that deck_equal shares with the writer */
        const Slide *before = &deck.slides[i], *after = &again.slides[i];
        assert_memory_equal(before->code.values, after->code.values, sizeof before->code.values);
        assert_memory_equal(&before->camera, &after->camera, sizeof before->camera);
        assert_string_equal(before->note, after->note);
    }
    again.slides[299].inspector.observer.zoom += 1;
    assert_false(deck_equal(&deck, &again));
    deck_free(&again);
    deck_free(&deck);
    text_free(&text);
}

TEST(saved_numbers_and_choices_read_as_they_were_typed)
{
    Deck deck = parsed("{\"version\": 1, \"slides\": [{\"lesson\": \"culling\", \"time\": 0.1,"
                       "\"values\": {\"mode\": 2, \"scale_x\": -0.35}}]}");
    Text text = {0};
    deck_print(&deck, "deck.json", &text);
    assert_contains(text.bytes, "\"time\": 0.1,\n");
    assert_contains(text.bytes, "\"scale_x\": -0.35,\n");
    assert_contains(text.bytes, "\"mode\": \"clockwise\",\n");
    deck_free(&deck);
    text_free(&text);
}

static void check_refused(const char *text, size_t size, const char *place, Refusal refusal, const char *fact)
{
    Deck deck = {0};
    Problem problem;
    assert_false(deck_parse(text, size, "deck.json", &deck, &problem));
    assert_null(deck.slides);
    assert_contains(problem.text, place);
    assert_refusal(problem, refusal);
    assert_contains(problem.text, fact);
}

TEST(a_fault_in_a_slide_is_refused_with_its_line_and_reason)
{
    static const char *const faults[][3] = {
        /* the JSON, the refusal, and a fact or a remedy that the line gives */
        {"\"camera\": {\"distance\": 0}", "camera-at-target", ""},
        {"\"camera\": {\"distance\": 0.01, \"target\": [1e6, 0, 0]}", "camera-at-target", ""},
        {"\"controls\": [\"sise\"]", "unknown-name", "\"size\""},
        {"\"shows\": [\"plot\"]", "unknown-name", "\"plots\""},
        {"\"shows\": \"code\"", "wrong-type", ""},
        {"\"mistake\": []", "unknown-name", "\"mistakes\""},
        {"\"mistakes\": [\"remap-twise\"]", "unknown-name", "\"remap-twice\""},
        {"\"mistakes\": [\"remap-twice\", \"remap-left-out\"]", "mistakes-exclusive", ""},
        {"\"mistakes\": \"remap-twice\"", "wrong-type", ""},
        {"\"lesson\": \"fog\"", "key-repeated", ""},
        {"\"values\": {\"sise\": 1}", "unknown-name", "\"size\""},
        {"\"values\": {\"steps\": 20}", "value-out-of-range", "from 0 to 4"},
        {"\"values\": {\"size\": \"0,5\"}", "not-a-number", "a point rather than a comma"},
        {"\"values\": {\"size\": null}", "wrong-type", ""},
        {"\"values\": {\"x\": 1, \"x\": 2}", "key-repeated", ""},
        {"\"order\": [\"spin\", \"scale\", \"move\"]", "row-missing", "lacks the row \"circle\""},
        {"\"order\": [\"spin\", \"spin\"]", "row-repeated", ""},
        {"\"off\": [\"spun\"]", "unknown-name", "\"spin\""},
        {"\"time\": 1e999", "value-out-of-range", ""},
        {"\"time\": \"1\"", "wrong-type", ""},
        {"\"playing\": 1", "wrong-type", ""},
        {"\"camera\": {\"target\": [1, 2]}", "wrong-type", ""},
        {"\"switches\": {\"depth\": \"0-1\"}", "unknown-choice", "use -1..1 or 0..1"},
        {"\"layout\": {\"path\": \"gpu\"}", "unknown-choice", "use gl, cpu, both, wipe or diff"},
        {"\"inspector\": {\"draw\": 0.5}", "value-out-of-range", ""},
        {"\"model\": \"cow.obj\"", "lesson-shows-no-model", ""},
        {"\"target\": {\"time\": 1}", "unknown-name", "no key \"time\""},
        {"\"time\": 1,", "json-malformed", "the extra comma before"},
        {"\"off\": [\"spin\", ]", "json-malformed", "the extra comma before"},
        {"\"time\": NaN", "json-malformed", "NaN"},
        {"\"off\": ```", "json-malformed", "backticks"},
        {"// \"time\": 1", "json-malformed", "comment"},
        {"\"time\": 1 # seconds", "json-malformed", "comment"},
        {"“time”: 1", "json-malformed", "straight double quotes"},
        {"\"note\": 'a'", "json-malformed", "straight double quotes"},
        {"\"remarks\": 1", "unknown-name", ""},
        {"\"time\": 1,5", "json-malformed", "comma"},
        {"\"target\": \"C:\\pictures\\a.png\"", "json-malformed", "backslash"},
        {"\"note\": \"caf\xE9\"", "not-utf-8", ""},
        {"\"note\": \"cut\\u0000off\"", "not-utf-8", ""},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        Text text = {0};
        text_append(&text, "{\"version\": 1, \"title\": \"[\\\"{,\",\r\n"
                           "\"slides\": [{\"lesson\": \"fog\", \"off\": []},\r\n"
                           "{\"lesson\": \"orbit\", \"exercise\": false\r\n");
        text_printf(&text, ", %s}]}", faults[i][0]);
        check_refused(text.bytes, text.length, "deck.json, line 4: ", faults[i][1], faults[i][2]);
        text_free(&text);
    }
}

TEST(a_lesson_that_places_its_own_camera_is_saved_with_distance_0_and_opens)
{
    Deck deck = parsed("{\"version\": 1, \"slides\": [{\"lesson\": \"flat\", \"camera\": "
                       "{\"yaw\": 0, \"pitch\": 0, \"distance\": 0, \"target\": [0, 0, 0]}}]}");
    const Slide flat = slide_for_lesson(lesson_find("flat"));
    assert_true(slide_equal(&deck.slides[0], &flat));
    deck_free(&deck);
}

TEST(what_is_no_deck_is_refused)
{
    static const char *const faults[][4] = {
        {"", "deck.json", "deck-empty", ""},
        {"[1, 2]", "line 1", "not-a-deck", ""},
        {"{\"new\": 1,\n\"version\": 3}", "line 2", "deck-too-new", ""},
        {"{\"version\": \"1\"}", "line 1", "deck-version-malformed", ""},
        {"{\"version\": 1,\n\n\"slides\": []}", "line 3", "deck-has-no-slides", ""},
        {"{\"version\": 1, \"slides\": [\n{}]}", "line 2", "slide-has-no-subject", ""},
        {"{\"version\": 1, \"slides\": [\n7]}", "line 2", "wrong-type", ""},
        {"{\"version\": 1, \"slides\": [{\"lesson\":\n\"frog\"}]}", "line 1", "unknown-name", "\"fog\""},
        {"{\"version\": 1, \"slides\": [{\"lesson\": \"fog\"}]}\nmore", "line 2", "json-malformed", ""},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        check_refused(faults[i][0], strlen(faults[i][0]), faults[i][1], faults[i][2], faults[i][3]);
}

TEST(a_deck_cut_off_anywhere_is_refused)
{
    Text text = version_1();
    for (size_t size = text.length - 2; size > 0; size--) {
        text.bytes[size] = '\0';
        Problem problem;
        assert_false(deck_parse(text.bytes, size, "deck.json", &(Deck){0}, &problem));
        assert_contains(problem.text, "deck.json, line ");
        assert_contains("json-cut-off json-malformed not-utf-8", problem.refusal);
    }
    text_free(&text);
}

TEST(a_note_too_long_to_keep_is_refused_rather_than_cut)
{
    Text text = {0};
    text_printf(&text, "{\"version\": 1, \"slides\": [{\"lesson\": \"fog\", \"note\": \"%*s\"}]}", SLIDE_NOTE_SIZE, "");
    check_refused(text.bytes, text.length, "line 1", "text-too-long", "4095 bytes");
    text_free(&text);
}

TEST(slides_are_inserted_moved_and_removed_in_place)
{
    Deck deck = {0};
    Slide slide = slide_for_lesson(lesson_at(0));
    for (int i = 0; i < 4; i++) {
        slide.title[0] = (char)('a' + i);
        assert_true(deck_insert(&deck, i / 2, &slide, &(Problem){0})); /* a, ba, bca, bdca */
    }
    deck_move(&deck, 0, 2); /* dcba */
    deck_remove(&deck, 1);
    assert_int_equal(deck_count(&deck), 3);
    for (int i = 0; i < 3; i++)
        assert_int_equal(deck.slides[i].title[0], "dba"[i]);
    deck_free(&deck);
}

TEST(every_lecture_opens_under_a_name_that_no_lesson_has)
{
    assert_int_equal(lecture_count(), 8);
    for (int i = 0; i < lecture_count(); i++) {
        Deck deck;
        Problem problem;
        if (!lecture_open(i, &deck, &problem))
            fail_msg("%s", problem.text);
        assert_null(lesson_find(lecture_name(i).text));
        assert_int_equal(lecture_find(lecture_name(i).text), i);
        deck_free(&deck);
    }
}

/* The file stands for those that lecturers have saved, so it is never updated. */
TEST(a_version_2_deck_keeps_its_scenes_and_shaders)
{
    Deck deck;
    Text text = {0};
    Problem problem;
    assert_true(file_read(TEST_FOLDER "/version-2.json", MEGABYTE, "decks", &text, &problem));
    assert_true(deck_parse(text.bytes, text.length, "first.json", &deck, &problem));
    assert_true(deck_write(&deck, "again.json", &problem));
    deck_free(&deck);
    text_clear(&text);
    assert_true(file_read("again.json", MEGABYTE, "decks", &text, &problem));
    assert_null(strstr(text.bytes, "fog.glsl"));
    assert_true(deck_parse(text.bytes, text.length, "again.json", &deck, &problem));

    const Slide *shear = &deck.slides[0];
    assert_string_equal(slide_title(shear), "Shear");
    assert_true(slide_notation(shear) == NOTATION_OPENGL && shear->layout.one_notation && !shear->shaders);
    assert_true(value_of(shear, &shear->code, "k") == -1.5f && shear->target.code.values[0] == 1);
    assert_string_equal(scene_lesson(shear->target.code.scene)->title, "Answer");
    assert_string_equal(shader_edits_text(deck.slides[1].shaders, SHADER_TRACE), "// Zoë's\n");
    deck_free(&deck);
    text_free(&text);
}

TEST(a_cue_and_a_focus_are_saved_and_naming_nothing_differs_from_not_naming)
{
    Deck deck =
        parsed("{\"version\": 2, \"slides\": [{\"lesson\": \"orbit\"}, {\"lesson\": \"orbit\", \"controls\": []},"
               "{\"lesson\": \"orbit\", \"cue\": \"Ask.\", \"controls\": [\"size\"], \"shows\": [\"vectors\"]}]}");
    Text text = {0};
    Problem problem;
    assert_true(deck_write(&deck, "focus.json", &problem) &&
                file_read("focus.json", MEGABYTE, "decks", &text, &problem));
    deck_free(&deck);
    deck = parsed(text_string(&text));
    const Focus open = focus_of(&deck.slides[0]), bare = focus_of(&deck.slides[1]), named = focus_of(&deck.slides[2]);
    const int steps = lesson_find_parameter(lesson_find("orbit"), "steps"),
              size = lesson_find_parameter(lesson_find("orbit"), "size");
    assert_true(focus_has(open.controls, steps) && focus_has(open.parts, FOCUS_CODE));
    assert_true(!focus_has(bare.controls, steps) && !focus_has(bare.parts, FOCUS_CODE));
    assert_int_equal(named.controls, FOCUS_NAMED | FOCUS_BIT(size));
    assert_int_equal(named.parts, FOCUS_NAMED | FOCUS_BIT(FOCUS_SWITCH + SWITCH_VECTORS));
    assert_string_equal(deck.slides[2].cue, "Ask.");
    deck_free(&deck);
    text_free(&text);
}

TEST(a_named_control_is_followed_through_an_edit_of_its_scene)
{
    static const char before[] = "slider('a', 0, 0, 1) slider('b', 0, 0, 1)", after[] = "slider('b', 0, 0, 1)";
    Slide slide = slide_for_scene(scene_open(before, strlen(before), NULL, &(Problem){0}));
    slide.focus.controls = FOCUS_NAMED | FOCUS_BIT(1);
    slide_edit_scene(&slide, scene_open("(", 1, slide.code.scene, &(Problem){0}));
    slide_edit_scene(&slide, scene_open(after, strlen(after), slide.code.scene, &(Problem){0}));
    assert_int_equal(slide.focus.controls, FOCUS_NAMED | FOCUS_BIT(0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_deck_means_what_it_always_did),
        cmocka_unit_test(a_version_2_deck_keeps_its_scenes_and_shaders),
        cmocka_unit_test(a_cue_and_a_focus_are_saved_and_naming_nothing_differs_from_not_naming),
        cmocka_unit_test(a_named_control_is_followed_through_an_edit_of_its_scene),
        cmocka_unit_test(a_byte_order_mark_and_line_ends_change_nothing),
        cmocka_unit_test(letter_case_and_spaces_in_a_name_and_utf_16_change_nothing),
        cmocka_unit_test(any_deck_is_saved_and_loaded_to_the_bit),
        cmocka_unit_test(saved_numbers_and_choices_read_as_they_were_typed),
        cmocka_unit_test(a_fault_in_a_slide_is_refused_with_its_line_and_reason),
        cmocka_unit_test(a_lesson_that_places_its_own_camera_is_saved_with_distance_0_and_opens),
        cmocka_unit_test(what_is_no_deck_is_refused),
        cmocka_unit_test(a_deck_cut_off_anywhere_is_refused),
        cmocka_unit_test(a_note_too_long_to_keep_is_refused_rather_than_cut),
        cmocka_unit_test(slides_are_inserted_moved_and_removed_in_place),
        cmocka_unit_test(every_lecture_opens_under_a_name_that_no_lesson_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
