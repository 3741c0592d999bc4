/* captions.c: a lesson's notices, why nothing shows, messages and progress. */
#include "viewer/captions.h"

#include <ctype.h>
#include <stdio.h>

#include "base/file.h"
#include "viewer/caption_box.h"
#include "viewer/factor_list.h"
#include "viewer/reading.h"

static uint32_t gist_of(const char *text)
{
    uint32_t gist = 0;
    for (; text && *text; text++)
        if (isalpha((unsigned char)*text))
            gist = 31 * gist + (unsigned char)*text;
    return gist;
}

/* It waits while there is no `room`. */
static void remark(Remark *state, UiRect *room, UiRole edge, const char *text)
{
    const uint32_t gist = gist_of(text);
    *state = (Remark){.gist = gist, .closed = state->closed && gist == state->gist};
    if (!gist || state->closed)
        return;
    Caption caption = {.edge = edge, .closable = true};
    caption_add(&caption, room->width >= 26 * ui_em() ? UI_FONT_BODY : UI_FONT_SMALL, UI_TEXT, NULL, text);
    state->on_show = caption_height(&caption, room->width) <= room->height;
    if (state->on_show)
        state->closed = caption_draw(text, &caption, caption_take_bottom(&caption, room), UI_PANEL) == CAPTION_CLOSED;
}

static void remarks(Captions *captions, const Shown *shown, UiRect *room)
{
    Remark *states = captions->remarks;
    const SlideTool tool = shown->layout->tool;
    const bool stepping = shown->runner && factor_list_left_out(shown->layout);
    const bool explains = shown->answers && shown->frame;
    const bool asks_why = explains && !shown->notes->notice[0] && tool != TOOL_WHY && captions->switch_until == 0;
    remark(&states[REMARK_FAILURE], room, UI_WRONG, shown->pictures->failed ? shown->pictures->failure.text : NULL);
    remark(&states[REMARK_SHADER], room, UI_WRONG,
           tool == TOOL_SHADER ? NULL : inspector_shader_fault(shown->inspector));
    remark(&states[REMARK_FACTORS], room, UI_CHANGED,
           stepping ? "Stepping through the factors: this is not yet the scene's own picture." : NULL);
    if (captions->switch_until > 0)
        room->height = 0;
    remark(&states[REMARK_NOTICE], room, UI_CHANGED, explains ? shown->answers->notice : NULL);
    remark(&states[REMARK_BLANK], room, UI_FOCUS, asks_why ? inspector_why_blank(shown->inspector) : NULL);
}

bool captions_are_open(const Captions *captions)
{
    bool any = captions->mistakes_on_show && !captions->mistakes_folded;
    for (RemarkKind kind = 0; kind < REMARK_COUNT; kind++)
        any |= captions->remarks[kind].on_show && !captions->remarks[kind].closed;
    return any;
}

void captions_close(Captions *captions)
{
    captions->mistakes_folded |= captions->mistakes_on_show;
    for (RemarkKind kind = 0; kind < REMARK_COUNT; kind++)
        captions->remarks[kind].closed |= captions->remarks[kind].on_show;
}

void captions_leave_to_note(Captions *captions, const Shown *shown)
{
    captions->mistakes_folded = true;
    captions->remarks[REMARK_NOTICE] = (Remark){.gist = gist_of(shown->answers->notice), .closed = true};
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
        caption_add(&caption, UI_FONT_BODY, UI_TEXT, message->is_error ? "✗" : NULL, message->line.text);
        reading_offer(PAGE_MESSAGE, message->line.text);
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
