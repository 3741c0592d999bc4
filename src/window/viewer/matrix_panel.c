#include "viewer/matrix_panel.h"

#include <stdio.h>

#include "gl/backend.h"
#include "viewer/matrix_story.h"

/* A line of a name, a remark, and a formula at the right. */
static void title(UiRole role, const char *name, const char *remark, const char *formula)
{
    UiRect line = ui_reserve(0, ui_line_height(UI_FONT_SMALL));
    ui_draw_fitted_text(ui_cut_right(&line, ui_text_width(UI_FONT_BODY, formula)), UI_FONT_BODY, ui_color(UI_TEXT),
                        formula);
    ui_draw_fitted_text(ui_cut_left(&line, ui_text_width(UI_FONT_BODY, name) + (*name ? ui_spacing() : 0)),
                        UI_FONT_BODY, ui_color(role), name);
    ui_draw_fitted_text(line, UI_FONT_SMALL, ui_color(UI_MUTED), remark);
}

/* The three steps, which light up as N walks through them. One that this matrix does not need is faint. */
static void steps(SlideLayout *layout, const MatrixStory *story)
{
    static const char *const names[] = {
        [STEP_TRANSPOSED] = "↓ transpose", [STEP_FLIPPED] = "↓ flip z", [STEP_REMAPPED] = "↓ remap depth"};
    UiRect line = ui_reserve(0, ui_line_height(UI_FONT_BODY));
    ui_tooltip_for(line, action_tip(ACTION_NEXT_STEP).text);
    float air = line.width;
    for (int step = STEP_TRANSPOSED; step <= STEP_REMAPPED; step++)
        air -= ui_text_width(UI_FONT_SMALL, names[step]);
    for (int step = STEP_TRANSPOSED; step <= STEP_REMAPPED; step++) {
        const UiRect rect = ui_cut_left(&line, ui_text_width(UI_FONT_SMALL, names[step]) + air / 3);
        const UiMouse mouse = ui_mouse_area(names[step], rect);
        const bool lit = layout->step == 1 + step;
        if (lit || mouse.hovered)
            ui_fill_rect(rect, ui_color(lit ? UI_ACCENT : UI_CONTROL), ui_rounding());
        ui_draw_text(ui_rect_at(rect, 0.5f, 0.5f), ui_point(0.5f, 0.5f), UI_FONT_SMALL,
                     ui_color(lit                      ? UI_ON_ACCENT
                              : story->uses_step[step] ? UI_TEXT
                                                       : UI_FAINT),
                     names[step]);
        if (ui_was_chosen(mouse))
            layout->step = lit ? 0 : 1 + step;
    }
}

/* An element is known by its place in Direct3D's matrix, 4 * row + column, and lights up wherever it has gone. */
typedef struct Places {
    bool transposed_as_written, transposed_in_memory;
} Places;

static int moved(int cell, bool transposed)
{
    return cell >= 0 && transposed ? cell % 4 * 4 + cell / 4 : cell;
}

static int show_matrix(UiMatrix *matrix, int lit, bool transposed, bool compact)
{
    const int cell = moved(lit, transposed);
    if (cell >= 0)
        matrix->marks[cell / 4][cell % 4] = UI_MARK_FOCUS;
    matrix->compact = compact;
    return moved(ui_matrix(matrix), transposed);
}

/* In the place of the steps, since a tooltip would hide the cells that have lit up. GLSL names the column first. */
static void name_element(int element, Places places)
{
    const int row = element / 4, column = element % 4, written = moved(element, places.transposed_as_written);
    char text[96];
    snprintf(text, sizeof text, "_%d%d, m[%d][%d] → GLSL m[%d][%d], float %d", row + 1, column + 1, row, column,
             written % 4, written / 4, moved(element, places.transposed_in_memory));
    ui_draw_text(ui_rect_at(ui_reserve(0, ui_line_height(UI_FONT_BODY)), 0.5f, 0.5f), ui_point(0.5f, 0.5f),
                 UI_FONT_SMALL, ui_color(UI_FOCUS), text);
}

static void matrices(MatrixPanel *panel, SlideLayout *layout, MatrixStory *story, bool compact)
{
    static const char *const products[SLIDE_MATRIX_COUNT] = {"v·W", "v·V", "v·P", "v·W·V·P"};
    const ConversionStep step = layout->step ? (ConversionStep)(layout->step - 1) : STEP_OPENGL;
    Places places = {.transposed_as_written = step >= STEP_TRANSPOSED && story->uses_step[STEP_TRANSPOSED]};
    places.transposed_in_memory = places.transposed_as_written == story->storage.row_major;

    title(UI_D3D, "Direct3D", "as written", products[layout->matrix]);
    const int in_direct3d = show_matrix(&story->direct3d, panel->lit_element, false, compact);
    if (panel->lit_element >= 0)
        name_element(panel->lit_element, places);
    else
        steps(layout, story);

    char text[64];
    snprintf(text, sizeof text, "Step %d", layout->step);
    if (step == STEP_OPENGL)
        title(UI_GL, "OpenGL", "as written", story->formula);
    else
        title(UI_CHANGED, text, conversion_step_title(step), story->formula);
    const int in_converted = show_matrix(&story->converted, panel->lit_element, places.transposed_as_written, compact);

    snprintf(text, sizeof text, "%s, %s-major",
             step == STEP_OPENGL && layout->matrix != SLIDE_MATRIX_ALL ? "The 16 floats sent" : "Its 16 floats",
             story->storage.row_major ? "row" : "column");
    title(UI_MUTED, "", text, "");
    ui_begin_card();
    const int in_memory = show_matrix(&story->memory, panel->lit_element, places.transposed_in_memory, compact);
    ui_end_card(UI_CARD);

    panel->lit_element = GREATER(GREATER(in_direct3d, in_converted), in_memory);
}

/* Just after the first multiplication that no bracket holds; NULL if there is none. */
static const char *after_outer_product(const char *statement)
{
    for (int depth = 0; *statement; statement++) {
        depth += (*statement == '(') - (*statement == ')');
        if (*statement == '*' && depth == 0)
            return statement + 1;
    }
    return NULL;
}

/* A product that is too long for the panel is broken between its factors. */
static void code_line(const char *statement, bool wrong)
{
    if (!*statement)
        return;
    const UiRole role = wrong ? UI_WRONG : UI_TEXT;
    const char *rest = after_outer_product(statement);
    if (rest && ui_text_width(UI_FONT_MONO_SMALL, statement) > ui_room().width)
        ui_textf(UI_FONT_MONO_SMALL, role, "%.*s\n   %s", (int)(rest - statement), statement, rest);
    else
        ui_text(UI_FONT_MONO_SMALL, role, statement);
    ui_gap(-0.25f);
}

/* Quoted from the shader in use, so a student's edits show here too. */
static void shader_lines(const Shown *shown)
{
    const PositionLines lines = gl_position_lines(renderer_gl(shown->pictures->paths[RENDERER_GL].renderer));
    const Conversion *made = shown->conversion, *right = shown->answers ? &shown->answers->faultless : made;
    ui_begin_card();
    code_line(lines.flip, false);
    code_line(right->flips_positions && !made->flips_positions ? "// z is not flipped" : "", true);
    code_line(lines.product, made->keeps_product_order && !right->keeps_product_order);
    code_line(lines.remap, made->shader_remaps_depth && !right->shader_remaps_depth);
    code_line(right->shader_remaps_depth && !made->shader_remaps_depth ? "// depth is not remapped" : "", true);
    ui_text(UI_FONT_MONO_TINY, UI_MUTED, lines.upload);
    ui_end_card(UI_CARD);
}

static void draw_chooser(const Shown *shown, const Draw *draw)
{
    const Frame *frame = shown->frame;
    const int index = (int)(draw - frame->draws), count = (int)frame_draw_count(frame);
    UiRect line = ui_reserve(0, ui_line_height(UI_FONT_BODY));
    for (int by = 1; by >= -1; by -= 2) {
        const char *sign = by < 0 ? "◀" : "▶";
        if (ui_button_at(sign, ui_cut_right(&line, 1.5f * ui_em()), sign, UI_BUTTON_QUIET))
            shown->choices->draw = (index + by + count) % count;
    }
    char text[64];
    snprintf(text, sizeof text, "Draw %d of 0..%d", index, count - 1);
    ui_draw_fitted_text(line, UI_FONT_SMALL, ui_color(UI_MUTED), text);
}

static bool is_spoiled(const Shown *shown, SlideMatrix which)
{
    if (!shown->draw || !shown->answers)
        return false;
    MatrixStory story;
    matrix_story_tell(&story, &(MatrixQuestion){shown->draw, which, shown->conversion, 0, true});
    return story.wrong_count > 0;
}

static void seek_wrong_numbers(const Shown *shown)
{
    for (SlideMatrix which = 0; which < SLIDE_MATRIX_COUNT && !is_spoiled(shown, shown->layout->matrix); which++)
        if (is_spoiled(shown, which))
            shown->layout->matrix = which;
}

static void tabs(const Shown *shown)
{
    static const char *const names[SLIDE_MATRIX_COUNT][2] = {
        {"World", "World ✗"}, {"View", "View ✗"}, {"Projection", "Proj. ✗"}, {"Product", "Product ✗"}};
    const char *labels[SLIDE_MATRIX_COUNT];
    for (SlideMatrix which = 0; which < SLIDE_MATRIX_COUNT; which++)
        labels[which] = names[which][is_spoiled(shown, which)];
    int tab = (int)shown->layout->matrix;
    ui_segmented_at("matrix", ui_reserve(0, ui_control_height()), labels, SLIDE_MATRIX_COUNT, &tab);
    shown->layout->matrix = (SlideMatrix)tab;
}

void matrix_panel(MatrixPanel *panel, const Shown *shown)
{
    SlideLayout *layout = shown->layout;
    const bool compact = ui_room().height < 32 * ui_em(), short_of_room = ui_room().height < 30 * ui_em();
    if (panel->seeks_wrong_numbers)
        seek_wrong_numbers(shown);
    panel->seeks_wrong_numbers = false;
    tabs(shown);
    const Draw *draw = shown->draw;
    if (!draw) {
        ui_text(UI_FONT_BODY, UI_MUTED, "This frame draws nothing, so it has no matrices.");
        return;
    }
    if (draw->layout->pretransformed)
        ui_text(UI_FONT_SMALL, UI_CHANGED, "These vertices are already in pixels (XYZRHW), so no matrix is applied.");

    MatrixStory story;
    matrix_story_tell(&story,
                      &(MatrixQuestion){draw, layout->matrix, shown->conversion, layout->step, shown->answers != NULL});
    matrices(panel, layout, &story, compact);
    const bool shader_first = short_of_room && !layout->step;
    if (shader_first)
        shader_lines(shown);
    ui_text(UI_FONT_SMALL, layout->step ? UI_TEXT : UI_MUTED, story.remark);
    if (!shader_first)
        shader_lines(shown);
    if (frame_draw_count(shown->frame) > 1)
        draw_chooser(shown, draw);
}
