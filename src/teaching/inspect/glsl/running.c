#include "inspect/glsl/running.h"

#include "inspect/glsl/tree.h"

static Text *part_at(RunningShader *running, const LineMap *map, int line)
{
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        if (line >= map->lines_before[file] && line < map->lines_before[file] + map->line_count[file])
            return &running->files[file];
    return &running->constants;
}

bool running_shader_find(RunningShader *running, const char *source, const LineMap *map)
{
    running_shader_free(running);
    Arena arena = {0};
    Token *tokens = tokens_read(source);
    Node *shader = tokens ? tree_parse(tokens, &arena) : NULL;
    const bool followed = shader && tree_follow(shader, &arena);
    if (followed) {
        tree_find_needs(shader);
        for (const Node *declaration = shader->child; declaration; declaration = declaration->next)
            tree_print(declaration, part_at(running, map, declaration->first->line));
    }
    arena_free(&arena);
    arrfree(tokens);
    return followed;
}

void running_shader_free(RunningShader *running)
{
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        text_free(&running->files[file]);
    text_free(&running->constants);
}

static void refresh(RunningShaders *cache, const GlBackend *gl, const Draw *draw, ShaderKind kind)
{
    Text source = {0};
    const LineMap map = gl_shader_source(gl, draw, kind, &source);
    if (strcmp(text_string(&source), text_string(&cache->sources[kind])) != 0)
        cache->followed[kind] = running_shader_find(&cache->kinds[kind], text_string(&source), &map);
    text_free(&cache->sources[kind]);
    cache->sources[kind] = source;
}

void running_shaders_describe(RunningShaders *cache, const GlBackend *gl, const Draw *draw, ShaderFile file, Text *text)
{
    for (ShaderKind kind = 0; kind < SHADER_KIND_COUNT; kind++)
        refresh(cache, gl, draw, kind);
    const char *vertex = text_string(&cache->kinds[VERTEX_SHADER].files[file]);
    const char *fragment = text_string(&cache->kinds[FRAGMENT_SHADER].files[file]);
    if (!cache->followed[VERTEX_SHADER] || !cache->followed[FRAGMENT_SHADER])
        text_printf(text,
                    "// Shown as written, with all its branches. The shaders use GLSL that this view does not follow, "
                    "such as switch, while or #elif.\n\n%s",
                    text_string(&gl_shaders(gl)->files[file]));
    else if (*vertex && *fragment)
        text_printf(text, "// For each vertex:\n\n%s\n// For each pixel:\n\n%s", vertex, fragment);
    else if (*vertex || *fragment)
        text_append(text, *vertex ? vertex : fragment);
    else
        text_printf(text, "// This draw runs nothing of %s.\n", gl_shader_file_name(file));
}

void running_shaders_free(RunningShaders *cache)
{
    for (ShaderKind kind = 0; kind < SHADER_KIND_COUNT; kind++) {
        running_shader_free(&cache->kinds[kind]);
        text_free(&cache->sources[kind]);
    }
}
