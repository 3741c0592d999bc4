/* Worst-case error bounds for the few operations that explaining a matrix needs. */
#include "explain/measure.h"

#include <cglm/common.h>
#include <math.h>

/* What a few hundred float operations leave in a number of about 1. */
static const double FLOAT_DRIFT = 2e-5;

Measure measure_exact(double value)
{
    return (Measure){value, 0};
}

Measure measure_add(Measure a, Measure b)
{
    return (Measure){a.value + b.value, a.error + b.error};
}

Measure measure_sub(Measure a, Measure b)
{
    return measure_add(a, measure_scale(b, -1));
}

Measure measure_mul(Measure a, Measure b)
{
    return (Measure){a.value * b.value, fabs(a.value) * b.error + fabs(b.value) * a.error + a.error * b.error};
}

Measure measure_div(Measure a, Measure b)
{
    double quotient = a.value / b.value;
    double least_divisor = fabs(b.value) - b.error;
    return (Measure){quotient, least_divisor > 0 ? (a.error + fabs(quotient) * b.error) / least_divisor : INFINITY};
}

Measure measure_scale(Measure a, double factor)
{
    return (Measure){a.value * factor, a.error * fabs(factor)};
}

Measure measure_abs(Measure a)
{
    return (Measure){fabs(a.value), a.error};
}

/* d atan2(y, x) = (x dy - y dx) / (x^2 + y^2), taken where the divisor is least. */
Measure measure_angle(Measure y, Measure x)
{
    double radius = hypot(fmax(fabs(x.value) - x.error, 0), fmax(fabs(y.value) - y.error, 0));
    double error = ((fabs(x.value) + x.error) * y.error + (fabs(y.value) + y.error) * x.error) / (radius * radius);
    return measure_scale((Measure){atan2(y.value, x.value), error}, 180 / GLM_PI);
}

bool measure_allows(Measure a, double target)
{
    return fabs(a.value - target) <= a.error;
}

bool measure_is_about(Measure a, double target)
{
    return fabs(a.value - target) <= a.error + FLOAT_DRIFT;
}

double measure_simplest(Measure a)
{
    if (!isfinite(a.value) || !isfinite(a.error))
        return a.value;
    if (measure_allows(a, 0))
        return 0;
    double first_place = floor(log10(fabs(a.value)));
    for (int digit = 0; digit < 12; digit++) {
        double place = first_place - digit, power = pow(10, fabs(place));
        double rounded = place < 0 ? round(a.value * power) / power : round(a.value / power) * power;
        if (measure_allows(a, rounded))
            return rounded;
    }
    return a.value;
}

Measure measure_dot(MeasureVector a, MeasureVector b)
{
    Measure sum = {0};
    for (int i = 0; i < 3; i++)
        sum = measure_add(sum, measure_mul(a.at[i], b.at[i]));
    return sum;
}

Measure measure_length(MeasureVector a)
{
    Measure square = measure_dot(a, a);
    double length = sqrt(square.value);
    return (Measure){length, sqrt(square.value + square.error) - length};
}

MeasureVector measure_cross(MeasureVector a, MeasureVector b)
{
    MeasureVector product;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3, k = (i + 2) % 3;
        product.at[i] = measure_sub(measure_mul(a.at[j], b.at[k]), measure_mul(a.at[k], b.at[j]));
    }
    return product;
}

MeasureVector measure_times(MeasureVector a, Measure factor)
{
    for (int i = 0; i < 3; i++)
        a.at[i] = measure_mul(a.at[i], factor);
    return a;
}

MeasureVector measure_plus(MeasureVector a, MeasureVector b)
{
    for (int i = 0; i < 3; i++)
        a.at[i] = measure_add(a.at[i], b.at[i]);
    return a;
}

/* A unit vector can only turn, so an error along the vector itself cancels: component i moves by
 * (e_i (1 - u_i^2) + |u_i| sum of |u_j| e_j) / length. */
MeasureVector measure_unit(MeasureVector a)
{
    double length = measure_length(a).value;
    MeasureVector unit;
    for (int i = 0; i < 3; i++) {
        Measure b = a.at[(i + 1) % 3], c = a.at[(i + 2) % 3];
        double u = a.at[i].value / length;
        double sideways = (fabs(b.value) * b.error + fabs(c.value) * c.error) / length;
        unit.at[i] = (Measure){u, (a.at[i].error * fabs(1 - u * u) + fabs(u) * sideways) / length};
    }
    return unit;
}

bool measure_is_null(MeasureVector a)
{
    return measure_is_about(a.at[0], 0) && measure_is_about(a.at[1], 0) && measure_is_about(a.at[2], 0);
}

Measure measure_cosine(MeasureVector a, MeasureVector b)
{
    return measure_dot(measure_unit(a), measure_unit(b));
}

MeasureVector measure_row(const MeasureMatrix *matrix, int row)
{
    return (MeasureVector){{matrix->at[row][0], matrix->at[row][1], matrix->at[row][2]}};
}

MeasureVector measure_column(const MeasureMatrix *matrix, int column)
{
    return (MeasureVector){{matrix->at[0][column], matrix->at[1][column], matrix->at[2][column]}};
}

MeasureMatrix measure_transposed(const MeasureMatrix *matrix)
{
    MeasureMatrix transposed;
    for (int i = 0; i < 16; i++)
        transposed.at[i / 4][i % 4] = matrix->at[i % 4][i / 4];
    return transposed;
}

bool measure_rows_are_square(const MeasureMatrix *matrix)
{
    for (int i = 0; i < 3; i++)
        if (!measure_is_about(measure_cosine(measure_row(matrix, i), measure_row(matrix, (i + 1) % 3)), 0))
            return false;
    return true;
}

/* The largest entry that cannot be zero, as 4 row + column, outside the rows that are done; -1 if there is none. */
static int find_pivot(const MeasureMatrix *m, const bool done[4])
{
    int pivot = -1;
    double largest = 0;
    for (int i = 0; i < 16; i++) {
        double least = fabs(m->at[i / 4][i % 4].value) - m->at[i / 4][i % 4].error;
        if (!done[i / 4] && least > largest) {
            largest = least;
            pivot = i;
        }
    }
    return pivot;
}

/* Gauss-Jordan elimination: the row operations that clear each pivot's column turn the identity into the inverse. */
int measure_invert(const MeasureMatrix *matrix, MeasureMatrix *inverse)
{
    MeasureMatrix m = *matrix, beside = {{{{1, 0}}, {[1] = {1, 0}}, {[2] = {1, 0}}, {[3] = {1, 0}}}};
    bool done[4] = {false};
    int pivots[4];
    for (int rank = 0; rank < 4; rank++) {
        if ((pivots[rank] = find_pivot(&m, done)) < 0)
            return rank;
        int row = pivots[rank] / 4, column = pivots[rank] % 4;
        done[row] = true;
        for (int r = 0; r < 4; r++) {
            Measure factor = measure_div(m.at[r][column], m.at[row][column]);
            for (int c = 0; c < 4 && r != row; c++) {
                m.at[r][c] = c == column ? (Measure){0} : measure_sub(m.at[r][c], measure_mul(factor, m.at[row][c]));
                beside.at[r][c] = measure_sub(beside.at[r][c], measure_mul(factor, beside.at[row][c]));
            }
        }
    }
    for (int i = 0; i < 16; i++) {
        int row = pivots[i / 4] / 4, column = pivots[i / 4] % 4;
        inverse->at[column][i % 4] = measure_div(beside.at[row][i % 4], m.at[row][column]);
    }
    return 4;
}

/* Each column is a plane n.p + d = 0, and three planes meet at -(d1 n2×n3 + d2 n3×n1 + d3 n1×n2) / (n1 . n2×n3). */
MeasureVector measure_solve(const MeasureMatrix *matrix, int first, int second, int third)
{
    const int planes[3] = {first, second, third};
    MeasureVector sum = {0};
    Measure volume = {0};
    for (int i = 0; i < 3; i++) {
        MeasureVector edge =
            measure_cross(measure_column(matrix, planes[(i + 1) % 3]), measure_column(matrix, planes[(i + 2) % 3]));
        sum = measure_plus(sum, measure_times(edge, matrix->at[3][planes[i]]));
        volume = measure_dot(measure_column(matrix, planes[i]), edge);
    }
    return measure_times(sum, measure_div(measure_exact(-1), volume));
}
