/* follow.c: an interpreter that knows only constants. It runs each call with that call's arguments, and a counted loop
 * once for each count, and notes in the tree what it reached and which conditions always came out alike.
 *
 * A variable is known from its declaration until anything assigns to it, on any branch. That forgets more than it must,
 * and so is never wrong. */
#include "inspect/glsl/tree.h"

#include "base/array.h"

enum { MOST_STEPS = 200000, DEEPEST = 1000, MOST_TURNS = 16, LARGEST_KNOWN = 1 << 15 };

typedef struct Variable {
    const Token *name, *type;
    Value value;
} Variable;

typedef struct Call {
    ptrdiff_t first_local;
    bool has_returned;
    Value result;
} Call;

typedef struct Follower {
    Node *shader;
    Arena *arena;
    Variable *variables; /* the globals, and then each call's */
    ptrdiff_t global_count;
    Call call;
    int effects, steps, depth;
} Follower;

static const Value UNKNOWN = {0};

static Value truth(bool holds)
{
    return (Value){.kind = VALUE_TRUTH, .number = holds};
}

static Value integer(long number)
{
    return labs(number) <= LARGEST_KNOWN ? (Value){.kind = VALUE_INTEGER, .number = (int)number} : UNKNOWN;
}

static bool is(Value value, bool holds)
{
    return value.kind == VALUE_TRUTH && value.number == holds;
}

/* What is known of a value that may be either. */
static Value either(Value a, Value b)
{
    return a.kind == b.kind && a.number == b.number && a.items == b.items ? a : UNKNOWN;
}

static Variable *find_variable(const Follower *f, const Node *atom)
{
    for (ptrdiff_t i = arrlen(f->variables) - 1; i >= 0 && atom->kind == NODE_ATOM; i--)
        if ((i >= f->call.first_local || i < f->global_count) &&
            span_equals(f->variables[i].name->text, atom->key->text))
            return &f->variables[i];
    return NULL;
}

static void assign_to(Follower *f, const Node *target)
{
    while (target->child)
        target = target->child;
    Variable *variable = find_variable(f, target);
    if (variable)
        variable->value = UNKNOWN;
    f->effects++;
}

static Value evaluate(Follower *f, Node *node);
static bool run(Follower *f, Node *node);

static Value atom(const Follower *f, const Node *node)
{
    if (token_is(node->key, "true false"))
        return truth(token_is(node->key, "true"));
    const Variable *variable = find_variable(f, node);
    char *end;
    const long number = strtol(node->key->text.start, &end, 0);
    return variable                                                ? variable->value
           : end == node->key->text.start + node->key->text.length ? integer(number)
                                                                   : UNKNOWN;
}

static Value member(Value whole, const Token *name)
{
    int i = 0;
    for (const Node *line = whole.type ? whole.type->child : NULL; line; line = line->next)
        for (const Node *field = line->child; field && i < whole.number; field = field->next, i++)
            if (span_equals(field->key->text, name->text))
                return whole.items[i];
    return UNKNOWN;
}

static Value element(Follower *f, Node *node)
{
    const Value array = evaluate(f, node->child), index = evaluate(f, node->child->next);
    const bool known = array.kind == VALUE_LIST && index.kind == VALUE_INTEGER;
    return known && index.number >= 0 && index.number < array.number ? array.items[index.number] : UNKNOWN;
}

static Value binary(Follower *f, Node *node)
{
    const Token *op = node->key;
    const Value a = evaluate(f, node->child);
    if (token_is(op, "&& ||")) {
        const bool decisive = token_is(op, "||");
        const Value b = is(a, decisive) ? a : evaluate(f, node->child->next);
        return is(b, decisive) ? b : either(a, b);
    }
    const Value b = evaluate(f, node->child->next);
    const long x = a.number, y = b.number;
    if (a.kind != b.kind || a.kind == VALUE_UNKNOWN || a.kind == VALUE_LIST)
        return UNKNOWN;
    if (token_is(op, "< <= == != >= >"))
        return truth(token_is(op, x < y ? "< <= !=" : x > y ? "> >= !=" : "<= == >="));
    return token_is(op, "+")   ? integer(x + y)
           : token_is(op, "-") ? integer(x - y)
           : token_is(op, "*") ? integer(x * y)
           : token_is(op, "&") ? integer(x & y)
           : token_is(op, "|") ? integer(x | y)
                               : UNKNOWN;
}

static Value choice(Follower *f, Node *node)
{
    Node *one = node->child->next, *other = one->next;
    const Value condition = evaluate(f, node->child);
    if (condition.kind == VALUE_TRUTH)
        return evaluate(f, condition.number ? one : other);
    const Value first = evaluate(f, one);
    return either(first, evaluate(f, other));
}

/* Overloads are told apart by their number of parameters and their kinds of sampler. Otherwise all are followed. */
static bool may_be_called(const Follower *f, const Node *function, const Node *call)
{
    if (function->kind != NODE_FUNCTION || !span_equals(function->key->text, call->key->text))
        return false;
    const Node *parameter = function->child, *argument = call->child;
    for (; argument && parameter && parameter->kind == NODE_DECLARATION; argument = argument->next) {
        const Variable *given = find_variable(f, argument);
        if (given && token_is(given->type, "sampler2D samplerCube") &&
            !span_equals(given->type->text, parameter->key->text))
            return false;
        parameter = parameter->next;
    }
    return !argument && parameter && parameter->kind == NODE_BLOCK;
}

static Value enter(Follower *f, Node *function, const Value *arguments)
{
    const Call caller = f->call;
    f->call = (Call){.first_local = arrlen(f->variables)};
    function->reached = true;
    Node *part = function->child;
    for (; part->kind == NODE_DECLARATION; part = part->next)
        arrput(f->variables, ((Variable){part->child->key, part->key, *arguments++}));
    run(f, part);
    const Value result = f->call.result;
    arrsetlen(f->variables, (size_t)f->call.first_local);
    f->call = caller;
    return result;
}

static void assign_to_outputs(Follower *f, const Node *call)
{
    if (token_is(call->key, "modf") && call->child && call->child->next) /* the one built-in function that has one */
        assign_to(f, call->child->next);
    for (const Node *function = f->shader->child; function; function = function->next) {
        const Node *parameter = function->child, *argument = may_be_called(f, function, call) ? call->child : NULL;
        for (; argument; argument = argument->next, parameter = parameter->next)
            if (node_is_qualified(parameter, "out inout"))
                assign_to(f, argument);
    }
}

static Value call(Follower *f, Node *node)
{
    assign_to_outputs(f, node);
    Value list = {.kind = VALUE_LIST}, *arguments = ARENA_ARRAY(f->arena, Value, (size_t)(node->end - node->first));
    for (Node *argument = node->child; argument; argument = argument->next)
        arguments[list.number++] = evaluate(f, argument);
    list.items = arguments;
    if (token_is(node->key + 1, "["))
        return list;

    Value result = UNKNOWN;
    int overloads = 0;
    for (Node *callee = f->shader->child; callee; callee = callee->next) {
        if (callee->kind == NODE_STRUCT && span_equals(callee->key->text, node->key->text))
            return list.type = callee, list;
        if (may_be_called(f, callee, node)) {
            const Value returned = enter(f, callee, arguments);
            result = overloads++ ? either(result, returned) : returned;
        }
    }
    return result;
}

static Value work_out(Follower *f, Node *node)
{
    switch (node->kind) {
    case NODE_ATOM:
        return atom(f, node);
    case NODE_BRACKETS:
        return evaluate(f, node->child);
    case NODE_CALL:
        return call(f, node);
    case NODE_MEMBER:
        return member(evaluate(f, node->child), node->key);
    case NODE_INDEX:
        return element(f, node);
    case NODE_BINARY:
        return binary(f, node);
    case NODE_CHOICE:
        return choice(f, node);
    case NODE_UNARY: {
        const Value value = evaluate(f, node->child);
        return value.kind == VALUE_TRUTH ? truth(!value.number) : UNKNOWN;
    }
    default:
        assign_to(f, node->child);
        for (Node *child = node->child; child; child = child->next)
            evaluate(f, child);
        return UNKNOWN;
    }
}

static bool has_given_up(Follower *f)
{
    f->steps = f->depth > DEEPEST ? MOST_STEPS : f->steps;
    return ++f->steps > MOST_STEPS;
}

static Value evaluate(Follower *f, Node *node)
{
    const int effects = f->effects;
    f->depth++;
    Value value = has_given_up(f) ? UNKNOWN : work_out(f, node);
    f->depth--;
    if (f->effects != effects) {
        node->has_effects = true;
        value = UNKNOWN;
    }
    node->always = node->reached ? either(node->always, value) : value;
    node->reached = true;
    return value;
}

static void declare(Follower *f, Node *declaration, bool global)
{
    const bool may_be_known = !global || node_is_qualified(declaration, "const");
    for (Node *declarator = declaration->child; declarator; declarator = declarator->next) {
        const Value value = declarator->child ? evaluate(f, declarator->child) : UNKNOWN;
        arrput(f->variables, ((Variable){declarator->key, declaration->key, may_be_known ? value : UNKNOWN}));
    }
}

static int count_known(const Follower *f)
{
    int count = 0;
    for (ptrdiff_t i = 0; i < arrlen(f->variables); i++)
        count += f->variables[i].value.kind != VALUE_UNKNOWN;
    return count;
}

/* Goes round while it can count, and after that until a turn teaches nothing new. */
static void loop(Follower *f, Node *start)
{
    Node *condition = start->next, *step = condition->next, *body = step->next;
    const ptrdiff_t own = arrlen(f->variables); /* a counter from outside may be left at any count by a break */
    run(f, start);
    for (int turn = 0, known = count_known(f); !has_given_up(f); turn++) {
        const Value goes_on = evaluate(f, condition);
        if (is(goes_on, false))
            return;
        run(f, body);
        Variable *counter = token_is(step->key, "++") ? find_variable(f, step->child) : NULL;
        if (counter && counter >= f->variables + own && counter->value.kind == VALUE_INTEGER && turn < MOST_TURNS) {
            counter->value.number++;
            continue;
        }
        evaluate(f, step);
        if (count_known(f) == known)
            return;
        known = count_known(f);
    }
}

static bool branch(Follower *f, Node *condition)
{
    Node *one = condition->next, *other = one->next;
    const Value holds = evaluate(f, condition);
    const bool through_one = !is(holds, false) && run(f, one);
    const bool through_other = !is(holds, true) && (!other || run(f, other));
    return through_one || through_other;
}

static bool simple(Follower *f, Node *node)
{
    const Value value = node->child ? evaluate(f, node->child) : UNKNOWN;
    f->effects += token_is(node->key, "discard");
    if (token_is(node->key, "return")) {
        f->call.result = f->call.has_returned ? either(f->call.result, value) : value;
        f->call.has_returned = true;
    }
    return !token_is(node->key, "return break continue");
}

/* Whether the statement after this one may be reached. */
static bool run(Follower *f, Node *node)
{
    const size_t scope = arrlenu(f->variables);
    bool goes_on = node->reached = true;
    if (node->kind == NODE_DECLARATION) {
        declare(f, node, false);
        return true;
    }
    f->depth++;
    if (node->kind == NODE_BLOCK)
        for (Node *child = node->child; child && goes_on; child = child->next)
            goes_on = run(f, child);
    else if (node->kind == NODE_FOR)
        loop(f, node->child);
    else
        goes_on = node->kind == NODE_IF ? branch(f, node->child) : simple(f, node);
    f->depth--;
    arrsetlen(f->variables, scope);
    return goes_on;
}

bool tree_follow(Node *shader, Arena *arena)
{
    Follower f = {.shader = shader, .arena = arena};
    for (Node *node = shader->child; node; node = node->next) {
        node->reached = node->kind != NODE_FUNCTION || token_is(node->end - 1, ";");
        if (node->kind == NODE_DECLARATION)
            declare(&f, node, true);
        f.global_count = arrlen(f.variables);
    }
    const Token main[] = {{.text = {"main", 4}}, {.text = {"(", 1}}};
    call(&f, &(Node){.kind = NODE_CALL, .first = main, .key = main, .end = main + 2});
    arrfree(f.variables);
    return f.steps <= MOST_STEPS;
}
