/* shader_panel.c: the GLSL that is running, to be edited, beside the CPU path's C for the same step. */
#include <stdio.h>

#include "base/embedded.h"
#include "viewer/inspector/state.h"

extern const EmbeddedFile embedded_cpu_sources[];

enum { ROOM_TO_TYPE = 1 << 16 };

/* The file of src/pipeline/cpu that does what each shader file does. */
static const char *const counterparts[SHADER_FILE_COUNT] = {
    [SHADER_TRANSFORM] = "transform.h",     [SHADER_LIGHTING] = "lighting.h", [SHADER_FOG] = "fog.h",
    [SHADER_COORDINATES] = "coordinates.h", [SHADER_VERTEX] = "vertex.h",     [SHADER_TEXTURE] = "stages.h",
    [SHADER_FRAGMENT] = "color.h"};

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
    if (session->displaced.length && ui_selectable("What was here before", "The text that was last replaced", false)) {
        shader_session_replace(session, text_string(&session->displaced));
        ui_close_popup();
    }
    ui_end_popup();
}

static void offer_to_save(ShaderSession *session, UiRect *room)
{
    const UiButtonStyle style = shader_session_is_saved(session) ? UI_BUTTON_PLAIN : UI_BUTTON_PRIMARY;
    if (!ui_menu_button("save", ui_cut_left(room, ui_menu_button_width("Save")), "Save", style, 24 * ui_em()))
        return;
    ui_text(UI_FONT_SMALL, UI_MUTED,
            "All the files go to this folder. From then on, saving one in any editor reloads it.");
    if (ui_edit_text("folder", session->save_as, sizeof session->save_as, (UiField){.hint = "Folder"}) ==
        UI_EDIT_CHANGED) {
        session->may_overwrite = false;
        session->save_problem = (Problem){0};
    }
    if (*session->save_problem.text)
        ui_text(UI_FONT_SMALL, UI_WRONG, session->save_problem.text);
    if (ui_button(session->may_overwrite ? "Replace them" : "Save all",
                  session->may_overwrite ? UI_BUTTON_WARNING : UI_BUTTON_PRIMARY) &&
        shader_session_save(session))
        ui_close_popup();
    ui_end_popup();
}

static void show_status(ShaderSession *session, UiRect line)
{
    const char *fault = shader_session_fault(session);
    Text status = {0};
    if (fault)
        text_printf(&status, "✗ %s", fault);
    else if (isfinite(session->apply_at))
        text_append(&status, "It runs when you pause.");
    else if (!shader_session_is_saved(session))
        text_append(&status, "✓ Running, but not saved.");
    else
        text_printf(&status, "✓ Running.%s%s", *session->folder ? " Watching " : " Type, and the picture follows.",
                    session->folder);
    ui_draw_fitted_text(line, UI_FONT_SMALL, ui_color(fault ? UI_WRONG : UI_MUTED), status.bytes);
    if (fault) {
        text_append(&status, "\nThe last good shaders go on drawing.");
        ui_tooltip_for(line, status.bytes);
    }
    if (session->refused && session->fault.line && ui_was_chosen(ui_mouse_area("fault", line)))
        shader_session_choose(session, session->fault.file);
    text_free(&status);
}

/* Returns the new text if it was changed, for the caller to free. */
static char *show_code(const char *id, UiRect rect, const char *code, UiField field)
{
    const size_t length = strlen(code), capacity = length + (field.read_only ? 1 : ROOM_TO_TYPE);
    char *copy = memcpy(memory_resize(NULL, capacity), code, length + 1);
    field.font = rect.width > 50 * ui_em() ? UI_FONT_MONO : UI_FONT_MONO_SMALL;
    field.width = rect.width;
    field.height = rect.height;
    field.line_numbers = true;
    ui_move_to(ui_point(rect.x, rect.y));
    if (!ui_rect_is_empty(rect))
        ui_edit_text(id, copy, capacity, field);
    if (strcmp(copy, code) != 0)
        return copy;
    free(copy);
    return NULL;
}

static void edit_shader(ShaderSession *session, UiRect rect)
{
    const bool faulty = session->refused && session->fault.file == session->file;
    ui_push_id((int)session->revision); /* a field that has the keyboard would keep its own copy of the old text */
    char *typed = show_code("glsl", rect, text_string(&session->edited.files[session->file]),
                            (UiField){.marked_line = faulty ? session->fault.line : 0});
    ui_pop_id();
    if (typed && !ui_key_pressed(KEY_ESCAPE)) /* which leaves a field, and would take back all that was typed in it */
        shader_session_type(session, typed);
    free(typed);
}

typedef enum Companion { COMPANION_C, COMPANION_CONSTANTS, COMPANION_NONE, COMPANION_COUNT } Companion;

/* The C would give an exercise away, and some files have none. */
static Companion choose_companion(Inspector *inspector, UiRect *header)
{
    const char *name = inspector->shown.answers ? counterparts[inspector->shaders.file] : NULL;
    char title[48];
    snprintf(title, sizeof title, "C: %s", name ? name : "");
    const char *const labels[COMPANION_COUNT] = {title, "Constants", "Hide"};
    const int first = name ? COMPANION_C : COMPANION_CONSTANTS, count = COMPANION_COUNT - first;
    int chosen = GREATER(inspector->shader_companion - first, 0);
    if (ui_segmented_at("companion", ui_cut_right(header, ui_segmented_width(labels + first, count)), labels + first,
                        count, &chosen))
        inspector->shader_companion = first + chosen;
    return (Companion)(first + chosen);
}

/* The C for the same step, or the constants that decide which branches of the shader run for the chosen draw. */
static void show_companion(Inspector *inspector, Companion companion, UiRect rect)
{
    const char *name = companion == COMPANION_C ? counterparts[inspector->shaders.file] : "constants";
    Text text = {0};
    if (companion == COMPANION_C) {
        text_append(&text, embedded_find(embedded_cpu_sources, name)->bytes);
    } else if (frame_draw_count(inspector->shown.frame)) {
        const uint32_t draw = inspector_draw(inspector);
        text_printf(&text, "// Put before the shaders for draw %u.\n", draw);
        gl_describe_constants(renderer_gl(inspector->shown.gl), &inspector->shown.frame->draws[draw], &text);
    }
    free(show_code(name, rect, text_string(&text), (UiField){.read_only = true}));
    text_free(&text);
}

void shader_panel(Inspector *inspector, UiRect rect)
{
    ShaderSession *session = &inspector->shaders;
    const float gap = ui_spacing();
    UiRect header = ui_cut_top(&rect, ui_control_height());
    ui_cut_top(&rect, 0.3f * ui_em());
    choose_file(session, &header);
    ui_cut_left(&header, gap);
    choose_start(session, &header, inspector->shown.answers != NULL);
    ui_cut_left(&header, gap);
    offer_to_save(session, &header);

    const Companion companion = choose_companion(inspector, &header);
    if (companion != COMPANION_NONE) {
        show_companion(inspector, companion, ui_cut_right(&rect, (rect.width - gap) / 2));
        ui_cut_right(&rect, gap);
    }
    edit_shader(session, rect);
    show_status(session, ui_rect_inset(header, 2 * gap, 0));
}
