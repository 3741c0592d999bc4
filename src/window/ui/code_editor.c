#include "ui/code_editor.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/number.h"
#include "ui/names.h"
#include "ui/touch.h"

#define EMS_PER_NOTCH 0.4f

enum { LEAST_COLUMNS = 54 }; /* or the type is smaller */

/* Where the text is on screen. */
typedef struct Sheet {
    UiCodeView view;
    UiRect gutter, body;
    UiFont font;
} Sheet;

static void rescan(CodeEditor *editor, const CodeLanguage *language)
{
    array_clear(editor->spans);
    language->scan(editor->text.bytes, &editor->spans);
}

/* After an undo, or a change to the file, the caret goes to where the texts differ. */
static void take_text(CodeEditor *editor, const CodeRequest *request)
{
    const char *old = editor->text.bytes, *text = request->text;
    if (old && strcmp(old, text) == 0)
        return;
    size_t head = 0, end = old ? strlen(text) : 0;
    while (old && old[head] && old[head] == text[head])
        head++;
    for (size_t old_end = editor->text.length; end > head && old_end > head && text[end - 1] == old[old_end - 1]; end--)
        old_end--;
    while ((text[end] & 0xC0) == 0x80)
        end++;
    text_clear(&editor->text);
    text_append(&editor->text, text);
    editor->caret = (UiCaret){end, end};
    editor->follow_caret = editor->typing;
    editor->completion.open = editor->drag.pressed = false;
    rescan(editor, request->language);
}

/* Of a piece that lies on one line. */
static UiRect place_of(const Sheet *sheet, const char *text, size_t start, size_t end, int line)
{
    const UiPoint origin = sheet->view.origin;
    return ui_rect(origin.x + ui_span_width(sheet->font, text + code_line_start(text, start), text + start),
                   origin.y + (float)(line - 1) * sheet->view.line_height,
                   ui_span_width(sheet->font, text + start, text + end), sheet->view.line_height);
}

/* ---- Dragging a number ---- */

/* The index of the span, or -1. */
static ptrdiff_t number_at(const CodeSpan *spans, size_t at)
{
    for (ptrdiff_t i = 0; i < arrlen(spans) && spans[i].start <= at; i++)
        if (spans[i].kind >= CODE_NUMBER && at < spans[i].end)
            return i;
    return -1;
}

static ptrdiff_t number_under_mouse(const CodeEditor *editor, const Sheet *sheet)
{
    const UiPoint mouse = ui_mouse_position(), origin = sheet->view.origin;
    if (!sheet->view.hovered || mouse.x < origin.x || mouse.y < origin.y)
        return -1;
    const char *text = editor->text.bytes, *line = text;
    for (int above = (int)((mouse.y - origin.y) / sheet->view.line_height); above > 0; above--)
        if (!(line = strchr(line, '\n')) || !*++line)
            return -1;
    const char *under = ui_span_that_fits(sheet->font, line, line + strcspn(line, "\n"), mouse.x - origin.x);
    return number_at(editor->spans, (size_t)(under - text) + (*under == '-'));
}

static void press_number(CodeEditor *editor, const Sheet *sheet)
{
    NumberDrag *drag = &editor->drag;
    const ptrdiff_t index = number_under_mouse(editor, sheet);
    if (index < 0)
        return;
    *drag = (NumberDrag){.pressed = true,
                         .had_keyboard = editor->typing,
                         .from_x = ui_mouse_position().x,
                         .at = editor->spans[index].start,
                         .before = drag->before};
    text_clear(&drag->before);
    text_append(&drag->before, editor->text.bytes);
    editor->holds_mouse = true;
}

/* Each frame starts again from the text as it was, so going back to where the drag began changes nothing. */
static void drag_number(CodeEditor *editor, const Sheet *sheet, const CodeLanguage *language)
{
    NumberDrag *drag = &editor->drag;
    const int notches = (int)((ui_mouse_position().x - drag->from_x) / (EMS_PER_NOTCH * ui_em()));
    drag->moving |= notches != 0;
    drag->pressed = sheet->view.held;
    editor->leave = !drag->pressed && drag->moving && !drag->had_keyboard; /* the window's keys go on working */
    if (!drag->moving)
        return;
    text_clear(&editor->text);
    text_append(&editor->text, drag->before.bytes);
    rescan(editor, language);
    size_t end = drag->at;
    if (notches)
        end = code_nudge_number(&editor->text, editor->spans, (size_t)number_at(editor->spans, drag->at), notches,
                                sheet->view.modifiers & MODIFIER_SHIFT, language->keeps_point);
    editor->caret = (UiCaret){end, end};
    rescan(editor, language);
}

/* ---- Keys ---- */

static void use_keys(CodeEditor *editor, const Sheet *sheet, const CodeLanguage *language)
{
    if (ui_key_pressed(KEY_ENTER))
        code_break_line(&editor->text, &editor->caret, language);
    else if (ui_key_pressed(KEY_TAB))
        code_indent(&editor->text, &editor->caret, language, sheet->view.modifiers & MODIFIER_SHIFT);
    else if (ui_key_pressed(KEY_ESCAPE))
        editor->leave = true;
}

/* The field has done what it does by itself, with the caret at `before`. */
static void respond(CodeEditor *editor, const Sheet *sheet, const CodeRequest *request, UiCaret before)
{
    const bool typed = strcmp(editor->text.bytes, request->text) != 0;
    const UiCaret put = editor->caret;
    if (typed) {
        if (editor->text.length > strlen(request->text))
            code_align_closer(&editor->text, &editor->caret, request->language);
        rescan(editor, request->language);
        completion_update(editor, request);
    } else {
        editor->caret = before;
    }
    if (!completion_steer(editor, &sheet->view)) {
        editor->caret = typed ? editor->caret : put;
        editor->caret_was_put = !typed && (put.at != before.at || sheet->view.pressed);
        editor->completion.open &= !editor->caret_was_put && !ui_key_pressed(KEY_ENTER);
        if (sheet->view.pressed)
            press_number(editor, sheet);
        use_keys(editor, sheet, request->language);
    }
    if (editor->drag.pressed) {
        drag_number(editor, sheet, request->language);
    } else if (strcmp(editor->text.bytes, request->text) != 0) {
        editor->follow_caret = true;
        rescan(editor, request->language);
    }
}

/* ---- Drawing ---- */

static void draw_line_number(const Sheet *sheet, int line, const CodeRequest *request, float y)
{
    const bool wrong = line == request->wrong_line, lit = line == request->lit_line;
    const UiRect row = ui_rect(request->rect.x, y, request->rect.width, sheet->view.line_height);
    char number[24];
    if (wrong || lit) {
        ui_fill_rect(row, ui_color(wrong ? UI_WRONG_FILL : UI_FOCUS_FILL), 0);
        snprintf(number, sizeof number, "%s/%d", wrong ? "wrong" : "lit", line);
        ui_names_note(number, row);
    }
    snprintf(number, sizeof number, wrong ? "✗" : "%d", line);
    ui_draw_text(ui_point(sheet->gutter.x + sheet->gutter.width, y + row.height / 2), ui_point(1, 0.5f), sheet->font,
                 ui_color(wrong ? UI_WRONG
                          : lit ? UI_FOCUS
                                : UI_FAINT),
                 number);
}

static void draw_piece(const Sheet *sheet, UiRect place, const char *start, const char *end, CodeKind kind,
                       bool read_only)
{
    static const UiRole roles[] = {
        [CODE_PLAIN] = UI_TEXT,    [CODE_KEYWORD] = UI_CHANGED, [CODE_KNOWN] = UI_GL,         [CODE_STRING] = UI_GOOD,
        [CODE_COMMENT] = UI_MUTED, [CODE_NUMBER] = UI_TEXT,     [CODE_WHOLE_NUMBER] = UI_TEXT};
    if (kind >= CODE_NUMBER && !read_only) {
        char name[32];
        snprintf(name, sizeof name, "number/%.*s", (int)(end - start), start);
        ui_names_note(name, place);
        ui_note_draggable(place);
        ui_fill_rect(ui_rect_inset(place, -1, 1), ui_color(UI_VALUE_FILL), ui_rounding() / 2);
    }
    const float air = (ui_line_height(sheet->font) - place.height) / 2;
    ui_draw_span(ui_point(place.x, place.y - air), sheet->font, ui_color(roles[kind]), start, end);
}

/* `span` is the first that may reach the line. Returns the same for the next line. */
static size_t draw_code(const CodeEditor *editor, const Sheet *sheet, size_t span, size_t start, size_t end, float y,
                        bool read_only)
{
    const char *text = editor->text.bytes;
    const CodeSpan *spans = editor->spans;
    while (span < arrlenu(spans) && spans[span].end <= start)
        span++;
    UiRect place = ui_rect(sheet->view.origin.x, y, 0, sheet->view.line_height);
    ui_push_clip(sheet->body);
    for (size_t i = span; i < arrlenu(spans) && spans[i].start < end && place.x < sheet->body.x + sheet->body.width;
         i++) {
        const size_t from = GREATER(spans[i].start, start), to = LESSER(spans[i].end, end);
        place.x += place.width + ui_span_width(sheet->font, text + start, text + from);
        place.width = ui_span_width(sheet->font, text + from, text + to);
        draw_piece(sheet, place, text + from, text + to, spans[i].kind, read_only);
        start = to;
    }
    ui_pop_clip();
    return span;
}

static void draw(CodeEditor *editor, const Sheet *sheet, const CodeRequest *request)
{
    const char *text = editor->text.bytes;
    const UiRect rect = request->rect;
    ui_fill_rect(rect, ui_color(UI_CARD), ui_rounding());
    ui_push_clip(rect);
    size_t span = 0, start = 0;
    for (int line = 1; start <= editor->text.length; line++) {
        const float y = sheet->view.origin.y + (float)(line - 1) * sheet->view.line_height;
        const size_t end = start + strcspn(text + start, "\n");
        if (y + sheet->view.line_height > rect.y && y < rect.y + rect.height) {
            draw_line_number(sheet, line, request, y);
            span = draw_code(editor, sheet, span, start, end, y, request->read_only);
        }
        start = end + 1;
    }
    const size_t at = editor->caret.at;
    UiRect caret = place_of(sheet, text, at, at, code_line_at(text, at));
    caret.width = fmaxf(roundf(ui_em() / 8), 1);
    if (editor->typing && !request->read_only) {
        ui_fill_rect(caret, ui_color(UI_TEXT), 0);
        ui_draw_rect(rect, ui_color(UI_ACCENT), ui_rounding(), 2);
    }
    if (editor->completion.open)
        completion_draw(&editor->completion, caret, ui_rect_inset(sheet->body, ui_em(), 0), sheet->font);
    ui_pop_clip();
}

/* ---- One frame ---- */

/* A newly marked line is brought into view, unless the user is typing elsewhere. */
static int line_to_reveal(CodeEditor *editor, const CodeRequest *request)
{
    const int line = request->wrong_line != editor->wrong_line ? request->wrong_line
                     : request->lit_line != editor->lit_line   ? request->lit_line
                                                               : 0;
    editor->wrong_line = request->wrong_line;
    editor->lit_line = request->lit_line;
    return editor->typing ? 0 : line;
}

UiFont code_editor_font(UiRect rect)
{
    UiFont font = ui_is_handheld() ? UI_FONT_MONO_SMALL : UI_FONT_MONO_LARGE;
    while (font < UI_FONT_MONO_SMALL && rect.width < (LEAST_COLUMNS + 4) * ui_text_width(font, "0"))
        font++;
    return font;
}

bool code_editor(CodeEditor *editor, const char *id, const CodeRequest *request)
{
    if (ui_rect_is_empty(request->rect))
        return false;
    take_text(editor, request);
    Sheet sheet = {.font = code_editor_font(request->rect), .body = request->rect};
    sheet.gutter = ui_cut_left(&sheet.body, ui_text_width(sheet.font, "000"));

    const UiCaret before = editor->caret;
    sheet.view = ui_code_field(id, &editor->text, &editor->caret,
                               (UiCodeField){.rect = sheet.body,
                                             .font = sheet.font,
                                             .read_only = request->read_only,
                                             .swiped = &editor->swiped,
                                             .leave = editor->leave,
                                             .holds_mouse = editor->holds_mouse,
                                             .follow_caret = editor->follow_caret,
                                             .revealed_line = line_to_reveal(editor, request)});
    editor->holds_mouse &= sheet.view.held;
    editor->leave = editor->follow_caret = editor->caret_was_put = false;
    if (sheet.view.typing && !request->read_only)
        respond(editor, &sheet, request, before);
    else
        editor->completion.open = editor->drag.pressed = false;
    editor->typing = sheet.view.typing;
    editor->was_clicked = sheet.view.pressed;
    editor->leave |= editor->typing && request->read_only && ui_key_pressed(KEY_ESCAPE);
    if (editor->typing)
        ui_code_field_claim(editor->completion.open, editor->drag.pressed);
    if (!request->read_only && (editor->drag.pressed || (!sheet.view.held && number_under_mouse(editor, &sheet) >= 0)))
        ui_set_cursor(CURSOR_SIDEWAYS);
    draw(editor, &sheet, request);

    const bool changed = strcmp(editor->text.bytes, request->text) != 0;
    if (changed || editor->leave)
        ui_request_frame();
    return changed;
}

void code_editor_free(CodeEditor *editor)
{
    text_free(&editor->text);
    text_free(&editor->drag.before);
    arrfree(editor->spans);
    arrfree(editor->completion.names);
    *editor = (CodeEditor){0};
}
