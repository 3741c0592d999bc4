#include "cpu/wave.h"

enum { COMMAND_COST = 16 }; /* starting a command takes about as long as this many primitives */

/* A probe counts for each draw, so it shares none. */
static uint16_t find_pipeline(Wave *wave, uint32_t draw_number, TextureCache *textures)
{
    const Pipeline *last = arrlenu(wave->pipelines) ? &arrlast(wave->pipelines) : NULL;
    bool shared = last && (last->draw_number == draw_number ||
                           (!wave->probe && pipeline_serves(last, &wave->frame->draws[draw_number])));
    if (!shared)
        arrput(wave->pipelines, pipeline_make(wave->frame, draw_number, wave->probe, textures));
    return (uint16_t)(arrlenu(wave->pipelines) - 1);
}

static void start_count(Wave *wave, uint32_t draw_number)
{
    arrsetlen(wave->passed, frame_draw_count(wave->frame));
    wave->passed[draw_number] = 0;
}

static Piece take_piece(Wave *wave, Backlog *backlog, TextureCache *textures)
{
    Piece piece = {wave->frame->commands[backlog->commands.first], .first_primitive = backlog->primitives_done};
    uint32_t left = 0;
    if (piece.command.kind == COMMAND_DRAW) {
        if (wave->frame->draws[piece.command.index].is_counted && piece.first_primitive == 0)
            start_count(wave, piece.command.index);
        piece.pipeline = find_pipeline(wave, piece.command.index, textures);
        if (!box_is_empty(wave->pipelines[piece.pipeline].bounds))
            left = wave->frame->draws[piece.command.index].primitive_count - piece.first_primitive;
    }
    piece.primitive_count = LESSER(left, (uint32_t)JOB_PRIMITIVES);
    backlog->primitives_done += piece.primitive_count;
    if (piece.primitive_count == left) {
        backlog->commands.first++;
        backlog->primitives_done = 0;
    }
    return piece;
}

void wave_plan(Wave *wave, Backlog *backlog, TextureCache *textures)
{
    array_clear(wave->pipelines);
    array_clear(wave->pieces);
    CommandRange *commands = &backlog->commands;
    for (wave->job_count = 0; wave->job_count < WAVE_JOBS && commands->first < commands->end; wave->job_count++) {
        GeometryJob *job = &wave->jobs[wave->job_count];
        job->first_piece = arrlenu(wave->pieces);
        for (uint32_t cost = 0; cost < JOB_PRIMITIVES / 2 && commands->first < commands->end;) {
            Piece piece = take_piece(wave, backlog, textures);
            cost += COMMAND_COST + piece.primitive_count;
            arrput(wave->pieces, piece);
        }
        job->piece_end = arrlenu(wave->pieces);
    }
}

void wave_free(Wave *wave)
{
    for (int i = 0; i < WAVE_JOBS; i++)
        bins_free(&wave->jobs[i].bins);
    arrfree(wave->passed);
    arrfree(wave->pipelines);
    arrfree(wave->pieces);
}
