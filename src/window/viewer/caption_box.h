/* caption_box.h: a few paragraphs on a plate, which can be measured before they are given a place. */
#pragma once
#include "ui/ui.h"

enum { MOST_PARAGRAPHS = 8 };

typedef struct Paragraph {
    UiFont font;
    UiRole role;
    const char *lead; /* NULL, or a word that hangs at its left */
    const char *text;
} Paragraph;

typedef struct Caption {
    Paragraph paragraphs[MOST_PARAGRAPHS];
    int count;
    UiRole edge;
    bool closable;
    UiRect inset;       /* its size, if there is one */
    const char *button; /* may be NULL */
    char texts[3][640]; /* for paragraphs that are put together */
} Caption;

typedef enum CaptionUse { CAPTION_UNUSED, CAPTION_CLOSED, CAPTION_BUTTON } CaptionUse;

void caption_add(Caption *caption, UiFont font, UiRole role, const char *lead, const char *text);
float caption_height(const Caption *caption, float width);
CaptionUse caption_draw(const char *id, const Caption *caption, UiRect rect, UiRole fill);

/* Where the text goes, and the inset, in a caption at `rect`. */
UiRect caption_text_room(const Caption *caption, UiRect rect);
UiRect caption_inset_rect(const Caption *caption, UiRect rect);

/* Cuts the caption's place off the bottom of `room`. */
UiRect caption_take_bottom(const Caption *caption, UiRect *room);
/* The middle of `rect`, no wider than is easy to read. */
UiRect caption_column(UiRect rect);
