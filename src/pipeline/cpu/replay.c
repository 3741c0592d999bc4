#include "cpu/replay.h"

enum { VERTICES_AT_ONCE = 8192 };

static void fill_record(const RecordFormat *format, const TracedVertex *traced, Slot *record)
{
    Color specular = traced->specular;
    record[DIFFUSE_SLOT].color = fixed_color(traced->diffuse);
    record[DIFFUSE_SLOT].highlight = fixed_color((Color){specular.r, specular.g, specular.b, traced->fog});
    if (format->has_specular)
        record[SPECULAR_SLOT] = (Slot){.color = fixed_color(specular)};
    for (int stage = 0; stage < MOST_STAGES; stage++)
        if (format->coordinates[stage])
            record[format->coordinates[stage]].value = traced->coordinates[stage];
}

static Color own_color(const uint8_t *vertex, VertexField field, Argb absent)
{
    Argb color = absent;
    if (field.count)
        memcpy(&color, vertex + field.offset, sizeof color);
    return color_unpack(color);
}

/* A pixel is lit from the vertex's own colours, and in Direct3D's view space. */
static void leave_unlit(const Pipeline *pipeline, const VertexSource *source, uint32_t number, TracedVertex *traced,
                        Slot *record)
{
    const Draw *draw = pipeline->draw;
    traced->diffuse = own_color(draw_vertex_bytes(draw, number), draw->layout->diffuse, 0xFFFFFFFF);
    traced->specular = own_color(draw_vertex_bytes(draw, number), draw->layout->specular, 0);

    float hand = source->right_handed ? -1 : 1;
    Vec4 P = traced->view;
    Vec3 N = traced->view_normal;
    record[pipeline->format.view_position].value = (Vec4){P.x, P.y, hand * P.z, 1};
    record[pipeline->format.normal].value = (Vec4){N.x, N.y, hand * N.z, 0};
}

void replay_load(Replay *replay, const Frame *frame, const VertexSource *source, const Pipeline *pipeline)
{
    if (replay->draw == pipeline->draw)
        return;
    replay->draw = pipeline->draw;
    size_t total = pipeline->draw->vertices.count, slot_count = pipeline->format.slot_count;
    arrsetlen(replay->placed, total);
    arrsetlen(replay->records, total * slot_count);

    for (size_t first = 0; first < total; first += VERTICES_AT_ONCE) {
        size_t count = LESSER(total - first, (size_t)VERTICES_AT_ONCE);
        arrsetlen(replay->traced, count);
        source->trace(source->context, frame, pipeline->draw_number, (uint32_t)first, (uint32_t)count, replay->traced);
        for (size_t i = 0; i < count; i++) {
            replay->placed[first + i] = placed_from_trace(&replay->traced[i]);
            Slot *record = &replay->records[(first + i) * slot_count];
            if (pipeline->format.view_position)
                leave_unlit(pipeline, source, (uint32_t)(first + i), &replay->traced[i], record);
            fill_record(&pipeline->format, &replay->traced[i], record);
        }
    }
}

void replay_free(Replay *replay)
{
    arrfree(replay->placed);
    arrfree(replay->records);
    arrfree(replay->traced);
}
