#include "viewer/scene/language.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/number.h"
#include "scenes/tokens.h"

static const Word *word_spelled(const char *text, size_t start, size_t end)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)LESSER(end - start, sizeof name), text + start);
    return vocabulary_find(name).word;
}

/* "glm.rotate" is one span, though it is three tokens. */
static CodeSpan name_span(const char *text, Token *token)
{
    const size_t start = token->start;
    Token member = *token;
    if (text[token->end] == '.' && token_next(text, &member) && token_next(text, &member) &&
        word_spelled(text, start, member.end))
        *token = member;
    const bool is_field = start > 0 && text[start - 1] == '.';
    return (CodeSpan){start, token->end, !is_field && word_spelled(text, start, token->end) ? CODE_KNOWN : CODE_PLAIN};
}

/* An index, a loop's bound and a mesh's corner stay whole as they are dragged. */
static void scan(const char *text, CodeSpan **spans)
{
    static const CodeKind kinds[] = {[TOKEN_KEYWORD] = CODE_KEYWORD,
                                     [TOKEN_NUMBER] = CODE_NUMBER,
                                     [TOKEN_STRING] = CODE_STRING,
                                     [TOKEN_COMMENT] = CODE_COMMENT,
                                     [TOKEN_SYMBOL] = CODE_PLAIN};
    bool counts = false;
    for (Token token = {0}; token_next(text, &token);) {
        if (token_spells(text, token, "[") || token_spells(text, token, "for") || token_spells(text, token, "indices"))
            counts = true;
        if (token_spells(text, token, "]") || token_spells(text, token, "do") || token_spells(text, token, "}"))
            counts = false;
        CodeSpan span = {token.start, token.end, kinds[token.kind]};
        if (token.kind == TOKEN_NAME)
            span = name_span(text, &token);
        if (span.kind == CODE_NUMBER && counts && !memchr(text + span.start, '.', span.end - span.start))
            span.kind = CODE_WHOLE_NUMBER;
        arrput(*spans, span);
    }
}

static bool is_among(const char *text, Token token, const char *const *words)
{
    while (*words && !token_spells(text, token, *words))
        words++;
    return *words != NULL;
}

static int opens(const char *line)
{
    static const char *const openers[] = {"function", "do", "then", "else", "repeat", "{", NULL};
    static const char *const closers[] = {"end", "else", "elseif", "until", "}", NULL};
    int depth = 0;
    for (Token token = {0}; token_next(line, &token);)
        depth = GREATER(depth - is_among(line, token, closers), 0) + is_among(line, token, openers);
    return depth;
}

static void suggest(const void *notation, Suggestion **names)
{
    for (const Topic *const *topic = vocabulary_topics; *topic; topic++)
        for (const Word *word = (*topic)->words; word->name && topic_is_in(*topic, *(const Notation *)notation); word++)
            arrput(*names, ((Suggestion){word->name, word->parameters, word->help}));
}

const CodeLanguage SCENE_LANGUAGE = {.indent = 2,
                                     .scan = scan,
                                     .opens = opens,
                                     .closers = (const char *const[]){"end", "else", "until", "}", NULL},
                                     .suggest = suggest};

const Word *scene_word_near(const char *text, const CodeSpan *spans, size_t at)
{
    int depth = 0;
    for (ptrdiff_t i = arrlen(spans) - 1; i >= 0; i--) {
        const CodeSpan span = spans[i];
        if (span.kind == CODE_KNOWN && span.start <= at && (at <= span.end || depth < 0))
            return word_spelled(text, span.start, span.end);
        depth = GREATER(depth, 0);
        if (span.kind == CODE_PLAIN && span.start < at)
            depth += (text[span.start] == ')' || text[span.start] == '}') -
                     (text[span.start] == '(' || text[span.start] == '{');
    }
    return NULL;
}
