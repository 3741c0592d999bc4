/* command.c: `compare SUBMISSION... --against REFERENCE`. */
#include <string.h>

#include "classroom/lectures.h"
#include "marking.h"

#define COMPARE "southpaw compare --size 160x120 "
#define SAMPLES "'" TEST_FOLDER "/samples'"
#define NO_GL   "__EGL_VENDOR_LIBRARY_FILENAMES=none.json "
#define RIGHT   "{\"lesson\": \"world\", \"values\": {\"x\": -2}}"
#define WRONG   "{\"lesson\": \"world\"}"

static void write_deck(const char *path, const char *slides)
{
    Text text = {0};
    text_printf(&text, "{\"version\": 1, \"slides\": [%s]}", slides);
    shell_write(path, text.bytes);
    text_free(&text);
}

TEST(a_deck_or_a_png_is_marked_against_either)
{
    write_deck("right.json", RIGHT);
    write_deck("wrong.json", WRONG);
    shell_expect(0, "southpaw render right.json --path cpu --size 200x100 -o right.PNG");
    shell_expect(0, "southpaw compare right.json --against right.PNG");
    shell_expect(1, "southpaw compare wrong.json --against right.PNG");
    shell_expect(0, "southpaw compare right.PNG --against right.json");
    shell_expect(1, "southpaw compare right.PNG --against wrong.json");
    shell_refuses("picture-sizes-differ", COMPARE "right.json --against right.PNG");
    shell_refuses("file-unreadable", COMPARE "right.json --against gone.png");
    shell_refuses("options-cannot-change-file", "southpaw compare right.PNG --set x=1 --against right.json");
}

TEST(options_change_the_submission_but_time_is_shared)
{
    shell_expect(1, COMPARE "world --set x=-2 --against world");
    shell_expect(1, COMPARE "world --mistake world-transposed --against world");
    shell_expect(0, COMPARE "orbit --time 1 --against orbit");
}

TEST(saving_a_slide_on_the_cpu_path_does_not_hide_its_mistake)
{
    write_deck("sly.json",
               "{\"lesson\": \"world\", \"mistakes\": [\"world-transposed\"], \"layout\": {\"path\": \"cpu\"}}");
    shell_expect(1, COMPARE "sly.json --against world");
}

TEST(two_decks_are_marked_slide_by_slide)
{
    write_deck("reference.json", WRONG "," RIGHT);
    write_deck("second_wrong.json", WRONG "," WRONG);
    write_deck("short.json", WRONG);
    shell_expect(0, COMPARE "reference.json --against reference.json");
    const cJSON *results =
        json_member(shell_json(1, COMPARE "second_wrong.json --against reference.json --json"), "results");
    assert_true(cJSON_IsTrue(json_member(cJSON_GetArrayItem(results, 0), "agree")));
    assert_true(cJSON_IsFalse(json_member(cJSON_GetArrayItem(results, 1), "agree")));
    assert_contains(shell_expect(1, COMPARE "short.json --against reference.json"), "no such slide");

    shell_expect(1, COMPARE "second_wrong.json --slide 2 --against reference.json");
    shell_expect(0, COMPARE "second_wrong.json --slide 2 --against reference.json --against-slide 1");
    shell_expect(0, COMPARE "second_wrong.json --slide 2 --against short.json");
    shell_expect(0, COMPARE "reference.json --against reference.json --against-slide 2");
    shell_expect(1, COMPARE "second_wrong.json --against reference.json --against-slide 2");
}

/* 1,000 pixels, of which the first few are this much greener than black. */
static void write_png(const char *path, int count, Argb green)
{
    Image image = image_create(50, 20);
    for (int i = 0; i < count; i++)
        image.pixels[i] = green << 8;
    assert_true(image_write_png(path, &image, &(Problem){0}));
    image_destroy(&image);
}

TEST(pictures_are_judged_by_what_is_drawn_however_little_that_is)
{
    write_png("black.png", 0, 0);
    write_png("faint.png", 1000, 3);
    write_png("two.png", 2, 200);
    write_png("three.png", 3, 4);
    shell_expect(0, "southpaw compare faint.png --against black.png");
    const cJSON *answer = shell_json(1, "southpaw compare two.png --against black.png --json");
    assert_int_equal(json_member(answer, "differing_pixels")->valueint, 2);
    assert_int_equal(json_member(answer, "max_difference")->valueint, 200);
    shell_expect(1, "southpaw compare three.png --against black.png");
}

TEST(only_what_the_student_made_is_marked_and_that_needs_no_opengl)
{
    shell_expect(0, "cp " SAMPLES "/*.json .");
    shell_expect(0, NO_GL COMPARE "right-but-turned.json --against answer.json");
    shell_expect(0, NO_GL COMPARE "orbit-default-later.json --against orbit-default.json");
    shell_expect(0, NO_GL COMPARE "rounded.json --against '" SOLUTIONS "/1-transforms.json'");
    shell_expect(1, NO_GL COMPARE "orbit-wrong-side.json --against orbit-answer.json");
    shell_expect(1, NO_GL COMPARE "port --against '#port/eyJ2YWx1ZXMiOnsic3RlcCI6N319' --path cpu");
    shell_expect(0, NO_GL COMPARE "port --set step=7 --against '#port/eyJ2YWx1ZXMiOnsic3RlcCI6N319'");
}

/* Each lecture's exercise is given its solution's numbers, and the whole lecture is saved, as a student's is. */
TEST(every_lecture_is_wrong_as_it_starts_and_right_once_solved)
{
    for (int i = 0; i < lecture_count(); i++) {
        const LectureName name = lecture_name(i);
        Text filename = {0};
        text_printf(&filename, SOLUTIONS "/%d-%s.json", i + 1, name.text);
        Deck lecture = {0}, solution = {0};
        Problem problem;
        assert_true(lecture_open(i, &lecture, &problem));
        assert_true(deck_read(filename.bytes, &solution, &problem));
        Slide *exercise = &lecture.slides[deck_count(&lecture) - 1];
        exercise->code = solution.slides[0].code;
        exercise->mistakes = solution.slides[0].mistakes;
        exercise->camera.yaw += exercise->camera.distance;
        assert_true(deck_write(&lecture, "solved.json", &problem));
        exercise->exercise = false;
        exercise->target.kind = TARGET_NONE;
        assert_true(deck_write(&lecture, "unticked.json", &problem));

        assert_contains(shell_expect(0, NO_GL COMPARE "solved.json --against '%s'", filename.bytes), "1 of 1");
        assert_contains(shell_expect(1, NO_GL COMPARE "%s --against '%s'", name.text, filename.bytes), "0 of 1");
        shell_expect(0, NO_GL COMPARE "solved.json unticked.json '%s' --against %s", filename.bytes, name.text);
        shell_expect(1, NO_GL COMPARE "%s --against %s", name.text, name.text);
        deck_free(&lecture);
        deck_free(&solution);
        text_free(&filename);
    }
}

TEST(glsl_earns_credit_for_each_case_that_it_gets_right)
{
    shell_expect(0, "southpaw shaders starter --starter fog && mkdir -p glsl/ada && cp -r starter glsl/bob && "
                    "southpaw shaders whole && sed 's/$/\\r/' whole/fog.glsl >glsl/ada/Fog.GLSL && "
                    "echo 'not glsl' >glsl/cy_fog.glsl");
    shell_expect(1, COMPARE "fog --shaders starter --path cpu --against fog");
    shell_expect(0, "sed -i '/Exercise: return the factor/{n;s|.*|return clamp((fog.end - d) / (fog.end - fog.start), "
                    "0.0, 1.0);|}; /Exercise: return the distance/{n;s|.*|return abs(P.z);|}' glsl/bob/fog.glsl");
    assert_contains(shell_expect(1, COMPARE "fog --shaders glsl/bob"), "7 of 9");
    assert_string_equal(shell_expect(0, COMPARE "glsl --against fog --csv glsl.csv >/dev/null; cut -d, -f1-3 glsl.csv"),
                        "submission,exercise,score\nglsl/ada/Fog.GLSL,1,1\nglsl/bob/fog.glsl,1,0.22\n"
                        "glsl/cy_fog.glsl,1,0\n");
    shell_refuses("shader-does-not-compile", COMPARE "glsl/cy_fog.glsl --against fog");
    shell_expect(1, COMPARE "whole/lighting.glsl --against fog");
    shell_expect(1, COMPARE "whole/fog.glsl --against world");
    shell_expect(1, COMPARE "whole/fog.glsl --against lighting-and-fog"); /* whose exercise is about its numbers */
    shell_expect(2, NO_GL COMPARE "glsl --against fog");                  /* nobody gets 0 for the marker's machine */
}

static void write_with_shaders(const char *filename, Slide slide, const GlShaders *shaders)
{
    Deck deck = {0};
    slide.shaders = shader_edits_of(shaders);
    assert_true(deck_insert(&deck, 0, &slide, &(Problem){0}) && deck_write(&deck, filename, &(Problem){0}));
    deck_free(&deck);
}

TEST(a_deck_or_a_link_against_fog_is_judged_by_its_own_glsl)
{
    GlShaders shaders = {0};
    gl_shaders_starter(&shaders, EXERCISE_FOG);
    write_with_shaders("set.json", slide_with("fog", ""), &shaders);
    gl_shaders_built_in(&shaders);
    text_append(&shaders.files[SHADER_FOG], "// mine\n");
    write_with_shaders("done.json", slide_with("fog", "mode=exp2"), &shaders);
    gl_shaders_free(&shaders);
    write_deck("blank.json", "{\"lesson\": \"fog\"}");

    const char *const references[] = {"fog", "set.json"};
    for (size_t i = 0; i < COUNT_OF(references); i++) {
        assert_contains(shell_expect(1, COMPARE "blank.json --against %s", references[i]), "nothing was written");
        shell_expect(0, COMPARE "\"$(southpaw link done.json)\" --against %s", references[i]);
    }
    assert_contains(shell_expect(1, COMPARE "set.json --against fog"), "9 of 9");
    shell_expect(1, COMPARE "'#lighting' --against lighting");
    shell_expect(0, COMPARE "fog --against fog");
    shell_expect(0, COMPARE "blank.json --against '#fog'");
}

TEST(a_folder_with_a_lessons_name_is_not_passed_over)
{
    shell_expect(0, "mkdir port");
    write_deck("port/ada.json", WRONG);
    shell_refuses("name-of-two-things", COMPARE "port --against world");
    shell_expect(0, COMPARE "./port --against world");
    shell_expect(0, "rm -r port");
}

TEST(an_untouched_slide_of_a_lecture_keeps_its_place_among_links)
{
    write_deck("two.json", WRONG "," RIGHT);
    shell_expect(0, "(echo 'see #transforms/1.'; southpaw link world --set x=-2) >two.txt");
    assert_contains(shell_expect(1, COMPARE "two.txt --against two.json"), "exercise 2: right");
}

#define ASKED(x)  "{\"lesson\": \"world\", \"exercise\": true, \"target\": {\"values\": {\"x\": " #x "}}}"
#define GIVEN(x)  "{\"lesson\": \"world\", \"exercise\": true, \"values\": {\"x\": " #x "}}"
#define LINK_TO_1 "https://example.org/southpaw.html#world/eyJ2YWx1ZXMiOnsieCI6MX19"
#define LINK_TO_3 "https://example.org/southpaw.html#world/eyJ2YWx1ZXMiOnsieCI6M319"

TEST(a_class_folder_is_marked_as_it_comes)
{
    shell_expect(0,
                 "mkdir -p class/__MACOSX class/dan class/eve/.git && ln -s .. class/dan/back && mkfifo class/pipe && "
                 "touch class/.DS_Store class/Thumbs.db class/__MACOSX/ada.json class/ada.json~");
    write_deck("class/week.json", WRONG "," ASKED(1) "," WRONG "," ASKED(3));
    write_deck("class/ada.json", WRONG "," GIVEN(1) "," RIGHT "," GIVEN(3) "," WRONG);
    write_deck("class/bob.JSON", GIVEN(3) "," GIVEN(3) "," GIVEN(1));
    shell_write("class/cy.json", "{\"version\": 1, \"slides\": [");
    shell_write("class/dan/links.txt", "\xEF\xBB\xBFProblem #1:\r\n<" LINK_TO_1 ">.\r\n\r\n" LINK_TO_3 "\r\n");
    shell_write("class/fay.html", "<a href=\"" LINK_TO_1 "\">" LINK_TO_1 "</a>");
    shell_write("class/gus.pdf", "%PDF-1.7");
    for (int run = 0; run < 2; run++) {
        assert_contains(shell_expect(1, COMPARE "class/ --against class/week.json --csv class/marks.csv"), "2 of 7");
        assert_string_equal(shell_expect(0, "tail -n +2 class/marks.csv | cut -d, -f1-3 | tr '\\n' ' '"),
                            "class/ada.json,1,1 class/ada.json,2,1 class/bob.JSON,1,0 class/bob.JSON,2,1 "
                            "class/cy.json,1,0 class/cy.json,2,0 class/dan/links.txt,1,1 class/dan/links.txt,2,1 "
                            "class/eve,1,0 class/eve,2,0 class/fay.html,1,1 class/fay.html,2,0 "
                            "class/gus.pdf,1,0 class/gus.pdf,2,0 ");
    }
    shell_expect(0, COMPARE "class/ada.json class/marks.csv --against class/week.json --csv class/marks.csv");
    shell_refuses("nothing-to-mark", COMPARE "class/eve --against world");
    shell_refuses("file-of-unknown-kind", COMPARE "class/gus.pdf --against world");
    shell_refuses("file-unreadable", COMPARE "class --against gone.json");
    shell_refuses("option-needs-against", COMPARE "world orbit");
}

TEST(the_table_keeps_names_as_text_and_replaces_only_a_table)
{
    const char *const names[] = {"=1+1.json", "-a.json", "+b,\"c\".json", "@d;e.json", "Zoë\n\xFF.json"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        write_deck(names[i], WRONG);
    shell_expect(0, COMPARE "--against world --csv names.csv -- =* -a* +b* @d* Zo*");
    assert_string_equal(shell_expect(0, "cat names.csv"),
                        "\xEF\xBB\xBFsubmission,exercise,score,reason\r\n'=1+1.json,1,1,\r\n'-a.json,1,1,\r\n"
                        "\"'+b,\"\"c\"\".json\",1,1,\r\n\"'@d;e.json\",1,1,\r\nZoë??.json,1,1,\r\n");

    shell_write("register.csv", "name,mark\n");
    shell_refuses("output-of-another-kind", COMPARE "world --against world --csv register.csv");
    shell_refuses("output-of-another-kind", COMPARE "=1+1.json --against world --csv =1+1.json");
    shell_refuses("file-unwritable", COMPARE "world --against world --csv nowhere/marks.csv");
    shell_refuses("file-unreadable", COMPARE "gone.json --against world --csv names.csv");
    shell_expect(0, "grep -q Zo names.csv && grep -q name, register.csv && grep -q world ./=1+1.json");
}

TEST(a_deck_borrows_the_model_that_it_left_behind)
{
    shell_write("wedge.obj", "v 0 0 0\nv 900 0 0\nv 0 500 0\nv 0 0 300\nf 1 2 3\nf 1 3 4\n");
    shell_write("resaved.obj", "v 0 0 300\nv 0 500 0\nv 900 0 0\nv 0 0 0\nf 2 1 4\nf 3 2 4\n");
    write_deck("turned.json", "{\"model\": \"wedge.obj\", \"values\": {\"angle\": 30}}");
    shell_expect(0, "mkdir sent && cp turned.json sent");
    shell_expect(0, COMPARE "sent/turned.json --against turned.json");
    shell_expect(1, COMPARE "sent/turned.json --set angle=31 --against turned.json");
    shell_expect(1, COMPARE "model --set angle=30 --against turned.json");
    shell_expect(0, COMPARE "resaved.obj --against wedge.obj");
}

/* A highlight in the middle of a face leaves its corners' colours the same. */
TEST(where_a_draw_is_lit_and_whose_highlight_it_has_are_marked)
{
    shell_write("phong.lua", "shading 'pixel'\nmaterial{specular = WHITE, power = 900, highlight = 'phong'}\ncube()\n");
    shell_expect(0, "sed s/pixel/vertex/ phong.lua >gouraud.lua && sed s/phong/blinn/ phong.lua >blinn.lua && "
                    "sed s/900/500/ phong.lua >wide.lua && southpaw compare phong.lua --against phong.lua");
    assert_contains(shell_expect(1, "southpaw compare gouraud.lua --against phong.lua"), "per pixel");
    assert_contains(shell_expect(1, "southpaw compare blinn.lua --against phong.lua"), "Blinn");
    assert_contains(shell_expect(1, "southpaw compare wide.lua --against phong.lua"), "500");
}

int test_command(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deck_or_a_png_is_marked_against_either),
        cmocka_unit_test(options_change_the_submission_but_time_is_shared),
        cmocka_unit_test(saving_a_slide_on_the_cpu_path_does_not_hide_its_mistake),
        cmocka_unit_test(two_decks_are_marked_slide_by_slide),
        cmocka_unit_test(pictures_are_judged_by_what_is_drawn_however_little_that_is),
        cmocka_unit_test(only_what_the_student_made_is_marked_and_that_needs_no_opengl),
        cmocka_unit_test(every_lecture_is_wrong_as_it_starts_and_right_once_solved),
        cmocka_unit_test(glsl_earns_credit_for_each_case_that_it_gets_right),
        cmocka_unit_test(a_deck_or_a_link_against_fog_is_judged_by_its_own_glsl),
        cmocka_unit_test(a_folder_with_a_lessons_name_is_not_passed_over),
        cmocka_unit_test(an_untouched_slide_of_a_lecture_keeps_its_place_among_links),
        cmocka_unit_test(a_class_folder_is_marked_as_it_comes),
        cmocka_unit_test(the_table_keeps_names_as_text_and_replaces_only_a_table),
        cmocka_unit_test(a_deck_borrows_the_model_that_it_left_behind),
        cmocka_unit_test(where_a_draw_is_lit_and_whose_highlight_it_has_are_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
