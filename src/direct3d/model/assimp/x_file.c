/* x_file.c: a walk over a DirectX .x file's blocks before assimp sees it, for what assimp 5.2 gets wrong. It follows
 * indices without checking them, and takes a material's place in a mesh's list for its place in the file. */
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "model/assimp/import.h"
#include "model/assimp/x_tokens.h"
#include "model/prepare.h"

typedef struct NamedMaterial {
    char *key;
    size_t start, end;
} NamedMaterial;

typedef struct Walk {
    const Loading *loading;
    Token before[2]; /* the last token, and the one before it */
    int depth;
    Text name;
    uint64_t vertex_count;    /* of the last mesh */
    NamedMaterial *materials; /* those outside any block: an stb_ds map */
    bool in_material;
    bool kindless; /* the last block opened with a bare brace, as a reference does: "{ name }" */
    Token list;    /* the brace of the MeshMaterialList that is open, if one is */
    int list_depth;
    uint64_t listed; /* how many materials it has had */
    Token faulty;    /* the brace of the first block whose numbers do not fit together, if there is one */
    Text rewritten;  /* the file up to `copied`, with each reference to a material replaced by the material */
    size_t copied;
} Walk;

/* A name in a text file may start with a digit. */
static char *name_of(Walk *walk, Token token)
{
    const bool named = token.kind == TOKEN_NAME || (token.kind == TOKEN_NUMBERS && token.contents == token.start);
    text_clear(&walk->name);
    text_append_bytes(&walk->name, walk->loading->file.bytes + token.contents, named ? token.end - token.contents : 0);
    return walk->name.bytes;
}

/* A block opens with "Kind {" or "Kind name {". "template Kind {" only declares one. */
static bool opens(Walk *walk, const char *kind)
{
    if (walk->before[1].kind == TOKEN_TEMPLATE)
        return false;
    const Token first = walk->before[1].kind == TOKEN_NAME ? walk->before[1] : walk->before[0];
    return strcmp(name_of(walk, first), kind) == 0;
}

/* A count, and then that many indices. */
static bool indices_are_below(XNumbers *numbers, uint64_t limit)
{
    uint64_t count, index;
    bool valid = x_next_number(numbers, &count);
    for (uint64_t i = 0; valid && i < count; i++)
        valid = x_next_number(numbers, &index) && index < limit;
    return valid;
}

/* A count of vectors, the vectors, a count of faces, and each face's indices. */
static bool faces_are_valid(XNumbers *numbers, uint64_t *vector_count)
{
    uint64_t number = 0;
    bool valid = x_next_number(numbers, vector_count);
    for (uint64_t i = 0; valid && i / 3 < *vector_count; i++)
        valid = x_next_number(numbers, NULL);
    valid = valid && x_next_number(numbers, &number);
    for (uint64_t face = 0; valid && face < number; face++)
        valid = indices_are_below(numbers, *vector_count);
    return valid;
}

static void require(Walk *walk, Token open, bool valid)
{
    if (!valid && walk->faulty.kind != TOKEN_OPEN)
        walk->faulty = open;
}

/* Returns where to go on from, which is past any numbers that it has read. */
static size_t open_block(Walk *walk, Token open)
{
    if (walk->depth == 0 && opens(walk, "Material") && walk->before[1].kind == TOKEN_NAME) {
        const NamedMaterial material = {name_of(walk, walk->before[0]), walk->before[1].start, walk->before[1].start};
        walk->in_material = shgeti(walk->materials, material.key) < 0;
        if (walk->in_material)
            shputs(walk->materials, material);
    }
    if (opens(walk, "MeshMaterialList")) {
        walk->list = open;
        walk->listed = 0;
        walk->list_depth = walk->depth;
    }
    walk->listed += opens(walk, "Material");
    walk->kindless = walk->before[0].kind != TOKEN_NAME;
    walk->depth++;

    XNumbers numbers = {walk->loading, open, 0};
    if (opens(walk, "Mesh"))
        require(walk, open, faces_are_valid(&numbers, &walk->vertex_count));
    if (opens(walk, "MeshNormals"))
        require(walk, open, faces_are_valid(&numbers, &(uint64_t){0}));
    if (opens(walk, "SkinWeights"))
        require(walk, open, indices_are_below(&numbers, walk->vertex_count));
    return numbers.token.kind == TOKEN_NUMBERS ? numbers.token.end : open.end;
}

static void replace_reference(Walk *walk, Token close)
{
    const char *file = walk->loading->file.bytes;
    const NamedMaterial *material = shgetp_null(walk->materials, name_of(walk, walk->before[0]));
    if (material && walk->rewritten.length < MODEL_MAX_FILE_BYTES) {
        text_append_bytes(&walk->rewritten, file + walk->copied, walk->before[1].start - walk->copied);
        text_append_bytes(&walk->rewritten, file + material->start, material->end - material->start);
        walk->copied = close.end;
    }
}

static void close_block(Walk *walk, Token close)
{
    walk->depth--;
    if (walk->in_material && walk->depth == 0) {
        walk->materials[shlenu(walk->materials) - 1].end = close.end;
        walk->in_material = false;
    }
    if (walk->list.kind != TOKEN_OPEN)
        return;
    if (walk->depth == walk->list_depth) { /* It starts with a count of materials, and then each face's material. */
        XNumbers numbers = {walk->loading, walk->list, 0};
        require(walk, walk->list, x_next_number(&numbers, NULL) && indices_are_below(&numbers, walk->listed));
        walk->list = (Token){0};
    } else if (walk->kindless && walk->before[1].kind == TOKEN_OPEN && *name_of(walk, walk->before[0])) {
        walk->listed++;
        replace_reference(walk, close);
    }
}

static bool refuse_block(Loading *loading, Token open)
{
    size_t line = 1;
    for (size_t i = 0; i < open.start; i++)
        line += loading->file.bytes[i] == '\n';
    const bool text = loading->file.bytes[8] == 't';
    return loading_refuse(loading, "model-malformed",
                          "has a block at %s %zu whose counts or indices do not fit its data; mend them, counting from "
                          "0, or export it again",
                          text ? "line" : "byte", text ? line : open.start);
}

static bool walk_blocks(Loading *loading)
{
    Walk walk = {.loading = loading};
    sh_new_strdup(walk.materials);
    Token token = x_read_token(loading, X_HEADER_SIZE);
    for (; token.kind != TOKEN_END && token.kind != TOKEN_CUT; token = x_read_token(loading, token.end)) {
        if (token.kind == TOKEN_OPEN)
            token.end = open_block(&walk, token);
        if (token.kind == TOKEN_CLOSE)
            close_block(&walk, token);
        walk.before[1] = walk.before[0];
        walk.before[0] = token;
    }
    const bool cut_off = token.kind == TOKEN_CUT || walk.depth > 0 || walk.before[0].kind == TOKEN_NAME ||
                         walk.before[0].kind == TOKEN_TEMPLATE;
    const bool valid = cut_off ? loading_refuse_cut_off(loading)
                               : walk.faulty.kind != TOKEN_OPEN || refuse_block(loading, walk.faulty);
    if (walk.copied > 0) {
        text_append_bytes(&walk.rewritten, loading->file.bytes + walk.copied, loading->file.length - walk.copied);
        text_free(&loading->file);
        loading->file = walk.rewritten;
    }
    shfree(walk.materials);
    text_free(&walk.name);
    return valid;
}

static bool prepare_x(Loading *loading)
{
    prepare_text(&loading->file);
    const Text *file = &loading->file;
    if (strncmp(file->bytes, "xof ", LESSER(file->length, 4u)) != 0)
        return loading_refuse_malformed(loading, "it does not start with \"xof\"");
    if (file->length < X_HEADER_SIZE)
        return loading_refuse_cut_off(loading);
    if (strncmp(file->bytes + 9, "zip", 3) != 0)
        return walk_blocks(loading);

    if (loading_number_at(loading, X_HEADER_SIZE, 4) > MODEL_MAX_FILE_BYTES)
        return loading_refuse(loading, "file-too-large",
                              "unpacks to more than the limit of %d MB for model files; use a smaller one",
                              MODEL_MAX_FILE_BYTES / MEGABYTE);
    return x_unpack(loading) ? walk_blocks(loading) : loading_refuse_cut_off(loading);
}

bool x_read(Loading *loading)
{
    if (!prepare_x(loading) || !import_read(loading))
        return false;
    /* In Direct3D a vertex's colour takes the place of the material's. */
    for (size_t i = 0; i < arrlenu(loading->contents.materials); i++)
        loading->contents.materials[i].yields_to_vertices = true;
    return true;
}
