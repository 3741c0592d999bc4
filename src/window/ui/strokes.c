#include "ui/strokes.h"

#include <string.h>

#include "base/array.h"

/* Below this many pixels, a triangle is not worth a change of ink. */
enum { LARGE_AREA = 4096 };

/* Opaque, and reading one texel only: that is the white one. */
static bool is_solid(const UiMesh *mesh, const uint32_t *corners)
{
    const UiVertex *a = &mesh->vertices[corners[0]], *b = &mesh->vertices[corners[1]], *c = &mesh->vertices[corners[2]];
    return (a->rgba[3] & b->rgba[3] & c->rgba[3]) == 255 && a->u == b->u && a->u == c->u;
}

static bool is_whole(float pixels)
{
    return fabsf(pixels - roundf(pixels)) < 0.01f;
}

/* An image is one rectangle. Shown at a texel to a pixel it can be copied, which is ten times quicker without a GPU. */
static bool add_copy(Strokes *strokes, const UiMesh *mesh, const UiBatch *batch, PixelBox clip)
{
    const UiImage image = batch->image;
    const UiVertex *first = &mesh->vertices[mesh->indices[batch->first_index]];
    const UiVertex *opposite = &mesh->vertices[mesh->indices[batch->first_index + 2]];
    const float x = first->x - first->u * (float)image.width, y = first->y - first->v * (float)image.height;
    const bool unscaled = fabsf(opposite->x - opposite->u * (float)image.width - x) < 0.01f &&
                          fabsf(opposite->y - opposite->v * (float)image.height - y) < 0.01f;
    if (!unscaled || !is_whole(x) || !is_whole(y))
        return false;
    const PixelBox shown = {(int)lroundf(first->x), (int)lroundf(first->y), (int)lroundf(opposite->x),
                            (int)lroundf(opposite->y)};
    const Stroke copy = {.image = image,
                         .clip = box_intersect(shown, clip),
                         .is_copy = true,
                         .image_x = (int)lroundf(x),
                         .image_y = (int)lroundf(y)};
    if (!box_is_empty(copy.clip))
        arrput(strokes->list, copy);
    return true;
}

static void add_batch(Strokes *strokes, const UiMesh *mesh, const UiBatch *batch, const PixelBox *bounds,
                      PixelBox damaged, unsigned glyphs)
{
    const PixelBox clip = box_intersect(batch->clip, damaged);
    if (box_is_empty(clip) || batch->index_count == 0 || (batch->image.texture && add_copy(strokes, mesh, batch, clip)))
        return;
    Stroke *stroke = NULL;
    for (int i = batch->first_index; i < batch->first_index + batch->index_count; i += 3) {
        const PixelBox box = box_intersect(bounds[i / 3], damaged);
        if (box_is_empty(box))
            continue;
        const bool large = (box.right - box.left) * (box.bottom - box.top) >= LARGE_AREA;
        const bool solid = (large || (stroke && stroke->ink == INK_SOLID)) && is_solid(mesh, &mesh->indices[i]);
        const Ink ink = batch->image.texture ? INK_IMAGE : solid ? INK_SOLID : INK_GLYPHS;
        if (!stroke || stroke->ink != ink) {
            const UiImage image = ink == INK_IMAGE ? batch->image : (UiImage){.texture = glyphs, .smooth = true};
            arrput(strokes->list,
                   ((Stroke){.ink = ink, .image = image, .clip = clip, .first_index = (int)arrlen(strokes->indices)}));
            stroke = &arrlast(strokes->list);
        }
        memcpy(arraddnptr(strokes->indices, 3), &mesh->indices[i], 3 * sizeof(uint32_t));
        stroke->index_count += 3;
    }
}

void strokes_plan(Strokes *strokes, const UiMesh *mesh, const Damage *damage, unsigned glyphs)
{
    array_clear(strokes->list);
    array_clear(strokes->indices);
    for (ptrdiff_t box = 0; box < arrlen(damage->boxes); box++)
        for (int batch = 0; batch < mesh->batch_count; batch++)
            add_batch(strokes, mesh, &mesh->batches[batch], damage->bounds, damage->boxes[box], glyphs);
}

void strokes_release(Strokes *strokes)
{
    arrfree(strokes->list);
    arrfree(strokes->indices);
}
