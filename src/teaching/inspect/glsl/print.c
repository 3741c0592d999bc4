/* print.c: what is left of a shader once the branches that are never taken, and the names never used, are gone. */
#include "inspect/glsl/tree.h"

#include "gl/backend.h"

/* What stands in a node's place: itself, the part that is always chosen, or NULL for a statement that does nothing. */
static Node *remains(const Node *node)
{
    if (!node || (!node->reached && node->kind >= NODE_BLOCK))
        return NULL;
    const Node *a = node->child, *b = a ? a->next : NULL;
    if ((node->kind == NODE_IF || node->kind == NODE_CHOICE) && a->always.kind == VALUE_TRUTH)
        return remains(a->always.number ? b : b->next);
    if (node->kind == NODE_IF && !a->has_effects && !remains(b) && !remains(b->next))
        return NULL;
    if (node->kind == NODE_FOR && node_is_always(b, false) && a->kind == NODE_DECLARATION && !a->child->next &&
        a->child->child && !a->child->child->has_effects)
        return NULL;
    if (node->kind == NODE_BRACKETS && remains(a)->kind <= NODE_INDEX)
        return remains(a);
    if (node->kind == NODE_BINARY && token_is(node->key, "&& ||")) {
        const bool neutral = token_is(node->key, "&&");
        if (node_is_always(a, neutral) || node_is_always(b, neutral))
            return remains(node_is_always(a, neutral) ? b : a);
    }
    return (Node *)node;
}

/* ---- What is needed. It goes by names alone, which may keep too much but never too little. ---- */

typedef struct Scope {
    Node *shader, *function;
} Scope;

static void visit(Scope scope, Node *node);

static void need(Scope scope, Node *declaration, Node *named)
{
    if (named->needed)
        return;
    named->needed = declaration->needed = true;
    visit(scope, named);
}

/* Marks whatever in `node` declares the name. */
static void need_name(Scope scope, Node *node, const Token *name)
{
    for (Node *child = node->child; child; child = child->next) {
        const bool named = span_equals(child->key->text, name->text);
        if (child->kind == NODE_DECLARATOR && named && node->reached && !child->needed) {
            need(scope, node, child);
            need_name((Scope){scope.shader, NULL}, scope.shader, node->key);
        } else if (child->kind == NODE_STRUCT) {
            bool has_it = false; /* a uniform block's members are used by their own names */
            for (const Token *t = child->key; t < child->end && !token_is(child->first, "struct"); t++)
                has_it |= span_equals(t->text, name->text) && token_is(t + 1, "[ , ;");
            if (named || has_it)
                need(scope, child, child);
        } else if (child->kind == NODE_FUNCTION) {
            if (named && child->reached)
                need((Scope){scope.shader, child}, child, child);
        } else if (child->kind >= NODE_DECLARATION) {
            need_name(scope, child, name);
        }
    }
}

static void visit_tokens(Scope scope, const Token *first, const Token *end)
{
    for (const Token *t = first; t < end; t++) {
        if (!token_is_word(t) || (t > scope.shader->first && token_is(t - 1, ".")))
            continue;
        if (scope.function)
            need_name(scope, scope.function, t);
        need_name((Scope){scope.shader, NULL}, scope.shader, t);
    }
}

static void visit(Scope scope, Node *node)
{
    node = remains(node);
    if (!node || node->always.kind == VALUE_TRUTH)
        return;
    if (node->kind == NODE_DECLARATION) {
        for (Node *declarator = node->child; declarator; declarator = declarator->next)
            if (declarator->child && declarator->child->has_effects)
                visit_tokens(scope, declarator->key, declarator->key + 1);
        return;
    }
    const Token *t = node->first;
    for (Node *child = node->child; child; child = child->next) {
        if (child->kind == NODE_DECLARATION && (node->kind == NODE_STRUCT || node->kind == NODE_FUNCTION))
            continue; /* members and parameters stay as they are written */
        visit_tokens(scope, t, child->first);
        visit(scope, child);
        t = child->end;
    }
    visit_tokens(scope, t, node->end);
}

void tree_find_needs(Node *shader)
{
    need_name((Scope){shader, NULL}, shader, &(Token){.text = {"main", 4}});
}

/* ---- Printing ---- */

static void indent(Text *text, int depth)
{
    text_printf(text, "%*s", 4 * depth, "");
}

static void print_tokens(const Token *first, const Token *end, const Token *opening, Text *text)
{
    for (const Token *t = first; t < end; t++)
        text_printf(text, "%s%.*s", t->spaced && t != opening ? " " : "", t->text.length, t->text.start);
}

static void print_inline(const Node *node, Text *text);

static void print_declaration(const Node *node, Text *text)
{
    print_tokens(node->first, node->child->first, node->first, text);
    const char *before = " ";
    for (const Node *declarator = node->child; declarator; declarator = declarator->next) {
        if (declarator->needed) {
            text_append(text, before);
            print_inline(declarator, text);
            before = ", ";
        }
    }
    text_append(text, ";");
}

/* The node's tokens as far as `end`, with each child there in its reduced form. */
static void print_up_to(const Node *node, const Token *end, Text *text)
{
    const Token *t = node->first;
    for (const Node *child = node->child; child && child->first < end; child = child->next) {
        print_tokens(t, child->first, node->first, text);
        text_append(text, child->first->spaced && child->first != node->first ? " " : "");
        print_inline(child, text);
        t = child->end;
    }
    print_tokens(t, end, node->first, text);
}

static void print_inline(const Node *node, Text *text)
{
    node = remains(node);
    if (node->always.kind == VALUE_TRUTH)
        text_append(text, node->always.number ? "true" : "false");
    else if (node->kind != NODE_DECLARATION)
        print_up_to(node, node->end, text);
    else if (node->needed)
        print_declaration(node, text);
    else
        text_append(text, ";");
}

static void print_comment_above(const Token *token, int depth, Text *text)
{
    const bool follows_something =
        text->length > 1 && !text_ends_with(text->bytes, "{\n") && !text_ends_with(text->bytes, "\n\n");
    if (token->opens_paragraph && follows_something)
        text_append(text, "\n");
    const char *end = token->comment_above.start + token->comment_above.length;
    for (const char *line = token->comment_above.start; line < end; line += strspn(line, " \t\n")) {
        const int length = (int)LESSER(strcspn(line, "\n"), (size_t)(end - line));
        if (!gl_shader_line_marks_exercise(line)) {
            indent(text, depth);
            text_printf(text, "%s%.*s\n", *line == '*' ? " " : "", length, line);
        }
        line += length;
    }
}

static void end_line(const Node *node, Text *text)
{
    const Span comment = node->end[-1].comment_after;
    text_printf(text, "%s%.*s\n", comment.length ? " " : "", comment.length, comment.length ? comment.start : "");
}

/* Whether a block's braces can go: no name that it declares is used around it. */
static bool may_lose_braces(const Node *block, const Node *function)
{
    for (const Node *line = block->child; line; line = line->next)
        for (const Node *name = line->child; name && line->kind == NODE_DECLARATION; name = name->next)
            for (const Token *t = function->first; t < function->end; t++)
                if ((t < block->first || t >= block->end) && span_equals(t->text, name->key->text))
                    return false;
    return true;
}

static void print_statement(const Node *written, const Node *function, int depth, Text *text);

static void print_statements(const Node *block, const Node *function, int depth, Text *text)
{
    for (const Node *child = block->child; child; child = child->next)
        print_statement(child, function, depth, text);
}

static void print_block(const Node *block, const Node *function, int depth, Text *text)
{
    text_append(text, "{\n");
    if (block && block->kind == NODE_BLOCK)
        print_statements(block, function, depth + 1, text);
    else
        print_statement(block, function, depth + 1, text);
    indent(text, depth);
    text_append(text, "}");
}

/* What an if, an else or a for governs. Returns whether it got braces, after which the line is still open. */
static bool print_body(const Node *written, const Node *function, int depth, Text *text)
{
    const Node *body = remains(written);
    const bool braces = !body || body->kind != NODE_SIMPLE;
    text_append(text, braces ? " " : "\n");
    if (braces)
        print_block(body, function, depth, text);
    else
        print_statement(body, function, depth + 1, text);
    return braces;
}

static void print_branch_or_loop(const Node *node, const Node *function, int depth, Text *text)
{
    const Node *body = node->kind == NODE_IF ? node->child->next : node->child->next->next->next;
    const Node *other = remains(body->next);
    print_up_to(node, body->first, text);
    bool open = print_body(body, function, depth, text);
    if (other) {
        text_printf(text, "%*selse%s", open ? 1 : 4 * depth, "", other->kind == NODE_IF ? " " : "");
        open = other->kind != NODE_IF && print_body(other, function, depth, text);
        if (other->kind == NODE_IF)
            print_branch_or_loop(other, function, depth, text);
    }
    text_append(text, open ? "\n" : "");
}

static void print_statement(const Node *written, const Node *function, int depth, Text *text)
{
    const Node *node = remains(written);
    if (!node || (node->kind == NODE_DECLARATION && !(node->reached && node->needed)))
        return;
    print_comment_above(written->first, depth, text);
    if (node->kind == NODE_BLOCK && may_lose_braces(node, function)) {
        print_statements(node, function, depth, text);
        return;
    }
    if (node != written)
        print_comment_above(node->first, depth, text);
    indent(text, depth);
    if (node->kind == NODE_IF || node->kind == NODE_FOR) {
        print_branch_or_loop(node, function, depth, text);
        return;
    }
    if (node->kind == NODE_BLOCK)
        print_block(node, function, depth, text);
    else
        print_inline(node, text);
    end_line(node, text);
}

static void print_struct(const Node *node, Text *text)
{
    print_tokens(node->first, node->key + 2, node->first, text);
    text_append(text, "\n");
    for (const Node *line = node->child; line; line = line->next) {
        indent(text, 1);
        print_tokens(line->first, line->end, line->first, text);
        end_line(line, text);
    }
    text_append(text, "};\n");
}

static void print_function(const Node *node, Text *text)
{
    const Node *body = node->child;
    while (body && body->kind != NODE_BLOCK)
        body = body->next;
    print_tokens(node->first, body ? body->first : node->end, node->first, text);
    if (body) {
        text_append(text, "\n");
        print_block(body, node, 0, text);
    }
    text_append(text, "\n");
}

void tree_print(const Node *declaration, Text *text)
{
    if (declaration->kind == NODE_DECLARATION) {
        print_statement(declaration, NULL, 0, text);
    } else if (declaration->needed) {
        print_comment_above(declaration->first, 0, text);
        (declaration->kind == NODE_STRUCT ? print_struct : print_function)(declaration, text);
    }
}
