/* matrix.c: cglm stores columns and multiplies column vectors. That is the transpose of our way twice over, so the same
 * sixteen floats serve both, and only the order of a product changes. */
#include "base/matrix.h"

#include <cglm/mat4.h>
#include <string.h>

/* Copies, because a mat4 may need more alignment than a D3dMatrix has. */
static void to_cglm(const D3dMatrix *matrix, mat4 copy)
{
    memcpy(copy, matrix, sizeof *matrix);
}

static D3dMatrix from_cglm(mat4 copy)
{
    D3dMatrix matrix;
    memcpy(&matrix, copy, sizeof matrix);
    return matrix;
}

const char *const MATRIX_ROLE_TITLES[MATRIX_ROLE_COUNT] = {"World", "View", "Projection"};

const char *matrix_role_name(MatrixRole role)
{
    static const char *const names[MATRIX_ROLE_COUNT] = {MATRIX_ROLE_NAMES};
    return names[role];
}

D3dMatrix matrix_identity(void)
{
    return (D3dMatrix){GLM_MAT4_IDENTITY_INIT};
}

D3dMatrix matrix_multiply(const D3dMatrix *first, const D3dMatrix *then)
{
    mat4 a, b, product;
    to_cglm(first, a);
    to_cglm(then, b);
    glm_mat4_mul(b, a, product);
    return from_cglm(product);
}

D3dMatrix matrix_transpose(const D3dMatrix *matrix)
{
    mat4 m;
    to_cglm(matrix, m);
    glm_mat4_transpose(m);
    return from_cglm(m);
}

float matrix_determinant(const D3dMatrix *matrix)
{
    mat4 m;
    to_cglm(matrix, m);
    return glm_mat4_det(m);
}

bool matrix_invert(const D3dMatrix *matrix, D3dMatrix *inverse)
{
    mat4 m;
    to_cglm(matrix, m);
    glm_mat4_inv(m, m); /* divides by the determinant, whatever it is */
    D3dMatrix result = from_cglm(m);
    if (!matrix_is_finite(&result))
        return false;
    *inverse = result;
    return true;
}

D3dMatrix matrix_for_normals(const D3dMatrix *matrix)
{
    D3dMatrix inverse;
    return matrix_invert(matrix, &inverse) ? matrix_transpose(&inverse) : *matrix;
}

Vec4 matrix_transform(Vec4 v, const D3dMatrix *matrix)
{
    mat4 m;
    to_cglm(matrix, m);
    vec4 result = {v.x, v.y, v.z, v.w};
    glm_mat4_mulv(m, result, result);
    return (Vec4){result[0], result[1], result[2], result[3]};
}

bool matrix_is_finite(const D3dMatrix *matrix)
{
    int faults = 0;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            faults += !isfinite(matrix->m[row][column]);
    return faults == 0;
}

bool matrix_is_affine(const D3dMatrix *matrix)
{
    return matrix->m[0][3] == 0 && matrix->m[1][3] == 0 && matrix->m[2][3] == 0 && matrix->m[3][3] == 1;
}
