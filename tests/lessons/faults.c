/* The slips that a lesson's author can make. Each stops the program with a sentence, in a release build too. */
#include "base/file.h"
#include "base/memory.h"
#include "classroom/player.h"
#include "classroom/quiz.h"
#include "lessons/props/scenery.h"
#include "listing/statements.h"
#include "support/test.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Runs `slip` in a child process, which must abort with a line that has both facts. */
static void expect_fault(void (*slip)(void), const char *culprit, const char *fact)
{
    int ends[2], status;
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        dup2(ends[1], STDERR_FILENO);
        slip();
        _exit(0);
    }
    close(ends[1]);
    FILE *errors = fdopen(ends[0], "r");
    Text said = {0};
    assert_true(file_read_stream(errors, "the pipe", MEGABYTE, "messages", &said, &(Problem){0}));
    fclose(errors);
    assert_int_equal(waitpid(child, &status, 0), child);
    if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGABRT || !strstr(said.bytes, culprit) ||
        !strstr(said.bytes, fact))
        fail_msg("expected an abort that names %s and %s, not status %d with: %s", culprit, fact, status, said.bytes);
    text_free(&said);
}

static const ParameterChoice moods[] = {{"calm", NULL}};
static const Parameter parameters[LESSON_MAX_PARAMETERS + 1] = {
    {.name = "size", .initial = 2, .max = 4}, {.name = "mood", .kind = PARAMETER_CHOICE, .choices = moods}};
static const char *const rows[] = {"spin", "move"};

/* ---- Drawing ---- */

static void (*add_one)(Studio *studio);
static int repeats;
static Sketch *sketch;

static void draw_draft(Studio *studio)
{
    sketch = studio_sketch(studio, WHITE);
    for (int i = 0; i < repeats; i++)
        add_one(studio);
}

static const Lesson draft = {
    .name = "draft", .parameters = parameters, .parameter_count = 2, .rows = rows, .row_count = 2, .draw = draw_draft};

static void record_draft(void)
{
    const Slide slide = slide_for_lesson(&draft);
    Player *player = player_create();
    assert_non_null(player_record(player, &slide, (PlayerView){.width = 8, .height = 8}, &(Problem){0}));
    player_destroy(player);
}

static void add_label(Studio *studio)
{
    note_caption(studio, 0, 0, WHITE, "label");
}

static void add_readout(Studio *studio)
{
    note_readout(studio, "name", "text");
}

static void add_line(Studio *studio)
{
    note_line(studio, xyz(0, 0, 0), xyz(1, 0, 0), WHITE);
}

static void add_plot(Studio *studio)
{
    note_plot(studio, "title", (PlotAxis){0}, (PlotAxis){0});
}

static float level(const float *values, int variant, float x)
{
    return values[variant] + x;
}

static void add_curve(Studio *studio)
{
    note_curve(studio, studio->output->plots, "curve", false, level, 0);
}

static void add_mistake(Studio *studio)
{
    note_mistake(studio, "remap-twice");
}

static void add_shown(Studio *studio)
{
    studio_show(studio, &"abcdefghijklmnop"[studio->output->shown_count]);
}

static void add_vertex(Studio *studio)
{
    (void)studio;
    sketch_vertex(sketch, xyz(0, 0, 0), xyz(0, 1, 0));
}

TEST(each_list_holds_its_limit_and_one_more_is_named)
{
#define LIMIT(name) name, #name
    static const struct {
        void (*add)(Studio *studio);
        int limit;
        const char *name;
    } lists[] = {{add_label, LIMIT(LESSON_MAX_LABELS)}, {add_readout, LIMIT(LESSON_MAX_READOUTS)},
                 {add_line, LIMIT(LESSON_MAX_LINES)},   {add_plot, LIMIT(LESSON_MAX_PLOTS)},
                 {add_curve, LIMIT(PLOT_MAX_CURVES)},   {add_mistake, LIMIT(LESSON_MAX_MISTAKES)},
                 {add_shown, LIMIT(LESSON_MAX_SHOWN)},  {add_vertex, LIMIT(SKETCH_MAX_VERTICES)}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        add_one = lists[i].add;
        repeats = lists[i].limit;
        record_draft();
        repeats++;
        expect_fault(record_draft, "draft", lists[i].name);
    }
}

static void misspell_a_mistake(Studio *studio)
{
    note_mistake(studio, "remap-twise");
}

static void draw_an_unknown_letter(Studio *studio)
{
    draw_letter(studio, "Xé", xyz(0, 0, 0), 1, WHITE);
}

static void paint_too_wide(const Painting *painting)
{
    paint_rectangle(painting, 0, 0, 5, 4, WHITE);
}

static void paint_past_the_edge(Studio *studio)
{
    studio_texture(studio, paint_too_wide, 4, 4);
}

static void open_with_too_many_parameters(void)
{
    slide_for_lesson(&(Lesson){.name = "draft", .parameters = parameters, .parameter_count = COUNT_OF(parameters)});
}

TEST(what_does_not_exist_is_named)
{
    repeats = 1;
    add_one = misspell_a_mistake;
    expect_fault(record_draft, "draft", "remap-twise");
    add_one = draw_an_unknown_letter;
    expect_fault(record_draft, "draft", "\"é\"");
    add_one = paint_past_the_edge;
    expect_fault(record_draft, "draft", "4,0");
    expect_fault(open_with_too_many_parameters, "draft", "LESSON_MAX_PARAMETERS");
}

/* ---- Code on show ---- */

static ShownFunction function;
static const char *body;

static void read_body(void)
{
    Text source = {0};
    text_printf(&source, "\nstatic void shown(void)\n{\n%s}\n", body);
    const LessonInput input = lesson_initial_input(&draft, 8, 8);
    shown_function_read(&function, source.bytes, "shown", &draft, &input, LISTING_C);
    text_free(&source);
}

TEST(a_comment_of_either_kind_swallows_no_code)
{
    body = "    // Isn't values[SIZE] code?\n"
           "    first(values[SIZE]); // after\r\n"
           "    second(1, // within\n"
           "           2);\n"
           "    /* over\n"
           "     * two lines */\n"
           "    puts(\"// \\\" values[SIZE]\" /* and */, '\"');\n";
    static const char *const expected[] = {
        "// Isn't values[SIZE] code?", "first(2.0f); // after",
        "second(1, // within",         "2);",
        "/* over two lines */",        "puts(\"// \\\" values[SIZE]\" /* and */, '\"');"};
    read_body();
    assert_int_equal(function.count, COUNT_OF(expected));
    for (int i = 0; i < function.count; i++)
        assert_string_equal(function.body[i].text, expected[i]);
    assert_int_equal(function.body[0].kinds[0], SPAN_COMMENT);
    assert_int_equal(function.body[5].kinds[7], SPAN_PLAIN);
}

static void find_the_source(void)
{
    lesson_source(&draft);
}

static void show_what_is_not_there(void)
{
    const LessonInput input = lesson_initial_input(&draft, 8, 8);
    shown_function_read(&function, "", "absent", &draft, &input, LISTING_C);
}

TEST(code_that_cannot_be_shown_truly_is_named)
{
    Text long_function = {0}, long_statement = {0};
    for (int i = 0; i <= FUNCTION_MAX_STATEMENTS; i++)
        text_append(&long_function, "    call();\n");
    text_printf(&long_statement, "    call(%0*d);\n", STATEMENT_MAX_LENGTH, 0);
    const char *const cases[][2] = {
        {"    call(values[WIDTH]);\n", "\"width\""},
        {"    call(values[SIZE + 1]);\n", "[SIZE + 1]"},
        {"    call(values[MOOD]);\n", "\"calm\""},
        {"    call((BOOL)values[SIZE] ? a + 1 : b);\n", "one name or number"},
        {"    MULTIPLY(m, rows, R, T);\n", "\"R\""},
        {"    call(&R, 1);\n    MULTIPLY(m, rows, R);\n", "2 rows"},
        {"    call(&R, 1);\n    // then\n    call(&T, 1);\n    MULTIPLY(m, rows, R, T);\n", "between"},
        {long_function.bytes, "FUNCTION_MAX_STATEMENTS"},
        {long_statement.bytes, "319"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        body = cases[i][0];
        expect_fault(read_body, "draft", cases[i][1]);
    }
    expect_fault(find_the_source, "draft", "draft.c");
    expect_fault(show_what_is_not_there, "draft", "absent");
    text_free(&long_function);
    text_free(&long_statement);
}

/* ---- The quiz ---- */

static QuizScene scenes[2];

static void check_scenes(void)
{
    quiz_check_scenes(scenes, COUNT_OF(scenes));
}

TEST(a_mistake_needs_a_quiz_scene_with_enough_wrong_answers)
{
    const MistakeSet all = MISTAKE_BIT(MISTAKE_COUNT) - 1, one = MISTAKE_BIT(MISTAKE_REMAP_TWICE);
    scenes[0] = (QuizScene){"orbit", .shows = all & ~one};
    expect_fault(check_scenes, "remap-twice", "no quiz scene");
    scenes[1] = (QuizScene){"fog", .shows = one};
    expect_fault(check_scenes, "remap-twice", "fog");
    scenes[1] = (QuizScene){"frog", .shows = one, .decoys = all};
    expect_fault(check_scenes, "quiz", "frog");
    scenes[1].lesson = "fog";
    check_scenes();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_list_holds_its_limit_and_one_more_is_named),
        cmocka_unit_test(what_does_not_exist_is_named),
        cmocka_unit_test(a_comment_of_either_kind_swallows_no_code),
        cmocka_unit_test(code_that_cannot_be_shown_truly_is_named),
        cmocka_unit_test(a_mistake_needs_a_quiz_scene_with_enough_wrong_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
