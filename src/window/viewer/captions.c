/* captions.c: the words that go with the picture: a lesson's notices, why nothing shows, messages and progress.
 * They lie over the picture rather than beside it, so that the picture holds still when one comes or goes. */
#include <stdio.h>

#include "base/file.h"
#include "ui/widgets.h"
#include "viewer/caption_box.h"
#include "viewer/state.h"

static void remark(UiRect *room, UiRole edge, const char *text)
{
    if (!text || !*text)
        return;
    Caption caption = {.edge = edge};
    caption_add(&caption, room->width >= 26 * ui_em() ? UI_FONT_BODY : UI_FONT_SMALL, UI_TEXT, NULL, text);
    if (caption_height(&caption, room->width) <= room->height)
        caption_draw(text, &caption, caption_take_bottom(&caption, room), UI_PANEL);
}

static void remarks(Viewer *viewer, UiRect *room)
{
    const Take *take = viewer->showing.take;
    const SlideLayout *layout = &viewer->slide.layout;
    remark(room, UI_WRONG, viewer->pictures.failed ? viewer->pictures.failure.text : NULL);
    remark(room, UI_WRONG, layout->tool == TOOL_SHADER ? NULL : inspector_shader_fault(viewer->inspector));
    if (slide_hides_answers(&viewer->slide) || !viewer->showing.frame || viewer->caption.until > 0)
        return;
    const char *notice = take && take->output.notice[0] ? take->output.notice : NULL;
    if (notice)
        remark(room, UI_CHANGED, notice);
    else if (take && take->output.disagreement && !viewer->pictures.verdict.agree)
        remark(room, UI_CHANGED, take->output.disagreement);
    if (!notice && layout->tool != TOOL_WHY)
        remark(room, UI_FOCUS, inspector_why_blank(viewer->inspector));
}

void captions_news(Viewer *viewer, UiRect rect)
{
    UiRect room = caption_column(rect);
    ui_cut_top(&room, 2 * ui_em());
    if (viewer->arrival.pending) {
        Caption caption = {.edge = UI_GL};
        snprintf(caption.texts[0], sizeof caption.texts[0], "Loading %.500s",
                 filename_without_folder(viewer->arrival.slide.model));
        caption_add(&caption, UI_FONT_BODY, UI_TEXT, NULL, caption.texts[0]);
        const UiRect box = ui_cut_top(&room, caption_height(&caption, room.width) + ui_em());
        caption_draw("loading", &caption, box, UI_PANEL);
        const UiRect bar = caption_text_room(&caption, box);
        ui_move_to(ui_point(bar.x, bar.y + bar.height - 0.5f * ui_em()));
        ui_progress(viewer->arrival.fraction > 0 ? viewer->arrival.fraction : -1, fmaxf(bar.width, 1));
        ui_cut_top(&room, ui_spacing());
    }
    if (viewer->message.until > 0) {
        Caption caption = {.edge = viewer->message.is_error ? UI_WRONG : UI_GOOD, .closable = true};
        caption_add(&caption, UI_FONT_BODY, UI_TEXT, NULL, viewer->message.line.text);
        room.height = caption_height(&caption, room.width);
        if (caption_draw("message", &caption, room, viewer->message.is_error ? UI_WRONG_FILL : UI_POPUP) ==
            CAPTION_CLOSED)
            viewer->message.until = 0;
    }
}

void captions_over_picture(Viewer *viewer, UiRect rect)
{
    UiRect room = caption_column(rect);
    switch_caption_over_picture(viewer, &room);
    mistake_caption_over_picture(viewer, &room);
    remarks(viewer, &room);
    captions_news(viewer, rect);
}
