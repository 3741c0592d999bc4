/* shell.h: runs command lines in a scratch folder, with the built `southpaw` first on the path and no display. */
#pragma once
#include "base/json.h"
#include "support/test.h"

/* Give these to cmocka_run_group_tests. The first makes the folder and goes into it; the second removes it. */
int shell_enter(void **state);
int shell_leave(void **state);

typedef struct ShellResult {
    int status;
    const char *output, *errors; /* they last until the next command line */
} ShellResult;

ShellResult shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Each fails the test unless the status is as given. The JSON lasts until the next call. */
const char *shell_expect(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));
const cJSON *shell_json(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Fails the test unless the status is 2, nothing is printed, and standard error is one line with that refusal. The line
 * is returned, for a test of the facts in it, such as a line number. */
const char *shell_refuses(Refusal refusal, const char *format, ...) __attribute__((format(printf, 2, 3)));

void shell_write(const char *path, const char *contents);

/* Fails the test unless there is such a member. */
const cJSON *json_member(const cJSON *object, const char *key);
/* Likewise, unless it is a list with a number at that index. */
double json_number_at(const cJSON *object, const char *key, int index);

#define assert_contains(text, words) check_contains(text, words, __FILE__, __LINE__)
void check_contains(const char *text, const char *words, const char *file, int line);
