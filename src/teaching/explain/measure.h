/* measure.h: numbers that know how well they are known.
 *
 * A printed 1.0001 stands for anything from 1.00005 to 1.00015. Arithmetic on measures carries that doubt along, so
 * that "is this zero?" and "how many digits may be shown?" have honest answers. */
#pragma once
#include <stdbool.h>

typedef struct Measure {
    double value;
    double error; /* the truth lies within value ± error */
} Measure;

typedef struct MeasureVector {
    Measure at[3];
} MeasureVector;

typedef struct MeasureMatrix {
    Measure at[4][4]; /* [row][column] */
} MeasureMatrix;

Measure measure_exact(double value);
Measure measure_add(Measure a, Measure b);
Measure measure_sub(Measure a, Measure b);
Measure measure_mul(Measure a, Measure b);
/* The error is infinite if b may be zero. */
Measure measure_div(Measure a, Measure b);
Measure measure_scale(Measure a, double factor);
Measure measure_abs(Measure a);
/* The angle of the point (x, y), in degrees. */
Measure measure_angle(Measure y, Measure x);

/* Whether the digits allow `a` to be `target`. */
bool measure_allows(Measure a, double target);
/* The same with room for the drift of a chain of float operations on numbers of about 1. */
bool measure_is_about(Measure a, double target);
/* The number with the fewest digits that the measure allows: 60 for 59.99987 ± 0.0002. */
double measure_simplest(Measure a);

Measure measure_dot(MeasureVector a, MeasureVector b);
Measure measure_length(MeasureVector a);
MeasureVector measure_cross(MeasureVector a, MeasureVector b);
MeasureVector measure_times(MeasureVector a, Measure factor);
MeasureVector measure_plus(MeasureVector a, MeasureVector b);
MeasureVector measure_unit(MeasureVector a);
bool measure_is_null(MeasureVector a);
/* Of the angle between two vectors. */
Measure measure_cosine(MeasureVector a, MeasureVector b);

/* The first three entries of a row or a column. */
MeasureVector measure_row(const MeasureMatrix *matrix, int row);
MeasureVector measure_column(const MeasureMatrix *matrix, int column);
MeasureMatrix measure_transposed(const MeasureMatrix *matrix);
/* Whether the first three rows, as 3-vectors, are at right angles to one another. */
bool measure_rows_are_square(const MeasureMatrix *matrix);
/* Returns the rank: the number of rows that are independent beyond doubt. Only if that is 4 is there an inverse. */
int measure_invert(const MeasureMatrix *matrix, MeasureMatrix *inverse);
/* The point p, for which (p, 1) M has zeros in these three columns. */
MeasureVector measure_solve(const MeasureMatrix *matrix, int first, int second, int third);
