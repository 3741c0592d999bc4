#include "classroom/shader_edits.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"

struct ShaderEdits {
    const char *texts[SHADER_FILE_COUNT];
    const ShaderEdits *earlier;
};

static const ShaderEdits *latest;

static const char *built_in(ShaderFile file)
{
    static GlShaders shaders;
    if (!shaders.files[file].length)
        gl_shaders_built_in(&shaders);
    return shaders.files[file].bytes;
}

const char *shader_edits_text(const ShaderEdits *edits, ShaderFile file)
{
    return edits ? edits->texts[file] : NULL;
}

static const char *text_with(const ShaderEdits *edits, ShaderFile file)
{
    return shader_edits_text(edits, file) ? edits->texts[file] : built_in(file);
}

static bool spells(const ShaderEdits *edits, const GlShaders *shaders)
{
    ShaderFile file = 0;
    while (file < SHADER_FILE_COUNT && strcmp(text_with(edits, file), text_string(&shaders->files[file])) == 0)
        file++;
    return file == SHADER_FILE_COUNT;
}

const ShaderEdits *shader_edits_of(const GlShaders *shaders)
{
    if (spells(NULL, shaders))
        return NULL;
    for (const ShaderEdits *edits = latest; edits; edits = edits->earlier)
        if (spells(edits, shaders))
            return edits;
    ShaderEdits *edits = memory_allocate(1, sizeof *edits);
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        const char *text = text_string(&shaders->files[file]);
        if (strcmp(text, built_in(file)) != 0)
            edits->texts[file] =
                strcmp(text, text_with(latest, file)) == 0 ? latest->texts[file] : memory_copy_string(text);
    }
    edits->earlier = latest;
    return latest = edits;
}

void shader_edits_spell(const ShaderEdits *edits, GlShaders *shaders)
{
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        text_clear(&shaders->files[file]);
        text_append(&shaders->files[file], text_with(edits, file));
    }
}

static bool may_loop(const char *line)
{
    for (const char *at = line; (at = strstr(at, "for")); at++) {
        const char next = at[3 + strspn(at + 3, " \t")];
        if (!isalnum((unsigned char)next) && next != '_' && (at == line || !isalpha((unsigned char)at[-1])))
            return true;
    }
    const char *code = line + strspn(line, " \t");
    return strncmp(code, "//", 2) != 0 && (strstr(code, "while") || strstr(code, "define") || strchr(code, '\\'));
}

bool shader_edits_may_loop(const ShaderEdits *edits)
{
    Text line = {0};
    bool found = false;
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        for (const char *at = shader_edits_text(edits, file); at && *at && !found;
             at += line.length + !!at[line.length]) {
            text_clear(&line);
            text_append_bytes(&line, at, strcspn(at, "\n"));
            found = may_loop(text_string(&line)) && !strstr(built_in(file), text_string(&line));
        }
    }
    text_free(&line);
    return found;
}
