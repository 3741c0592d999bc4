/* target_overlay.c: an exercise's target, in a corner of the student's picture, with how near the two are. A click lays
 * it over the whole picture, so that the eye can flick between them. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "ui/names.h"
#include "viewer/deck/state.h"
#include "viewer/picture_panel.h"
#include "viewer/reading.h"

#define INSET_SHARE 0.38f /* of the picture's width and height */

static UiRect inset_of(UiRect picture)
{
    const float tag_height = picture_is_cramped(picture) ? 0 : roundf(1.6f * ui_em()) + ui_spacing();
    return ui_rect(picture.x + ui_spacing(), picture.y + tag_height + ui_spacing(), roundf(INSET_SHARE * picture.width),
                   roundf(INSET_SHARE * picture.height));
}

static void draw_verdict(UiRect frame, const TargetState *target)
{
    const Mark *mark = &target->mark;
    const bool matched = mark_is_right(mark) && !target->is_due;
    const UiRole role = matched ? UI_GOOD : UI_CHANGED;
    const UiFont font = frame.width > 11 * ui_em() ? UI_FONT_BOLD : UI_FONT_SMALL;
    char text[64] = "✓ Matched";
    if (target->is_due)
        snprintf(text, sizeof text, "Checking…");
    else if (!matched && mark->checks)
        snprintf(text, sizeof text, "%d of %d right", mark->checks_passed, mark->checks);
    else if (!matched)
        snprintf(text, sizeof text, "Target: %.1f%%%s", fmax(100 * mark->finding.off, 0.1),
                 frame.width > 8 * ui_em() ? " off" : "");
    if (target->is_due)
        reading_keep(PAGE_MARK);
    else
        reading_offer(PAGE_MARK, text);
    ui_names_note(target->is_due ? "verdict/due" : matched ? "verdict/matched" : "verdict/off", frame);
    ui_draw_rect(frame, ui_color_over_picture(role), 0, ui_em() / 8);
    ui_draw_tag(ui_rect_at(ui_rect_inset(frame, ui_spacing() / 2, ui_spacing() / 2), 0, 0), ui_point(0, 0), font,
                ui_color(role), text);
}

/* A check spells a matrix as "(1 0 / 0 1)". Here each row gets a line, and so does "but gave". */
static void break_lines(char *sentence)
{
    if (!strstr(sentence, " / "))
        return;
    for (char *slash; (slash = strstr(sentence, " / "));)
        memcpy(slash, (char[]){'\n', ' ', ' '}, 3);
    static const char *const leads[] = {"give (", "), but", "gave ("};
    for (size_t i = 0; i < COUNT_OF(leads); i++) {
        char *lead = strstr(sentence, leads[i]);
        if (lead)
            *strchr(lead, ' ') = '\n';
    }
}

/* On a card under the target. A failed check begins with a function's name, which keeps its case. */
static void draw_reason(Presenter *presenter, UiRect picture, UiRect frame, const TargetState *target)
{
    const Mark *mark = &target->mark;
    const char *reason = mark->finding.reason;
    char sentence[REASON_SIZE + 1];
    snprintf(sentence, sizeof sentence, "%c%s.", mark->checks ? reason[0] : toupper((unsigned char)reason[0]),
             reason + 1);
    if (!target->is_due)
        reading_add(PAGE_MARK, sentence);
    if (mark->checks)
        break_lines(sentence);
    if (picture_is_cramped(picture)) {
        memcpy(presenter->reason, sentence, sizeof sentence);
        return;
    }
    const float margin = ui_spacing(), width = fmaxf(frame.width, 14 * ui_em()) - 2 * margin;
    const UiRect card = ui_rect(frame.x, frame.y + frame.height + margin / 2, width + 2 * margin,
                                ui_wrapped_height(UI_FONT_SMALL, sentence, width) + 2 * margin);
    ui_names_note("reason", card);
    ui_fill_rect(card, ui_color(UI_PANEL), ui_rounding());
    ui_draw_wrapped_text(ui_point(card.x + margin, card.y + margin), width, UI_FONT_SMALL, ui_color(UI_TEXT), sentence);
}

void presenter_target_remark(Presenter *presenter)
{
    if (!presenter->reason[0])
        return;
    ui_text(UI_FONT_SMALL, UI_CHANGED, presenter->reason);
    ui_names_note("reason", ui_last_rect());
}

/* The exercise as it was set. In a scene only its task is, since the lecturer may still be writing the start. */
static Slide exercise_as_set(const Presenter *presenter, const Slide *live)
{
    Slide as_set = presenter_original(presenter, live);
    if (live->code.scene && live->target.kind == TARGET_CODE) {
        as_set.lesson = live->lesson;
        as_set.code = live->code;
        as_set.target = presenter_with_task(presenter, live).target;
    }
    return as_set;
}

void presenter_target_overlay(Presenter *presenter, const Slide *live, const GlShaders *shaders, UiRect picture)
{
    if (live->target.kind == TARGET_NONE) {
        presenter->target_is_large = false;
        return;
    }
    if (!presenter->target_watch)
        presenter->target_watch = target_watch_create();

    /* The inset is drawn at twice its size, which smooths its edges. */
    const UiRect room = presenter->target_is_large ? picture : inset_of(picture);
    const int scale = presenter->target_is_large ? 1 : 2;
    const PlayerView view = {.width = CLAMPED(scale * (int)room.width, 1, IMAGE_SIZE_LIMIT),
                             .height = CLAMPED(scale * (int)room.height, 1, IMAGE_SIZE_LIMIT)};
    Problem problem;
    const Slide as_set = exercise_as_set(presenter, live);
    const TargetState *target = target_watch(presenter->target_watch, live, &as_set, shaders, view, &problem);
    if (target && target->is_due)
        ui_request_frame();
    if (!target) {
        ui_fill_rect(room, ui_color(UI_PANEL), ui_rounding());
        const UiRect inside = ui_rect_inset(room, ui_spacing(), ui_spacing());
        ui_draw_wrapped_text(ui_rect_at(inside, 0, 0), inside.width, UI_FONT_SMALL, ui_color(UI_WRONG), problem.text);
        return;
    }
    if (presenter->target_version != target->version)
        ui_image_upload(&presenter->target_image, target->picture->pixels, target->picture->width,
                        target->picture->height);
    presenter->target_version = target->version;
    presenter->target_image.smooth = true;

    const UiRect frame = layout_letterbox(room, target->picture->width, target->picture->height);
    if (presenter->target_is_large)
        ui_fill_rect(room, ui_color(UI_BACKGROUND), 0);
    ui_draw_image(presenter->target_image, frame, ui_rect(0, 0, 1, 1));
    draw_verdict(frame, target);
    const bool tells_why = live->revealed || target->mark.checks;
    if (tells_why && !mark_is_right(&target->mark) && !presenter->target_is_large)
        draw_reason(presenter, picture, frame, target);
    if (ui_was_chosen(ui_mouse_area("target", presenter->target_is_large ? room : frame))) {
        presenter->target_is_large = !presenter->target_is_large;
        ui_request_frame();
    }
    ui_tooltip_for(frame, presenter->target_is_large ? "Click to see your own picture" : "Click to enlarge the target");
}
