/* shader_panel.c: the GLSL as it runs for the chosen draw, or whole, to be edited; beside C for the same step. */
#include <stdio.h>
#include <string.h>

#include "listing/excerpt.h"
#include "viewer/inspector/shader_saving.h"
#include "viewer/inspector/shader_step.h"
#include "viewer/inspector/state.h"

enum { NARROWEST_CODE = 24 };

typedef enum ShaderMode { MODE_RUNNING, MODE_EDITING, MODE_COUNT } ShaderMode;

static void choose_file(ShaderSession *session, UiRect *room)
{
    const char *name = gl_shader_file_name(session->file);
    const UiRect button = ui_cut_left(room, ui_menu_button_width(name));
    if (!ui_menu_button("file", button, name, UI_BUTTON_PLAIN, 12 * ui_em()))
        return;
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        if (ui_selectable(gl_shader_file_name(file), NULL, file == session->file)) {
            shader_session_choose(session, file);
            ui_close_popup();
        }
    }
    ui_end_popup();
}

static void start_from(ShaderSession *session, ShaderFile file, GlShaders *source)
{
    shader_session_choose(session, file);
    shader_session_replace(session, text_string(&source->files[file]));
    gl_shaders_free(source);
    ui_close_popup();
}

static void choose_start(ShaderSession *session, UiRect *room, bool offers_answer)
{
    const char *label = "Start from";
    if (!ui_menu_button("start", ui_cut_left(room, ui_menu_button_width(label)), label, UI_BUTTON_PLAIN, 21 * ui_em()))
        return;
    GlShaders source = {0};
    for (ShaderExercise exercise = 0; exercise < SHADER_EXERCISE_COUNT; exercise++) {
        char title[64];
        snprintf(title, sizeof title, "The %s starter", gl_exercise_name(exercise));
        if (ui_selectable(title, "The answer is taken out, for you to write", false)) {
            gl_shaders_starter(&source, exercise);
            start_from(session, gl_exercise_file(exercise), &source);
        }
    }
    if (offers_answer && ui_selectable("The original", "This file as Southpaw has it", false)) {
        gl_shaders_built_in(&source);
        start_from(session, session->file, &source);
    }
    ui_end_popup();
}

static void offer_to_save(ShaderSession *session, UiRect *room)
{
    const UiButtonStyle style = shader_session_is_saved(session) ? UI_BUTTON_PLAIN : UI_BUTTON_PRIMARY;
    if (!ui_menu_button("save", ui_cut_left(room, ui_menu_button_width("Save")), "Save", style, 24 * ui_em()))
        return;
    if (shader_saving_form(session))
        ui_close_popup();
    ui_end_popup();
}

static void show_status(Inspector *inspector, UiRect line)
{
    ShaderSession *session = &inspector->shaders;
    const char *fault = shader_session_fault(session);
    Text status = {0};
    if (fault)
        text_printf(&status, "✗ %s", fault);
    else if (session->is_held)
        text_append(&status, "Not running yet, since a loop of theirs could hang the window.");
    else if (isfinite(session->apply_at))
        text_append(&status, "It runs when you pause.");
    else if (!shader_session_is_saved(session))
        text_append(&status, "✓ Running, but not saved.");
    else if (inspector->shader_mode == MODE_RUNNING && !*session->folder)
        text_append(&status, "Branches that this draw never takes are left out.");
    else
        text_printf(&status, "✓ Running.%s%s", *session->folder ? " Watching " : " Type, and the picture follows.",
                    session->folder);
    ui_draw_fitted_text(line, UI_FONT_SMALL, ui_color(fault ? UI_WRONG : UI_MUTED), status.bytes);
    if (fault) {
        text_append(&status, "\nThe last good shaders go on drawing.");
        ui_tooltip_for(line, status.bytes);
    }
    if (session->refused && session->fault.line && ui_was_chosen(ui_mouse_area("fault", line))) {
        shader_session_choose(session, session->fault.file);
        inspector->shader_mode = MODE_EDITING;
    }
    text_free(&status);
}

/* With its lines broken to fit. It frees the text. */
static void show_reading(CodeEditor *reader, const char *id, ShaderFile file, UiRect rect, Text *code)
{
    const float column = ui_text_width(code_editor_font(rect), "0000000000") / 10;
    const float room = rect.width - 3 * column - 3 * ui_spacing() - ui_em(); /* less line numbers and a scroll bar */
    Text wrapped = {0};
    excerpt_wrap(text_string(code), GREATER((int)(room / column), NARROWEST_CODE), &wrapped);
    ui_push_id((int)file); /* each file scrolls by itself */
    code_editor(
        reader, id,
        &(CodeRequest){.rect = rect, .text = text_string(&wrapped), .language = &GLSL_LANGUAGE, .read_only = true});
    ui_pop_id();
    text_free(&wrapped);
    text_free(code);
}

static const Draw *chosen_draw(const Inspector *inspector)
{
    const Frame *frame = inspector->shown.frame;
    return frame_draw_count(frame) ? &frame->draws[inspector_draw(inspector)] : NULL;
}

static void show_running(Inspector *inspector, UiRect rect)
{
    const ShaderFile file = inspector->shaders.file;
    Text text = {0};
    if (chosen_draw(inspector))
        running_shaders_describe(&inspector->running_shaders, renderer_gl(inspector->shown.gl), chosen_draw(inspector),
                                 file, &text);
    else
        text_append(&text, "// Nothing is drawn, so no shader runs.");
    show_reading(&inspector->shader_editors[0], "running", file, rect, &text);
}

/* Where the part that students write begins, counted from 1; 0 if the file has none. */
static int exercise_line(const char *text)
{
    const char *start = strstr(text, "// Exercise:");
    int line = start != NULL;
    for (; start && text < start; text++)
        line += *text == '\n';
    return line;
}

static void edit_shader(CodeEditor *editor, ShaderSession *session, UiRect rect)
{
    const char *text = text_string(&session->edited.files[session->file]);
    const bool faulty = session->refused && session->fault.file == session->file;
    ui_push_id((int)session->file); /* each file scrolls by itself */
    if (code_editor(editor, "glsl",
                    &(CodeRequest){.rect = rect,
                                   .text = text,
                                   .language = &GLSL_LANGUAGE,
                                   .wrong_line = faulty ? session->fault.line : 0,
                                   .lit_line = exercise_line(text)}))
        shader_session_type(session, editor->text.bytes);
    ui_pop_id();
}

typedef enum Companion { COMPANION_C, COMPANION_CONSTANTS, COMPANION_NONE, COMPANION_COUNT } Companion;

/* The C would give an exercise away, and some files have none. */
static Companion choose_companion(Inspector *inspector, UiRect *header)
{
    static const char *const labels[COMPANION_COUNT] = {"C", "Constants", "Hide"};
    const bool has_c = inspector->shown.answers && shader_step_has_c(inspector->shaders.file);
    const int first = has_c ? COMPANION_C : COMPANION_CONSTANTS, count = COMPANION_COUNT - first;
    int chosen = GREATER(inspector->shader_companion - first, 0);
    if (ui_segmented_at("companion", ui_cut_right(header, ui_segmented_width(labels + first, count)), labels + first,
                        count, &chosen))
        inspector->shader_companion = first + chosen;
    return (Companion)(first + chosen);
}

/* The C for the same step, or the constants that decide which branches of the shader run for the chosen draw. */
static void show_companion(Inspector *inspector, Companion companion, UiRect rect)
{
    Text text = {0};
    if (companion == COMPANION_C) {
        shader_step_append_c(inspector->shaders.file, &text);
    } else if (chosen_draw(inspector)) {
        text_printf(&text, "// Put before the shaders for draw %u.\n", inspector_draw(inspector));
        gl_describe_constants(renderer_gl(inspector->shown.gl), chosen_draw(inspector), &text);
    }
    show_reading(&inspector->shader_editors[1], companion == COMPANION_C ? "c" : "constants", inspector->shaders.file,
                 rect, &text);
}

static void choose_mode(Inspector *inspector, UiRect *header)
{
    static const char *const labels[MODE_COUNT] = {"As it runs", "Edit"};
    ui_segmented_at("shader", ui_cut_left(header, ui_segmented_width(labels, MODE_COUNT)), labels, MODE_COUNT,
                    &inspector->shader_mode);
    ui_cut_left(header, ui_spacing());
}

/* Until the user chooses or changes a file. */
static void follow_lesson(Inspector *inspector)
{
    ShaderSession *session = &inspector->shaders;
    if (session->revision == 0 && inspector->shader_mode == MODE_RUNNING && shader_session_is_saved(session))
        session->file = shader_step_for_topic(inspector->shown.topic);
}

static UiRect cut_header(UiRect *rect)
{
    const UiRect header = ui_cut_top(rect, ui_control_height());
    ui_cut_top(rect, 0.3f * ui_em());
    return header;
}

void shader_panel(Inspector *inspector, UiRect rect)
{
    ShaderSession *session = &inspector->shaders;
    const float gap = ui_spacing();
    const bool is_narrow = tool_is_narrow(rect);
    const UiRect foot = ui_cut_bottom(&rect, ui_is_handheld() ? ui_line_height(UI_FONT_SMALL) : 0);
    if (ui_keypad() == KEYPAD_TEXT && inspector->shader_mode == MODE_EDITING) {
        edit_shader(&inspector->shader_editors[0], session, rect); /* it needs all that the keyboard has left */
        show_status(inspector, foot);
        return;
    }
    UiRect header = cut_header(&rect);
    follow_lesson(inspector);
    choose_file(session, &header);
    ui_cut_left(&header, gap);
    choose_mode(inspector, &header);
    if (is_narrow && (inspector->shader_mode == MODE_EDITING || !shader_session_is_saved(session) || session->is_held))
        header = cut_header(&rect);
    if (inspector->shader_mode == MODE_EDITING) {
        choose_start(session, &header, inspector->shown.answers != NULL);
        ui_cut_left(&header, gap);
    }
    if (inspector->shader_mode == MODE_EDITING || !shader_session_is_saved(session))
        offer_to_save(session, &header);

    if (session->is_held &&
        ui_button_at("Run them", ui_cut_left(&header, ui_button_width("Run them")), "Run them", UI_BUTTON_WARNING))
        shader_session_release(session);

    const Companion companion = is_narrow ? COMPANION_NONE : choose_companion(inspector, &header);
    if (companion != COMPANION_NONE) {
        show_companion(inspector, companion, ui_cut_right(&rect, (rect.width - gap) / 2));
        ui_cut_right(&rect, gap);
    }
    if (inspector->shader_mode == MODE_EDITING)
        edit_shader(&inspector->shader_editors[0], session, rect);
    else
        show_running(inspector, rect);
    show_status(inspector, ui_is_handheld() ? foot : ui_rect_inset(header, 2 * gap, 0));
}
