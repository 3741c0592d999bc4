/* import.c: the one call to assimp. It reads every file through the functions here, which is how a load reports its
 * progress, can be cancelled and keeps to the size limit. */
#include "model/assimp/import.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <pthread.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"

void assimp_link_assertion_handler(void); /* third_party/assimp_assertions.cpp */

/* A file that the model names: its buffers. assimp opens each several times. */
typedef struct Companion {
    char *name;
    Text contents;
} Companion;

typedef struct Files {
    struct aiFileIO io;
    Loading *loading;
    Companion *companions; /* an stb_ds array */
    Problem unread;        /* about the last that could not be read */
} Files;

typedef struct OpenFile {
    struct aiFile file;
    Loading *loading;
    Text contents; /* borrowed */
    size_t at;
} OpenFile;

static size_t read_file(struct aiFile *file, char *buffer, size_t size, size_t count)
{
    OpenFile *open = (OpenFile *)file;
    const float parsed = (float)open->at / (float)(open->contents.length + 1);
    const bool is_model = open->contents.bytes == open->loading->file.bytes;
    if (size == 0 || !loading_advance(open->loading, is_model ? LOADING_READ * parsed : 0))
        return 0;
    count = LESSER(count, (open->contents.length - open->at) / size);
    memcpy(buffer, text_string(&open->contents) + open->at, size * count);
    open->at += size * count;
    return count;
}

static size_t tell_position(struct aiFile *file)
{
    return ((OpenFile *)file)->at;
}

static size_t tell_size(struct aiFile *file)
{
    return ((OpenFile *)file)->contents.length;
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    const size_t at = offset + (origin == aiOrigin_SET   ? 0
                                : origin == aiOrigin_CUR ? tell_position(file)
                                                         : tell_size(file));
    if (at > tell_size(file))
        return aiReturn_FAILURE;
    ((OpenFile *)file)->at = at;
    return aiReturn_SUCCESS;
}

static const Text *read_companion(Files *files, const char *name)
{
    for (size_t i = 0; i < arrlenu(files->companions); i++)
        if (strcmp(files->companions[i].name, name) == 0)
            return &files->companions[i].contents;

    Text contents = {0};
    if (!loading_read_companion(files->loading, name, &contents, &files->unread)) {
        text_free(&contents);
        return NULL;
    }
    arrput(files->companions, ((Companion){memory_copy_string(name), contents}));
    return &arrlast(files->companions).contents;
}

static struct aiFile *open_file(struct aiFileIO *io, const char *name, const char *mode)
{
    (void)mode;
    Files *files = (Files *)io;
    Loading *loading = files->loading;
    const Text *contents =
        strcmp(name, filename_without_folder(loading->filename)) == 0 ? &loading->file : read_companion(files, name);
    if (!contents)
        return NULL;
    OpenFile *open = memory_allocate(1, sizeof *open);
    open->file =
        (struct aiFile){.ReadProc = read_file, .TellProc = tell_position, .FileSizeProc = tell_size, .SeekProc = seek};
    open->loading = loading;
    open->contents = *contents;
    return &open->file;
}

static void close_file(struct aiFileIO *io, struct aiFile *file)
{
    (void)io;
    free(file);
}

static void explain_failure(const Files *files, const char *reason)
{
    Loading *loading = files->loading;
    if (strstr(reason, "bad_alloc"))
        loading_refuse_memory(loading);
    else if (files->unread.refusal)
        loading_pass_on(loading, &files->unread);
    else
        loading_refuse_malformed(loading, reason);
}

static const struct aiScene *call_assimp(Files *files)
{
    struct aiPropertyStore *properties = aiCreatePropertyStore();
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    assimp_link_assertion_handler();

    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* assimp keeps one last error for all threads */
    pthread_mutex_lock(&lock);
    const Loading *loading = files->loading;
    const struct aiScene *scene = aiImportFileExWithProperties(filename_without_folder(loading->filename),
                                                               aiProcess_Triangulate, &files->io, properties);
    if (!scene)
        explain_failure(files, aiGetErrorString());
    pthread_mutex_unlock(&lock);
    aiReleasePropertyStore(properties);
    return scene;
}

bool import_read(Loading *loading)
{
    Files files = {.io = {.OpenProc = open_file, .CloseProc = close_file}, .loading = loading};
    const struct aiScene *scene = call_assimp(&files);
    for (size_t i = 0; i < arrlenu(files.companions); i++) {
        free(files.companions[i].name);
        text_free(&files.companions[i].contents);
    }
    arrfree(files.companions);
    text_free(&loading->file);

    if (!loading->failed && scene->mRootNode) {
        import_materials(loading, scene);
        import_nodes(loading, scene);
    }
    aiReleaseImport(scene);
    return !loading->failed;
}
