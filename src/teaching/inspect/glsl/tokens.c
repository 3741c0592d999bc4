/* tokens.c: the lexer, and as much of the preprocessor as shaders commonly use. */
#include "inspect/glsl/tokens.h"

#include <ctype.h>

#include "base/array.h"

enum { MOST_TOKENS = 100000, DEEPEST_MACRO = 32, MOST_ARGUMENTS = 16 };

bool token_is(const Token *token, const char *choices)
{
    for (const char *choice = choices; *choice; choice += *choice == ' ') {
        const Span word = {choice, (int)strcspn(choice, " ")};
        if (span_equals(token->text, word))
            return true;
        choice += word.length;
    }
    return false;
}

bool token_is_word(const Token *token)
{
    return isalpha((unsigned char)*token->text.start) || *token->text.start == '_';
}

static int token_length(const char *c)
{
    const bool number = isdigit((unsigned char)c[c[0] == '.']);
    int n = 0;
    while (isalnum((unsigned char)c[n]) || c[n] == '_' ||
           (number && (c[n] == '.' || ((c[n] == '-' || c[n] == '+') && tolower(c[n - 1]) == 'e'))))
        n++;
    if (n > 0 || !*c)
        return n;
    n = c[1] == c[0] && strchr("+-<>&|^#", *c) ? 2 : 1;
    return n + (c[n] == '=' && strchr("+-*/%<>&|^!=", *c));
}

static const char *comment_end(const char *c)
{
    const char *close = c[1] == '*' ? strstr(c + 2, "*/") : NULL;
    return close ? close + 2 : c + strcspn(c, "\n");
}

/* Passes over white space and comments. A comment goes to the token on its line, or else to the next. */
static const char *find_token(const char *c, Token *next, Token *previous)
{
    for (int line_ends = 0;; next->spaced = true) {
        const bool comment = c[0] == '/' && (c[1] == '/' || c[1] == '*');
        if (!comment && !isspace((unsigned char)*c))
            return c;
        const char *end = comment ? comment_end(c) : c + 1;
        if (comment) {
            Span *span = previous && previous->line == next->line ? &previous->comment_after : &next->comment_above;
            span->start = span->length ? span->start : c;
            span->length = (int)(end - span->start);
            line_ends = 0;
        } else if (*c == '\n' && ++line_ends > 1) {
            next->comment_above.length = 0;
            next->opens_paragraph = true;
        }
        for (; c < end; c++)
            next->line += *c == '\n';
    }
}

static Token *lex(const char *c)
{
    Token *tokens = NULL, token = {0};
    do {
        token = (Token){.line = token.line};
        c = find_token(c, &token, tokens ? &arrlast(tokens) : NULL);
        token.text = (Span){c, token_length(c)};
        c += token.text.length;
        arrput(tokens, token);
    } while (token.text.length);
    return tokens;
}

/* Some tokens in a row. */
typedef struct Run {
    const Token *first, *end;
} Run;

typedef struct Macro {
    Span name;
    const Token *parameters; /* the bracket before them; NULL if it takes none */
    Run body;
    bool expanding;
} Macro;

typedef struct Preprocessor {
    Macro *macros;
    int depth;
    long work;
    bool failed;
} Preprocessor;

static Macro *find_macro(const Preprocessor *pp, const Token *name)
{
    for (ptrdiff_t i = 0; i < arrlen(pp->macros); i++)
        if (span_equals(pp->macros[i].name, name->text))
            return &pp->macros[i];
    return NULL;
}

/* From an opening bracket. Returns the closing one, or NULL. */
static const Token *read_arguments(Run run, Run arguments[MOST_ARGUMENTS])
{
    int count = 0, depth = 0;
    const Token *start = run.first + 1;
    for (const Token *t = run.first; t < run.end && count < MOST_ARGUMENTS; t++) {
        if (depth == 1 && token_is(t, ", )")) {
            arguments[count++] = (Run){start, t};
            start = t + 1;
        }
        depth += token_is(t, "(") - token_is(t, ")");
        if (depth == 0)
            return t;
    }
    return NULL;
}

static void expand(Preprocessor *pp, Run run, Token **output);

/* The macro's body, with each parameter replaced by its argument. */
static Token *substitute(Preprocessor *pp, const Macro *macro, const Run arguments[MOST_ARGUMENTS])
{
    Run names[MOST_ARGUMENTS] = {0};
    if (macro->parameters)
        read_arguments((Run){macro->parameters, macro->body.first}, names);
    Token *filled = NULL;
    for (const Token *t = macro->body.first; t < macro->body.end; t++) {
        int i = 0;
        while (i < MOST_ARGUMENTS && !(names[i].first < names[i].end && span_equals(names[i].first->text, t->text)))
            i++;
        const ptrdiff_t start = arrlen(filled);
        if (i < MOST_ARGUMENTS)
            expand(pp, arguments[i], &filled);
        else
            arrput(filled, *t);
        if (arrlen(filled) > start)
            filled[start].spaced = t->spaced;
    }
    return filled;
}

static void use_macro(Preprocessor *pp, Macro *macro, const Token *use, const Run *arguments, Token **output)
{
    const ptrdiff_t start = arrlen(*output);
    Token *filled = substitute(pp, macro, arguments);
    macro->expanding = true;
    if (filled)
        expand(pp, (Run){filled, filled + arrlen(filled)}, output);
    macro->expanding = false;
    arrfree(filled);
    for (ptrdiff_t i = start; i < arrlen(*output); i++) {
        Token *token = &(*output)[i], placed = i == start ? *use : (Token){.line = use->line, .spaced = token->spaced};
        placed.text = token->text;
        *token = placed;
    }
}

static void expand(Preprocessor *pp, Run run, Token **output)
{
    pp->failed |= ++pp->depth > DEEPEST_MACRO;
    for (const Token *t = run.first; t < run.end && !pp->failed; t++) {
        Macro *macro = token_is_word(t) ? find_macro(pp, t) : NULL;
        Run arguments[MOST_ARGUMENTS] = {0};
        const bool called = macro && macro->parameters && t + 1 < run.end && token_is(t + 1, "(");
        const Token *last = called ? read_arguments((Run){t + 1, run.end}, arguments) : t;
        pp->failed |= !last || ++pp->work > MOST_TOKENS;
        if (!last || !macro || macro->expanding || (macro->parameters && !called)) {
            arrput(*output, *t);
        } else {
            use_macro(pp, macro, t, arguments, output);
            t = last;
        }
    }
    pp->depth--;
}

static void define(Preprocessor *pp, Run line)
{
    Macro macro = {.name = line.first->text, .body = {line.first + 1, line.end}};
    if (macro.body.first < line.end && token_is(macro.body.first, "(") && !macro.body.first->spaced) {
        const Token *close = read_arguments(macro.body, (Run[MOST_ARGUMENTS]){0});
        pp->failed |= !close;
        macro.parameters = macro.body.first;
        macro.body.first = close ? close + 1 : line.end;
    }
    arrput(pp->macros, macro);
}

/* A number, or two that are compared. */
static bool condition_holds(Preprocessor *pp, Run condition)
{
    Token *t = NULL;
    expand(pp, condition, &t);
    const bool compares = arrlen(t) == 3 && token_is(&t[1], "< <= == != >= >");
    bool holds = false;
    pp->failed |= !(compares || arrlen(t) == 1) || token_is_word(&t[0]) || token_is_word(&arrlast(t));
    if (t && !pp->failed) {
        const long a = strtol(t[0].text.start, NULL, 0), b = compares ? strtol(t[2].text.start, NULL, 0) : 0;
        holds = compares ? token_is(&t[1], a < b ? "< <= !=" : a > b ? "> >= !=" : "<= == >=") : a != 0;
    }
    arrfree(t);
    return holds;
}

/* `shut` counts the conditionals that are open, from the one that shut the text out. Returns its new value. */
static int obey(Preprocessor *pp, const Token *directive, Run rest, int shut)
{
    Macro *macro = find_macro(pp, rest.first);
    if (token_is(directive, "endif"))
        return shut > 0 ? shut - 1 : 0;
    if (token_is(directive, "else"))
        return shut > 1 ? shut : !shut;
    if (token_is(directive, "if"))
        return shut ? shut + 1 : !condition_holds(pp, rest);
    if (token_is(directive, "ifdef ifndef")) {
        /* Only the driver knows what it has defined. */
        pp->failed |= !strncmp(rest.first->text.start, "GL_", 3) || !strncmp(rest.first->text.start, "__", 2);
        return shut ? shut + 1 : token_is(directive, "ifdef") == !macro;
    }
    pp->failed |= !token_is(directive, "define undef") || rest.first == rest.end;
    if (!shut && macro)
        macro->name.length = 0;
    if (!shut && !pp->failed && token_is(directive, "define"))
        define(pp, rest);
    return shut;
}

Token *tokens_read(const char *source)
{
    Preprocessor pp = {.failed = strstr(source, "\\\n")};
    Token *raw = lex(source), *tokens = NULL;
    int shut = 0;
    for (const Token *t = raw, *end; t->text.length && !pp.failed; t = end) {
        const bool directive = token_is(t, "#");
        for (end = t + 1; end->text.length && (directive ? end->line == t->line : !token_is(end, "#"));)
            end++;
        if (directive && end > t + 1)
            shut = obey(&pp, t + 1, (Run){t + 2, end}, shut);
        else if (!directive && !shut)
            expand(&pp, (Run){t, end}, &tokens);
    }
    arrput(tokens, arrlast(raw));
    if (pp.failed)
        arrfree(tokens);
    arrfree(pp.macros);
    arrfree(raw);
    return tokens;
}
