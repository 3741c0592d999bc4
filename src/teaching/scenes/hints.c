#include "scenes/hints.h"

#include <string.h>

#include "base/memory.h"
#include "base/nearest_name.h"
#include "scenes/tokens.h"
#include "scenes/vocabulary.h"

typedef struct Hint {
    const char *spellings; /* each between spaces */
    const char *remedy;
} Hint;

/* None of these is ever good Lua. */
static const Hint symbol_hints[] = {
    {" -> ", "Lua has no ->; write a colon before a method, as in device:SetRenderState, and a dot before a field"},
    {" += -= *= /= ++ ", "Lua has no += or ++ or their like; write it out, as in x = x + 1"},
    {" != ", "Lua writes != as ~="},
    {" && || ", "Lua writes && as 'and', and || as 'or'"},
    {" ! ", "Lua writes ! as 'not'"},
    {" /* ", "a comment begins with -- in Lua, and a long one stands between --[[ and ]]"},
    {" (& ", "there are no pointers here: a function returns its result, as in m = D3DXMatrixRotationY(t)"},
    {" “ ” ‘ ’ ", "these are a word processor's quotes; type plain ones, like \"this\""},
    {" − – ", "this is a word processor's dash; type a plain minus, -"},
    {" \u00A0 ", "this line has a no-break space, as pasted text often does; type its spaces again"},
};

static const char *const COMMENT_REMEDY = "a comment begins with -- in Lua, where // is a division";
static const char *const TYPES =
    " float double int bool auto const void vec2 vec3 vec4 mat3 mat4 D3DXMATRIX D3DXVECTOR3 ";

static const Hint name_hints[] = {
    {" pairs next ", "its order would differ from run to run; use ipairs, or a numbered for"},
    {" NULL nullptr null None ", "Lua calls it nil"},
    {" M_PI PI ", "write pi"},
    {" io os require dofile loadfile load package debug ", "a scene cannot reach files or the system"},
    {" string coroutine pcall xpcall setmetatable getmetatable rawget rawset collectgarbage utf8 ",
     "scenes have only a small part of Lua's library; join texts and numbers with .."},
};

static bool lists(const char *spellings, const char *word, size_t length)
{
    for (const char *space = spellings; space[1]; space = strchr(space + 1, ' '))
        if (strcspn(space + 1, " ") == length && strncmp(space + 1, word, length) == 0)
            return true;
    return false;
}

/* Two slashes are a comment, and no division, if they open their line or if two words follow them. */
static bool opens_comment(const char *text, Token before, Token slash)
{
    Token first = slash;
    if (strncmp(text + slash.start, "//", 2) != 0)
        return false;
    token_next(text, &first);
    token_next(text, &first);
    Token second = first;
    return before.line < slash.line || first.line > slash.line || first.kind == TOKEN_KEYWORD ||
           (token_next(text, &second) && second.line == slash.line && second.kind == TOKEN_NAME);
}

static const char *symbol_remedy(const char *text, Token before, Token token)
{
    const char *start = text + token.start;
    if (opens_comment(text, before, token))
        return COMMENT_REMEDY;
    if (strncmp(start, "::", 2) == 0 && before.kind == TOKEN_NAME && before.end == token.start)
        return "Lua writes glm::rotate as glm.rotate";
    for (size_t i = 0; i < COUNT_OF(symbol_hints); i++)
        if (lists(symbol_hints[i].spellings, start, 2) ||
            lists(symbol_hints[i].spellings, start, token.end - token.start))
            return symbol_hints[i].remedy;
    return NULL;
}

static const char *habit_remedy(const char *text, Token before, Token token)
{
    const char *start = text + token.start;
    if (token.kind == TOKEN_SYMBOL)
        return symbol_remedy(text, before, token);
    if (token.kind == TOKEN_NUMBER && strchr("fF", text[token.end - 1]) && !strchr("xX", start[1]))
        return "a number takes no f in Lua; write 0.5, not 0.5f";
    if (token.kind == TOKEN_NAME && before.line == token.line &&
        lists(TYPES, text + before.start, before.end - before.start))
        return "a variable has no type in Lua; write 'local' in the type's place, or 'function' before a function";
    return NULL;
}

/* "x = 4 // radius" is good Lua, and fails only as it runs. */
static bool is_one_word_comment(const char *text, Token token, const SceneFault *fault)
{
    return token.line == fault->line && strncmp(text + token.start, "//", 2) == 0 &&
           strcmp(fault->problem.refusal, "scene-unknown-name") == 0;
}

void hint_at_habits(const char *text, bool is_syntax, SceneFault *fault)
{
    for (Token before = {0}, token = {0}; token_next(text, &token) && token.line <= fault->line; before = token) {
        const char *remedy = is_syntax ? habit_remedy(text, before, token) : NULL;
        if (!remedy && is_one_word_comment(text, token, fault))
            remedy = COMMENT_REMEDY;
        if (remedy) {
            fault->line = token.line;
            problem_refuse(&fault->problem, "scene-c-habit", "%s", remedy);
            return;
        }
    }
}

static void offer_vocabulary(NearestName *nearest, Notation notation)
{
    for (size_t i = 0; i < vocabulary_count(); i++) {
        const Entry entry = vocabulary_at(i);
        const char *dot = strchr(entry.word->name, '.');
        if (!topic_is_in(entry.topic, notation))
            continue;
        nearest_name_offer(nearest, entry.word->name);
        if (dot && strcmp(dot + 1, nearest->typed) == 0) { /* only its prefix was left out */
            *nearest = (NearestName){nearest->typed, entry.word->name, 0};
            return;
        }
    }
}

/* `spelling` keeps the scene's own name, if one of those is the nearest. */
static void offer_own_names(NearestName *nearest, const char *text, char spelling[static 64])
{
    for (Token token = {0}; token_next(text, &token);) {
        char name[64] = "";
        if (token.kind != TOKEN_NAME || token.end - token.start >= sizeof name ||
            token_spells(text, token, nearest->typed))
            continue;
        nearest_name_offer(nearest, memcpy(name, text + token.start, token.end - token.start));
        if (nearest->name == name)
            nearest->name = memcpy(spelling, name, sizeof name);
    }
}

void hint_at_name(const char *text, const char *name, Notation notation, Problem *problem)
{
    problem_refuse(problem, "scene-unknown-name", "there is no '%.60s'", name);
    for (size_t i = 0; i < COUNT_OF(name_hints); i++) {
        if (lists(name_hints[i].spellings, name, strlen(name))) {
            problem_reword(problem, "%s: %s", problem->text, name_hints[i].remedy);
            return;
        }
    }
    char spelling[64];
    NearestName nearest = {.typed = name};
    offer_vocabulary(&nearest, notation);
    if (!strchr(name, '.') && strlen(name) < sizeof spelling)
        offer_own_names(&nearest, text, spelling);
    if (3 * nearest.distance <= strlen(name))
        problem_reword(problem, "%s; did you mean '%s'?", problem->text, nearest.name);
    else
        problem_reword(problem, "%s; give it a value before this line, or look in the vocabulary", problem->text);
}
