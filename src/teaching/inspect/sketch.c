#include "inspect/sketch.h"

#include "base/random.h"

/* One primitive from each run of `spacing`, at random so that a grid shows no stripes, and the same in every frame.
 * Then comes one more vertex, which no primitive uses. */
static Draw thin(Frame *sketch, const Draw *whole, uint32_t spacing, uint32_t last_vertex)
{
    const int corner_count = topology_corner_count(whole->topology);
    const size_t stride = whole->vertices.stride;
    Draw draw = *whole;
    draw.topology = topology_as_list(whole->topology);
    draw.primitive_count = (whole->primitive_count - 1) / spacing + 1;
    draw.indices = (IndexRange){0};
    draw.vertices.count = draw.primitive_count * (uint32_t)corner_count + 1;

    uint8_t *bytes = memory_allocate(draw.vertices.count, stride), *next = bytes;
    Random random = {0};
    for (uint32_t first = 0; first < whole->primitive_count; first += spacing) {
        const uint32_t primitive = first + random_below(&random, LESSER(spacing, whole->primitive_count - first));
        for (int corner = 0; corner < corner_count; corner++, next += stride)
            survey_copy_vertex(whole, draw_corner_vertex(whole, primitive, corner), next);
    }
    survey_copy_vertex(whole, last_vertex, next);
    draw.vertices.block =
        memory_require(frame_copy_bytes(sketch, bytes, draw.vertices.count * stride, &draw.vertices.offset));
    free(bytes);
    return draw;
}

Pick sketch_record(Frame *sketch, const Frame *whole, Pick kept)
{
    const uint32_t spacing = (uint32_t)(survey_primitive_count(whole) / SKETCH_PRIMITIVES + 1);
    frame_reset_like(sketch, whole);
    for (const Command *command = whole->commands; command < whole->commands + arrlen(whole->commands); command++) {
        if (command->kind == COMMAND_CLEAR) {
            frame_add_clear(sketch, &whole->clears[command->index]);
            continue;
        }
        Draw draw = whole->draws[command->index];
        if (draw.primitive_count > SKETCH_PRIMITIVES / frame_draw_count(whole)) {
            const bool has_kept = command->index == kept.draw;
            draw = thin(sketch, &draw, spacing, has_kept ? kept.vertex : 0);
            kept.vertex = has_kept ? draw.vertices.count - 1 : kept.vertex;
        }
        frame_add_draw(sketch, &draw);
    }
    return kept;
}
