/* captions.c: a lesson's notices, why nothing shows, messages and progress. */
#include "viewer/captions.h"

#include <stdio.h>

#include "base/file.h"
#include "viewer/caption_box.h"
#include "viewer/factor_list.h"

static void remark(UiRect *room, UiRole edge, const char *text)
{
    if (!text || !*text)
        return;
    Caption caption = {.edge = edge};
    caption_add(&caption, room->width >= 26 * ui_em() ? UI_FONT_BODY : UI_FONT_SMALL, UI_TEXT, NULL, text);
    if (caption_height(&caption, room->width) <= room->height)
        caption_draw(text, &caption, caption_take_bottom(&caption, room), UI_PANEL);
}

static void remarks(const Captions *captions, const Shown *shown, UiRect *room)
{
    const SlideTool tool = shown->layout->tool;
    remark(room, UI_WRONG, shown->pictures->failed ? shown->pictures->failure.text : NULL);
    remark(room, UI_WRONG, tool == TOOL_SHADER ? NULL : inspector_shader_fault(shown->inspector));
    if (shown->runner && factor_list_left_out(shown->layout))
        remark(room, UI_CHANGED, "Stepping through the factors: this is not yet the scene's own picture.");
    if (!shown->answers || !shown->frame || captions->switch_until > 0)
        return;
    remark(room, UI_CHANGED, shown->answers->notice);
    if (!shown->notes->notice[0] && tool != TOOL_WHY)
        remark(room, UI_FOCUS, inspector_why_blank(shown->inspector));
}

void captions_news(Message *message, const Arrival *arrival, UiRect rect)
{
    UiRect room = caption_column(rect);
    ui_cut_top(&room, 2 * ui_em());
    if (arrival->pending) {
        Caption caption = {.edge = UI_GL};
        snprintf(caption.texts[0], sizeof caption.texts[0], "Loading %.500s",
                 filename_without_folder(arrival->slide.model));
        caption_add(&caption, UI_FONT_BODY, UI_TEXT, NULL, caption.texts[0]);
        const UiRect box = ui_cut_top(&room, caption_height(&caption, room.width) + ui_em());
        caption_draw("loading", &caption, box, UI_PANEL);
        const UiRect bar = caption_text_room(&caption, box);
        ui_move_to(ui_point(bar.x, bar.y + bar.height - 0.5f * ui_em()));
        ui_progress(arrival->fraction > 0 ? arrival->fraction : -1, fmaxf(bar.width, 1));
        ui_cut_top(&room, ui_spacing());
    }
    if (message->until > 0) {
        Caption caption = {.edge = message->is_error ? UI_WRONG : UI_GOOD, .closable = true};
        caption_add(&caption, UI_FONT_BODY, UI_TEXT, NULL, message->line.text);
        room.height = caption_height(&caption, room.width);
        if (caption_draw("message", &caption, room, message->is_error ? UI_WRONG_FILL : UI_POPUP) == CAPTION_CLOSED)
            message->until = 0;
    }
}

void captions_over_picture(Captions *captions, const Shown *shown, UiRect rect)
{
    UiRect room = caption_column(rect);
    switch_caption_over_picture(captions, shown, &room);
    mistake_caption_over_picture(captions, shown, &room);
    remarks(captions, shown, &room);
}
