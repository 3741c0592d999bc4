/* commands.c: times whole commands, and loading against assimp alone, on models of three sizes. Each runs in a process
 * of its own, so that its peak memory is known. It writes its files in the current folder. */
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/system.h"
#include "model/model.h"
#include "ring_files.h"

enum { ROUNDS = 3 };

typedef struct Cost {
    double milliseconds;
    long megabytes;
} Cost;

/* True if it worked. */
typedef bool Task(const char *argument);

static Cost run_apart(Task *task, const char *argument)
{
    fflush(stdout);
    double start = system_seconds();
    pid_t child = fork();
    if (child == 0)
        _Exit(!task(argument));
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "this failed: %s\n", argument);
        exit(2);
    }
    return (Cost){(system_seconds() - start) * 1000, usage.ru_maxrss / 1024};
}

static Cost best_cost(Task *task, const char *argument)
{
    Cost best = run_apart(task, argument);
    for (int round = 1; round < ROUNDS; round++) {
        Cost cost = run_apart(task, argument);
        best = cost.milliseconds < best.milliseconds ? cost : best;
    }
    return best;
}

/* The name is the number of triangles, and the format. */
static bool write_ring(const char *path)
{
    Text file = {0};
    const int triangle_count = (int)strtol(path, NULL, 10);
    if (text_ends_with(path, ".obj"))
        ring_as_obj(triangle_count, &file);
    else
        ring_as_glb(triangle_count, !text_ends_with(path, "-no-normals.glb"), &file);
    Problem problem;
    return file_write(path, file.bytes, file.length, &problem);
}

static bool import_alone(const char *path)
{
    const struct aiScene *scene = aiImportFile(path, aiProcess_Triangulate);
    aiReleaseImport(scene);
    return scene != NULL;
}

static bool load(const char *path)
{
    Problem problem;
    return model_load(path, NULL, &problem) != NULL;
}

static bool run_line(const char *arguments)
{
    Text line = {0};
    text_printf(&line, "exec \"$0\" >/dev/null %s", arguments);
    return execlp("sh", "sh", "-c", line.bytes, SOUTHPAW_PROGRAM, (char *)NULL) == 0;
}

static void time_loading(const char *path)
{
    run_apart(write_ring, path);
    Cost alone = best_cost(import_alone, path), ours = best_cost(load, path);
    printf("%s\t%.0f\t%.0f\t%.2f\t%ld\n", path, alone.milliseconds, ours.milliseconds,
           ours.milliseconds / alone.milliseconds, ours.megabytes);
}

static void time_command(const char *command, const char *const subjects[], size_t count)
{
    printf("%s", command);
    Cost cost = {0};
    for (size_t i = 0; i < count; i++) {
        Text arguments = {0};
        text_printf(&arguments, "%s %s", command, subjects[i]);
        cost = best_cost(run_line, arguments.bytes);
        printf("\t%.0f", cost.milliseconds);
        text_free(&arguments);
    }
    printf("\t%ld\n", cost.megabytes);
}

int main(void)
{
    static const char *const files[] = {"10000.obj",  "100000.obj",  "1000000.obj",           "10000.glb",
                                        "100000.glb", "1000000.glb", "1000000-no-normals.glb"};
    static const char *const subjects[] = {"orbit", "10000.glb", "100000.glb", "1000000.glb"};
    static const char *const commands[] = {"render -o out.png --path cpu", "render -o out.png",     "compare",
                                           "trace --draw 0 --vertex 5",    "trace --pixel 800,360", "why"};
    puts("file\tassimp_ms\tsouthpaw_ms\tratio\tpeak_mb");
    for (size_t i = 0; i < COUNT_OF(files); i++)
        time_loading(files[i]);

    printf("\ncommand");
    for (size_t i = 0; i < COUNT_OF(subjects); i++)
        printf("\t%s_ms", subjects[i]);
    puts("\tpeak_mb");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        time_command(commands[i], subjects, COUNT_OF(subjects));

    static const char *const matrix[] = {"<<END\n1 0 0 0 0 1 0 0 0 0 1.25 1 0 0 -1.25 0\nEND\n"};
    time_command("explain", matrix, 1);
    time_command("convert --from d3d9 --to opengl --as projection", matrix, 1);

    for (size_t i = 0; i < COUNT_OF(files); i++)
        remove(files[i]);
    remove("out.png");
    return 0;
}
