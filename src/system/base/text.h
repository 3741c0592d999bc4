/* text.h: a string that grows, and small questions about strings. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zero is empty. It may hold any bytes, and a zero always follows them. */
typedef struct Text {
    char *bytes;
    size_t length, capacity;
} Text;

/* Makes room for `count` more bytes, and returns where they would go. The length stays as it is. */
char *text_reserve(Text *text, size_t count);
void text_append(Text *text, const char *string);
void text_append_bytes(Text *text, const void *bytes, size_t count);
void text_printf(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void text_clear(Text *text); /* keeps the memory */
void text_free(Text *text);

/* Never NULL. */
const char *text_string(const Text *text);

/* Copies the string if it fits in `size` bytes with its zero, and otherwise changes nothing. */
bool text_copy_if_fits(char *to, size_t size, const char *string);

/* Ignores the case of ASCII letters. */
bool text_ends_with(const char *string, const char *ending);
