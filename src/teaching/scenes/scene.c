/* scene.c: every text that has been opened, and the Lesson that each stands for. */
#include "scenes/scene.h"

#include <string.h>

#include "base/array.h"
#include "base/number.h"
#include "base/unicode.h"
#include "scenes/lua/run.h"
#include "scenes/tokens.h"

/* Any rate that is a multiple of 0.1 radians a second comes round to its start. */
#define PERIOD (20 * D3DX_PI)

enum { MOST_HEADING_BYTES = 1024 };

/* The first `head` and the last `tail` bytes of `whole`, with `middle` between them. Dragging a number makes sixty
 * texts a second, which undo may all want back. */
typedef struct SharedText {
    const char *whole, *middle;
    size_t head, tail;
} SharedText;

struct Scene {
    SharedText text;
    Declaration declaration;
    Lesson lesson;
    const SceneFault *fault;
    const Scene *next; /* with the same hash */
};

const char *const notation_names[NOTATION_COUNT + 1] = {"direct3d", "opengl"};

static struct {
    size_t key;
    const Scene *value;
} * opened;

static SharedText share(const Text *text, const char *whole)
{
    const char *bytes = text_string(text);
    const size_t whole_length = strlen(whole), common = LESSER(text->length, whole_length);
    size_t head = 0, tail = 0;
    while (head < common && bytes[head] == whole[head])
        head++;
    while (head + tail < common && bytes[text->length - 1 - tail] == whole[whole_length - 1 - tail])
        tail++;
    const size_t changed = text->length - head - tail;
    if (changed > 256)
        return (SharedText){memory_copy_string(bytes), "", text->length, 0};
    return (SharedText){whole, memcpy(memory_allocate(changed + 1, 1), bytes + head, changed), head, tail};
}

void scene_text(const Scene *scene, Text *text)
{
    const SharedText *shared = &scene->text;
    text_append_bytes(text, shared->whole, shared->head);
    text_append(text, shared->middle);
    text_append(text, strchr(shared->whole, '\0') - shared->tail);
}

static bool has_text(const Scene *scene, const Text *text)
{
    Text own = {0};
    scene_text(scene, &own);
    const bool same = strcmp(text_string(&own), text_string(text)) == 0;
    text_free(&own);
    return same;
}

bool scene_equal(const Scene *a, const Scene *b)
{
    if (a == b || !a || !b)
        return a == b;
    Text text = {0};
    scene_text(a, &text);
    const bool same = has_text(b, &text);
    text_free(&text);
    return same;
}

/* Which argument of a call gives a control its opening value, counted from 0; or -1 for any other name. */
static int opening_argument(const char *text, Token name)
{
    if (token_spells(text, name, "slider") || token_spells(text, name, "handle") || token_spells(text, name, "toggle"))
        return 1;
    return token_spells(text, name, "choice") ? 2 : -1;
}

/* Its tokens, a line each, less the comments and the controls' opening values. */
static Text code_of(const Scene *scene)
{
    Text whole = {0}, code = {0};
    scene_text(scene, &whole);
    const char *text = text_string(&whole);
    int commas_to_go = -1, depth = 0; /* within the latest control's call */
    bool is_choice = false;
    for (Token token = {0}; token_next(text, &token);) {
        const int first = token.kind == TOKEN_SYMBOL ? text[token.start] : 0;
        if (opening_argument(text, token) > 0) {
            commas_to_go = opening_argument(text, token);
            depth = 0;
            is_choice = token_spells(text, token, "choice");
        }
        if (is_choice && token.kind == TOKEN_STRING && commas_to_go == 1 && depth == 1)
            commas_to_go = -1; /* its choices are not in a list, so it has no opening value */
        depth += (first == '(' || first == '{') - (first == ')' || first == '}');
        commas_to_go = first == ')' && depth == 0 ? -1 : commas_to_go - (first == ',' && depth == 1);
        if (token.kind != TOKEN_COMMENT && commas_to_go != 0)
            text_printf(&code, "%.*s\n", (int)(token.end - token.start), text + token.start);
    }
    text_free(&whole);
    return code;
}

bool scene_same_code(const Scene *a, const Scene *b)
{
    if (a == b)
        return true;
    Text first = code_of(a), second = code_of(b);
    const bool same = strcmp(text_string(&first), text_string(&second)) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}

static bool read_text(const char *bytes, size_t size, Text *text, Problem *problem)
{
    Text utf8 = {0};
    if (!text_append_utf16(&utf8, bytes, size))
        text_append_bytes(&utf8, bytes, size);
    const char *end = text_string(&utf8) + text_valid_length(text_string(&utf8));
    const bool is_text = end == text_string(&utf8) + utf8.length;
    int line = 1;
    for (const char *c = text_after_byte_order_mark(text_string(&utf8)); c < end; c++) {
        if (*c != '\r' || c[1] != '\n')
            text_append_bytes(text, *c == '\r' ? "\n" : c, 1);
        line += *c == '\n';
    }
    text_free(&utf8);
    if (!is_text)
        return problem_refuse(problem, "scene-not-text", "line %d is not UTF-8 text; save the scene as UTF-8", line);
    return text->length <= SCENE_MAX_BYTES ||
           problem_refuse(problem, "scene-too-long", "the scene is over the limit of %d KB; draw with loops instead",
                          SCENE_MAX_BYTES / 1024);
}

/* The opening comment's first line is the title, and the lines straight after it are the idea. */
static void read_heading(const char *text, Lesson *lesson)
{
    Text parts[2] = {0};
    int line = 0;
    for (Token token = {0}; token_next(text, &token) && token.kind == TOKEN_COMMENT; line = token.line) {
        const char *words = text + token.start + strspn(text + token.start, "- \t");
        if ((line && token.line > line + 1) || token.end > MOST_HEADING_BYTES || *words == '[')
            break;
        Text *part = &parts[parts[0].length > 0];
        text_printf(part, "%s%.*s", part->length ? " " : "", (int)(text + token.end - words), words);
    }
    lesson->title = parts[0].length ? declaration_keep(parts[0].bytes) : "Your scene";
    lesson->idea = declaration_keep(text_string(&parts[1]));
    text_free(&parts[0]);
    text_free(&parts[1]);
}

/* A control may lead into lines that the opening run did not reach. */
static void describe(Scene *scene, const char *text)
{
    const Declaration *declared = &scene->declaration;
    const bool may_branch = declared->reads_time || arrlen(declared->controls) > 0;
    const bool moves = declared->reads_time || (may_branch && tokens_name(text, "t"));
    const bool turns = declared->uses_camera || !tokens_name(text, "view") || (may_branch && tokens_name(text, "if"));
    scene->lesson = (Lesson){.name = SCENE_LESSON_NAME,
                             .parameters = declared->controls,
                             .parameter_count = (int)arrlen(declared->controls),
                             .camera = turns ? declared->camera : (LessonCamera){0},
                             .panels = declared->panels,
                             .period = moves ? PERIOD : 0};
    memcpy(scene->lesson.tries, declared->tries, sizeof declared->tries);
}

static Scene *create(const Text *text, const Scene *before)
{
    Scene *scene = memory_allocate(1, sizeof *scene);
    scene->text = share(text, before ? before->text.whole : "");
    SceneFault fault;
    if (!run_survey(text_string(text), &scene->declaration, &fault))
        scene->fault = memcpy(memory_allocate(1, sizeof fault), &fault, sizeof fault);
    if (scene->fault && before) {
        declaration_free(&scene->declaration);
        scene->declaration = before->declaration;
        scene->lesson = before->lesson;
    } else {
        describe(scene, text_string(text));
    }
    read_heading(text_string(text), &scene->lesson);
    return scene;
}

/* A run that the clock stopped says more of the machine than of the text, so that text gets another try. */
static bool can_serve_again(const Scene *scene, const Scene *before)
{
    return !scene->fault || (strcmp(scene->fault->problem.refusal, SCENE_OUT_OF_TIME) != 0 &&
                             (!before || scene->lesson.parameters == before->lesson.parameters));
}

/* Only an edit can lead back to a named scene, so that a file or a link means the same whatever was opened before. */
static const Scene *find_or_create(const char *name, const Text *text, const Scene *before)
{
    size_t hash = stbds_hash_bytes(text->bytes, text->length, 0);
    const Scene *found = NULL;
    for (const Scene *scene = hmget(opened, hash); scene; scene = scene->next) {
        const bool has_name = strcmp(scene->lesson.name, name) == 0;
        if ((has_name ? !found : before != NULL) && has_text(scene, text) && can_serve_again(scene, before))
            found = scene;
    }
    if (found)
        return found;
    Scene *scene = create(text, before);
    scene->lesson.name = name;
    scene->next = hmget(opened, hash);
    hmput(opened, hash, scene);
    return scene;
}

static const Scene *open_text(const char *name, const char *bytes, size_t size, const Scene *before, Problem *problem)
{
    Text text = {0};
    text_append(&text, "");
    const Scene *scene = read_text(bytes, size, &text, problem) ? find_or_create(name, &text, before) : NULL;
    text_free(&text);
    return scene;
}

const Scene *scene_open(const char *bytes, size_t size, const Scene *before, Problem *problem)
{
    return open_text(SCENE_LESSON_NAME, bytes, size, before, problem);
}

const Scene *scene_open_as(const char *name, const char *bytes, size_t size, Problem *problem)
{
    return open_text(name, bytes, size, NULL, problem);
}

bool scene_refuse(const SceneFault *fault, Problem *problem)
{
    return problem_refuse(problem, fault->problem.refusal, "line %d: %s", fault->line, fault->problem.text);
}

const Lesson *scene_lesson(const Scene *scene)
{
    return &scene->lesson;
}

Notation scene_notation(const Scene *scene)
{
    return scene->declaration.notation;
}

const SceneFault *scene_fault(const Scene *scene)
{
    return scene->fault;
}

const Declaration *scene_declaration(const Scene *scene)
{
    return &scene->declaration;
}
