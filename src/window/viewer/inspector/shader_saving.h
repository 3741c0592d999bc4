/* shader_saving.h: how edited shaders leave the window, and come back.
 *
 * A desktop saves all the files in a folder. A page hands over one download, which holds the edited files, each after a
 * line such as "// ==== fog.glsl ====". Either window takes that, or a single shader file, when it is dropped. */
#pragma once
#include "viewer/inspector/shader_session.h"

/* Fills a popup or a dialog. True once they are saved. */
bool shader_saving_form(ShaderSession *session);

/* Appends that download, and returns its name. */
const char *shader_saving_join(const ShaderSession *session, Text *joined);

bool shader_saving_open(ShaderSession *session, const char *filename, Problem *problem);
