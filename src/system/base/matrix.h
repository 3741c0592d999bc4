/* matrix.h: 4x4 matrices as Direct3D writes them: for row vectors (v M), and stored row after row. */
#pragma once
#include <stdbool.h>

#include "base/vector.h"

typedef struct D3dMatrix {
    float m[4][4]; /* [row][column]; the translation is row 3 */
} D3dMatrix;

/* The three matrices that a vertex meets, in order. */
typedef enum MatrixRole { MATRIX_WORLD, MATRIX_VIEW, MATRIX_PROJECTION, MATRIX_ROLE_COUNT } MatrixRole;
#define MATRIX_ROLE_NAMES "world", "view", "projection"

const char *matrix_role_name(MatrixRole role);
extern const char *const MATRIX_ROLE_TITLES[MATRIX_ROLE_COUNT]; /* with a capital */

D3dMatrix matrix_identity(void);

/* The product `first` x `then`: a point meets `first` first. */
D3dMatrix matrix_multiply(const D3dMatrix *first, const D3dMatrix *then);
D3dMatrix matrix_transpose(const D3dMatrix *matrix);
float matrix_determinant(const D3dMatrix *matrix);

/* False, leaving `inverse` alone, if there is none that floats can hold. */
bool matrix_invert(const D3dMatrix *matrix, D3dMatrix *inverse);

/* The inverse transpose, which keeps normals and planes square to what `matrix` moves. A singular matrix has none, and
 * is returned as it is. */
D3dMatrix matrix_for_normals(const D3dMatrix *matrix);

/* v M */
Vec4 matrix_transform(Vec4 v, const D3dMatrix *matrix);

bool matrix_is_finite(const D3dMatrix *matrix);

/* Whether its last column is (0, 0, 0, 1), so that it leaves w alone. */
bool matrix_is_affine(const D3dMatrix *matrix);
