#include "viewer/student.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lessons/handle.h"
#include "ui/context.h"
#include "viewer/controls.h"

static Renderer *renderer;
static Image remembered;

const Take *student_take(void)
{
    return seat.viewer->showing.take;
}

static const Parameter *find_parameter(const char *name)
{
    const Lesson *lesson = seat.viewer->slide.lesson;
    const int index = lesson_find_parameter(lesson, name);
    if (index < 0)
        fail_msg("%s has no parameter %s", lesson->name, name);
    return &lesson->parameters[index];
}

float student_value(const char *parameter)
{
    return seat.viewer->slide.code.values[find_parameter(parameter) - seat.viewer->slide.lesson->parameters];
}

/* ---- Reaching a control ---- */

typedef struct Name {
    char text[96];
} Name;

static Name spoken(const char *name)
{
    Name result;
    snprintf(result.text, sizeof result.text, "%s", name);
    for (char *gap = result.text; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return result;
}

static Name title_of(const Parameter *parameter)
{
    Name title = spoken(parameter->title ? parameter->title : parameter->name);
    if (title.text[1] && title.text[1] != ' ')
        title.text[0] = (char)toupper((unsigned char)title.text[0]);
    return title;
}

static void post_mouse(EventKind kind, UiPoint at)
{
    window_post_event(seat.window, (Event){.kind = kind, .x = at.x, .y = at.y});
}

static void scroll(float notches)
{
    post_mouse(EVENT_MOUSE_MOVE, ui_rect_at(seat.viewer->panels.layout.side, 0.05f, 0.2f));
    window_post_event(seat.window, (Event){.kind = EVENT_SCROLL, .y = notches});
    seat_settle();
    post_mouse(EVENT_MOUSE_LEAVE, ui_point(0, 0));
    seat_settle();
}

static bool is_in_view(const char *name)
{
    return seat_has_control(name) && seat_control(name).height >= 0.9f * ui_em();
}

static UiRect scroll_to(const char *name)
{
    enum { MOST_SCROLLS = 12 };
    for (int i = 0; i < MOST_SCROLLS && !is_in_view(name); i++)
        scroll(i == 0 ? 100 : -2);
    return seat_control(name);
}

/* The control of that name which is level with a row's title; empty if there is none. */
static UiRect beside(UiRect title, const char *name)
{
    for (int i = 1;; i++) {
        Name numbered;
        snprintf(numbered.text, sizeof numbered.text, "%.80s#%d", name, i);
        if (!seat_has_control(numbered.text))
            return (UiRect){0};
        const UiRect rect = seat_control(numbered.text);
        if (rect.x >= title.x && rect.y == title.y)
            return rect;
    }
}

static UiPoint middle(UiRect rect)
{
    assert_false(ui_rect_is_empty(rect));
    return ui_rect_at(rect, 0.5f, 0.5f);
}

static UiRect reach(const Parameter *parameter)
{
    return scroll_to(parameter->control ? title_of(parameter).text : parameter->name);
}

/* With a frame between each step, as a hand would give. */
static void drag(UiPoint from, UiPoint to)
{
    post_mouse(EVENT_MOUSE_MOVE, from);
    post_mouse(EVENT_MOUSE_DOWN, from);
    post_mouse(EVENT_MOUSE_MOVE, to);
    seat_settle();
    post_mouse(EVENT_MOUSE_UP, to);
    post_mouse(EVENT_MOUSE_LEAVE, to);
    seat_settle();
}

/* ---- Acts ---- */

static void choose(const Parameter *parameter, UiRect rect, const char *choice)
{
    Name segment;
    snprintf(segment.text, sizeof segment.text, "choice/%.80s", spoken(choice).text);
    if (parameter->control && !ui_rect_is_empty(beside(rect, segment.text))) {
        seat_click_at(middle(beside(rect, segment.text)));
        return;
    }
    seat_click_at(middle(parameter->control ? beside(rect, "choice") : rect));
    Name last = spoken(choice), numbered = last; /* the menu is drawn last, and a number may have the same name */
    for (int i = 2; seat_has_control(numbered.text); i++) {
        last = numbered;
        snprintf(numbered.text, sizeof numbered.text, "%.80s#%d", spoken(choice).text, i);
    }
    seat_click(last.text);
}

void student_set(const char *name, const char *value)
{
    const Parameter *parameter = find_parameter(name);
    const Lesson *lesson = seat.viewer->slide.lesson;
    float wanted[LESSON_MAX_PARAMETERS];
    Problem problem;
    if (!slide_set_value(wanted, lesson, name, value, &problem))
        fail_msg("%s", problem.text);
    const UiRect rect = reach(parameter);
    if (parameter->kind == PARAMETER_CHOICE) {
        choose(parameter, rect, value);
    } else if (parameter->kind == PARAMETER_TOGGLE) {
        seat_click_at(middle(rect));
    } else {
        seat_click_at(middle(parameter->control ? beside(rect, "figure") : rect));
        seat_type(value);
        seat_key(KEY_ENTER, 0);
    }
    if (student_value(name) != wanted[parameter - lesson->parameters])
        fail_msg("%s is %g after it was set to %s", name, (double)student_value(name), value);
}

void student_drag(const char *name, float value)
{
    enum { EMS_TO_DRAG_A_RANGE = 24 };
    const Parameter *parameter = find_parameter(name);
    const float from = parameter_fraction(parameter, student_value(name)), to = parameter_fraction(parameter, value);
    const UiRect rect = reach(parameter);
    if (parameter->control) {
        const UiRect track = ui_rect_inset(beside(rect, "number"), 0.42f * ui_em(), 0);
        drag(ui_rect_at(track, from, 0.5f), ui_rect_at(track, to, 0.5f));
    } else {
        const UiPoint start = ui_point(floorf(middle(rect).x), floorf(middle(rect).y));
        drag(start, ui_point(start.x + roundf((to - from) * EMS_TO_DRAG_A_RANGE * ui_em()), start.y));
    }
    assert_near(parameter_fraction(parameter, student_value(name)), to, 0.03);
}

static int place_of(const char *row)
{
    const Slide *slide = &seat.viewer->slide;
    for (int place = 0; place < slide->lesson->row_count; place++)
        if (strcmp(slide->lesson->rows[slide->code.rows.order[place]], row) == 0)
            return place;
    fail_msg("there is no row %s", row);
    return -1;
}

static Name row_at(int place)
{
    Name name;
    snprintf(name.text, sizeof name.text, "row#%d", place + 1);
    return name;
}

void student_move_row(const char *row, int place)
{
    scroll_to(row_at(seat.viewer->slide.lesson->row_count - 1).text);
    const int from = place_of(row);
    const UiRect start = seat_control(row_at(from).text), end = seat_control(row_at(place).text);
    drag(ui_point(start.x + 3, start.y + 3), ui_point(end.x + 3, place < from ? end.y + 2 : end.y + end.height - 2));
    assert_int_equal(place_of(row), place);
}

static UiPoint in_window(float x, float y)
{
    const UiRect picture = seat_control(seat_has_control("gl") ? "gl" : "cpu");
    const UiPoint at = ui_point(picture.x + x + 0.5f, picture.y + y + 0.5f);
    if (!ui_rect_contains(picture, at))
        fail_msg("pixel %g, %g is off the picture", (double)x, (double)y);
    return at;
}

void student_drag_handle(const char *name, float x, float y, float z)
{
    const UiPoint from = seat_centre(name);
    const LessonHandle *found = student_take()->output.handles;
    while (strcmp(found->name, name) != 0)
        found++;
    LessonHandle moved = *found;
    moved.point = (D3DXVECTOR3){x, y, z};
    float start[2] = {0}, end[2] = {0};
    assert_true(handle_pixel(found, start) && handle_pixel(&moved, end));
    in_window(end[0], end[1]);
    drag(from, ui_point(from.x + roundf(end[0] - start[0]), from.y + roundf(end[1] - start[1])));
}

void student_drag_picture(float across, float down)
{
    const UiRect picture = seat.viewer->panels.layout.pictures[0];
    drag(ui_rect_at(picture, 0.4f, 0.3f), ui_rect_at(picture, 0.4f + across, 0.3f + down));
}

void student_set_time(float seconds)
{
    const UiRect track = ui_rect_inset(seat_control("time"), 0.42f * ui_em(), 0);
    seat_click_at(ui_rect_at(track, seconds / seat.viewer->slide.lesson->period, 0.5f));
}

/* ---- Sights ---- */

const char *student_readout(const char *name)
{
    const LessonOutput *output = &student_take()->output;
    for (int i = 0; i < output->readout_count; i++)
        if (strcmp(output->readouts[i].name, name) == 0)
            return output->readouts[i].text;
    fail_msg("there is no readout \"%s\"", name);
    return "";
}

double student_number(const char *readout, int index)
{
    for (const char *at = student_readout(readout); *at; at++) {
        char *end;
        const double number = strtod(at, &end);
        if (end > at && index-- == 0)
            return number;
        at = end > at ? end - 1 : at;
    }
    fail_msg("the readout \"%s\" has too few numbers", readout);
    return 0;
}

bool student_is_told(const char *words)
{
    const char *notice = student_take()->output.notice;
    return strstr(notice, words) && seat.viewer->panels.captions.remarks[REMARK_NOTICE].on_show;
}

bool student_sees_label(const char *words)
{
    const LessonOutput *output = &student_take()->output;
    for (int i = 0; i < output->label_count; i++)
        if (output->labels[i].in_picture && strstr(output->labels[i].text, words))
            return true;
    return false;
}

bool student_reads_code(const char *code)
{
    const Take *take = student_take();
    char text[LISTING_MAX_COPY];
    listing_copy(text, sizeof text, seat.viewer->slide.lesson, &take->input, &take->output, LISTING_CPP);
    return strstr(text, code) != NULL;
}

UiPoint student_find(int draw_index, float x, float y, float z)
{
    const Draw *draw = &student_take()->frame->draws[draw_index];
    const Viewport port = draw->raster->viewport;
    D3dMatrix m = matrix_multiply(&draw->world, &draw->camera->view);
    m = matrix_multiply(&m, &draw->camera->projection);
    float clip[4];
    for (int i = 0; i < 4; i++)
        clip[i] = x * m.m[0][i] + y * m.m[1][i] + z * m.m[2][i] + m.m[3][i];
    if (!(fabsf(clip[0]) <= clip[3] && fabsf(clip[1]) <= clip[3] && clip[2] >= 0 && clip[2] <= clip[3]))
        fail_msg("%g, %g, %g of draw %d is out of view", (double)x, (double)y, (double)z, draw_index);
    return in_window((float)port.x + (1 + clip[0] / clip[3]) * (float)port.width / 2,
                     (float)port.y + (1 - clip[1] / clip[3]) * (float)port.height / 2);
}

const Image *student_picture(void)
{
    Problem problem;
    if (!renderer)
        renderer = renderer_create(RENDERER_CPU, &problem);
    if (!renderer || !renderer_draw(renderer, student_take()->frame, &problem))
        fail_msg("%s", problem.text);
    return renderer_picture(renderer);
}

/* The figures under the picture may take more room. That alone is no change, so the slide is drawn at one size. */
double student_change(void)
{
    enum { WIDTH = 480, HEIGHT = 360 };
    Player *player = player_create();
    Problem problem;
    student_picture();
    const Take *take =
        player_record(player, &seat.viewer->slide, (PlayerView){.width = WIDTH, .height = HEIGHT}, &problem);
    if (!take || !renderer_draw(renderer, take->frame, &problem))
        fail_msg("%s", problem.text);
    const Image *now = renderer_picture(renderer);
    size_t changed = 0;
    if (remembered.pixels)
        changed = compare_shots((Shot){now, NULL}, (Shot){&remembered, NULL}).color_pixels;
    image_resize(&remembered, WIDTH, HEIGHT);
    memcpy(remembered.pixels, now->pixels, sizeof *now->pixels * WIDTH * HEIGHT);
    player_destroy(player);
    return (double)changed / (WIDTH * HEIGHT);
}

/* The list is on the first tab, so that is where each try starts. */
void student_begin_try(void)
{
    if (seat.viewer->panels.side.tab != TAB_LESSON)
        seat_click("tab/Lesson");
    student_change();
}

/* As many ems as 1920 x 1080 has at 200%, in a quarter of the pixels. */
int student_open(void **state)
{
    return seat_open_sized(state, 960, 540);
}

int student_close(void **state)
{
    renderer_destroy(renderer);
    image_destroy(&remembered);
    return seat_close(state);
}
