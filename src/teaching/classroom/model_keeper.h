/* model_keeper.h: keeps the model that slides show ready to draw on a device, and reads the next one meanwhile.
 * An empty filename means no model, which is always ready. */
#pragma once
#include "base/problem.h"
#include "lessons/lesson.h"

typedef struct ModelKeeper ModelKeeper;

/* The device must outlive it. */
ModelKeeper *model_keeper_create(IDirect3DDevice9 *device);
void model_keeper_destroy(ModelKeeper *keeper);

/* Whether model_keeper_take_up would return at once. If not, a thread is reading the file and `fraction` rises to 1. */
bool model_keeper_is_ready(ModelKeeper *keeper, const char *filename, float *fraction);

/* Makes this the model that is kept, and waits for it if need be. The old one stays unless the new one is good. */
bool model_keeper_take_up(ModelKeeper *keeper, const char *filename, Problem *problem);

/* The model that is kept, if it is of this file; otherwise NULL. It lasts until another is taken up. */
const LessonModel *model_keeper_find(const ModelKeeper *keeper, const char *filename);

/* The kept model's file is read afresh when it is next taken up, as it also is if it has been written since. */
void model_keeper_forget(ModelKeeper *keeper);

/* Of the model that was last taken up, as in model/model.h; NULL past the last. */
const char *model_keeper_warning(const ModelKeeper *keeper, int index);
