/* check.h: a check of Southpaw's own logic, which stays on in a release build. A user's mistake is a Problem instead.
 */
#pragma once

/* Unless the condition holds, logs the sentence, which names the limit, and aborts. */
#define CHECK(condition, ...) (__builtin_expect(!!(condition), 1) ? (void)0 : check_fail(__VA_ARGS__))

_Noreturn void check_fail(const char *format, ...) __attribute__((cold, format(printf, 1, 2)));
