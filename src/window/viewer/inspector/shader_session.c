#include "viewer/inspector/shader_session.h"

#include <stdio.h>

#include "base/file.h"
#include "base/system.h"

static const double POLL_SECONDS = 0.25, TYPING_PAUSE_SECONDS = 0.5;

static void set_text(Text *text, const char *string)
{
    text_clear(text);
    text_append(text, string);
}

void shader_session_open(ShaderSession *session, const char *folder)
{
    *session = (ShaderSession){.apply_at = INFINITY, .polled_at = -INFINITY, .file = SHADER_FOG};
    gl_shaders_built_in(&session->edited);
    gl_shaders_built_in(&session->on_disk);
    gl_shaders_built_in(&session->built_in);
    snprintf(session->folder, sizeof session->folder, "%s", folder ? folder : "");
    snprintf(session->save_as, sizeof session->save_as, "%s", folder ? folder : "my-shaders");
}

void shader_session_close(ShaderSession *session)
{
    gl_shaders_free(&session->edited);
    gl_shaders_free(&session->on_disk);
    gl_shaders_free(&session->built_in);
}

void shader_session_choose(ShaderSession *session, ShaderFile file)
{
    session->file = file;
    session->revision++;
}

static void take_changed(ShaderSession *session, const GlShaders *shaders, const GlShaders *before)
{
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        const char *text = text_string(&shaders->files[file]);
        if (strcmp(text, text_string(&before->files[file])) != 0) {
            shader_session_choose(session, file);
            shader_session_replace(session, text);
        }
    }
}

void shader_session_take(ShaderSession *session, const GlShaders *shaders)
{
    take_changed(session, shaders, &session->edited);
}

/* Reading ten small files costs less than a millisecond, and unlike a file's date it misses no change. */
static bool poll_folder(ShaderSession *session)
{
    const bool was_unreadable = session->unreadable;
    GlShaders saved = {0};
    session->unreadable = !gl_shaders_load(&saved, session->folder, &session->folder_problem);
    if (!session->unreadable) { /* only the files saved since the last look, so that edits to the others survive */
        take_changed(session, &saved, &session->on_disk);
        gl_shaders_copy(&session->on_disk, &saved);
    }
    gl_shaders_free(&saved);
    return session->unreadable != was_unreadable;
}

bool shader_session_update(ShaderSession *session, GlBackend *gl)
{
    const double now = system_seconds();
    bool changed = false;
    if (*session->folder && now >= session->polled_at + POLL_SECONDS) {
        session->polled_at = now;
        changed = poll_folder(session);
    }
    if (now < session->apply_at)
        return changed;
    session->apply_at = INFINITY;
    session->refused = !gl_set_shaders(gl, session->is_held ? &session->built_in : &session->edited, &session->fault);
    return true;
}

double shader_session_sleep_limit(const ShaderSession *session)
{
    const double next_poll = *session->folder ? session->polled_at + POLL_SECONDS : INFINITY;
    return fmax(fmin(session->apply_at, next_poll) - system_seconds(), 0);
}

const char *shader_session_fault(const ShaderSession *session)
{
    return session->refused ? session->fault.problem.text : session->unreadable ? session->folder_problem.text : NULL;
}

void shader_session_type(ShaderSession *session, const char *text)
{
    set_text(&session->edited.files[session->file], text);
    session->apply_at = system_seconds() + TYPING_PAUSE_SECONDS;
}

void shader_session_replace(ShaderSession *session, const char *text)
{
    set_text(&session->edited.files[session->file], text);
    session->apply_at = -INFINITY;
    session->revision++;
}

static bool holds_other_shaders(const ShaderSession *session)
{
    Text filename = {0}, contents = {0};
    bool found = false;
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT && !found; file++) {
        text_clear(&filename);
        text_clear(&contents);
        text_printf(&filename, "%s/%s", session->save_as, gl_shader_file_name(file));
        found = file_read(filename.bytes, MEGABYTE, "shaders", &contents, &(Problem){0}) &&
                strcmp(text_string(&contents), text_string(&session->edited.files[file])) != 0;
    }
    text_free(&filename);
    text_free(&contents);
    return found;
}

bool shader_session_save(ShaderSession *session)
{
    const bool allowed = session->may_overwrite || strcmp(session->save_as, session->folder) == 0;
    session->may_overwrite = false;
    if (!*session->save_as)
        return problem_refuse(&session->save_problem, "no-folder-named", "Name a folder to save in.");
    if (!allowed && holds_other_shaders(session)) {
        session->may_overwrite = true;
        return problem_refuse(&session->save_problem, "folder-has-shaders",
                              "That folder has other shaders. Name another, or replace them.");
    }
    if (!gl_shaders_save(&session->edited, session->save_as, &session->save_problem))
        return false;
    memcpy(session->folder, session->save_as, sizeof session->folder);
    gl_shaders_copy(&session->on_disk, &session->edited);
    session->save_problem = (Problem){0};
    return true;
}

void shader_session_release(ShaderSession *session)
{
    session->is_held = false;
    session->apply_at = -INFINITY;
}

bool shader_session_is_saved(const ShaderSession *session)
{
    return gl_shaders_equal(&session->edited, &session->on_disk);
}

bool shader_session_is_edited(const ShaderSession *session)
{
    return !gl_shaders_equal(&session->edited, &session->built_in);
}
