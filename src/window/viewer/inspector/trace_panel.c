/* trace_panel.c: one vertex, all the way, in the subject's own notation and beside that in the other. */
#include <stdio.h>

#include "ui/matrix.h"
#include "viewer/inspector/state.h"
#include "viewer/inspector/trace_cards.h"

typedef struct Strip {
    TracedPair pair;
    RendererKind columns[RENDERER_KIND_COUNT]; /* the first is the path with the subject's notation */
    int column_count;
    Cards cards;
    TracePage page;
    bool marks_faults;
    UiFont font;
    UiRect rects[MOST_CARDS];
} Strip;

/* ---- The cards */

static bool differ(float a, float b)
{
    return !(fabsf(a - b) <= 2e-3f + 2e-4f * fabsf(b)) && !(isnan(a) && isnan(b));
}

static UiMark mark_of(const Strip *strip, const Card *card, RendererKind kind, int row)
{
    if (!card->present[RENDERER_CPU] || (strip->column_count == 1 && kind != strip->columns[0]))
        return UI_MARK_NONE;
    if (kind == RENDERER_GL && strip->marks_faults && differ(card->values[kind][row], card->faultless[row]))
        return UI_MARK_WRONG;
    return kind != strip->columns[0] && differ(card->faultless[row], card->values[RENDERER_CPU][row]) ? UI_MARK_CHANGED
                                                                                                      : UI_MARK_NONE;
}

static float label_width(const Card *card)
{
    float width = 0;
    for (int row = 0; row < CARD_ROWS && card->labels[row]; row++)
        width = fmaxf(width, ui_text_width(UI_FONT_SMALL, card->labels[row]));
    return ceilf(width);
}

/* Row -1 is the title, and column -1 the labels. */
static UiRect cell_of(const Strip *strip, int index, int row, int column)
{
    UiRect rect = ui_rect_inset(strip->rects[index], 0.25f * ui_em(), 0.2f * ui_em());
    const float height = floorf(rect.height / (CARD_ROWS + 1.15f));
    const UiRect title = ui_cut_top(&rect, 1.15f * height);
    const UiRect labels = ui_cut_left(&rect, label_width(&strip->cards.cards[index]));
    const float width = floorf(rect.width / (float)strip->column_count), y = rect.y + (float)row * height;
    return row < 0      ? title
           : column < 0 ? ui_rect(labels.x, y, labels.width, height)
                        : ui_rect(rect.x + (float)column * width, y, width, height);
}

static void draw_title(const Strip *strip, int index)
{
    const Card *card = &strip->cards.cards[index];
    UiRect title = cell_of(strip, index, -1, 0);
    for (int column = strip->column_count - 1; card->is_color && column >= 0; column--) {
        const float *c = card->values[strip->columns[column]];
        const UiRect swatch = ui_rect_inset(ui_cut_right(&title, 1.15f * ui_em()), 0.1f * ui_em(), 0.2f * ui_em());
        ui_fill_rect(swatch, color_pack((Color){c[0], c[1], c[2], 1}), 0);
        ui_draw_rect(swatch, ui_color(UI_BORDER), 0, 1);
    }
    const bool fits = ui_text_width(UI_FONT_BOLD, card->title) <= title.width;
    ui_draw_fitted_text(title, fits ? UI_FONT_BOLD : UI_FONT_SMALL, ui_color(UI_TEXT), card->title);
    if (card->step && ui_text_width(UI_FONT_BOLD, card->title) + ui_text_width(UI_FONT_SMALL, card->step) <
                          title.width - ui_spacing())
        ui_draw_text(ui_rect_at(title, 1, 0.5f), ui_point(1, 0.5f), UI_FONT_SMALL, ui_color(UI_MUTED), card->step);
}

/* Explains a number, and frames the numbers on the card before that it was made from. */
static void explain(const Strip *strip, int index, int row, int column)
{
    const Card *card = &strip->cards.cards[index];
    const float thickness = ui_em() / 9;
    ui_stop_describe("%s: %.4g", card->labels[row], (double)card->values[strip->columns[column]][row]);
    ui_draw_rect(cell_of(strip, index, row, column), ui_color(UI_FOCUS), ui_rounding() / 2, thickness);
    for (int from = 0; strip->page == PAGE_POSITION && index > 0 && from < CARD_ROWS; from++) {
        const bool used = index <= SPACE_CLIP || from == row || (index == SPACE_NDC && from == 3);
        if (used && strip->cards.cards[index - 1].present[strip->columns[column]])
            ui_draw_rect(cell_of(strip, index - 1, from, column), ui_color(UI_FOCUS), ui_rounding() / 2, thickness / 2);
    }
    ui_begin_tooltip(24 * ui_em());
    if (strip->page == PAGE_POSITION)
        trace_show_working(&strip->pair, strip->columns[column], (Space)index, row);
    else
        ui_text(UI_FONT_BODY, UI_TEXT, card->help[row] ? card->help[row] : card->help[0]);
    ui_end_tooltip();
}

static void draw_column(const Strip *strip, int index, int column)
{
    const Card *card = &strip->cards.cards[index];
    const RendererKind kind = strip->columns[column];
    const UiRole role = kind == RENDERER_GL ? UI_GL : UI_D3D;
    if (!card->present[kind]) {
        const UiRect cell = ui_rect_inset(cell_of(strip, index, 0, column), 0.25f * ui_em(), 0);
        ui_draw_wrapped_text(ui_point(cell.x, cell.y), cell.width + 0.25f * ui_em(), UI_FONT_SMALL, ui_color(role),
                             card->absence);
        return;
    }
    int rows = 0;
    while (rows < CARD_ROWS && card->labels[rows])
        rows++;
    UiRect cells = cell_of(strip, index, 0, column);
    cells.height *= (float)rows;
    ui_stop_cells("numbers", cells, 1, rows);
    for (int row = 0; row < rows; row++) {
        const UiRect cell = cell_of(strip, index, row, column);
        const bool in_pixels = strip->page == PAGE_POSITION && index == SPACE_SCREEN && row < 2;
        /* A space stays free, so that two long numbers do not run together. */
        const int room = (int)((cell.width - 0.3f * ui_em()) / ui_text_width(strip->font, "0"));
        const int decimals = LESSER(in_pixels ? 1 : card->decimals, GREATER(room - 4, 2));
        ui_draw_number(cell, strip->font, role, mark_of(strip, card, kind, row), card->values[kind][row], decimals);
        if (ui_is_hovered(cell))
            explain(strip, index, row, column);
    }
}

static void draw_card(const Strip *strip, int index)
{
    const Card *card = &strip->cards.cards[index];
    ui_fill_rect(strip->rects[index], ui_color(UI_CARD), ui_rounding());
    draw_title(strip, index);
    if (!card->present[RENDERER_CPU] && !card->present[RENDERER_GL]) {
        const UiRect cell = cell_of(strip, index, 0, -1);
        ui_draw_wrapped_text(ui_point(cell.x, cell.y), cell_of(strip, index, -1, 0).width, UI_FONT_SMALL,
                             ui_color(UI_MUTED), card->absence);
        return;
    }
    for (int row = 0; row < CARD_ROWS && card->labels[row]; row++)
        ui_draw_text(ui_rect_at(cell_of(strip, index, row, -1), 0, 0.5f), ui_point(0, 0.5f), UI_FONT_SMALL,
                     ui_color(UI_MUTED), card->labels[row]);
    for (int column = 0; column < strip->column_count; column++)
        draw_column(strip, index, column);
}

/* Cards share the width so that all their numbers get the same room, in the largest type that fits. */
static void draw_cards(Strip *strip, int first, int in_row, UiRect rect)
{
    const int end = LESSER(first + in_row, strip->cards.count);
    const float em = ui_em(), count = (float)in_row;
    const float gap = 0.3f * em;
    float numbers = rect.width - (count - 1) * gap;
    for (int i = first; i < end; i++)
        numbers -= label_width(&strip->cards.cards[i]);
    numbers = fminf(floorf(numbers / count), 13 * em);

    strip->font = UI_FONT_MONO;
    while (strip->font < UI_FONT_MONO_TINY &&
           ((float)strip->column_count * ui_text_width(strip->font, "000000") + 1.1f * em > numbers ||
            ui_line_height(strip->font) > rect.height / (CARD_ROWS + 1.4f)))
        strip->font++;
    for (int i = first; i < end; i++) {
        ui_cut_left(&rect, i > first ? gap : 0);
        strip->rects[i] = ui_cut_left(&rect, numbers + label_width(&strip->cards.cards[i]));
        draw_card(strip, i);
    }
}

static void draw_card_rows(Strip *strip)
{
    const int in_row = CLAMPED((int)(ui_room().width / (10 * ui_em())), 1, 3);
    for (int first = 0; first < strip->cards.count; first += in_row)
        draw_cards(strip, first, in_row, ui_reserve(0, 8.2f * ui_em()));
}

/* ---- The line above them */

/* "‹ Vertex 12 ›", which goes round at either end. */
static int stepper(UiRect *room, const char *name, int shown, int value, int count)
{
    char text[48];
    snprintf(text, sizeof text, "%s %d", name, shown);
    const float side = (ui_is_handheld() ? 2.2f : 1.3f) * ui_em();
    const UiRect whole = ui_cut_left(room, 2 * side + ui_text_width(UI_FONT_BODY, text) + 0.2f * ui_em());
    UiRect middle = whole;
    char id[32];
    snprintf(id, sizeof id, "previous %s", name);
    int step = -(int)ui_button_at(id, ui_cut_left(&middle, side), "‹", UI_BUTTON_QUIET);
    snprintf(id, sizeof id, "next %s", name);
    step += ui_button_at(id, ui_cut_right(&middle, side), "›", UI_BUTTON_QUIET);
    ui_draw_text(ui_rect_at(middle, 0.5f, 0.5f), ui_point(0.5f, 0.5f), UI_FONT_BODY, ui_color(UI_TEXT), text);
    snprintf(text, sizeof text, "There %s %d.", count == 1 ? "is" : "are", count);
    ui_tooltip_for(middle, text);
    ui_cut_left(room, 0.3f * ui_em());
    return (value + step + count) % count;
}

static void name_target(const Frame *frame, const Draw *draw, UiRect *room)
{
    char text[48];
    snprintf(text, sizeof text, "→ %s", render_target_name(frame, draw->pass).brief);
    ui_draw_fitted_text(ui_cut_left(room, fminf(ui_text_width(UI_FONT_SMALL, text) + ui_spacing(), room->width)),
                        UI_FONT_SMALL, ui_color(UI_TEXT), text);
}

static void choose_vertex(Inspector *inspector, UiRect *room)
{
    const Frame *frame = inspector->shown.frame;
    const int draw = (int)inspector_draw(inspector), vertex = (int)inspector_vertex(inspector);
    const int new_draw = stepper(room, "Draw", draw, draw, (int)frame_draw_count(frame));
    const int new_vertex = stepper(room, "Vertex", vertex, vertex, (int)frame->draws[draw].vertices.count);
    if (render_target_count(frame) > 1 && !ui_is_handheld())
        name_target(frame, &frame->draws[draw], room);
    if (new_draw != draw || new_vertex != vertex)
        inspector_choose(inspector, (Pick){true, (uint32_t)new_draw, new_draw == draw ? (uint32_t)new_vertex : 0});
}

static bool has_wrong_number(const Strip *strip, TracePage page)
{
    bool found = false;
    for (int light = 0; light < (page == PAGE_LIGHT ? strip->pair.draw->lighting->light_count : 1); light++) {
        const Cards cards = trace_cards(&strip->pair, page, light);
        for (const Card *card = cards.cards; card < cards.cards + cards.count; card++)
            for (int row = 0; row < CARD_ROWS && card->labels[row] && card->present[RENDERER_GL]; row++)
                found |= mark_of(strip, card, RENDERER_GL, row) == UI_MARK_WRONG;
    }
    return found;
}

/* Offers the pages that this draw has anything for, and flags those with a wrong number. */
static TracePage choose_page(Inspector *inspector, UiRect *room, const Strip *strip)
{
    static const char *const names[TRACE_PAGE_COUNT][2] = {
        {"Position", "⚠ Position"}, {"Blend", "⚠ Blend"}, {"Light", "⚠ Light"}, {"Colour, fog", "⚠ Colour, fog"}};
    const Draw *draw = strip->pair.draw;
    const bool lit = draw->lighting->enabled && draw->lighting->light_count;
    const char *labels[TRACE_PAGE_COUNT];
    TracePage pages[TRACE_PAGE_COUNT];
    int count = 0, chosen = 0;
    for (TracePage page = 0; page < TRACE_PAGE_COUNT; page++) {
        if ((page == PAGE_BLENDING && !draw->skin) || (page == PAGE_LIGHT && !lit))
            continue;
        chosen = (int)page == inspector->trace_page ? count : chosen;
        labels[count] = names[page][has_wrong_number(strip, page)];
        pages[count++] = page;
    }
    const float width =
        room->width < 24 * ui_em() && ui_is_handheld() ? room->width : ui_segmented_width(labels, count);
    if (ui_segmented_at("page", ui_cut_right(room, width), labels, count, &chosen))
        inspector->trace_page = (int)pages[chosen];
    ui_cut_right(room, ui_spacing());
    return pages[chosen];
}

static void draw_word(UiRect *room, UiFont font, UiRole role, const char *word)
{
    const float width = ui_text_width(font, word);
    if (width <= room->width)
        ui_draw_fitted_text(ui_cut_left(room, width + 0.6f * ui_em()), font, ui_color(role), word);
}

static void draw_remarks(const Strip *strip, const VertexTrace *trace, const char *remark, UiRect room)
{
    char fate[64];
    snprintf(fate, sizeof fate,
             ui_is_handheld() ? "Tap a vertex, or a number" : "Click any vertex, or point at a number");
    const bool lost = !trace->reaches[SPACE_NDC] || trace->outside != PLANE_COUNT;
    if (lost)
        snprintf(fate, sizeof fate, trace->reaches[SPACE_NDC] ? "Outside the %s plane" : "Behind the eye",
                 trace_plane_name(trace->outside));
    ui_cut_left(&room, 0.4f * ui_em());
    const bool roomy = room.width > 9 * ui_em();
    for (int column = 0; column < strip->column_count; column++) {
        if (strip->columns[column] == RENDERER_GL)
            draw_word(&room, UI_FONT_BODY, UI_GL, roomy ? "OpenGL" : "GL");
        else
            draw_word(&room, UI_FONT_BODY, UI_D3D, roomy ? "Direct3D" : "D3D");
    }
    ui_cut_left(&room, 0.6f * ui_em());
    draw_word(&room, UI_FONT_SMALL, lost || remark ? UI_CHANGED : UI_MUTED, remark && !lost ? remark : fate);
}

void trace_panel(Inspector *inspector, UiRect rect)
{
    if (!frame_draw_count(inspector->shown.frame)) {
        inspector_excuse(inspector, rect);
        return;
    }
    const bool has_rows = ui_is_handheld(), is_narrow = tool_is_narrow(rect);
    if (has_rows)
        ui_begin_page("trace", rect);
    UiRect header = has_rows ? ui_reserve(0, ui_control_height()) : ui_cut_top(&rect, ui_control_height());
    ui_cut_top(&rect, 0.3f * ui_em());
    choose_vertex(inspector, &header);
    if (is_narrow)
        header = ui_reserve(0, ui_control_height());
    const Draw *draw = &inspector->shown.frame->draws[inspector_draw(inspector)];
    if (render_target_count(inspector->shown.frame) > 1 && ui_is_handheld()) {
        UiRect line = is_narrow ? ui_cut_left(&header, header.width) : header;
        name_target(inspector->shown.frame, draw, &line);
        header = is_narrow ? ui_reserve(0, ui_control_height()) : line;
    }
    const Wording wording = inspector->shown.wording;
    const bool gl_leads = wording.notation == NOTATION_OPENGL;
    Strip strip = {.pair = {.traces = inspector_traces(inspector), .draw = draw, .notation = wording.notation},
                   .columns = {gl_leads ? RENDERER_GL : RENDERER_CPU, gl_leads ? RENDERER_CPU : RENDERER_GL},
                   .column_count = wording.alone ? 1 : 2,
                   .marks_faults = inspector->shown.answers != NULL};
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++)
        strip.pair.paths[kind] = inspector_path(inspector, kind);
    strip.page = choose_page(inspector, &header, &strip);
    if (is_narrow)
        header = ui_reserve(0, strip.page == PAGE_LIGHT ? ui_control_height() : ui_line_height(UI_FONT_BODY));
    if (strip.page == PAGE_LIGHT) {
        const Lighting *lighting = draw->lighting;
        const int light = LESSER(inspector->trace_light, lighting->light_count - 1);
        inspector->trace_light =
            stepper(&header, "Light", (int)lighting->lights[light].number, light, lighting->light_count);
    }
    draw_remarks(&strip, &strip.pair.traces[inspector->shown.path],
                 strip.page >= PAGE_LIGHT ? trace_lighting_remark(draw) : NULL, header);
    strip.cards = trace_cards(&strip.pair, strip.page, inspector->trace_light);
    if (has_rows) {
        draw_card_rows(&strip);
        ui_end_region();
    } else {
        draw_cards(&strip, 0, strip.cards.count, rect);
    }
}
