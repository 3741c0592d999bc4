#include "viewer/matrix_panel.h"

#include "inspect/render_targets.h"

#include <stdio.h>

#include "explain/literal.h"
#include "gl/backend.h"
#include "inspect/path.h"
#include "viewer/factor_list.h"
#include "viewer/matrix_story.h"

void matrix_title(UiRole role, const char *name, const char *remark, const char *formula)
{
    UiRect line = ui_reserve(0, ui_line_height(UI_FONT_SMALL));
    ui_draw_fitted_text(ui_cut_right(&line, ui_text_width(UI_FONT_BODY, formula)), UI_FONT_BODY, ui_color(UI_TEXT),
                        formula);
    ui_draw_fitted_text(ui_cut_left(&line, ui_text_width(UI_FONT_BODY, name) + (*name ? ui_spacing() : 0)),
                        UI_FONT_BODY, ui_color(role), name);
    ui_draw_fitted_text(line, UI_FONT_SMALL, ui_color(UI_MUTED), remark);
}

/* The three steps, which light up as N walks through them. One that this matrix does not need is faint. */
static void steps(SlideLayout *layout, const MatrixStory *story, UiRect line, bool is_covered)
{
    static const char *const names[] = {
        [STEP_TRANSPOSED] = "↓ transpose", [STEP_FLIPPED] = "↓ flip z", [STEP_REMAPPED] = "↓ remap depth"};
    ui_tooltip_for(line, action_tip(ACTION_NEXT_STEP).text);
    float air = line.width;
    for (int step = STEP_TRANSPOSED; step <= STEP_REMAPPED; step++)
        air -= ui_text_width(UI_FONT_SMALL, names[step]);
    for (int step = STEP_TRANSPOSED; step <= STEP_REMAPPED; step++) {
        const UiRect rect = ui_cut_left(&line, ui_text_width(UI_FONT_SMALL, names[step]) + air / 3);
        const UiMouse mouse = ui_mouse_area(names[step], rect);
        if (is_covered) /* Tab must still find them */
            continue;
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

/* Each part returns the element under the mouse, or -1. */
typedef struct Telling {
    MatrixStory *story;
    const Shown *shown;
    Places places;
    ConversionStep step; /* that has been reached */
    int lit;
    bool compact;
} Telling;

static void step_title(const Telling *telling, const char *formula)
{
    char name[16];
    snprintf(name, sizeof name, "Step %d", telling->shown->layout->step);
    const bool starts_in_opengl = telling->step == STEP_DIRECT3D && telling->shown->wording.notation == NOTATION_OPENGL;
    matrix_title(UI_CHANGED, name, conversion_step_title(starts_in_opengl ? STEP_OPENGL : telling->step), formula);
}

static int direct3d_part(const Telling *telling)
{
    static const char *const products[SLIDE_MATRIX_COUNT] = {"v·W", "v·V", "v·P", "v·W·V·P"};
    const bool leads = telling->shown->wording.notation == NOTATION_DIRECT3D;
    if (leads || telling->step == STEP_OPENGL)
        matrix_title(UI_D3D, "Direct3D", leads ? "as written" : "converted", products[telling->shown->layout->matrix]);
    else
        step_title(telling, "");
    return show_matrix(&telling->story->direct3d, telling->lit, telling->story->direct3d_is_transposed,
                       telling->compact);
}

static int opengl_part(const Telling *telling)
{
    static const char *const products[SLIDE_MATRIX_COUNT][2] = {
        {"M·v", "v·M"}, {"V·v", "v·V"}, {"P·v", "v·P"}, {"P·V·M·v", "v·M·V·P"}};
    MatrixStory *story = telling->story;
    const Convention convention = telling->shown->conversion->convention;
    const bool leads = telling->shown->wording.notation == NOTATION_OPENGL;
    const bool is_respelled =
        leads && (convention.left_handed || convention.row_vectors || convention.depth_zero_to_one);
    if (leads || telling->step == STEP_OPENGL)
        matrix_title(UI_GL, "OpenGL",
                     story->flag_is_wrong ? "as it is read"
                     : is_respelled       ? "respelled"
                                          : "as written",
                     leads ? products[telling->shown->layout->matrix][convention.row_vectors] : story->formula);
    else
        step_title(telling, story->formula);
    return show_matrix(&story->converted, telling->lit, telling->places.transposed_as_written, telling->compact);
}

static int memory_part(const Telling *telling, UiMatrix *memory, bool is_sent, bool row_major)
{
    char text[64];
    snprintf(text, sizeof text, "%s, %s-major", is_sent ? "The 16 floats sent" : "Its 16 floats",
             row_major ? "row" : "column");
    matrix_title(UI_MUTED, "", text, "");
    ui_begin_card();
    const int hovered = show_matrix(memory, telling->lit, telling->places.transposed_in_memory, telling->compact);
    ui_end_card(UI_CARD);
    return hovered;
}

static void between_notations(const Telling *telling)
{
    if (telling->lit >= 0)
        name_element(telling->lit, telling->places);
    else
        ui_reserve(0, ui_line_height(UI_FONT_BODY));
    steps(telling->shown->layout, telling->story, ui_last_rect(), telling->lit >= 0);
}

static int direct3d_alone(Telling *telling)
{
    UiMatrix memory = telling->story->direct3d;
    memory.as_memory = true;
    telling->places = (Places){0};
    const int hovered = direct3d_part(telling);
    const int in_memory = memory_part(telling, &memory, false, true);
    return GREATER(hovered, in_memory);
}

/* The subject's own notation leads, and the floats stand under OpenGL's. */
static int matrices(Telling *telling)
{
    MatrixStory *story = telling->story;
    const Wording wording = telling->shown->wording;
    const bool gl_leads = wording.notation == NOTATION_OPENGL;
    const ConversionStep gl_step = gl_leads ? STEP_OPENGL : telling->step;
    const bool row_major = story->storage.row_major != story->flag_is_wrong;
    telling->places.transposed_as_written = gl_step >= STEP_TRANSPOSED && story->uses_step[STEP_TRANSPOSED];
    telling->places.transposed_in_memory = telling->places.transposed_as_written == story->storage.row_major;

    int in_direct3d = -1;
    if (!gl_leads) {
        in_direct3d = direct3d_part(telling);
        between_notations(telling);
    }
    const int in_opengl = opengl_part(telling);
    const bool is_sent = gl_step == STEP_OPENGL && telling->shown->layout->matrix != SLIDE_MATRIX_ALL;
    const int in_memory = memory_part(telling, &story->memory, is_sent, row_major);
    if (gl_leads && !wording.alone) {
        between_notations(telling);
        in_direct3d = direct3d_part(telling);
    }
    return GREATER(GREATER(in_direct3d, in_opengl), in_memory);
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
    if (wrong)
        ui_draw_rect(ui_rect_inset(ui_last_rect(), -ui_spacing() / 2, 0), ui_color(UI_WRONG), ui_rounding() / 2,
                     ui_em() / 14);
    ui_gap(-0.25f);
}

/* Quoted from the shader in use, so a student's edits show here too. */
static void shader_lines(const Shown *shown, const MatrixStory *story)
{
    const PositionLines lines = gl_position_lines(renderer_gl(shown->pictures->paths[RENDERER_GL].renderer));
    const Conversion *made = shown->conversion, *right = shown->answers ? &shown->answers->faultless : made;
    ui_begin_card();
    if (shown->wording.notation == NOTATION_DIRECT3D) /* otherwise it only restores the author's z */
        code_line(lines.flip, false);
    code_line(right->flips_positions && !made->flips_positions ? "// z is not flipped" : "", true);
    code_line(lines.product, made->keeps_product_order && !right->keeps_product_order);
    code_line(lines.remap, made->shader_remaps_depth && !right->shader_remaps_depth);
    code_line(right->shader_remaps_depth && !made->shader_remaps_depth ? "// depth is not remapped" : "", true);
    ui_text(UI_FONT_MONO_TINY, story->flag_is_wrong ? UI_WRONG : UI_MUTED, lines.upload);
    if (story->flag_is_wrong)
        ui_textf(UI_FONT_MONO_TINY, UI_WRONG, "// these floats need %s",
                 story->storage.row_major ? "GL_FALSE" : "GL_TRUE");
    ui_end_card(UI_CARD);
}

/* The chosen matrix, or for the product all three. */
static void copy_as(const Shown *shown, CopyFormat format)
{
    const Notation notation = shown->wording.notation;
    Text text = {0};
    Problem problem;
    bool good = true;
    for (MatrixRole role = 0; good && role < MATRIX_ROLE_COUNT; role++) {
        const D3dMatrix given = path_matrix((FramePath){shown->frame, .notation = notation}, shown->draw, role);
        if (shown->layout->matrix == role || shown->layout->matrix == SLIDE_MATRIX_ALL)
            good = literal_copy_as(&text, format, (const float *)given.m, role,
                                   notation == NOTATION_OPENGL ? SYSTEM_OPENGL : SYSTEM_DIRECT3D, &problem);
    }
    if (good) {
        ui_set_clipboard(text_string(&text));
        message_say(shown->message, "Copied as %s.", COPY_FORMAT_TITLES[format]);
    } else {
        message_complain(shown->message, &problem);
    }
    text_free(&text);
}

static void copy_menu(const Shown *shown, UiRect rect)
{
    if (!ui_menu_button("Copy as", rect, "Copy as", UI_BUTTON_QUIET, 9 * ui_em()))
        return;
    for (CopyFormat format = 0; format < COPY_FORMAT_COUNT; format++) {
        const Notation notation = format == COPY_GLM ? NOTATION_OPENGL : NOTATION_DIRECT3D;
        if ((format == COPY_LATEX || wording_shows(shown->wording, notation)) &&
            ui_selectable(COPY_FORMAT_TITLES[format], NULL, false)) {
            copy_as(shown, format);
            ui_close_popup();
        }
    }
    ui_end_popup();
}

static void draw_chooser(const Shown *shown, UiRect line)
{
    const int index = (int)(shown->draw - shown->frame->draws), count = (int)frame_draw_count(shown->frame);
    for (int by = 1; by >= -1; by -= 2) {
        const char *sign = by < 0 ? "◀" : "▶";
        if (ui_button_at(sign, ui_cut_right(&line, 1.2f * ui_em()), sign, UI_BUTTON_QUIET))
            render_target_choose_draw(shown->frame, shown->choices, (uint32_t)((index + by + count) % count));
    }
    char text[64];
    snprintf(text, sizeof text, line.width > 7 * ui_em() ? "Draw %d of 0..%d" : "Draw %d", index, count - 1);
    ui_draw_fitted_text(line, UI_FONT_SMALL, ui_color(UI_MUTED), text);
}

static void tools(const Shown *shown)
{
    SlideLayout *layout = shown->layout;
    UiRect line = ui_reserve(0, ui_row_height());
    copy_menu(shown, ui_cut_right(&line, ui_menu_button_width("Copy as")));
    if (shown->runner) {
        const bool apart = factor_list_is_open(layout);
        const UiRect button = ui_cut_right(&line, ui_button_width("Factors"));
        if (ui_button_at("Factors", button, "Factors", apart ? UI_BUTTON_PRIMARY : UI_BUTTON_QUIET)) {
            layout->matrix_panel = true; /* a phone's tab shows the panel without it */
            layout->factors = !apart;
            layout->matrix = MATRIX_WORLD;
        }
    }
    if (frame_draw_count(shown->frame) > 1)
        draw_chooser(shown, line);
}

static bool is_spoiled(const Shown *shown, SlideMatrix which)
{
    if (!shown->draw || !shown->answers || !wording_shows(shown->wording, NOTATION_OPENGL))
        return false;
    MatrixStory story;
    matrix_story_tell(&story, &(MatrixQuestion){shown->draw, which, shown->conversion, .marks_wrong = true});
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
    if (shown->wording.notation == NOTATION_OPENGL)
        labels[MATRIX_WORLD] = is_spoiled(shown, MATRIX_WORLD) ? "Model ✗" : "Model";
    int tab = (int)shown->layout->matrix;
    ui_segmented_at("matrix", ui_reserve(0, ui_is_handheld() ? ui_row_height() : ui_control_height()), labels,
                    SLIDE_MATRIX_COUNT, &tab);
    shown->layout->matrix = (SlideMatrix)tab;
}

static void tell_story(MatrixPanel *panel, const Shown *shown, bool compact, bool short_of_room)
{
    const int step = shown->wording.alone ? 0 : shown->layout->step;
    MatrixStory story;
    matrix_story_tell(&story, &(MatrixQuestion){shown->draw, shown->layout->matrix, shown->conversion, step,
                                                shown->answers != NULL, shown->wording.notation});
    Telling telling = {&story, shown, .step = step ? (ConversionStep)(step - 1) : STEP_OPENGL,
                       .lit = panel->lit_element, .compact = compact};
    if (!wording_shows(shown->wording, NOTATION_OPENGL)) {
        panel->lit_element = direct3d_alone(&telling);
        return;
    }
    panel->lit_element = matrices(&telling);
    const bool shader_first = short_of_room && !step;
    if (shader_first)
        shader_lines(shown, &story);
    ui_text(UI_FONT_SMALL, step ? UI_TEXT : UI_MUTED, story.remark);
    if (!shader_first)
        shader_lines(shown, &story);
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
    if (render_target_count(shown->frame) > 1) {
        const RenderTargetName name = render_target_name(shown->frame, draw->pass);
        ui_textf(UI_FONT_SMALL, UI_TEXT, "Draw %d → %s (%s)", (int)(draw - shown->frame->draws), name.brief, name.kind);
    }
    if (draw->layout->pretransformed)
        ui_text(UI_FONT_SMALL, UI_CHANGED, "These vertices are already in pixels (XYZRHW), so no matrix is applied.");

    if (shown->runner)
        tools(shown);
    if (shown->runner && factor_list_is_open(layout))
        factor_list(shown);
    else
        tell_story(panel, shown, compact, short_of_room);
    if (!shown->runner)
        tools(shown);
}
