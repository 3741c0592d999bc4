/* decimal.h: floats as people write them. */
#pragma once

/* The shortest decimal that reads back as the same float: 0.1, not 0.10000000149011612. "%.9g" prints just its digits.
 * NaN and infinity stay as they are. */
double decimal_shortest(float value);
