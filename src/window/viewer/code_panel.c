/* code_panel.c: the code that ran, with numbers to drag or type and rows to reorder or switch off. */
#include <stdio.h>
#include <string.h>

#include "viewer/controls.h"
#include "viewer/typed_value.h"

#define CODE_FONT UI_FONT_MONO_SMALL
enum { ROW_COLUMNS = 4, EMS_TO_DRAG_A_RANGE = 24 };

/* The listing as it lies on the screen. */
typedef struct Page {
    UiRect rect;
    float column_width, line_height;
    float tops[LISTING_MAX_LINES + 1];
    int times_seen[LESSON_MAX_PARAMETERS];
    int lit;
    UiRect typing_at; /* empty unless a value is being typed */
} Page;

/* ---- Values ---- */

static void drag_value(CodePanel *code, const Parameter *parameter, float *value, UiMouse mouse)
{
    if (mouse.pressed)
        code->drag = parameter_fraction(parameter, *value);
    if (mouse.dragged && mouse.motion.x != 0) {
        const float speed = mouse.modifiers & MODIFIER_SHIFT ? 0.1f : 1;
        code->drag = CLAMPED(code->drag + speed * mouse.motion.x / (EMS_TO_DRAG_A_RANGE * ui_em()), 0.0f, 1.0f);
        *value = parameter_at_fraction(parameter, code->drag);
    }
}

/* `id` tells the value's places in the code apart, and stays the same when the lines break anew under a drag. */
static void use_value(CodePanel *code, const Shown *shown, Page *page, int index, UiRect rect)
{
    const Parameter *parameter = &shown->lesson->parameters[index];
    float *value = &shown->code->values[index];
    const int id = value_id(index, ++page->times_seen[index]);
    const bool is_number = parameter->kind != PARAMETER_TOGGLE && parameter->kind != PARAMETER_CHOICE;
    ui_push_id(id);
    const UiMouse mouse = ui_mouse_area(parameter->name, rect);
    if (mouse.hovered || mouse.held) {
        page->lit = index;
        ui_set_cursor(is_number ? CURSOR_SIDEWAYS : CURSOR_HAND);
        ui_tooltip_for(rect, parameter->help);
    }
    if (is_number) {
        drag_value(code, parameter, value, mouse);
        parameter_use_arrows(parameter, value, UI_ARROWS_NUMBER);
        typed_value_offer(code, shown, id, mouse);
    } else if (mouse.clicked && parameter->kind == PARAMETER_TOGGLE) {
        *value = (float)(*value == 0);
    } else if (mouse.clicked) {
        ui_open_popup("choices");
    }
    if (parameter->kind == PARAMETER_CHOICE && ui_begin_popup("choices", rect, 14 * ui_em())) {
        parameter_choice_menu(parameter, value);
        ui_end_popup();
    }
    ui_pop_id();
    if (code->typing == id)
        page->typing_at = rect;
}

static void type_value(CodePanel *code, const Shown *shown, const Page *page)
{
    UiRect field = page->typing_at;
    if (ui_is_handheld()) /* whose lines are taller than the field */
        field = ui_rect_inset(field, 0, floorf((field.height - ui_line_height(CODE_FONT)) / 2));
    /* No wider than its text needs, so that the next number can still be clicked. */
    field.width = fmaxf(field.width, (float)(strlen(code->typed) + 1) * page->column_width);
    field.x = fminf(field.x, page->rect.x + page->rect.width - field.width);
    if (!ui_rect_is_empty(page->typing_at))
        typed_value_edit(code, shown, field);
    else if (code->typing >= value_id(0, 1)) /* its place has left the code */
        code->typing = -1;
}

/* ---- Rows of a product ---- */

/* Empty if the row is not listed. */
static UiRect row_rect(const Listing *listing, const Page *page, int row)
{
    UiRect rect = ui_rect(page->rect.x, 0, page->rect.width, 0);
    for (int i = 0; i < listing->line_count; i++) {
        if (listing->lines[i].row != row)
            continue;
        if (rect.height == 0)
            rect.y = page->tops[i];
        rect.height = page->tops[i + 1] - rect.y;
    }
    return rect;
}

static void swap_rows(const Shown *shown, int place, int other)
{
    const int *listed = shown->input->rows.order;
    int *order = shown->code->rows.order;
    memcpy(order, listed, sizeof shown->code->rows.order);
    order[place] = listed[other];
    order[other] = listed[place];
    ui_request_frame();
}

/* Changes places with a neighbour once the mouse is where the row would then lie, so that it cannot flip back. */
static void drag_row(CodePanel *code, const Shown *shown, const Page *page, int place, UiRect rect, float y)
{
    const int *listed = shown->input->rows.order;
    const int other = y < rect.y ? place - 1 : y > rect.y + rect.height ? place + 1 : -1;
    if (other < 0 || other >= shown->lesson->row_count)
        return;
    const UiRect neighbour = row_rect(&code->listing, page, listed[other]);
    if (other < place ? y < neighbour.y + rect.height : y > neighbour.y + neighbour.height - rect.height)
        swap_rows(shown, place, other);
}

static void use_row(CodePanel *code, const Shown *shown, const Page *page, int place)
{
    const int row = shown->input->rows.order[place];
    const UiRect rect = row_rect(&code->listing, page, row);
    if (ui_rect_is_empty(rect))
        return;
    const UiRect handle = ui_rect(rect.x, rect.y, 1.5f * page->column_width, page->line_height);
    const UiRect box = ui_rect(handle.x + handle.width, rect.y, 2.2f * page->column_width, page->line_height);
    ui_push_id(row);
    /* A finger that swipes along the rest of the row scrolls. */
    const bool has_grip = ui_is_handheld() || ui_is_touched();
    const UiMouse grip =
        has_grip ? ui_drag_area("grip", ui_rect(rect.x, rect.y, handle.width, rect.height)) : (UiMouse){0};
    if (has_grip)
        ui_stop_skip();
    const UiMouse on_row = ui_mouse_area("row", rect);
    const float arrow = ui_stop_arrows(UI_ARROWS_ROW).y;
    ui_stop_describe("Factor %d", place + 1);
    const UiMouse on_box = ui_mouse_area("on", box);
    ui_stop_describe("Factor %d, %s", place + 1, shown->code->rows.off[row] ? "off" : "on");
    const UiMouse mouse = grip.held ? grip : on_row;
    ui_pop_id();
    const int other = place + (arrow > 0) - (arrow < 0);
    if (other != place && other >= 0 && other < shown->lesson->row_count)
        swap_rows(shown, place, other);
    if (mouse.hovered || mouse.held) {
        ui_fill_rect(ui_rect_inset(rect, -ui_spacing() / 2, 0), ui_color(mouse.held ? UI_CONTROL_HOVER : UI_CONTROL),
                     ui_rounding());
        ui_set_cursor(CURSOR_UP_DOWN);
    }
    if (mouse.dragged)
        drag_row(code, shown, page, place, rect, mouse.position.y);
    bool *off = &shown->code->rows.off[row];
    *off = *off != ui_was_chosen(on_box);
    ui_draw_text(ui_rect_at(handle, 0, 0.5f), ui_point(0, 0.5f), UI_FONT_BODY, ui_color(UI_MUTED), "≡");
    ui_draw_check(ui_rect_at(box, 0.55f, 0.5f), 0.8f * ui_em(), !*off, on_box.hovered);
}

/* ---- The listing ---- */

static void draw_line(CodePanel *code, const Shown *shown, Page *page, int number)
{
    static const UiRole roles[] = {
        [SPAN_PLAIN] = UI_TEXT, [SPAN_CALL] = UI_D3D, [SPAN_COMMENT] = UI_MUTED, [SPAN_VALUE] = UI_CHANGED};
    const ListingLine *line = &code->listing.lines[number];
    const bool off = line->row >= 0 && shown->code->rows.off[line->row];
    const int indent = line->row >= 0 ? ROW_COLUMNS : 0;
    for (int i = 0; i < line->span_count; i++) {
        const ListingSpan *span = &line->spans[i];
        const UiRect rect = ui_rect(page->rect.x + (float)(indent + span->start) * page->column_width,
                                    page->tops[number], (float)span->length * page->column_width, page->line_height);
        const bool lit = span->kind == SPAN_VALUE && span->parameter == code->lit;
        if (span->kind == SPAN_VALUE) {
            ui_fill_rect(ui_rect_inset(rect, -1, ui_is_handheld() ? 0.15f * ui_em() : 1),
                         ui_color(lit   ? UI_ACCENT
                                  : off ? UI_CONTROL
                                        : UI_VALUE_FILL),
                         ui_rounding() / 2);
            use_value(code, shown, page, span->parameter, ui_rect_inset(rect, -page->column_width / 2, 0));
        }
        ui_draw_span(ui_point(rect.x, rect.y + (rect.height - ui_line_height(CODE_FONT)) / 2), CODE_FONT,
                     ui_color(lit   ? UI_ON_ACCENT
                              : off ? UI_FAINT
                                    : roles[span->kind]),
                     line->text + span->start, line->text + span->start + span->length);
    }
}

static void copy_code(const Shown *shown, ListingLanguage language)
{
    char text[LISTING_MAX_COPY];
    listing_copy(text, sizeof text, shown->lesson, shown->input, shown->notes, language);
    ui_set_clipboard(text);
    message_say(shown->message, "Copied the code, with its present numbers.");
    ui_close_popup();
}

static void header(const Shown *shown)
{
    UiRect rect = ui_reserve(0, ui_row_height() + ui_spacing() / 2);
    const UiRect button = ui_cut_right(&rect, ui_menu_button_width("Copy"));
    if (ui_menu_button("copy", button, "Copy", UI_BUTTON_QUIET, 7 * ui_em())) {
        if (ui_selectable("as C++", NULL, false))
            copy_code(shown, LISTING_CPP);
        if (ui_selectable("as C", NULL, false))
            copy_code(shown, LISTING_C);
        ui_end_popup();
    }
    ui_draw_fitted_text(rect, UI_FONT_SMALL, ui_color(UI_MUTED),
                        shown->lesson->row_count              ? "Drag a number or a row"
                        : ui_is_touched() || ui_is_handheld() ? "Drag or tap a number"
                                                              : "Drag or click a number");
}

void code_panel(CodePanel *code, const Shown *shown)
{
    const UiRect room = ui_room();
    Page page = {.column_width = ui_span_width(CODE_FONT, "0", NULL),
                 .line_height = ui_line_height(CODE_FONT) + roundf((ui_is_handheld() ? 0.65f : 0.1f) * ui_em()),
                 .lit = -1};
    const int columns = CLAMPED((int)((room.width - 2 * ui_card_padding()) / page.column_width), LISTING_MIN_COLUMNS,
                                LISTING_MAX_COLUMNS);
    if (code->version != shown->version || code->columns != columns)
        listing_make(&code->listing, shown->lesson, shown->input, shown->notes, columns);
    code->version = shown->version;
    code->columns = columns;
    if (code->listing.line_count == 0)
        return;

    header(shown);
    page.tops[0] = ui_room().y + ui_card_padding();
    for (int i = 0; i < code->listing.line_count; i++)
        page.tops[i + 1] =
            page.tops[i] + (code->listing.lines[i].text[0] ? page.line_height : roundf(page.line_height / 2));
    const UiRect card = ui_reserve(0, page.tops[code->listing.line_count] - page.tops[0] + 2 * ui_card_padding());
    const UiRect below = ui_room();
    ui_fill_rect(card, ui_color(UI_CARD), ui_rounding());
    page.rect = ui_rect_inset(card, ui_card_padding(), ui_card_padding());
    for (int place = 0; place < shown->lesson->row_count; place++)
        use_row(code, shown, &page, place);
    for (int i = 0; i < code->listing.line_count; i++)
        draw_line(code, shown, &page, i);
    type_value(code, shown, &page);
    ui_move_to(ui_rect_at(below, 0, 0));
    code->lit = page.lit;
}
