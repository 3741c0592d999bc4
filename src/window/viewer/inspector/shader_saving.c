#include "viewer/inspector/shader_saving.h"

#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "platform/page.h"
#include "ui/widgets.h"

typedef struct Heading {
    char text[64];
} Heading;

static Heading heading_of(ShaderFile file)
{
    Heading heading;
    snprintf(heading.text, sizeof heading.text, "// ==== %s ====\n", gl_shader_file_name(file));
    return heading;
}

/* One file keeps its own name, under which it can be handed in. With no edits it is the one in the editor. */
const char *shader_saving_join(const ShaderSession *session, Text *joined)
{
    const char *name = NULL;
    const bool any_edited = shader_session_is_edited(session);
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        const char *text = text_string(&session->edited.files[file]);
        if (any_edited ? strcmp(text, text_string(&session->built_in.files[file])) == 0 : file != session->file)
            continue;
        if (joined->length && joined->bytes[joined->length - 1] != '\n')
            text_append(joined, "\n");
        text_printf(joined, "%s%s", heading_of(file).text, text);
        name = name ? "shaders.glsl" : gl_shader_file_name(file);
    }
    return name;
}

static bool download(ShaderSession *session)
{
    Text joined = {0};
    const char *name = shader_saving_join(session, &joined);
    const bool written = file_write(name, joined.bytes, joined.length, &session->save_problem);
    text_free(&joined);
    if (written) {
        page_download(name);
        gl_shaders_copy(&session->on_disk, &session->edited);
    }
    return written;
}

bool shader_saving_form(ShaderSession *session)
{
    const bool on_page = page_is_present();
    ui_text(UI_FONT_SMALL, UI_MUTED,
            on_page ? "Your edits come as one file. Drop it on the page to go on with them."
                    : "All the files go to this folder. From then on, saving one in any editor reloads it.");
    if (!on_page && ui_edit_text("folder", session->save_as, sizeof session->save_as, (UiField){.hint = "Folder"}) ==
                        UI_EDIT_CHANGED) {
        session->may_overwrite = false;
        session->save_problem = (Problem){0};
    }
    if (*session->save_problem.text)
        ui_text(UI_FONT_SMALL, UI_WRONG, session->save_problem.text);
    if (on_page)
        return ui_button("Download", UI_BUTTON_PRIMARY) && download(session);
    return ui_button(session->may_overwrite ? "Replace them" : "Save all",
                     session->may_overwrite ? UI_BUTTON_WARNING : UI_BUTTON_PRIMARY) &&
           shader_session_save(session);
}

/* ---- Opening ---- */

/* A browser names a second download "fog (1).glsl". */
static ShaderFile file_named(const char *filename)
{
    ShaderFile file = 0;
    while (file < SHADER_FILE_COUNT && strncasecmp(filename_without_folder(filename), gl_shader_file_name(file),
                                                   strcspn(gl_shader_file_name(file), ".")) != 0)
        file++;
    return file;
}

static ShaderFile file_headed(const char *line)
{
    ShaderFile file = 0;
    while (file < SHADER_FILE_COUNT && strncmp(line, heading_of(file).text, strlen(heading_of(file).text)) != 0)
        file++;
    return file;
}

/* What stands before the first heading goes by the file's name. */
static void split(const char *text, ShaderFile file, GlShaders *parts)
{
    for (size_t length; *text; text += length) {
        length = strcspn(text, "\n");
        length += text[length] == '\n';
        if (file_headed(text) != SHADER_FILE_COUNT)
            file = file_headed(text);
        else if (file != SHADER_FILE_COUNT)
            text_append_bytes(&parts->files[file], text, length);
    }
}

bool shader_saving_open(ShaderSession *session, const char *filename, Problem *problem)
{
    Text text = {0};
    GlShaders parts = {0};
    const bool read = gl_shader_read(filename, &text, problem);
    split(text_string(&text), file_named(filename), &parts);
    bool any = false;
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        if (!parts.files[file].length)
            continue;
        shader_session_choose(session, file);
        shader_session_replace(session, parts.files[file].bytes);
        any = true;
    }
    gl_shaders_free(&parts);
    text_free(&text);
    return read && (any || problem_refuse(problem, "shader-unknown",
                                          "%s is empty, or is none of Southpaw's shaders; give it the name of one, "
                                          "such as fog.glsl",
                                          filename_without_folder(filename)));
}
