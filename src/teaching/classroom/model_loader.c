#include "classroom/model_loader.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/memory.h"

/* Importers recurse through a file's nodes, and macOS gives a thread only half a megabyte. */
enum { STACK_BYTES = 8 << 20 };

struct ModelLoader {
    char *filename;
    pthread_t thread;
    bool has_thread;
    atomic_int per_mille;
    atomic_bool cancelled, done;
    Model *model; /* these two are the thread's until it is joined */
    Problem problem;
};

static bool report(void *context, float fraction)
{
    ModelLoader *loader = context;
    loader->per_mille = (int)(1000 * fraction);
    return !loader->cancelled;
}

static void *load(void *context)
{
    ModelLoader *loader = context;
    loader->model =
        model_load(loader->filename, &(ModelOptions){.progress = report, .context = loader}, &loader->problem);
    loader->done = true;
    return NULL;
}

ModelLoader *model_loader_start(const char *filename)
{
    ModelLoader *loader = memory_allocate(1, sizeof *loader);
    loader->filename = memory_copy_string(filename);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    loader->has_thread = pthread_create(&loader->thread, &attributes, load, loader) == 0;
    pthread_attr_destroy(&attributes);
    if (!loader->has_thread)
        load(loader);
    return loader;
}

const char *model_loader_filename(const ModelLoader *loader)
{
    return loader->filename;
}

bool model_loader_is_done(const ModelLoader *loader, float *fraction)
{
    *fraction = (float)loader->per_mille / 1000;
    return loader->done;
}

Model *model_loader_finish(ModelLoader *loader, Problem *problem)
{
    if (loader->has_thread)
        pthread_join(loader->thread, NULL);
    Model *model = loader->model;
    if (!model)
        *problem = loader->problem;
    free(loader->filename);
    free(loader);
    return model;
}

void model_loader_cancel(ModelLoader *loader)
{
    if (!loader)
        return;
    loader->cancelled = true;
    model_destroy(model_loader_finish(loader, &(Problem){0}));
}
