/* no_models.c: model.h for d3d9.dll. The inspector shows only the program's frame, and the program has its own D3DX, so
 * no model file is ever opened. */
#include "model/model.h"

bool model_has_known_extension(const char *filename)
{
    (void)filename;
    return false;
}

Model *model_load(const char *filename, const ModelOptions *options, Problem *problem)
{
    (void)options;
    problem_refuse(problem, "no-models", "d3d9.dll cannot open %s; drop it on southpaw.exe.", filename);
    return NULL;
}

Model *model_load_bytes(const char *filename, const void *bytes, size_t size, const ModelOptions *options,
                        Problem *problem)
{
    (void)bytes, (void)size;
    return model_load(filename, options, problem);
}

void model_destroy(Model *model)
{
    (void)model;
}
