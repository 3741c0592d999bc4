/* shaders.c: the shaders' text: built in, in a folder, or with its answers taken out. */
#include "gl/shaders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/file.h"
#include "base/system.h"
#include "base/unicode.h"

extern const EmbeddedFile embedded_shaders[];

enum { LARGEST_SHADER = MEGABYTE };

const char *gl_shader_file_name(ShaderFile file)
{
    static const char *const names[SHADER_FILE_COUNT] = {
        [SHADER_COMMON] = "common.glsl",           [SHADER_TRANSFORM] = "transform.glsl",
        [SHADER_LIGHTING] = "lighting.glsl",       [SHADER_FOG] = "fog.glsl",
        [SHADER_COORDINATES] = "coordinates.glsl", [SHADER_SUBSTITUTES] = "substitutes.glsl",
        [SHADER_VERTEX] = "vertex.glsl",           [SHADER_TRACE] = "trace.glsl",
        [SHADER_TEXTURE] = "texture.glsl",         [SHADER_FRAGMENT] = "fragment.glsl",
    };
    return names[file];
}

static const char *built_in_text(ShaderFile file)
{
    return embedded_find(embedded_shaders, gl_shader_file_name(file))->bytes;
}

static void replace_text(Text *text, const char *string)
{
    text_clear(text);
    text_append(text, string);
}

void gl_shaders_built_in(GlShaders *shaders)
{
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        replace_text(&shaders->files[file], built_in_text(file));
}

void gl_shaders_copy(GlShaders *shaders, const GlShaders *original)
{
    if (shaders == original)
        return;
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        replace_text(&shaders->files[file], text_string(&original->files[file]));
}

void gl_shaders_free(GlShaders *shaders)
{
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        text_free(&shaders->files[file]);
}

bool gl_shaders_equal(const GlShaders *a, const GlShaders *b)
{
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        if (strcmp(text_string(&a->files[file]), text_string(&b->files[file])) != 0)
            return false;
    return true;
}

unsigned gl_shaders_edited(const GlShaders *shaders)
{
    GlShaders built_in = {0};
    gl_shaders_built_in(&built_in);
    unsigned edited = 0;
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        if (strcmp(text_string(&shaders->files[file]), text_string(&built_in.files[file])) != 0)
            edited |= 1u << file;
    gl_shaders_free(&built_in);
    return edited;
}

static Text filename_in(const char *folder, ShaderFile file)
{
    Text filename = {0};
    text_printf(&filename, "%s/%s", folder, gl_shader_file_name(file));
    return filename;
}

/* Leaves out a byte-order mark, and ends every line with LF alone. */
static void append_plainly(Text *text, const char *saved)
{
    for (const char *c = text_after_byte_order_mark(saved); *c; c++)
        if (c[0] != '\r' || c[1] != '\n')
            text_append_bytes(text, *c == '\r' ? "\n" : c, 1);
}

bool gl_shader_read(const char *filename, Text *text, Problem *problem)
{
    Text saved = {0};
    bool read = file_read(filename, LARGEST_SHADER, "shaders", &saved, problem);
    if (read && strlen(text_string(&saved)) != saved.length)
        read = problem_refuse(problem, "shader-not-text", "%s is not plain text; it may be UTF-16. Save it as UTF-8.",
                              filename);
    if (read)
        append_plainly(text, text_string(&saved));
    text_free(&saved);
    return read;
}

static bool load_file(Text *text, const char *folder, ShaderFile file, Problem *problem)
{
    Text filename = filename_in(folder, file);
    char *found = file_find(text_string(&filename));
    bool loaded = found ? gl_shader_read(found, text, problem)
                        : problem_refuse(problem, "shader-missing",
                                         "%s is missing. A shader folder needs all %d files; `southpaw shaders FOLDER` "
                                         "writes a whole set.",
                                         text_string(&filename), SHADER_FILE_COUNT);
    free(found);
    text_free(&filename);
    return loaded;
}

bool gl_shaders_load(GlShaders *shaders, const char *folder, Problem *problem)
{
    GlShaders loaded = {0};
    bool whole = true;
    for (ShaderFile file = 0; whole && file < SHADER_FILE_COUNT; file++)
        whole = load_file(&loaded.files[file], folder, file, problem);
    if (whole)
        gl_shaders_copy(shaders, &loaded);
    gl_shaders_free(&loaded);
    return whole;
}

bool gl_shaders_save(const GlShaders *shaders, const char *folder, Problem *problem)
{
    if (!system_make_folder(folder) && errno != EEXIST)
        return problem_refuse(problem, "cannot-make-folder", "Cannot make the folder %s: %s. Choose another.", folder,
                              strerror(errno));

    bool saved = true;
    for (ShaderFile file = 0; saved && file < SHADER_FILE_COUNT; file++) {
        Text filename = filename_in(folder, file);
        const Text *text = &shaders->files[file];
        saved = file_write(text_string(&filename), text_string(text), text->length, problem);
        text_free(&filename);
    }
    return saved;
}

const char *gl_exercise_name(ShaderExercise exercise)
{
    return exercise == EXERCISE_FOG ? "fog" : "lighting";
}

ShaderFile gl_exercise_file(ShaderExercise exercise)
{
    return exercise == EXERCISE_FOG ? SHADER_FOG : SHADER_LIGHTING;
}

/* An answer lies between two comments, and the second says what stands in its place:
 *
 *     // Exercise: return the distance.
 *     return abs(P.z);
 *     // Without the answer: return 0.0;
 */
static const char opening[] = "// Exercise:", closing[] = "// Without the answer: ";

bool gl_shader_line_marks_exercise(const char *line)
{
    return strncmp(line, opening, strlen(opening)) == 0 || strncmp(line, closing, strlen(closing)) == 0;
}

static void append_without_answers(Text *starter, const char *text)
{
    for (const char *task = strstr(text, opening); task; task = strstr(text, opening)) {
        const char *answer = task + strcspn(task, "\n") + 1;
        const char *indented = answer + strspn(answer, " ");
        text_append_bytes(starter, text, (size_t)(indented - text));
        text = strstr(answer, closing) + strlen(closing);
    }
    text_append(starter, text);
}

void gl_shaders_starter(GlShaders *shaders, ShaderExercise exercise)
{
    ShaderFile file = gl_exercise_file(exercise);
    gl_shaders_built_in(shaders);
    text_clear(&shaders->files[file]);
    append_without_answers(&shaders->files[file], built_in_text(file));
}
