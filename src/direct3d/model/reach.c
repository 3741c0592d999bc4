/* reach.c: a float has seven digits. A model a thousand times further from the origin than it is wide keeps four of
 * them, and the cube of a very small or large scale, which inverting a world matrix needs, does not fit in one at all.
 */
#include <math.h>

#include "base/array.h"
#include "base/file.h"
#include "model/loading.h"

/* Of the finite coordinates of the vertices that the mesh uses. */
static ModelBounds measure_mesh(const Contents *contents, const FileMesh *mesh)
{
    ModelBounds box = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (int shape = 0; shape < MODEL_SHAPE_COUNT; shape++) {
        for (size_t i = 0, count = arrlenu(mesh->corners[shape]); i < count; i++) {
            const float *p = contents->vertices[mesh->corners[shape][i]].position;
            if (!isfinite(p[0]) || !isfinite(p[1]) || !isfinite(p[2]))
                continue;
            for (int axis = 0; axis < 3; axis++) {
                box.min[axis] = LESSER(box.min[axis], p[axis]);
                box.max[axis] = GREATER(box.max[axis], p[axis]);
            }
        }
    }
    return box;
}

static void add_corners(const ModelBounds *box, const Affine *to_world, double low[3], double high[3])
{
    for (int i = 0; i < 8; i++) {
        const float corner[3] = {(i & 1 ? box->max : box->min)[0], (i & 2 ? box->max : box->min)[1],
                                 (i & 4 ? box->max : box->min)[2]};
        double point[3];
        affine_apply(to_world, corner, point);
        for (int axis = 0; axis < 3 && isfinite(point[0] + point[1] + point[2]); axis++) {
            low[axis] = LESSER(low[axis], point[axis]);
            high[axis] = GREATER(high[axis], point[axis]);
        }
    }
}

static void measure(const Contents *contents, double low[3], double high[3])
{
    ModelBounds *boxes = memory_allocate(arrlenu(contents->meshes), sizeof *boxes);
    for (size_t i = 0; i < arrlenu(contents->meshes); i++)
        boxes[i] = measure_mesh(contents, &contents->meshes[i]);
    for (size_t i = 0; i < arrlenu(contents->placements); i++)
        add_corners(&boxes[contents->placements[i].mesh], &contents->placements[i].to_world, low, high);
    free(boxes);
}

void reach_bring_within(Loading *loading)
{
    Contents *contents = &loading->contents;
    double low[3] = {INFINITY, INFINITY, INFINITY}, high[3] = {-INFINITY, -INFINITY, -INFINITY};
    measure(contents, low, high);
    double size = 0, distance = 0;
    for (int axis = 0; axis < 3; axis++) {
        size = fmax(size, high[axis] - low[axis]);
        distance = fmax(distance, fabs(low[axis] + high[axis]) / 2);
    }
    if (size == 0 || (size >= 1e-4 && size <= 1e6 && distance <= 1e3 * size))
        return;

    Affine fit = {0};
    for (int axis = 0; axis < 3; axis++) {
        fit.m[axis][axis] = 2 / size;
        fit.m[axis][3] = -(low[axis] + high[axis]) / size;
    }
    for (size_t i = 0; i < arrlenu(contents->placements); i++)
        contents->placements[i].to_world = affine_compose(&fit, &contents->placements[i].to_world);
    loading->model->rescaled = true;
    loading_warn(
        loading,
        "%s is %.3g across and %.3g from the origin, which floats cannot draw well; it is shown centred and 2 across",
        filename_without_folder(loading->filename), size, distance);
}
