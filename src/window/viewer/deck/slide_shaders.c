/* slide_shaders.c: whose shaders the editor holds. The window has one set, which goes with the user from lesson to
 * lesson and may be a watched folder's. A slide that has its own shows those instead, and an edit that is made on a
 * slide of the deck gives it its own. */
#include "viewer/deck/state.h"

Slide presenter_with_shaders(const Presenter *presenter, const Slide *slide)
{
    Slide whole = *slide;
    if (!whole.shaders)
        whole.shaders = shader_edits_of(&presenter->work.shaders);
    return whole;
}

static bool has_run(const Presenter *presenter, const ShaderEdits *edits)
{
    for (ptrdiff_t i = 0; i < arrlen(presenter->shaders_run); i++)
        if (presenter->shaders_run[i] == edits)
            return true;
    return false;
}

/* A slide's may be a stranger's, or have hung the window before a reload. */
static void show(Presenter *presenter, const Slide *live)
{
    ShaderSession *session = presenter->shaders;
    GlShaders own = {0};
    shader_edits_spell(live->shaders, &own);
    shader_session_take(session, live->shaders ? &own : &presenter->work.shaders);
    gl_shaders_free(&own);
    presenter->shaders_shown = live->shaders;
    session->is_held = !has_run(presenter, live->shaders) && shader_edits_may_loop(live->shaders);
    if (session->is_held)
        message_say(
            &presenter->message,
            "This slide's shaders could loop for ever. Read them in the Shader panel (7), and press \"Run them\".");
}

void presenter_follow_shaders(Presenter *presenter, Slide *live)
{
    ShaderSession *session = presenter->shaders;
    if (!session || !presenter->attached)
        return;
    if (*session->folder) { /* it goes before any slide's */
        presenter->shaders_shown = NULL;
    } else if (live->shaders != presenter->shaders_shown) {
        show(presenter, live);
    } else if (live->shaders ||
               (presenter_is_on_slide(presenter) && !gl_shaders_equal(&session->edited, &presenter->work.shaders))) {
        live->shaders = shader_edits_of(&session->edited);
        presenter->shaders_shown = live->shaders;
        session->is_held &= live->shaders != NULL;
    }
    if (live->shaders && !session->is_held && !has_run(presenter, live->shaders))
        arrput(presenter->shaders_run, live->shaders);
    if (!presenter->shaders_shown && !gl_shaders_equal(&presenter->work.shaders, &session->edited))
        gl_shaders_copy(&presenter->work.shaders, &session->edited);
}

void presenter_suspect_shaders(Presenter *presenter)
{
    ShaderSession *session = presenter->shaders;
    arrfree(presenter->shaders_run);
    session->is_held = shader_edits_may_loop(shader_edits_of(&session->edited));
    if (session->is_held)
        message_say(&presenter->message,
                    "The graphics were reset, perhaps by a loop in these shaders. Read them in the "
                    "Shader panel (7), and press \"Run them\".");
}
