/* actions.c: the things that a key and a button both do. */
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "platform/page.h"
#include "ui/context.h"
#include "viewer/state.h"

enum { CAPTION_SECONDS = 15, MESSAGE_SECONDS = 5, ERROR_SECONDS = 20, TIME_STEPS_PER_SECOND = 20 };

void action_tell(Viewer *viewer, bool is_error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problem_set_list(&viewer->message.line, format, arguments);
    va_end(arguments);
    viewer->message.is_error = is_error;
    viewer->message.until = viewer->now + (is_error ? ERROR_SECONDS : MESSAGE_SECONDS);
    ui_request_frame();
}

void action_set_switch(Viewer *viewer, Switch which, bool value)
{
    switch_set(&viewer->slide.convention, which, value);
    if (viewer->layout.matrices_in_side)
        viewer->tab = TAB_MATRICES;
    if (which == SWITCH_DEPTH && viewer->slide.layout.matrix < MATRIX_PROJECTION)
        viewer->slide.layout.matrix = MATRIX_PROJECTION; /* the only one that it changes */
    if (slide_hides_answers(&viewer->slide))
        return;
    SwitchCaption *caption = &viewer->caption;
    viewer->scroll_to_top = side_shows_lesson(viewer); /* where the caption may go */
    caption->which = which;
    caption->until = viewer->now + CAPTION_SECONDS;
    caption->inset = (UiImage){0};
    caption->inset_wanted = false;
}

void action_toggle_mistakes(Viewer *viewer, MistakeSet mistakes)
{
    if (slide_hides_answers(&viewer->slide)) {
        action_tell(viewer, false, "Mistakes are locked until the answer is revealed.");
        return;
    }
    viewer->slide.mistakes = mistakes_toggle(viewer->slide.mistakes, mistakes);
    viewer->latest_mistakes = mistakes;
    viewer->seeks_wrong_numbers = true;
    viewer->scroll_to_top = true; /* where its caption may go */
    viewer->caption.until = 0;
    viewer->mistake_caption_folded = false;
}

void action_step_conversion(Viewer *viewer, int by)
{
    SlideLayout *layout = &viewer->slide.layout;
    const int count = 1 + CONVERSION_STEP_COUNT;
    layout->step = (layout->step + by + count) % count;
    layout->matrix_panel = true;
    viewer->tab = viewer->layout.matrices_in_side ? TAB_MATRICES : viewer->tab;
}

void action_move(Viewer *viewer, int by)
{
    Presenter *presenter = viewer->options.presenter;
    if (presenter)
        presenter_go_to(presenter, presenter_index(presenter) + by);
}

void action_step_time(Viewer *viewer, int frames)
{
    Slide *slide = &viewer->slide;
    const float period = slide->lesson->period;
    if (!viewer->showing.take || period <= 0)
        return;
    const float seconds = (roundf(slide->seconds * TIME_STEPS_PER_SECOND) + (float)frames) / TIME_STEPS_PER_SECOND;
    slide->seconds = seconds - period * floorf(seconds / period);
    slide->playing = false;
}

/* The panels stay as the user has arranged them. */
void action_reset(Viewer *viewer)
{
    Slide *slide = &viewer->slide;
    const Slide original = viewer->options.presenter ? presenter_original(viewer->options.presenter, slide)
                                                     : viewer_slide_for_frame(&viewer->options);
    history_copy_edits(slide, &original);
    slide->seconds = original.seconds;
    slide->inspector = original.inspector;
    slide->layout.step = original.layout.step;
    viewer->caption.until = 0;
}

void action_toggle_tool(Viewer *viewer, SlideTool tool)
{
    SlideLayout *layout = &viewer->slide.layout;
    layout->tool = layout->tool == tool ? TOOL_NONE : tool;
}

void action_toggle_panels(Viewer *viewer)
{
    SlideLayout *layout = &viewer->slide.layout;
    const bool any_open = layout->lesson_panel || layout->matrix_panel || layout->tool != TOOL_NONE;
    layout->lesson_panel = layout->matrix_panel = !any_open;
    layout->tool = TOOL_NONE;
}

void action_resize_text(Viewer *viewer, int steps)
{
    static const int sizes[] = {VIEWER_LEAST_TEXT_PERCENT, 85, 100, 115, 130, 150, 175, 200, 250,
                                VIEWER_MOST_TEXT_PERCENT};
    int percent = viewer->text_percent;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const int size = sizes[steps < 0 ? i : COUNT_OF(sizes) - 1 - i];
        if ((size - viewer->text_percent) * steps > 0)
            percent = size; /* the last one found is the nearest */
    }
    viewer->text_percent = percent;
    viewer->text_size_is_chosen = steps != 0;
}

void action_toggle_full_screen(Viewer *viewer)
{
    if (viewer->window)
        window_set_full_screen(viewer->window, !window_is_full_screen(viewer->window));
}

/* In the current folder, under the first number that is free. */
void action_save_screenshot(Viewer *viewer)
{
    char name[64];
    char *taken = NULL;
    int number = 0;
    do {
        free(taken);
        snprintf(name, sizeof name, "southpaw-%03d.png", ++number);
    } while ((taken = system_real_filename(name)));

    Image picture = image_create(viewer->size.width, viewer->size.height);
    ui_read_pixels(picture.pixels);
    Problem problem;
    if (image_write_png(name, &picture, &problem)) {
        page_download(name);
        char *filename = system_real_filename(name);
        action_tell(viewer, false, "Saved %s", filename ? filename : name);
        free(filename);
    } else {
        action_tell(viewer, true, "%s", problem.text);
    }
    image_destroy(&picture);
}

/* A model that is dropped again may have been changed meanwhile. */
void action_open(Viewer *viewer, const char *filename)
{
    if (strcmp(filename, viewer->slide.model) == 0)
        player_forget_model(viewer->player);
    presenter_open(viewer->options.presenter, filename);
}

void action_paste(Viewer *viewer)
{
    paste_take_text(viewer->paste, ui_clipboard());
    viewer->slide.layout.curtain = false;
}

enum { WARNING_SECONDS = 15 };

/* Edited shaders end with the viewer, so the first attempt to leave them unsaved only warns. */
static bool may_leave(Viewer *viewer)
{
    if (inspector_shaders_are_saved(viewer->inspector) || viewer->now < viewer->warned_until)
        return true;
    action_tell(viewer, true,
                "The edited shaders are not saved. Save them in the Shader panel (7), or do that again to lose them.");
    viewer->warned_until = viewer->now + WARNING_SECONDS;
    return false;
}

void action_resume(Viewer *viewer)
{
    if (may_leave(viewer))
        viewer->status = VIEWER_RESUMED;
}

void action_close(Viewer *viewer)
{
    viewer->help_open = false;
    if (!may_leave(viewer))
        return;
    if (viewer->options.presenter)
        presenter_ask_to_close(viewer->options.presenter);
    else
        viewer->status = VIEWER_CLOSED;
}
