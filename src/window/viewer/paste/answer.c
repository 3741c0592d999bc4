/* Gives each style of line its look. */
#include "viewer/paste/answer.h"

#include <ctype.h>

#include "base/array.h"
#include "ui/widgets.h"

/* In the largest type that keeps the table's lines whole. */
static void show_numbers(const char *table)
{
    ui_begin_card();
    UiFont font = UI_FONT_MONO;
    while (font < UI_FONT_MONO_TINY && ui_text_width(font, table) > ui_room().width)
        font++;
    ui_text(font, UI_TEXT, table);
    ui_end_card(UI_CARD);
}

void answer_show_line(const ReportLine *line)
{
    const char *text = text_string(&line->text);
    switch (line->style) {
    case LINE_ANSWER:
        ui_text(UI_FONT_BOLD, UI_TEXT, text);
        break;
    case LINE_HEADING:
        ui_heading(text);
        break;
    case LINE_PLAIN:
        ui_text(UI_FONT_BODY, UI_TEXT, text);
        break;
    case LINE_WARNING:
        ui_begin_card();
        ui_list_item("!", UI_CHANGED, UI_FONT_BODY, text);
        ui_end_card(UI_CHANGED_FILL);
        break;
    case LINE_NUMBERS:
        show_numbers(text);
        break;
    case LINE_CODE:
        ui_begin_card();
        ui_text(UI_FONT_MONO_SMALL, UI_TEXT, text);
        ui_end_card(UI_CARD);
        ui_copy_button("Copy", text);
        break;
    }
}

void answer_show(const Report *report)
{
    for (int i = 0; i < (int)arrlen(report->lines); i++) {
        ui_push_id(i);
        answer_show_line(&report->lines[i]);
        ui_pop_id();
    }
}

void answer_show_problem(const char *problem)
{
    ui_begin_card();
    ui_textf(UI_FONT_BODY, UI_WRONG, "%c%s.", toupper((unsigned char)problem[0]), problem + 1);
    ui_end_card(UI_WRONG_FILL);
}
