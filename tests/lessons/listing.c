/* The code on show. This also writes out every lesson's copy, which two further tests compile. */
#include "rig.h"

#include "base/file.h"
#include "base/memory.h"
#include "listing/listing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Listing listing;

static const char *copy_of(const Slide *slide, ListingLanguage language)
{
    static char text[LISTING_MAX_COPY];
    const Take *take = rig_record(slide);
    assert_in_range(listing_copy(text, sizeof text, slide->lesson, &take->input, &take->output, language), 1,
                    sizeof text - 1);
    return text;
}

static void make_listing(const Slide *slide, int columns)
{
    const Take *take = rig_record(slide);
    listing_make(&listing, slide->lesson, &take->input, &take->output, columns);
}

TEST(a_copy_has_the_present_values_and_order)
{
    Slide slide = rig_slide("orbit", "size=0.25 x=-3");
    slide.code.rows = (LessonRows){.order = {3, 1, 2, 0}, .off = {[1] = true}};
    assert_string_equal(copy_of(&slide, LISTING_C), "#include <d3dx9.h>\n#include <math.h>\n#include <string.h>\n\n"
                                                    "void make_world(D3DXMATRIX *world, float t)\n"
                                                    "{\n"
                                                    "    D3DXMATRIX S, Rz, T, Ry;\n"
                                                    "    D3DXMatrixRotationY(&Ry, -2.0f * t);\n"
                                                    "    // D3DXMatrixRotationZ(&Rz, -1.0f * t);\n"
                                                    "    D3DXMatrixTranslation(&T, -3.0f, 0.0f, 0.0f);\n"
                                                    "    D3DXMatrixScaling(&S, 0.25f, 0.25f, 0.25f);\n"
                                                    "    *world = Ry;\n"
                                                    "    D3DXMatrixMultiply(world, world, &T);\n"
                                                    "    D3DXMatrixMultiply(world, world, &S);\n"
                                                    "    (void)Rz;\n"
                                                    "}\n");
    assert_non_null(strstr(copy_of(&slide, LISTING_CPP), "    *world = Ry * T * S;\n"));
    memset(slide.code.rows.off, true, sizeof slide.code.rows.off);
    assert_non_null(strstr(copy_of(&slide, LISTING_CPP), "    D3DXMatrixIdentity(world);\n"));
}

static void check_reading(const Slide *slide, const char *description)
{
    static const char *const oddities[] = {"(TRUE", "(FALSE", "TRUE ?",  "FALSE ?",           "+= 0;", "&m[", "* 1.0f",
                                           "* *",   "*= *",   "return ", "D3DXMatrixMultiply"};
    for (size_t i = 0; i < COUNT_OF(oddities); i++)
        if (strstr(copy_of(slide, LISTING_CPP), oddities[i]))
            fail_msg("%s prints \"%s\"", description, oddities[i]);
}

TEST(the_code_reads_as_a_textbook_would_print_it)
{
    rig_each_variation(check_reading);
    const Slide right = rig_slide("pivot", ""), wrong = rig_slide("pivot", "reuse=on");
    assert_non_null(strstr(copy_of(&right, LISTING_C), "v->y = y * cosf(a) + x * sinf(a);"));
    assert_non_null(strstr(copy_of(&wrong, LISTING_C), "v->y = y * cosf(a) + v->x * sinf(a);"));
    assert_non_null(strstr(copy_of(&right, LISTING_CPP), "*step = there * turn;\n    *step *= back;"));
}

TEST(angles_choices_toggles_and_methods_are_spelled_as_code)
{
    const Slide projection = rig_slide("projection", "fov=62"), fog = rig_slide("fog", "mode=exp2 range=on");
    assert_non_null(strstr(copy_of(&projection, LISTING_C), "D3DXToRadian(62);"));
    assert_non_null(strstr(copy_of(&fog, LISTING_CPP), "device->SetRenderState(D3DRS_FOGVERTEXMODE, D3DFOG_EXP2);"));
    assert_non_null(
        strstr(copy_of(&fog, LISTING_C), "IDirect3DDevice9_SetRenderState(device, D3DRS_RANGEFOGENABLE, TRUE);"));
}

TEST(only_the_branch_that_ran_is_shown)
{
    const Slide slide = rig_slide("projection", "kind=orthographic");
    assert_non_null(strstr(copy_of(&slide, LISTING_C), "D3DXMatrixOrthoLH"));
    assert_null(strstr(copy_of(&slide, LISTING_C), "Perspective"));
}

TEST(a_number_on_show_is_exactly_the_float_that_ran)
{
    static const float values[] = {1 / 3.0f, 1e-20f, -5.9999995f, 0.1f, -1.17549435e-38f};
    Slide slide = rig_slide("orbit", "");
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        slide.code.values[lesson_find_parameter(slide.lesson, "x")] = values[i];
        const char *const opening = "Translation(&T, ";
        assert_true(strtof(strstr(copy_of(&slide, LISTING_C), opening) + strlen(opening), NULL) == values[i]);
    }
}

TEST(a_copy_that_does_not_fit_is_cut_and_reports_its_length)
{
    const Slide slide = rig_slide("orbit", "");
    const size_t length = strlen(copy_of(&slide, LISTING_C));
    const Take *take = rig_record(&slide);
    char text[9];
    assert_int_equal(listing_copy(text, sizeof text, slide.lesson, &take->input, &take->output, LISTING_C), length);
    assert_string_equal(text, "#include");
}

static void join_without_spaces(Text *text)
{
    for (const ListingLine *line = listing.lines; line < listing.lines + listing.line_count; line++)
        for (const char *at = line->text; *at; at++)
            text_append_bytes(text, at, *at != ' ');
}

static void check_wrapping(const Slide *slide, const char *description)
{
    if (slide->code.scene) /* its text is shown as it stands */
        return;
    Text wide = {0}, narrow = {0};
    make_listing(slide, LISTING_MAX_COLUMNS);
    join_without_spaces(&wide);
    for (int columns = LISTING_MIN_COLUMNS; columns < 60; columns += 6) {
        make_listing(slide, columns);
        for (const ListingLine *line = listing.lines; line < listing.lines + listing.line_count; line++) {
            int covered = 0;
            for (const ListingSpan *span = line->spans; span < line->spans + line->span_count; span++) {
                assert_int_equal(span->start, covered);
                covered += span->length;
            }
            assert_int_equal(covered, strlen(line->text));
            assert_in_range(covered, 0, columns - (line->row >= 0 ? 4 : 0));
            for (int i = 0; i < covered; i++)
                assert_in_range(line->text[i], ' ', '~');
        }
        text_clear(&narrow);
        join_without_spaces(&narrow);
        if (wide.length == 0 || strcmp(text_string(&wide), text_string(&narrow)) != 0)
            fail_msg("%s loses code at %d columns", description, columns);
    }
    text_free(&wide);
    text_free(&narrow);
}

TEST(wrapping_keeps_all_of_the_code_within_the_columns)
{
    rig_each_variation(check_wrapping);
}

static bool listed[64][LESSON_MAX_PARAMETERS];

static void mark_listed_parameters(const Slide *slide, const char *description)
{
    (void)description;
    int lesson = 0;
    while (lesson_at(lesson) != slide->lesson)
        lesson++;
    make_listing(slide, 42);
    for (const ListingLine *line = listing.lines; line < listing.lines + listing.line_count; line++)
        for (const ListingSpan *span = line->spans; span < line->spans + line->span_count; span++)
            if (span->kind == SPAN_VALUE)
                listed[lesson][span->parameter] = true;
    const LessonOutput *output = &rig_record(slide)->output;
    for (int i = 0; slide->code.scene && i < 2 * output->handle_count; i++) /* a scene's are dragged in its picture */
        listed[lesson][output->handles[i / 2].parameters[i % 2]] = true;
}

TEST(every_parameter_can_be_reached_and_starts_on_a_value_that_a_drag_can_return_to)
{
    assert_true(lesson_count() <= (int)COUNT_OF(listed));
    rig_each_variation(mark_listed_parameters);
    for (int i = 0; i < lesson_count(); i++) {
        const Lesson *lesson = lesson_at(i);
        assert_in_range(lesson->parameter_count, 1, LESSON_MAX_PARAMETERS);
        for (int index = 0; index < lesson->parameter_count; index++) {
            const Parameter *parameter = &lesson->parameters[index];
            if (!parameter->control && !listed[i][index])
                fail_msg("%s: %s has no control and is not in the code", lesson->name, parameter->name);
            if (parameter_round(parameter, parameter->initial) != parameter->initial)
                fail_msg("%s: %s starts between two steps", lesson->name, parameter->name);
        }
    }
}

static Text copies[2];

/* Copies of one lesson define the same functions, so each copy's are renamed. */
static void add_copies(const Slide *slide, const char *description)
{
    if (slide->code.scene)
        return;
    for (int language = LISTING_CPP; language <= LISTING_C; language++) {
        Text *text = &copies[language];
        const LessonOutput output = rig_record(slide)->output;
        text_printf(text, "\n/* %s */\n", description);
        for (int i = 0; i < output.shown_count; i++)
            text_printf(text, "#define %s function_%zu\n", output.shown[i], text->length);
        text_append(text, copy_of(slide, (ListingLanguage)language));
        for (int i = 0; i < output.shown_count; i++)
            text_printf(text, "#undef %s\n", output.shown[i]);
    }
}

TEST(every_copy_is_written_for_the_compilers)
{
    rig_each_variation(add_copies);
    for (int language = LISTING_CPP; language <= LISTING_C; language++) {
        Problem problem;
        assert_true(file_write(language == LISTING_C ? "copied.c" : "copied.cpp", copies[language].bytes,
                               copies[language].length, &problem));
        text_free(&copies[language]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_has_the_present_values_and_order),
        cmocka_unit_test(the_code_reads_as_a_textbook_would_print_it),
        cmocka_unit_test(angles_choices_toggles_and_methods_are_spelled_as_code),
        cmocka_unit_test(only_the_branch_that_ran_is_shown),
        cmocka_unit_test(a_number_on_show_is_exactly_the_float_that_ran),
        cmocka_unit_test(a_copy_that_does_not_fit_is_cut_and_reports_its_length),
        cmocka_unit_test(wrapping_keeps_all_of_the_code_within_the_columns),
        cmocka_unit_test(every_parameter_can_be_reached_and_starts_on_a_value_that_a_drag_can_return_to),
        cmocka_unit_test(every_copy_is_written_for_the_compilers),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
