/* printer.h: whether a text shows a matrix as it is written or as it lies in memory, from the marks of its printer.
 *
 * The two differ where columns are stored one after another: GLM prints each column as a line, and Blender each row. */
#pragma once
#include <stdbool.h>

typedef enum Order { ORDER_UNKNOWN, ORDER_WRITTEN, ORDER_MEMORY } Order;

typedef struct Printer {
    Order order;
    bool holds_anything; /* an array of NumPy's has no vector side of its own, so the numbers are asked first */
} Printer;

/* `text` comes from numeral_plain_text. */
Printer printer_of(const char *text);

/* Whether it holds a quaternion's constructor that takes w before x, y and z. */
bool printer_puts_w_first(const char *text);
