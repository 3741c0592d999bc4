/* number_text.h: numbers in a model's text. */
#pragma once

/* As strtod, but the same in every locale, and quicker. The decimal sign is a point or a comma, and the minus may be a
 * typesetter's. Infinity reads as NaN. `end` may be NULL. */
double number_text_read(const char *text, char **end);
