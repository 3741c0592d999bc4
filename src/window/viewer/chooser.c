#include "viewer/chooser.h"

#include <math.h>

#include "base/array.h"
#include "base/number.h"
#include "base/system.h"
#include "ui/ui.h"
#include "ui/widgets.h"
#include "viewer/scene/scene_panel.h"

/* About twice the size at which they are shown, so that the filter smooths them. */
enum { PICTURE_WIDTH = 288, PICTURE_HEIGHT = 162, MOST_COLUMNS = 8 };
#define LEAST_CELL_EMS  5.5f
#define SCENES_EMS      15.0f
#define SECONDS_A_FRAME 0.008

static void stop_drawing(Chooser *chooser)
{
    renderer_destroy(chooser->renderer);
    player_destroy(chooser->player);
    chooser->renderer = NULL;
    chooser->player = NULL;
}

void chooser_free(Chooser *chooser)
{
    stop_drawing(chooser);
    for (ptrdiff_t i = 0; i < arrlen(chooser->pictures); i++)
        if (chooser->pictures[i].texture)
            ui_image_release(&chooser->pictures[i]);
    arrfree(chooser->pictures);
}

/* On the CPU path, which has no shader to compile. */
static UiImage draw_lesson(Chooser *chooser, const Lesson *lesson)
{
    Problem problem;
    if (!chooser->player) {
        chooser->player = player_create();
        chooser->renderer = renderer_create(RENDERER_CPU, &problem);
    }
    Slide slide = slide_for_lesson(lesson);
    slide.seconds = 1; /* by when what moves has left its start */
    const PlayerView view = {.width = PICTURE_WIDTH, .height = PICTURE_HEIGHT};
    const Take *take = player_record(chooser->player, &slide, view, &problem);
    UiImage picture = {0};
    if (take && renderer_draw(chooser->renderer, take->frame, &problem))
        ui_image_upload(&picture, renderer_picture(chooser->renderer)->pixels, view.width, view.height);
    picture.smooth = true;
    return picture;
}

static void draw_more_pictures(Chooser *chooser)
{
    const double start = system_seconds();
    while (arrlen(chooser->pictures) < lesson_count()) {
        const UiImage picture = draw_lesson(chooser, lesson_at((int)arrlen(chooser->pictures)));
        arrput(chooser->pictures, picture);
        if (system_seconds() - start > SECONDS_A_FRAME) {
            ui_request_frame();
            return;
        }
    }
    stop_drawing(chooser);
}

static void cell(const Chooser *chooser, Presenter *presenter, int index, UiRect rect)
{
    const Lesson *lesson = lesson_at(index);
    const bool chosen = presenter_track(presenter) == TRACK_LESSONS && index == presenter_index(presenter);
    const UiMouse mouse = ui_mouse_area(lesson->name, rect);
    if (chosen || mouse.hovered)
        ui_fill_rect(rect, ui_color(chosen ? UI_ACCENT : UI_CARD), ui_rounding());
    UiRect inside = ui_rect_inset(rect, 0.2f * ui_em(), 0.2f * ui_em());
    ui_draw_fitted_text(ui_cut_bottom(&inside, ui_line_height(UI_FONT_SMALL)), UI_FONT_SMALL,
                        ui_color(chosen ? UI_ON_ACCENT : UI_TEXT), lesson->name);
    if (index < arrlen(chooser->pictures) && chooser->pictures[index].texture)
        ui_draw_image(chooser->pictures[index], inside, (UiRect){0, 0, 1, 1});
    if (mouse.hovered && ui_mouse_rests()) {
        ui_begin_tooltip(24 * ui_em());
        ui_text(UI_FONT_BOLD, UI_TEXT, lesson->title);
        ui_text(UI_FONT_BODY, UI_TEXT, lesson->idea);
        ui_end_tooltip();
    }
    if (ui_was_chosen(mouse)) {
        presenter_show_lesson(presenter, lesson);
        ui_close_popup();
    }
}

static void lesson_grid(const Chooser *chooser, Presenter *presenter)
{
    const float room = ui_room().width;
    const int columns = CLAMPED((int)(room / (LEAST_CELL_EMS * ui_em())), 1, MOST_COLUMNS);
    const float width = floorf(room / (float)columns);
    const float height = width * PICTURE_HEIGHT / PICTURE_WIDTH + ui_line_height(UI_FONT_SMALL);
    UiRect row = {0};
    for (int i = 0, place = 0; i < lesson_count(); i++, place++) {
        if (i == 0 || lesson_topic_at(i) != lesson_topic_at(i - 1)) {
            ui_text(UI_FONT_BOLD, UI_TEXT, lesson_topic_at(i));
            place = 0;
        }
        if (place % columns == 0)
            row = ui_reserve(0, height);
        cell(chooser, presenter, i, ui_cut_left(&row, width));
    }
}

/* Pictures grow with the window, as far as lets every topic show without scrolling. */
float chooser_width(void)
{
    const float cell_width = CLAMPED(ui_window_rect().height / 7.2f, 6 * ui_em(), 10 * ui_em());
    return MOST_COLUMNS * cell_width + SCENES_EMS * ui_em();
}

void chooser_menu(Chooser *chooser, Presenter *presenter)
{
    draw_more_pictures(chooser);
    const float scenes = SCENES_EMS * ui_em(), lessons = ui_room().width - scenes;
    if (!ui_begin_table("lessons", lessons > scenes ? 2 : 1, (const float[]){fmaxf(lessons, 1), scenes}))
        return;
    ui_next_cell();
    lesson_grid(chooser, presenter);
    ui_next_cell();
    scene_menu(presenter);
    ui_end_table();
}
