/* shader_session.h: the shaders being edited, in the window or in a watched folder. It draws nothing. */
#pragma once
#include "gl/backend.h"

enum { SHADER_FOLDER_SIZE = 1024 };

typedef struct ShaderSession {
    GlShaders edited, built_in;
    unsigned revision; /* goes up when `edited` changes other than by typing */
    double apply_at;   /* when to compile `edited`; INFINITY if that has been done */
    bool is_held;      /* the built-in shaders draw until the user lets these run */
    bool refused;
    ShaderFault fault; /* if refused */

    char folder[SHADER_FOLDER_SIZE]; /* watched, unless empty */
    GlShaders on_disk;
    double polled_at;
    bool unreadable;
    Problem folder_problem; /* if unreadable */

    ShaderFile file; /* the one in the editor */
    char save_as[SHADER_FOLDER_SIZE];
    Problem save_problem; /* empty text if there is none */
    bool may_overwrite;
} ShaderSession;

/* `folder` may be NULL. */
void shader_session_open(ShaderSession *session, const char *folder);
void shader_session_close(ShaderSession *session);

/* Looks at the folder now and then, and compiles what is due. True if anything changed that is on screen. */
bool shader_session_update(ShaderSession *session, GlBackend *gl);
double shader_session_sleep_limit(const ShaderSession *session);
const char *shader_session_fault(const ShaderSession *session);

/* Shows another file in the editor. */
void shader_session_choose(ShaderSession *session, ShaderFile file);

/* The user has typed in the editor's file. It is compiled when the typing pauses. */
void shader_session_type(ShaderSession *session, const char *text);

/* Puts other text in the editor's file at once. */
void shader_session_replace(ShaderSession *session, const char *text);

/* Writes to `save_as`, and watches it from then on. The first attempt on a folder that holds other shaders is refused.
 */
bool shader_session_save(ShaderSession *session);

/* Replaces all the files, as undo does, and shows one that this changes. */
void shader_session_take(ShaderSession *session, const GlShaders *shaders);

void shader_session_release(ShaderSession *session);

bool shader_session_is_saved(const ShaderSession *session);
/* Whether they are other than the built-in ones. */
bool shader_session_is_edited(const ShaderSession *session);
