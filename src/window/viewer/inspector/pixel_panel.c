/* pixel_panel.c: a pixel's history: the loupe, and a line for each clear and each primitive that covered it. */
#include <stdio.h>

#include "viewer/inspector/state.h"

typedef enum Column { WHAT, WEIGHTS, DEPTH, TEXEL, COLOR, CHANGE, RESULT, COLUMN_COUNT } Column;

static const char *const titles[COLUMN_COUNT] = {"Draw, primitive", "Weights", "Depth", "Texel",
                                                 "Colour",          "Pixel",   "Result"};

/* In ems. Where there is too little room, the weights, and on a phone the colours, are left to the tooltip. */
static const float widths[COLUMN_COUNT] = {8.2f, 8.4f, 6.2f, 2.9f, 3.4f, 4.5f, 9.0f};

static void split_row(UiRect row, UiRect cells[COLUMN_COUNT])
{
    ui_cut_right(&row, ui_is_handheld() ? 0 : ui_em()); /* for a scroll bar */
    float total = 0, kept[COLUMN_COUNT];
    for (Column column = 0; column < COLUMN_COUNT; column++)
        total += kept[column] = widths[column];
    static const Column spare[] = {WEIGHTS, TEXEL, COLOR, CHANGE};
    for (size_t i = 0; i < (ui_is_handheld() ? COUNT_OF(spare) : 1) && row.width < 0.94f * total * ui_em(); i++) {
        total -= kept[spare[i]];
        kept[spare[i]] = 0;
    }
    const float unit = fminf(row.width / total, 1.2f * ui_em());
    ui_cut_left(&row, 0.3f * ui_em());
    for (Column column = 0; column < COLUMN_COUNT; column++)
        cells[column] = ui_cut_left(&row, unit * kept[column]);
}

static void draw_swatch(UiRect *cell, Argb color)
{
    const UiRect swatch = ui_rect_inset(ui_cut_left(cell, 1.2f * ui_em()), 0, 0.17f * ui_em());
    if (ui_rect_is_empty(swatch))
        return;
    ui_fill_rect(swatch, color | 0xFF000000u, 0);
    ui_draw_rect(swatch, ui_color(UI_BORDER), 0, 1);
}

__attribute__((format(printf, 4, 5))) static void draw_cell(UiRect cell, UiFont font, UiRole role, const char *format,
                                                            ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (!ui_rect_is_empty(cell))
        ui_draw_fitted_text(cell, font, ui_color(role), text);
}

static const char *primitive_name(const Draw *draw)
{
    return (const char *[]){"point", "line", "triangle"}[topology_corner_count(draw->topology) - 1];
}

static void draw_fragment(const Draw *draw, const PixelEvent *event, UiRect cells[COLUMN_COUNT], UiRole role)
{
    const int stage = survey_textured_stage(draw->texturing, 0);
    draw_cell(cells[WHAT], UI_FONT_SMALL, role, "%u, %s %u", event->command.index, primitive_name(draw),
              event->primitive);
    draw_cell(cells[WEIGHTS], UI_FONT_MONO_SMALL, role, "%.2f %.2f %.2f", fabs((double)event->weights.x),
              fabs((double)event->weights.y), fabs((double)event->weights.z));
    draw_cell(cells[DEPTH], UI_FONT_MONO_SMALL, role, "%s", history_depth_text(event->depth).text);
    if (stage < draw->texturing->stage_count)
        draw_swatch(&cells[TEXEL], color_pack(event->texels[stage]));
    draw_swatch(&cells[COLOR], color_pack(event->color));
}

static void draw_entry(const Frame *frame, const HistoryEntry *entry, UiRect row)
{
    const PixelEvent *event = &entry->event;
    const bool changes = history_entry_writes(entry);
    UiRect cells[COLUMN_COUNT];
    split_row(row, cells);
    if (event->command.kind == COMMAND_DRAW) {
        draw_fragment(&frame->draws[event->command.index], event, cells, changes ? UI_TEXT : UI_MUTED);
    } else {
        draw_cell(cells[WHAT], UI_FONT_SMALL, UI_TEXT, "Clear");
        draw_cell(cells[DEPTH], UI_FONT_MONO_SMALL, UI_TEXT, "%s", history_depth_text(event->after.depth).text);
    }
    draw_swatch(&cells[CHANGE], event->before.color);
    const UiRect arrow = ui_cut_left(&cells[CHANGE], 1.2f * ui_em());
    if (!ui_rect_is_empty(arrow))
        ui_draw_text(ui_rect_at(arrow, 0.5f, 0.5f), ui_point(0.5f, 0.5f), UI_FONT_SMALL, ui_color(UI_MUTED), "→");
    draw_swatch(&cells[CHANGE], event->after.color);
    draw_cell(cells[RESULT], UI_FONT_SMALL, changes ? UI_GOOD : UI_WRONG, "%s %s%s", changes ? "✓" : "✗",
              history_entry_result(entry), changes && history_entry_ties(frame, entry) ? " on a tie" : "");
}

/* ---- Every number of an entry, for its tooltip */

static void append_color(Text *text, const char *name, Color color)
{
    text_printf(text, "%-9s%6.3f %6.3f %6.3f %6.3f\n", name, (double)color.r, (double)color.g, (double)color.b,
                (double)color.a);
}

static void append_fragment(Text *text, Notation notation, const Draw *draw, const PixelEvent *event)
{
    const float weights[] = {event->weights.x, event->weights.y, event->weights.z};
    for (int i = 0; i < topology_corner_count(draw->topology); i++)
        text_printf(text, "%-9s%6.3f of vertex %u\n", i ? "" : "weights", (double)weights[i],
                    draw_corner_vertex(draw, event->primitive, i));
    history_describe_lighting(draw, event, notation, 0, text);
    append_color(text, "diffuse", event->diffuse);
    for (int stage = 0; stage < draw->texturing->stage_count; stage++) {
        if (draw->texturing->stages[stage].texels.block) {
            text_printf(text, "u, v     %6.3f %6.3f\n", (double)event->coordinates[stage].x,
                        (double)event->coordinates[stage].y);
            append_color(text, "texel", event->texels[stage]);
        }
    }
    if (draw->lighting->specular)
        append_color(text, "specular", event->specular);
    if (draw->fog->source != FOG_OFF)
        text_printf(text, "fog      %6.3f\n", (double)event->fog);
    append_color(text, "colour", event->color);
    text_printf(text, "depth     %s\nagainst   %s\n", history_depth_text(event->depth).text,
                history_depth_text(event->before.depth).text);
    if (draw->output->stencil.enabled)
        text_printf(text, "stencil   %d, then %d\n", event->before.stencil, event->after.stencil);
}

static void show_details(const Frame *frame, Notation notation, const HistoryEntry *entry)
{
    Text text = {0};
    if (entry->event.command.kind == COMMAND_DRAW)
        append_fragment(&text, notation, &frame->draws[entry->event.command.index], &entry->event);
    append_color(&text, "before", color_unpack(entry->event.before.color));
    append_color(&text, "after", color_unpack(entry->event.after.color));
    text.bytes[--text.length] = '\0';
    ui_begin_tooltip(ui_text_width(UI_FONT_MONO_SMALL, "0") * 37 + 2 * ui_padding());
    ui_text(UI_FONT_MONO_SMALL, UI_TEXT, text.bytes);
    ui_end_tooltip();
    text_free(&text);
}

/* ---- The panel */

/* Returns the entry under the mouse, or else the last that wrote the pixel. */
static const HistoryEntry *list_entries(const Frame *frame, Notation notation, const PixelHistory *history, UiRect rect,
                                        Argb drawn)
{
    const HistoryEntry *marked = NULL, *hovered = NULL;
    const float height = ui_line_height(UI_FONT_SMALL) + roundf((ui_is_handheld() ? 0.8f : 0.35f) * ui_em());
    ui_begin_region("history", rect, false);
    UiRect rows = ui_reserve(0, height * (float)arrlenu(history->entries));
    ui_stop_cells("entries", rows, 1, (int)arrlen(history->entries));
    for (size_t i = 0; i < arrlenu(history->entries); i++) {
        const HistoryEntry *entry = &history->entries[i];
        const UiRect row = ui_cut_top(&rows, height);
        if (history_entry_writes(entry))
            marked = entry;
        if (!ui_rects_overlap(row, rect))
            continue;
        if (ui_is_hovered(row))
            hovered = entry;
        ui_fill_rect(ui_rect_inset(row, 0, 1), ui_color(hovered == entry ? UI_CONTROL : UI_CARD), ui_rounding() / 2);
        draw_entry(frame, entry, ui_rect(row.x, row.y, rect.width, row.height)); /* as wide as the titles */
    }
    if (!pixel_history_explains(history, drawn))
        ui_text(UI_FONT_SMALL, UI_CHANGED, HISTORY_MISMATCH);
    if (hovered)
        show_details(frame, notation, hovered);
    ui_end_region();
    marked = hovered ? hovered : marked;
    return marked && marked->event.command.kind == COMMAND_DRAW ? marked : NULL;
}

/* Of the last entry that needs one, since that is what the picture shows. It stays in sight while the list scrolls. */
static void draw_depth_remark(const Frame *frame, const PixelHistory *history, UiRect *rect)
{
    Text remark = {0};
    for (size_t i = arrlenu(history->entries); i-- > 0;)
        if (history_explain_depth(frame, history, i, &remark))
            break;
    if (remark.length) {
        const UiRect line = ui_cut_bottom(rect, ui_wrapped_height(UI_FONT_SMALL, remark.bytes, rect->width));
        ui_draw_wrapped_text(ui_rect_at(line, 0, 0), line.width, UI_FONT_SMALL, ui_color(UI_CHANGED), remark.bytes);
    }
    text_free(&remark);
}

static void draw_heading(const Inspector *inspector, const PixelHistory *history, UiRect line, Argb drawn)
{
    const bool in_opengl = inspector->shown.wording.notation == NOTATION_OPENGL;
    const int y = in_opengl ? pixel_history_window_row(inspector->shown.frame, history) : history->y;
    char title[80], where[64] = "";
    const Frame *frame = inspector->shown.frame;
    const char *of = render_target_count(frame) == 1 ? "" : pass_is_off_screen(history->pass) ? " of " : " of the ";
    snprintf(title, sizeof title, "Pixel (%d, %d)%s%s", history->x, y, of,
             *of ? render_target_name(frame, history->pass).brief : "");
    if (in_opengl)
        snprintf(where, sizeof where, " Centre (%d.5, %d.5); y runs up.", history->x, y);
    UiRect below = line;
    line = ui_cut_top(&below, 1.4f * ui_em());
    ui_draw_fitted_text(ui_cut_left(&line, ui_text_width(UI_FONT_BOLD, title) + 0.8f * ui_em()), UI_FONT_BOLD,
                        ui_color(UI_TEXT), title);
    draw_swatch(&line, drawn);
    ui_cut_left(&line, 0.4f * ui_em());
    char text[160];
    snprintf(text, sizeof text, "%u %u %u on the %s path.%s %s the picture, or the loupe.", drawn >> 16 & 255,
             drawn >> 8 & 255, drawn & 255, inspector->shown.path == RENDERER_GL ? "GL" : "CPU", where,
             ui_is_handheld() ? "Tap" : "Click");
    if (ui_rect_is_empty(below))
        ui_draw_fitted_text(line, UI_FONT_SMALL, ui_color(UI_MUTED), text);
    else
        ui_draw_wrapped_text(ui_rect_at(below, 0, 0), below.width, UI_FONT_SMALL, ui_color(UI_MUTED), text);
}

void pixel_panel(Inspector *inspector, UiRect rect)
{
    const PixelHistory *history = inspector_history(inspector);
    const Image *picture = renderer_picture(inspector_renderer(inspector));
    const Argb drawn = *image_at(picture, history->x, history->y);
    /* The loupe stands beside the whole table, or on a handheld beside the heading alone. */
    UiRect head = ui_is_handheld() ? ui_cut_top(&rect, CLAMPED(0.4f * rect.height, 5 * ui_em(), 12 * ui_em())) : rect;
    const UiRect lens = ui_cut_left(&head, fminf(head.height * 9 / 7, head.width / (ui_is_handheld() ? 2.5f : 4)));
    ui_cut_left(&head, 0.7f * ui_em());
    if (!ui_is_handheld()) {
        rect = head;
        head = ui_cut_top(&rect, 1.4f * ui_em());
    }

    draw_heading(inspector, history, head, drawn);
    if (inspector_survey_waits(inspector)) {
        ui_draw_wrapped_text(ui_rect_at(rect, 0, 0), rect.width, UI_FONT_SMALL, ui_color(UI_MUTED),
                             "This frame is large, so the pixel's history comes once it holds still.");
        loupe(inspector, lens, NULL);
        return;
    }
    draw_depth_remark(inspector->shown.frame, history, &rect);
    UiRect cells[COLUMN_COUNT];
    split_row(ui_cut_top(&rect, 1.4f * ui_em()), cells);
    for (Column column = 0; column < COLUMN_COUNT; column++)
        draw_cell(cells[column], UI_FONT_SMALL, UI_MUTED, "%s", titles[column]);
    loupe(inspector, lens,
          list_entries(inspector->shown.frame, inspector->shown.wording.notation, history, rect, drawn));
}
