/* The toolkit, with no display: its painter, its text and its colours. */
#include <string.h>
#include <wchar.h>

#include "base/image.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/unicode.h"
#include "platform/gl_context.h"
#include "support/shell.h"
#include "ui/context.h"
#include "ui/line_end.h"
#include "ui/matrix.h"
#include "ui/widgets.h"

enum { WIDTH = 333, HEIGHT = 217, SHAPE_COUNT = 40 };

static int open_ui(void **state)
{
    Problem problem;
    return shell_enter(state) == 0 && gl_context_acquire(&problem) && ui_create(NULL, &problem) ? 0 : -1;
}

static int close_ui(void **state)
{
    ui_destroy();
    gl_context_release();
    return shell_leave(state);
}

static void begin(int width)
{
    ui_begin_frame(&(UiFrame){.width = width, .height = HEIGHT, .scale = 1});
    ui_begin_panel("test", ui_window_rect(), UI_PANEL_BARE);
}

static bool end(void)
{
    ui_end_panel();
    return ui_end_frame();
}

static void draw_shape(uint64_t seed)
{
    Random random = {seed};
    const UiPoint at = {random_between(&random, -20, WIDTH), random_between(&random, -20, HEIGHT)};
    const float size = random_between(&random, 1, 150);
    const UiColor color = random_next(&random) | (seed % 2 ? 0xFF000000 : 0);
    switch (random_below(&random, 4)) {
    case 0:
        ui_fill_rect(ui_rect(floorf(at.x), floorf(at.y), floorf(size), floorf(size)), color, 4);
        break;
    case 1:
        ui_draw_line(at, ui_point(at.x + size, at.y - size / 3), color, 2);
        break;
    case 2:
        ui_fill_circle(at, size / 4, color);
        break;
    default:
        ui_draw_text(at, ui_point(0, 0), UI_FONT_BODY, color, "Southpaw −1.25");
    }
}

static bool draw_shapes(const uint64_t *seeds, int width)
{
    begin(width);
    for (int i = 0; i < SHAPE_COUNT; i++)
        draw_shape(seeds[i]);
    return end();
}

TEST(redrawing_only_what_changed_gives_the_picture_of_redrawing_everything)
{
    Random random = {7};
    uint64_t seeds[SHAPE_COUNT];
    for (int i = 0; i < SHAPE_COUNT; i++)
        seeds[i] = random_next(&random);
    Image patched = image_create(WIDTH, HEIGHT), whole = image_create(WIDTH, HEIGHT);
    draw_shapes(seeds, WIDTH);
    for (int trial = 0; trial < 20; trial++) {
        for (int change = 0; change <= trial % 5; change++) {
            seeds[random_below(&random, SHAPE_COUNT)] = random_next(&random);
            draw_shapes(seeds, WIDTH);
        }
        assert_false(draw_shapes(seeds, WIDTH));
        ui_read_pixels(patched.pixels);
        draw_shapes(seeds, WIDTH + 1); /* a new size keeps nothing */
        assert_true(draw_shapes(seeds, WIDTH));
        ui_read_pixels(whole.pixels);
        assert_memory_equal(patched.pixels, whole.pixels, image_pixel_count(&whole) * sizeof(Argb));
    }
    image_destroy(&patched);
    image_destroy(&whole);
}

static bool draw_button(const char *label)
{
    begin(WIDTH);
    ui_button_at("button", ui_rect(0, 0, 300, 30), label, UI_BUTTON_PLAIN);
    return end();
}

TEST(text_has_no_markup_and_gains_the_letters_that_it_needs)
{
    draw_button("a##b %s");
    assert_true(draw_button("a##c %s"));

    draw_button("Жук");
    assert_false(draw_button("Жук")); /* the first frame had them */
    assert_true(draw_button("кЖу"));
}

TEST(text_wraps_at_spaces_and_newlines_and_never_stalls)
{
    begin(WIDTH);
    const float line = ui_line_height(UI_FONT_MONO), ten = ui_text_width(UI_FONT_MONO, "0123456789");
    assert_near(ui_wrapped_height(UI_FONT_MONO, "01234 6789", ten), line, 0);
    assert_near(ui_wrapped_height(UI_FONT_MONO, "01234 67890", ten), 2 * line, 0);
    assert_near(ui_wrapped_height(UI_FONT_MONO, "0123456789012345678901", ten), 3 * line, 0);
    assert_near(ui_wrapped_height(UI_FONT_MONO, "a\n\nb\n", ten), 3 * line, 0);
    assert_near(ui_wrapped_height(UI_FONT_MONO, "aé−", 0), 3 * line, 0);
    assert_true(ui_wrapped_height(UI_FONT_MONO, "\xFF\xE2\x88", 0) > 0);
    end();
}

TEST(lines_end_between_ideographs_and_thai_syllables_and_keep_their_punctuation)
{
    static const struct {
        const char *text, *fits, *line;
    } cases[] = {
        {"GL 的矩阵按列存储", "GL 的矩阵", "GL 的矩阵"}, /* and not at the space */
        {"先旋转，再平移。", "先旋转", "先旋"},          /* a comma starts no line, */
        {"行列を「転置」する", "行列を「", "行列を"},    /* an opening bracket ends none, */
        {"頂点シェーダー", "頂点シェ", "頂点"}, /* and small kana and the long vowel stay with their syllable */
        {"用OpenGL绘制", "用Open", "用"},
        {"행렬을 전치합니다", "행렬을 전치", "행렬을"},
        {"หมุนแล้วเลื่อน", "หมุนแล้วเลื่", "หมุนแล้ว"},
        {"ที่นี่", "ที่", "ที่"}, /* marks stay on their consonant */
    };
    begin(WIDTH);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *text = cases[i].text;
        const char *end =
            ui_line_end(UI_FONT_BODY, text, text + strlen(text), ui_text_width(UI_FONT_BODY, cases[i].fits));
        if (end != text + strlen(cases[i].line))
            fail_msg("\"%s\" breaks before \"%s\"", text, end);
    }
    end();
}

/* White on black, in one frame, with an em of 55 pixels: DejaVu's ascent and descent add up to 1.164 of that. */
static void draw_large(const char *text, const char *filename)
{
    ui_begin_frame(&(UiFrame){.width = WIDTH, .height = HEIGHT, .scale = 4});
    ui_begin_panel("test", ui_window_rect(), UI_PANEL_BARE);
    ui_fill_rect(ui_window_rect(), 0xFF000000, 0);
    ui_draw_text(ui_point(20, 60), ui_point(0, 0), UI_FONT_BODY, 0xFFFFFFFF, text);
    end();
    Image picture = image_create(WIDTH, HEIGHT);
    ui_read_pixels(picture.pixels);
    assert_true(image_write_png(filename, &picture, &(Problem){0}));
    image_destroy(&picture);
}

/* The correlation of what was drawn with ImageMagick's text, in the font that fc-match names for the character. */
static double likeness(const char *text, unsigned character)
{
    return strtod(
        shell_expect(0,
                     "convert \\( ours.png -trim \\) \\( -size 333x217 xc:black -fill white -pointsize 55 "
                     "-font \"$(fc-match -f %%{file} sans-serif:charset=%x)\" -annotate +20+120 '%s' -trim \\) "
                     "+repage -colorspace gray -resize 48x16! -metric NCC -compare -format %%[distortion] info:",
                     character, text),
        NULL);
}

TEST(other_scripts_are_drawn_from_the_systems_fonts_in_their_first_frame)
{
    static const struct {
        const char *text, *same, *other;
        unsigned character;
    } cases[] = {
        {"矩阵旋转", "矩阵旋转", "转旋阵矩", 0x9635},
        {"かいてん", "かいてん", "んていか", 0x304B},
        {"회전행렬", "회전행렬", "렬행전회", 0xD68C},
        {"\u1112\u1162\u11BC\u1105\u1167\u11AF\u1112\u116C", "행렬회", "회렬행", 0xD68C}, /* letter by letter */
        {"การหมุน", "การหมุน", "นมุหราก", 0x0E01},
        {"a😀b", "a😀b", "a\uFFFDb", 0x1F600},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        draw_large(cases[i].text, "ours.png");
        const double same = likeness(cases[i].same, cases[i].character);
        const double other = likeness(cases[i].other, cases[i].character);
        if (!(same > 0.85 && same > other + 0.1))
            fail_msg("%s is like itself by %.2f, and like %s by %.2f", cases[i].same, same, cases[i].other, other);
    }
}

TEST(a_thai_tone_mark_stands_clear_of_the_vowel)
{
    const char *count_shapes = "convert ours.png -threshold 30% -define connected-components:verbose=true "
                               "-connected-components 8 null: | grep -cE '255|white'";
    draw_large("นี่", "ours.png");
    assert_string_equal(shell_expect(0, "%s", count_shapes), "3\n");
}

TEST(more_characters_than_the_atlas_holds_are_all_drawn_in_the_end)
{
    Text text = {0};
    for (wchar_t character = 0x4E00; character < 0x4E00 + 2500; character++)
        text_append_wide(&text, &character, 1);
    draw_button("a");
    draw_button("龍");
    Image alone = image_create(WIDTH, HEIGHT), after = image_create(WIDTH, HEIGHT);
    ui_read_pixels(alone.pixels);
    draw_large("a", "ours.png"); /* another size empties it */
    for (int frame = 0; frame < 2; frame++) {
        begin(WIDTH);
        ui_text_width(UI_FONT_BODY, text.bytes);
        ui_button_at("button", ui_rect(0, 0, 300, 30), "龍", UI_BUTTON_PLAIN);
        end();
    }
    ui_read_pixels(after.pixels);
    assert_memory_equal(alone.pixels, after.pixels, image_pixel_count(&after) * sizeof(Argb));
    image_destroy(&alone);
    image_destroy(&after);
    text_free(&text);
}

/* ---- Typing ---- */

static char note[400];
static double seconds;

static void draw_note(bool take_focus)
{
    ui_begin_frame(&(UiFrame){.width = WIDTH, .height = HEIGHT, .scale = 1, .seconds = seconds += 0.5}); /* slowly */
    ui_begin_panel("test", ui_window_rect(), UI_PANEL_BARE);
    ui_edit_text("note", note, sizeof note, (UiField){.width = 110, .height = 200, .take_focus = take_focus});
    end();
}

static void send(Event event)
{
    while (!ui_is_ready_for(&event))
        draw_note(false);
    ui_feed(&event);
}

static void strike(Key key, unsigned modifiers)
{
    send((Event){.kind = EVENT_KEY_DOWN, .key = key, .modifiers = modifiers});
    send((Event){.kind = EVENT_KEY_UP, .key = key});
    draw_note(false);
}

static void start_note(const char *text)
{
    ui_leave_field();
    strcpy(note, text);
    for (int frame = 0; frame < 4; frame++)
        draw_note(frame == 1);
    strike(KEY_END, MODIFIER_CONTROL);
}

TEST(a_tap_counts_once_however_slow_the_frames_and_a_held_key_repeats)
{
    start_note("abcdefgh");
    send((Event){.kind = EVENT_KEY_DOWN, .key = KEY_ENTER});
    strike(KEY_LEFT, 0); /* before Enter has come up, as a quick typist's next key is */
    send((Event){.kind = EVENT_KEY_UP, .key = KEY_ENTER});
    strike(KEY_BACKSPACE, 0);
    assert_string_equal(note, "abcdefg\n");

    for (int i = 0; i < 4; i++)
        send((Event){.kind = EVENT_KEY_DOWN, .key = KEY_BACKSPACE, .repeat = i > 0});
    send((Event){.kind = EVENT_KEY_UP, .key = KEY_BACKSPACE});
    draw_note(false);
    assert_string_equal(note, "abc\n");
}

/* Against a plain array with a caret, which knows nothing of lines. */
TEST(a_note_is_edited_as_if_it_did_not_wrap)
{
    static const wchar_t alphabet[] = L"矩阵，。ab  \n😀é";
    Random random = {3};
    wchar_t plain[100] = {0};
    size_t length = 0, caret = 0;
    start_note("");
    for (int step = 0; step < 400; step++) {
        const uint32_t choice = random_below(&random, length < 60 ? 8 : 4);
        const wchar_t typed = alphabet[random_below(&random, COUNT_OF(alphabet) - 1)];
        if (choice >= 3) {
            if (typed == '\n')
                strike(KEY_ENTER, 0);
            else
                send((Event){.kind = EVENT_CHARACTER, .character = (uint32_t)typed});
            wmemmove(plain + caret + 1, plain + caret, length++ - caret);
            plain[caret++] = typed;
        } else if (choice == 0 && step % 8 == 0) {
            caret = caret == length ? 0 : length;
            strike(caret ? KEY_END : KEY_HOME, MODIFIER_CONTROL);
        } else if (choice == 1 ? caret > 0 : choice == 2 && caret < length) {
            strike(choice == 1 ? KEY_BACKSPACE : KEY_DELETE, 0);
            caret -= choice == 1;
            wmemmove(plain + caret, plain + caret + 1, --length - caret);
        }
        draw_note(false);
        Text expected = {0};
        text_append_wide(&expected, plain, length);
        assert_string_equal(note, text_string(&expected));
        text_free(&expected);
    }
}

TEST(a_note_without_spaces_wraps_as_it_is_typed)
{
    start_note("一二三四五六七八九十一二三四五");
    strike(KEY_HOME, 0);
    strike(KEY_LEFT, 0);                                       /* to the end of the line above, */
    strike(KEY_DELETE, 0);                                     /* where Delete takes the first of the next */
    assert_string_equal(note, "一二三四五六七八九十一二四五"); /* six fit a line, at 14 pixels in 88 */
}

TEST(numbers_give_up_decimals_before_they_overflow_their_cell)
{
    static const struct {
        double value;
        const char *text;
    } cases[] = {{0.8192, "0.819"},     {-2.4574, "−2.457"},  {-0.0, "0.000"},      {-1e-9, "0.000"},
                 {-123.456, "−123.46"}, {1234567, "1234567"}, {-1234567, "−1.2e6"}, {3.4e38, "3.4e38"},
                 {-3.4e38, "−3.4e38"},  {NAN, "NaN"},         {-INFINITY, "−inf"},  {999.9996, "1000.00"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[UI_NUMBER_SIZE];
        assert_string_equal(ui_format_number(text, cases[i].value, 3, 7), cases[i].text);
    }
}

/* As the Web Content Accessibility Guidelines define it. */
static double luminance(UiColor color)
{
    const Color c = color_unpack(color);
    const double channels[] = {c.r, c.g, c.b}, weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += weights[i] * (channels[i] <= 0.04045 ? channels[i] / 12.92 : pow((channels[i] + 0.055) / 1.055, 2.4));
    return sum;
}

static void check_contrast(UiRole text, UiRole ground, double least)
{
    for (UiTheme theme = UI_THEME_DARK; theme <= UI_THEME_LIGHT; theme++) {
        const double a = luminance(ui_theme_color(theme, text)) + 0.05,
                     b = luminance(ui_theme_color(theme, ground)) + 0.05;
        if (fmax(a, b) / fmin(a, b) < least)
            fail_msg("role %d on role %d in theme %d has a contrast of %.2f", text, ground, theme,
                     fmax(a, b) / fmin(a, b));
    }
}

TEST(text_stands_out_from_its_ground_in_both_themes)
{
    const UiRole texts[] = {UI_TEXT, UI_MUTED, UI_D3D, UI_GL, UI_CHANGED, UI_WRONG, UI_GOOD, UI_FOCUS};
    const UiRole grounds[] = {UI_PANEL, UI_CARD, UI_POPUP, UI_CONTROL};
    for (size_t ground = 0; ground < COUNT_OF(grounds); ground++)
        for (size_t text = 0; text < COUNT_OF(texts); text++)
            check_contrast(texts[text], grounds[ground], 4.5);
    check_contrast(UI_ON_ACCENT, UI_ACCENT, 4.5);
    check_contrast(UI_CHANGED, UI_CHANGED_FILL, 4.5);
    check_contrast(UI_CHANGED, UI_VALUE_FILL, 4.5);
    check_contrast(UI_WRONG, UI_WRONG_FILL, 4.5);
    check_contrast(UI_FOCUS, UI_FOCUS_FILL, 4.5);
    check_contrast(UI_FAINT, UI_PANEL, 3);
    check_contrast(UI_FAINT, UI_CARD, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(redrawing_only_what_changed_gives_the_picture_of_redrawing_everything),
        cmocka_unit_test(text_has_no_markup_and_gains_the_letters_that_it_needs),
        cmocka_unit_test(text_wraps_at_spaces_and_newlines_and_never_stalls),
        cmocka_unit_test(lines_end_between_ideographs_and_thai_syllables_and_keep_their_punctuation),
        cmocka_unit_test(other_scripts_are_drawn_from_the_systems_fonts_in_their_first_frame),
        cmocka_unit_test(a_thai_tone_mark_stands_clear_of_the_vowel),
        cmocka_unit_test(more_characters_than_the_atlas_holds_are_all_drawn_in_the_end),
        cmocka_unit_test(a_tap_counts_once_however_slow_the_frames_and_a_held_key_repeats),
        cmocka_unit_test(a_note_is_edited_as_if_it_did_not_wrap),
        cmocka_unit_test(a_note_without_spaces_wraps_as_it_is_typed),
        cmocka_unit_test(numbers_give_up_decimals_before_they_overflow_their_cell),
        cmocka_unit_test(text_stands_out_from_its_ground_in_both_themes),
    };
    return cmocka_run_group_tests(tests, open_ui, close_ui);
}
