/* glsl_language.c: what the editor knows of GLSL. It serves for the C beside it too. */
#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/number.h"
#include "viewer/inspector/state.h"

static const char KEYWORDS[] =
    " bool break case const continue default discard do else false flat float for highp if in "
    "inline inout int ivec2 ivec3 ivec4 layout mat2 mat3 mat4 out return sampler2D static "
    "struct switch true typedef uint uniform vec2 vec3 vec4 void while ";

static const Suggestion FUNCTIONS[] = {
    {"abs", "x", "Without its sign."},
    {"clamp", "x, low, high", "x, kept between the two."},
    {"cos", "angle", "The cosine of an angle in radians."},
    {"cross", "a, b", "The cross product."},
    {"distance", "a, b", "The length of a - b."},
    {"dot", "a, b", "The dot product."},
    {"exp", "x", "e to the power x."},
    {"floor", "x", "Rounded down."},
    {"fract", "x", "x - floor(x)."},
    {"inverse", "m", "The matrix that undoes m."},
    {"length", "v", "The length."},
    {"max", "a, b", "The greater."},
    {"min", "a, b", "The lesser."},
    {"mix", "a, b, s", "a + s (b - a)."},
    {"normalize", "v", "The same direction, one unit long."},
    {"pow", "x, y", "x to the power y; x must not be negative."},
    {"reflect", "incoming, normal", "The direction after a mirror."},
    {"sin", "angle", "The sine of an angle in radians."},
    {"smoothstep", "low, high, x", "From 0 to 1, with gentle ends."},
    {"sqrt", "x", "The square root."},
    {"step", "edge, x", "0 below the edge, and otherwise 1."},
    {"texture", "sampler, uv", "The filtered colour."},
    {"transpose", "m", "Rows for columns."},
};

static CodeKind kind_of_name(const char *name, size_t length)
{
    for (const char *word = KEYWORDS + 1; *word; word = strchr(word, ' ') + 1)
        if (strncmp(word, name, length) == 0 && word[length] == ' ')
            return CODE_KEYWORD;
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        if (strncmp(FUNCTIONS[i].name, name, length) == 0 && !FUNCTIONS[i].name[length])
            return CODE_KNOWN;
    return *name == '#' ? CODE_KEYWORD : CODE_PLAIN;
}

static CodeSpan span_at(const char *text, size_t start)
{
    const char *at = text + start, *end = at + 1;
    CodeKind kind = CODE_PLAIN;
    if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
        const char *closer = at[1] == '*' ? "*/" : "\n", *close = strstr(at + 2, closer);
        end = close ? close + strlen(closer) : strchr(at, '\0');
        kind = CODE_COMMENT;
    } else if (isdigit((unsigned char)at[at[0] == '.'])) {
        while (code_is_name_character(*end) || *end == '.' || (strchr("eE", end[-1]) && (*end == '-' || *end == '+')))
            end++;
        kind = memchr(at, '.', (size_t)(end - at)) ? CODE_NUMBER : CODE_WHOLE_NUMBER;
    } else if (code_is_name_character(*at) || *at == '#') {
        while (code_is_name_character(*end))
            end++;
        kind = kind_of_name(at, (size_t)(end - at));
    }
    while ((*end & 0xC0) == 0x80)
        end++;
    return (CodeSpan){start, (size_t)(end - text), kind};
}

static void scan(const char *text, CodeSpan **spans)
{
    for (size_t at = strspn(text, " \t\n"); text[at]; at += strspn(text + at, " \t\n")) {
        arrput(*spans, span_at(text, at));
        at = arrlast(*spans).end;
    }
}

static int opens(const char *line)
{
    int depth = 0;
    for (; *line && strncmp(line, "//", 2) != 0; line++)
        depth = GREATER(depth - (*line == '}'), 0) + (*line == '{');
    return depth;
}

static void suggest(const void *context, Suggestion **names)
{
    (void)context;
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        arrput(*names, FUNCTIONS[i]);
}

const CodeLanguage GLSL_LANGUAGE = {.indent = 4,
                                    .keeps_point = true,
                                    .scan = scan,
                                    .opens = opens,
                                    .closers = (const char *const[]){"}", NULL},
                                    .suggest = suggest};
