/* tree.c: recursive descent over GLSL's grammar. The driver has accepted the text, so no error needs words. */
#include "inspect/glsl/tree.h"

#include "base/memory.h"

enum { DEEPEST = 200 };

typedef struct Parser {
    const Token *at;
    Arena *arena;
    int depth;
    bool failed; /* from then on no token matches, so every loop ends */
} Parser;

static bool sees(const Parser *p, const char *choices)
{
    return !p->failed && token_is(p->at, choices);
}

static const Token *take(Parser *p)
{
    p->failed |= !p->at->text.length;
    return p->failed ? p->at : p->at++;
}

static bool accept(Parser *p, const char *choices)
{
    return sees(p, choices) && take(p);
}

static void expect(Parser *p, const char *choices)
{
    p->failed |= !accept(p, choices);
}

/* For a loop that goes on to a closing bracket. */
static bool is_before(Parser *p, const char *closer)
{
    return !accept(p, closer) && !p->failed;
}

static Node *begin(Parser *p, NodeKind kind)
{
    Node *node = ARENA_ARRAY(p->arena, Node, 1);
    *node = (Node){.kind = kind, .first = p->at, .key = p->at};
    p->failed |= ++p->depth > DEEPEST;
    return node;
}

/* For a node that starts with its first child. Its key is the next token. */
static Node *begin_with(Parser *p, NodeKind kind, Node *child)
{
    Node *node = begin(p, kind);
    *node = (Node){.kind = kind, .first = child->first, .key = take(p), .child = child};
    p->failed |= p->at - node->first > 4 * DEEPEST; /* a + b + c + ... nests without recursing here */
    return node;
}

static Node *finish(Parser *p, Node *node)
{
    node->end = p->at;
    p->depth--;
    return node;
}

static void adopt(Node *parent, Node *child)
{
    Node **link = &parent->child;
    while (*link)
        link = &(*link)->next;
    *link = child;
}

static void skip_brackets(Parser *p, const char *opener, const char *closer)
{
    if (accept(p, opener))
        while (is_before(p, closer))
            take(p);
}

static Node *expression(Parser *p);

static Node *primary(Parser *p)
{
    Node *node = begin(p, NODE_ATOM);
    if (accept(p, "(")) {
        node->kind = NODE_BRACKETS;
        adopt(node, expression(p));
        expect(p, ")");
        return finish(p, node);
    }
    take(p);
    if (sees(p, "[") && token_is(p->at + 1, "]"))
        skip_brackets(p, "[", "]");
    if (accept(p, "(")) {
        node->kind = NODE_CALL;
        for (; is_before(p, ")"); accept(p, ","))
            adopt(node, expression(p));
    }
    return finish(p, node);
}

static Node *operand(Parser *p)
{
    if (sees(p, "+ - ! ~ ++ --")) {
        Node *node = begin(p, sees(p, "++ --") ? NODE_ASSIGN : NODE_UNARY);
        take(p);
        adopt(node, operand(p));
        return finish(p, node);
    }
    Node *node = primary(p);
    while (sees(p, ". [ ++ --")) {
        node = begin_with(p, sees(p, ".") ? NODE_MEMBER : sees(p, "[") ? NODE_INDEX : NODE_ASSIGN, node);
        if (node->kind == NODE_MEMBER)
            node->key = take(p);
        if (node->kind == NODE_INDEX) {
            adopt(node, expression(p));
            expect(p, "]");
        }
        finish(p, node);
    }
    return node;
}

static Node *binary(Parser *p, size_t level)
{
    static const char *const loosest_first[] = {"||",    "^^",        "&&",    "|",   "^",    "&",
                                                "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};
    if (level == COUNT_OF(loosest_first))
        return operand(p);
    Node *node = binary(p, level + 1);
    while (sees(p, loosest_first[level])) {
        node = begin_with(p, NODE_BINARY, node);
        adopt(node, binary(p, level + 1));
        finish(p, node);
    }
    return node;
}

static Node *expression(Parser *p)
{
    Node *node = binary(p, 0);
    if (!sees(p, "? = += -= *= /= %= &= |= ^= <<= >>="))
        return node;
    node = begin_with(p, sees(p, "?") ? NODE_CHOICE : NODE_ASSIGN, node);
    adopt(node, expression(p));
    if (node->kind == NODE_CHOICE) {
        expect(p, ":");
        adopt(node, expression(p));
    }
    return finish(p, node);
}

/* Of two or more words in a row, the last is a name and the one before it its type. */
static Node *begin_declaration(Parser *p)
{
    Node *node = begin(p, NODE_DECLARATION);
    if (accept(p, "layout"))
        skip_brackets(p, "(", ")");
    while (!p->failed && token_is_word(p->at) && token_is_word(p->at + 1))
        node->key = take(p);
    p->failed |= p->at == node->first;
    return node;
}

static Node *declarator(Parser *p)
{
    Node *node = begin(p, NODE_DECLARATOR);
    take(p);
    skip_brackets(p, "[", "]");
    if (accept(p, "="))
        adopt(node, expression(p));
    return finish(p, node);
}

static Node *statement(Parser *p);

static void function(Parser *p, Node *node)
{
    node->kind = NODE_FUNCTION;
    node->key = take(p);
    expect(p, "(");
    for (accept(p, "void"); is_before(p, ")"); accept(p, ",")) {
        Node *parameter = begin_declaration(p);
        adopt(parameter, declarator(p));
        adopt(node, finish(p, parameter));
    }
    if (!accept(p, ";"))
        adopt(node, statement(p));
}

/* Only the outermost may be a function or a struct. */
static Node *declaration(Parser *p)
{
    const bool outermost = p->depth == 1;
    Node *node = begin_declaration(p);
    const bool may_be_more = outermost && !p->failed && p->at->text.length;
    if (may_be_more && token_is(p->at + 1, "(")) {
        function(p, node);
        return finish(p, node);
    }
    if (may_be_more && token_is(p->at + 1, "{")) {
        node->kind = NODE_STRUCT;
        node->key = take(p);
        for (take(p); is_before(p, "}");)
            adopt(node, declaration(p));
    } else {
        do
            adopt(node, declarator(p));
        while (accept(p, ","));
    }
    expect(p, ";");
    return finish(p, node);
}

static void branch_or_loop(Parser *p, Node *node)
{
    node->kind = token_is(node->key, "if") ? NODE_IF : NODE_FOR;
    expect(p, "(");
    if (node->kind == NODE_FOR) {
        adopt(node, statement(p));
        adopt(node, expression(p));
        expect(p, ";");
    }
    adopt(node, expression(p));
    expect(p, ")");
    adopt(node, statement(p));
    if (node->kind == NODE_IF && accept(p, "else"))
        adopt(node, statement(p));
}

static Node *statement(Parser *p)
{
    p->failed |= sees(p, "switch while do");
    if (!sees(p, "return") && token_is_word(p->at) && token_is_word(p->at + 1))
        return declaration(p);
    Node *node = begin(p, NODE_SIMPLE);
    if (accept(p, "{")) {
        node->kind = NODE_BLOCK;
        while (is_before(p, "}"))
            adopt(node, statement(p));
    } else if (accept(p, "if for")) {
        branch_or_loop(p, node);
    } else {
        accept(p, "return discard break continue");
        if (!sees(p, ";"))
            adopt(node, expression(p));
        expect(p, ";");
    }
    return finish(p, node);
}

Node *tree_parse(const Token *tokens, Arena *arena)
{
    Parser p = {.at = tokens, .arena = arena};
    Node *shader = begin(&p, NODE_BLOCK);
    while (!p.failed && p.at->text.length)
        adopt(shader, declaration(&p));
    return p.failed ? NULL : finish(&p, shader);
}
