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
            fill_record(&pipeline->format, &replay->traced[i], &replay->records[(first + i) * slot_count]);
        }
    }
}

void replay_free(Replay *replay)
{
    arrfree(replay->placed);
    arrfree(replay->records);
    arrfree(replay->traced);
}
