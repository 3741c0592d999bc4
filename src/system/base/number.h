/* number.h: the smaller, the larger and the clamped, for numbers of any one type. Arguments may be evaluated twice. */
#pragma once

#define LESSER(a, b)          ((a) < (b) ? (a) : (b))
#define GREATER(a, b)         ((a) > (b) ? (a) : (b))
#define CLAMPED(x, low, high) LESSER(GREATER(x, low), high) /* NaN becomes `low` */
