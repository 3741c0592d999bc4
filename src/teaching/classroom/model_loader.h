/* model_loader.h: reads one model on a thread of its own, so that a window can go on drawing. */
#pragma once
#include "base/problem.h"
#include "model/model.h"

typedef struct ModelLoader ModelLoader;

/* Where there are no threads, this returns only when the work is done. */
ModelLoader *model_loader_start(const char *filename);

const char *model_loader_filename(const ModelLoader *loader);
bool model_loader_is_done(const ModelLoader *loader, float *fraction);

/* Each of these ends the loader. The first waits for the model, which the caller destroys; the second accepts NULL. */
Model *model_loader_finish(ModelLoader *loader, Problem *problem);
void model_loader_cancel(ModelLoader *loader);
