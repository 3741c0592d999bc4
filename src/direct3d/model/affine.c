#include "model/affine.h"

Affine affine_compose(const Affine *outer, const Affine *inner)
{
    Affine product = {0};
    for (int row = 0; row < 3; row++) {
        product.m[row][3] = outer->m[row][3];
        for (int column = 0; column < 4; column++)
            for (int k = 0; k < 3; k++)
                product.m[row][column] += outer->m[row][k] * inner->m[k][column];
    }
    return product;
}

static double cofactor(const Affine *a, int row, int column)
{
    const int r1 = (row + 1) % 3, r2 = (row + 2) % 3, c1 = (column + 1) % 3, c2 = (column + 2) % 3;
    return a->m[r1][c1] * a->m[r2][c2] - a->m[r1][c2] * a->m[r2][c1];
}

double affine_determinant(const Affine *a)
{
    return a->m[0][0] * cofactor(a, 0, 0) + a->m[0][1] * cofactor(a, 0, 1) + a->m[0][2] * cofactor(a, 0, 2);
}

Affine affine_inverse(const Affine *a)
{
    const double determinant = affine_determinant(a);
    Affine inverse = {0};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            inverse.m[row][column] = cofactor(a, column, row) / determinant;
            inverse.m[row][3] -= inverse.m[row][column] * a->m[column][3];
        }
    }
    return inverse;
}

/* The inverse transpose is the cofactors over the determinant, of which only the sign matters here. */
Affine affine_for_normals(const Affine *a)
{
    const double sign = affine_determinant(a) < 0 ? -1 : 1;
    Affine normals = {0};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            normals.m[row][column] = sign * cofactor(a, row, column);
    return normals;
}
