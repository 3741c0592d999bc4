#include "scenes/factors.h"

#include "base/array.h"
#include "scenes/notation.h"

enum { MOST_NODES = 1 << 16 };

static FactorId add_node(FactorNode **nodes, FactorNode node)
{
    if (arrlen(*nodes) == MOST_NODES)
        return FACTOR_UNKNOWN;
    arrput(*nodes, node);
    return (FactorId)arrlen(*nodes) - 1;
}

FactorId factors_add(FactorNode **nodes, SceneFactor leaf)
{
    return add_node(nodes, (FactorNode){.leaf = leaf, .count = 1});
}

FactorId factors_multiply(FactorNode **nodes, FactorId first, FactorId then, const SceneFactor *whole)
{
    if (first == FACTOR_UNKNOWN || then == FACTOR_UNKNOWN)
        return FACTOR_UNKNOWN;
    if (first == FACTOR_NONE || then == FACTOR_NONE)
        return first == FACTOR_NONE ? then : first;
    const int count = (*nodes)[first].count + (*nodes)[then].count;
    if (count > SCENE_MAX_FACTORS)
        return factors_add(nodes, *whole);
    return add_node(nodes, (FactorNode){.first = first, .then = then, .count = count});
}

/* Each factor converts alone, since F (A B) F = (F A F)(F B F). */
int factors_list(const FactorNode *nodes, FactorId id, Notation notation, SceneFactor factors[SCENE_MAX_FACTORS])
{
    if (id < 0)
        return 0;
    const FactorNode *node = &nodes[id];
    if (node->count == 1) {
        *factors = node->leaf;
        factors->matrix = notation_matrix_in(notation, MATRIX_WORLD, &node->leaf.matrix);
    } else {
        factors_list(nodes, node->then, notation, factors + factors_list(nodes, node->first, notation, factors));
    }
    return node->count;
}
