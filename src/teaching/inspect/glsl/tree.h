/* tree.h: a shader's syntax, and what following it has shown. tree.c parses, follow.c follows, and print.c prints. */
#pragma once
#include "base/arena.h"
#include "base/text.h"
#include "inspect/glsl/tokens.h"

/* Each with its `key` token and its children. */
typedef enum NodeKind {
    NODE_ATOM,        /* a name or a number */
    NODE_BRACKETS,    /* ( inside ) */
    NODE_CALL,        /* the function or type: arguments */
    NODE_MEMBER,      /* the member: whole */
    NODE_INDEX,       /* array, index */
    NODE_UNARY,       /* the operator: operand */
    NODE_BINARY,      /* the operator: left, right */
    NODE_CHOICE,      /* condition ? one : other */
    NODE_ASSIGN,      /* the operator, which may be ++ or --: target, and perhaps value */
    NODE_DECLARATOR,  /* the name: perhaps a value */
    NODE_DECLARATION, /* the type: declarators */
    NODE_STRUCT,      /* the name: declarations. A uniform block is one too. */
    NODE_FUNCTION,    /* the name: a declaration for each parameter, and then the block unless it is a prototype */
    NODE_BLOCK,       /* statements */
    NODE_IF,          /* condition, statement, and perhaps another */
    NODE_FOR,         /* statement, condition, step, statement */
    NODE_SIMPLE,      /* return, discard, break, continue or none of those: perhaps an expression */
} NodeKind;

/* Floats are never known: the driver's arithmetic is its own. */
typedef struct Value {
    enum { VALUE_UNKNOWN, VALUE_TRUTH, VALUE_INTEGER, VALUE_LIST } kind;
    int number;                /* or how many items */
    const struct Value *items; /* of an array, or of a struct ... */
    const struct Node *type;   /* ... which is this one */
} Value;

typedef struct Node {
    NodeKind kind;
    const Token *first, *end, *key;
    struct Node *child, *next;

    bool reached;
    bool has_effects; /* it has assigned or discarded, itself or in a call */
    Value always;     /* known only if it was the same each time, with no effects */
    bool needed;      /* for what declares a name: the printed text uses it */
} Node;

/* A block of the shader's declarations, in `arena`. NULL if it uses more of the language than the kinds above. */
Node *tree_parse(const Token *tokens, Arena *arena);

/* Runs main() with the constants known and all else unknown, taking both ways wherever it cannot tell. False if that
 * would take too long. */
bool tree_follow(Node *shader, Arena *arena);

/* Marks the declarations that are needed by what was reached. */
void tree_find_needs(Node *shader);

/* Appends one of the shader's declarations as it runs, a statement to a line, or nothing if it is not needed. */
void tree_print(const Node *declaration, Text *text);

static inline bool node_is_always(const Node *node, bool truth)
{
    return node->always.kind == VALUE_TRUTH && node->always.number == truth;
}

/* Whether a declaration has one of these qualifiers: "out inout". */
static inline bool node_is_qualified(const Node *declaration, const char *qualifiers)
{
    for (const Token *t = declaration->first; t < declaration->key; t++)
        if (token_is(t, qualifiers))
            return true;
    return false;
}
