/* convert.h: the same point, rotation or matrix in another system's conventions. */
#pragma once
#include "base/matrix.h"
#include "explain/systems.h"

/* A MatrixRole, or one of these. A pose is a camera's matrix from its own space to the world. */
typedef unsigned Quantity;
enum { QUANTITY_POSE = MATRIX_ROLE_COUNT, QUANTITY_POINT, QUANTITY_QUATERNION, QUANTITY_COUNT };

extern const char *const QUANTITY_NAMES[QUANTITY_COUNT + 1]; /* ends with NULL */

typedef struct Porting {
    const System *from, *to;
    Quantity quantity;
} Porting;

/* A matrix for row vectors, row after row; or x, y, z and perhaps w at the start of `at`. */
typedef struct Value {
    double at[16];
} Value;

/* 16, 3 or 4. */
int quantity_size(Quantity quantity);

/* False for a projection, if either system has no clip space. */
bool porting_is_possible(Porting porting, Problem *problem);

Value convert(Porting porting, Value value);

/* Its three steps, in order. Each leaves alone a quantity that it does not concern. */
void convert_axes(Porting porting, Value *value);
void convert_units(Porting porting, Value *value);
void convert_clip_space(Porting porting, Value *value);

/* 1 unless both systems define a unit. */
double porting_length_factor(Porting porting);

/* z = scale z + shift w  takes the depths of the near and far planes from the old pair to the new. */
typedef struct DepthRemap {
    double from[2], to[2], scale, shift;
} DepthRemap;

DepthRemap porting_depth_remap(Porting porting);

/* Between a Value and the order in which a system keeps it in memory, in either direction. */
Value value_in_memory(Value value, Quantity quantity, const System *system);
Value value_transposed(Value matrix);
Value value_of_matrix(const MeasureMatrix *matrix);

typedef enum WindingChange { WINDING_KEEP, WINDING_REVERSE, WINDING_DEPENDS } WindingChange;
WindingChange porting_winding(Porting porting);
