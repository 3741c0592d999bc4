#include "base/output.h"

#include <pthread.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/file.h"
#include "base/system.h"
#include "base/unicode.h"

typedef struct Input {
    char *key; /* its real filename */
    bool value;
} Input;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* models are read on a thread of their own */
static Input *inputs;                                    /* a string map of base/array.h */

void output_protect(const char *filename)
{
    char *real = system_real_filename(filename);
    if (!real)
        return;
    pthread_mutex_lock(&lock);
    if (!inputs)
        sh_new_strdup(inputs);
    shput(inputs, real, true);
    pthread_mutex_unlock(&lock);
    free(real);
}

static bool is_input(const char *filename)
{
    bool found = false;
    pthread_mutex_lock(&lock);
    for (size_t i = 0; !found && i < shlenu(inputs); i++)
        found = system_same_file(inputs[i].key, filename);
    pthread_mutex_unlock(&lock);
    return found;
}

static bool is_of_kind(const char *filename, OutputKind kind)
{
    char start[64];
    FILE *file = fopen(filename, "rb");
    if (!file)
        return false;
    start[fread(start, 1, sizeof start - 1, file)] = '\0';
    fclose(file);
    return strncmp(text_after_byte_order_mark(start), kind.opening, strlen(kind.opening)) == 0;
}

bool output_can_replace(const char *filename, OutputKind kind, Problem *problem)
{
    struct stat status;
    if (stat(filename, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true; /* there is nothing to lose */
    if (is_input(filename))
        return problem_refuse(problem, "output-is-input",
                              "%s is one of the inputs, so it is left alone; give the output another name", filename);
    return is_of_kind(filename, kind) ||
           problem_refuse(problem, "output-of-another-kind",
                          "%s exists and is not %s, so it is left alone; give the output another name", filename,
                          kind.name);
}

bool output_write(const char *filename, OutputKind kind, const void *bytes, size_t size, Problem *problem)
{
    return output_can_replace(filename, kind, problem) && file_write(filename, bytes, size, problem);
}
