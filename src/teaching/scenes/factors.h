/* factors.h: how each matrix of a run was multiplied together, as a tree whose leaves are its factors. */
#pragma once
#include "scenes/runner.h"

/* A place in a run's array of nodes, or one of these. */
typedef int FactorId;
enum { FACTOR_NONE = -1 /* the identity */, FACTOR_UNKNOWN = -2 /* the run has made too many to keep */ };

typedef struct FactorNode {
    SceneFactor leaf;     /* in the author's numbers, if `count` is 1 */
    FactorId first, then; /* otherwise */
    int count;
} FactorNode;

/* `nodes` is an array of base/array.h. */
FactorId factors_add(FactorNode **nodes, SceneFactor leaf);

/* False if the product has too many factors to list, and must count as one. */
bool factors_multiply(FactorNode **nodes, FactorId first, FactorId then, FactorId *product);

int factors_list(const FactorNode *nodes, FactorId id, Notation notation, SceneFactor factors[SCENE_MAX_FACTORS]);
