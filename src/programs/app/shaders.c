/* shaders.c: `southpaw shaders`, a folder of shaders to edit. */
#include <stdio.h>
#include <unistd.h>

#include "app/command.h"

/* Shaders that are already there may be someone's homework. */
static bool check_has_no_shaders(const char *folder, Problem *problem)
{
    bool found = false;
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT && !found; file++) {
        Text filename = {0};
        text_printf(&filename, "%s/%s", folder, gl_shader_file_name(file));
        found = access(filename.bytes, F_OK) == 0;
        text_free(&filename);
    }
    return !found || problem_refuse(problem, "shaders-exist",
                                    "%s has shaders already, which are left alone; name a new folder", folder);
}

Status command_shaders(const Options *options, Problem *problem)
{
    const char *folder = options->arguments[0];
    const bool starter = options_have(options, OPTION_STARTER);
    GlShaders shaders = {0};
    if (starter)
        gl_shaders_starter(&shaders, options->starter);
    else
        gl_shaders_built_in(&shaders);
    const bool saved = check_has_no_shaders(folder, problem) && gl_shaders_save(&shaders, folder, problem);
    gl_shaders_free(&shaders);
    if (saved && starter)
        printf("Write the missing lines of %s/%s.\n", folder, gl_shader_file_name(gl_exercise_file(options->starter)));
    return status_of(saved);
}
