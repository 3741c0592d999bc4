/* model.c: any bytes are refused in one line, or are a model that keeps the promises of model.h.
 *
 * An input's first line is the file's name, which gives the format. What follows a form feed in an OBJ file is its
 * materials, and lies in the working folder as fuzz.mtl while the model is read. */
#include "model/model.h"

#include <math.h>

#include "base/memory.h"
#include "fuzz/fuzz.h"
#include "support/assimp_leaks.h"

static void check_vertices(const ModelVertex *vertices, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        for (int axis = 0; axis < 3; axis++)
            FUZZ_REQUIRE(isfinite(vertices[i].position[axis]) && isfinite(vertices[i].normal[axis]));
}

static void check_model(const Model *model)
{
    check_vertices(model->vertices, model->vertex_count);
    check_vertices(model->loose_vertices, model->loose_vertex_count);
    for (uint32_t i = 0; i < 3 * model->triangle_count; i++)
        FUZZ_REQUIRE(model->indices[i] < model->vertex_count);

    FUZZ_REQUIRE(model->subset_count > 0);
    for (const ModelSubset *subset = model->subsets; subset < model->subsets + model->subset_count; subset++) {
        const uint32_t room = subset->shape == MODEL_TRIANGLES ? 3 * model->triangle_count : model->loose_vertex_count;
        FUZZ_REQUIRE(subset->count > 0);
        FUZZ_REQUIRE(subset->first_corner + subset->count * model_shape_corners(subset->shape) <= room);
        FUZZ_REQUIRE(GREATER(subset->material.texture, subset->material.glow_texture) < (int)model->texture_count);
    }
}

static void try_model(const char *filename, const uint8_t *data, size_t size)
{
    Problem problem = {0};
    Model *model = model_load_bytes(filename, data, size, NULL, &problem);
    if (model)
        check_model(model);
    else
        FUZZ_REQUIRE(fuzz_is_one_line(&problem));
    model_destroy(model);
}

static void try_obj(const uint8_t *data, size_t size)
{
    const uint8_t *feed = memchr(data, '\f', size);
    const size_t obj_size = feed ? (size_t)(feed - data) : size;
    if (feed) {
        FILE *materials = fopen("fuzz.mtl", "wb");
        FUZZ_REQUIRE(materials);
        fwrite(feed + 1, 1, size - obj_size - 1, materials);
        fclose(materials);
    }
    try_model("a.obj", data, obj_size);
    remove("fuzz.mtl");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { FIRST_LINE = sizeof "a.obj\n" - 1 };
    if (size < FIRST_LINE)
        return 0;
    if (!memcmp(data, "a.obj", 5))
        try_obj(data + FIRST_LINE, size - FIRST_LINE);
    else /* the reader of GLB takes glTF's text too */
        try_model(!memcmp(data, "a.ply", 5)   ? "a.ply"
                  : !memcmp(data, "a.stl", 5) ? "a.stl"
                                              : "a.glb",
                  data + FIRST_LINE, size - FIRST_LINE);
    return 0;
}
