#include "viewer/work/offer.h"

#include "base/file.h"
#include "viewer/caption_box.h"

static void describe_deck(const UserWork *work, Text *text)
{
    const Deck *deck = &work->tracks[TRACK_DECK].now;
    const char *name = work->file.filename[0] ? filename_without_folder(work->file.filename)
                       : deck->title[0]       ? deck->title
                                              : slide_title(&deck->slides[0]);
    text_printf(text, "“%s”, at slide %d of %d%s. ", name, work->place.indices[TRACK_DECK] + 1, deck_count(deck),
                work_deck_is_unsaved(work) ? ", with changes that were not saved" : "");
}

static void describe(const UserWork *work, Text *text)
{
    if (deck_count(&work->tracks[TRACK_DECK].now))
        describe_deck(work, text);
    if (work->place.track == TRACK_LESSONS)
        text_printf(text, "The lesson “%s”. ", slide_title(work_slide(work)));
    if (deck_count(&work->tracks[TRACK_QUIZ].now))
        text_printf(text, "Quiz %u. ", (unsigned)work->quiz.seed);
    GlShaders built_in = {0};
    gl_shaders_built_in(&built_in);
    if (!gl_shaders_equal(&work->shaders, &built_in))
        text_append(text, "Edited shaders.");
    gl_shaders_free(&built_in);
}

void offer_card(const Keeper *keeper, Viewer *viewer, UiRect *room)
{
    if (!keeper->has_found)
        return;
    const bool readable = action_is_possible(viewer, ACTION_RECOVER);
    Text text = {0};
    if (readable)
        describe(&keeper->found, &text);
    else
        text_printf(&text, "It cannot be opened: %s.", keeper->unreadable.text);
    Caption caption = {.edge = UI_CHANGED};
    caption_add(&caption, UI_FONT_BOLD, UI_TEXT, NULL, "A window ended without closing, and left its work");
    caption_add(&caption, UI_FONT_SMALL, UI_TEXT, NULL, text_string(&text));

    UiRect rect = caption_column(*room);
    rect.height = caption_height(&caption, rect.width) + ui_spacing() + ui_control_height();
    ui_cut_top(room, rect.height);
    ui_mouse_area("offer", rect); /* so that the picture below it takes no click */
    ui_stop_skip();
    caption_draw("offer", &caption, rect, UI_POPUP);
    text_free(&text);

    UiRect inside = caption_text_room(&caption, rect), row = ui_cut_bottom(&inside, ui_control_height());
    for (Action action = ACTION_RECOVER; action <= ACTION_DISCARD; action++) {
        const char *name = action_info(action)->name;
        action_button(viewer, action, ui_cut_left(&row, ui_button_width(name)), name,
                      action == ACTION_RECOVER ? UI_BUTTON_PRIMARY : UI_BUTTON_PLAIN);
        ui_cut_left(&row, ui_spacing());
    }
}
