#include "support/shell.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"

static char folder[] = "scratch-XXXXXX";
static char line[8192];
static Text output, errors;
static cJSON *answer;

int shell_enter(void **state)
{
    (void)state;
    Text path = {0};
    text_printf(&path, "%s:%s", PROGRAM_FOLDER, getenv("PATH"));
    setenv("PATH", path.bytes, 1);
    text_free(&path);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    if (!mkdtemp(folder) || chdir(folder) != 0 || !getcwd(line, sizeof line))
        return -1;
    text_printf(&path, "%s/state", line); /* a window's record of its work never goes among the user's */
    setenv("XDG_STATE_HOME", path.bytes, 1);
    text_free(&path);
    return 0;
}

int shell_leave(void **state)
{
    (void)state;
    text_free(&output);
    text_free(&errors);
    cJSON_Delete(answer);
    snprintf(line, sizeof line, "rm -rf %s", folder);
    return chdir("..") || system(line);
}

static const char *collect(const char *path, Text *text)
{
    Problem problem;
    text_clear(text);
    if (!file_read(path, (size_t)64 * MEGABYTE, "outputs", text, &problem))
        fail_msg("%s", problem.text);
    remove(path);
    return text_string(text);
}

__attribute__((format(printf, 1, 0))) static ShellResult run(const char *format, va_list arguments)
{
    assert_in_range(vsnprintf(line, sizeof line, format, arguments), 0, sizeof line - 1);
    Text whole = {0};
    text_printf(&whole, "(%s\n) </dev/null >.output 2>.errors", line);
    const int status = system(whole.bytes);
    text_free(&whole);
    return (ShellResult){WIFEXITED(status) ? WEXITSTATUS(status) : -1, collect(".output", &output),
                         collect(".errors", &errors)};
}

#define RUN(result, format)                                                                                            \
    va_list arguments;                                                                                                 \
    va_start(arguments, format);                                                                                       \
    const ShellResult result = run(format, arguments);                                                                 \
    va_end(arguments)

static void check_status(ShellResult result, int status)
{
    if (result.status != status)
        fail_msg("%s\nended with %d, not %d:\n%s%s", line, result.status, status, result.output, result.errors);
}

ShellResult shell(const char *format, ...)
{
    RUN(result, format);
    return result;
}

const char *shell_expect(int status, const char *format, ...)
{
    RUN(result, format);
    check_status(result, status);
    return result.output;
}

const cJSON *shell_json(int status, const char *format, ...)
{
    RUN(result, format);
    check_status(result, status);
    cJSON_Delete(answer);
    answer = cJSON_ParseWithOpts(result.output, NULL, true);
    if (!answer)
        fail_msg("%s\ndid not print JSON:\n%s", line, result.output);
    return answer;
}

const char *shell_refuses(Refusal refusal, const char *format, ...)
{
    setenv("SOUTHPAW_NAME_REFUSALS", "1", 1);
    RUN(result, format);
    unsetenv("SOUTHPAW_NAME_REFUSALS");
    check_status(result, 2);
    char ending[128];
    snprintf(ending, sizeof ending, " [%s]\n", refusal);
    if (result.output[0] || !text_ends_with(result.errors, ending) || strchr(result.errors, '\n')[1])
        fail_msg("%s\nshould give one line that ends in%snot:\n%s%s", line, ending, result.output, result.errors);
    return result.errors;
}

void shell_write(const char *path, const char *contents)
{
    Problem problem;
    if (!file_write(path, contents, strlen(contents), &problem))
        fail_msg("%s", problem.text);
}

const cJSON *json_member(const cJSON *object, const char *key)
{
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
    if (!member)
        fail_msg("the JSON has no \"%s\"", key);
    return member;
}

double json_number_at(const cJSON *object, const char *key, int index)
{
    const cJSON *number = cJSON_GetArrayItem(json_member(object, key), index);
    assert_true(cJSON_IsNumber(number));
    return number->valuedouble;
}

void check_contains(const char *text, const char *words, const char *file, int line_number)
{
    if (strstr(text, words))
        return;
    print_error("\"%s\" is not in: %s\n", words, text);
    _fail(file, line_number);
}
