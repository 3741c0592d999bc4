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

bool factors_multiply(FactorNode **nodes, FactorId first, FactorId then, FactorId *product)
{
    if (first < 0 || then < 0) {
        *product = first == FACTOR_NONE ? then : then == FACTOR_NONE ? first : FACTOR_UNKNOWN;
        return true;
    }
    const int count = (*nodes)[first].count + (*nodes)[then].count;
    if (count <= SCENE_MAX_FACTORS)
        *product = add_node(nodes, (FactorNode){.first = first, .then = then, .count = count});
    return count <= SCENE_MAX_FACTORS;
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
