#include "viewer/caption_box.h"

#include <ctype.h>

#include "ui/widgets.h"

void caption_add(Caption *caption, UiFont font, UiRole role, const char *lead, const char *text)
{
    caption->paragraphs[caption->count++] = (Paragraph){font, role, lead, text};
}

/* Words line up; a sign takes only its own room. */
static float lead_width(const Paragraph *paragraph)
{
    return isalpha((unsigned char)paragraph->lead[0]) ? ui_text_width(UI_FONT_SMALL, "Cause")
                                                      : ui_text_width(paragraph->font, paragraph->lead);
}

/* Returns the height; draws only if told to. */
static float paragraphs(const Caption *caption, UiRect room, bool draw)
{
    float y = room.y;
    for (int i = 0; i < caption->count; i++) {
        const Paragraph *paragraph = &caption->paragraphs[i];
        const float indent = paragraph->lead ? lead_width(paragraph) + ui_spacing() : 0;
        const float width = room.width - indent - (i == 0 && caption->closable ? ui_em() : 0);
        if (draw && paragraph->lead)
            ui_draw_text(ui_point(room.x, y), ui_point(0, 0), paragraph->font, ui_color(UI_MUTED), paragraph->lead);
        if (draw)
            ui_draw_wrapped_text(ui_point(room.x + indent, y), width, paragraph->font, ui_color(paragraph->role),
                                 paragraph->text);
        y += ui_wrapped_height(paragraph->font, paragraph->text, width) +
             (i < caption->count - 1 ? roundf(ui_spacing() / 2) : 0);
    }
    return y - room.y;
}

UiRect caption_text_room(const Caption *caption, UiRect rect)
{
    UiRect room = ui_rect_inset(rect, ui_card_padding(), ui_card_padding());
    ui_cut_left(&room, caption->inset.width + (caption->inset.width > 0 ? ui_padding() : ui_spacing()));
    return room;
}

float caption_height(const Caption *caption, float width)
{
    float height = paragraphs(caption, caption_text_room(caption, ui_rect(0, 0, width, 0)), false);
    if (caption->button)
        height += ui_spacing() + ui_control_height();
    return fmaxf(height, caption->inset.height) + 2 * ui_card_padding();
}

CaptionUse caption_draw(const char *id, const Caption *caption, UiRect rect, UiRole fill)
{
    const float edge = roundf(0.2f * ui_em());
    ui_fill_rect(rect, ui_color(fill), ui_rounding());
    if (caption->inset.width == 0)
        ui_fill_rect(ui_rect(rect.x + edge, rect.y + ui_spacing(), edge, rect.height - 2 * ui_spacing()),
                     ui_color(caption->edge), edge / 2);
    UiRect room = caption_text_room(caption, rect);
    paragraphs(caption, room, true);

    const UiMouse mouse = caption->closable ? ui_mouse_area(id, rect) : (UiMouse){0};
    if (caption->closable)
        ui_draw_text(ui_rect_at(room, 1, 0), ui_point(1, 0), UI_FONT_BODY, ui_color(mouse.hovered ? UI_TEXT : UI_FAINT),
                     "×");
    if (caption->button) {
        UiRect row = ui_cut_bottom(&room, ui_control_height());
        if (ui_button_at(caption->button, ui_cut_left(&row, ui_button_width(caption->button)), caption->button,
                         UI_BUTTON_PRIMARY))
            return CAPTION_BUTTON;
    }
    return ui_was_chosen(mouse) ? CAPTION_CLOSED : CAPTION_UNUSED;
}

UiRect caption_take_bottom(const Caption *caption, UiRect *room)
{
    const float height = caption_height(caption, room->width);
    const UiRect rect = ui_rect(room->x, fmaxf(room->y + room->height - height, room->y), room->width, height);
    ui_cut_bottom(room, height + ui_spacing());
    return rect;
}

UiRect caption_column(UiRect rect)
{
    return ui_rect_inset(rect, fmaxf(floorf(rect.width / 2 - 24 * ui_em()), 0), 0);
}

UiRect caption_inset_rect(const Caption *caption, UiRect rect)
{
    return ui_rect(rect.x + ui_card_padding(), rect.y + rect.height - ui_card_padding() - caption->inset.height,
                   caption->inset.width, caption->inset.height);
}
