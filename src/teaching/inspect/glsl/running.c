#include "inspect/glsl/running.h"

#include "inspect/glsl/tree.h"

static Text *part_at(RunningShader *running, const LineMap *map, const Node *node)
{
    const int line = node->first->line;
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        if (line >= map->lines_before[file] && line < map->lines_before[file] + map->line_count[file])
            return node->kind == NODE_FUNCTION ? &running->files[file].functions : &running->files[file].declarations;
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
            tree_print(declaration, part_at(running, map, declaration));
    }
    arena_free(&arena);
    arrfree(tokens);
    return followed;
}

void running_shader_free(RunningShader *running)
{
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        text_free(&running->files[file].declarations);
        text_free(&running->files[file].functions);
    }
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

static void append_part(Text *text, const char *heading, const Text *part)
{
    if (part->length)
        text_printf(text, "%s// %s:\n\n%s", text->length ? "\n" : "", heading, part->bytes);
}

void running_shaders_describe(RunningShaders *cache, const GlBackend *gl, const Draw *draw, ShaderFile file, Text *text)
{
    for (ShaderKind kind = 0; kind < SHADER_KIND_COUNT; kind++)
        refresh(cache, gl, draw, kind);
    if (!cache->followed[VERTEX_SHADER] || !cache->followed[FRAGMENT_SHADER]) {
        text_printf(text,
                    "// Shown as written, with all its branches. The shaders use GLSL that this view does not follow, "
                    "such as switch, while or #elif.\n\n%s",
                    text_string(&gl_shaders(gl)->files[file]));
        return;
    }
    const size_t length_before = text->length;
    const RunningFile *vertex = &cache->kinds[VERTEX_SHADER].files[file];
    const RunningFile *fragment = &cache->kinds[FRAGMENT_SHADER].files[file];
    append_part(text, "For each vertex", &vertex->functions);
    append_part(text, "For each pixel", &fragment->functions);
    append_part(text, "Declared in the vertex shader", &vertex->declarations);
    append_part(text, "Declared in the fragment shader", &fragment->declarations);
    if (text->length == length_before)
        text_printf(text, "// This draw runs nothing of %s.\n", gl_shader_file_name(file));
}

void running_shaders_free(RunningShaders *cache)
{
    for (ShaderKind kind = 0; kind < SHADER_KIND_COUNT; kind++) {
        running_shader_free(&cache->kinds[kind]);
        text_free(&cache->sources[kind]);
    }
}
