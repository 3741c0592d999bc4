#include "frame/frame.h"

enum { SCRATCH_CAPACITY = 1 << 20, SCRATCH_ALIGNMENT = 4 };

void frame_reset(Frame *frame)
{
    for (size_t i = 0; i < arrlenu(frame->held); i++)
        block_release(frame->held[i]);
    array_clear(frame->held);
    array_clear(frame->commands);
    array_clear(frame->clears);
    array_clear(frame->draws);
    arena_reset(&frame->arena);
    frame->recording = 0;
    frame->scratch_in_use = 0;
    frame->has_passes = false;
    frame->earlier = NULL;
}

void frame_reset_like(Frame *frame, const Frame *original)
{
    frame_reset(frame);
    frame->target = original->target;
    frame->earlier = original->earlier;
}

void frame_free(Frame *frame)
{
    frame_reset(frame);
    for (size_t i = 0; i < arrlenu(frame->scratch); i++)
        block_release(frame->scratch[i]);
    arrfree(frame->scratch);
    arrfree(frame->held);
    arrfree(frame->commands);
    arrfree(frame->clears);
    arrfree(frame->draws);
    arena_free(&frame->arena);
    *frame = (Frame){0};
}

void frame_hold(Frame *frame, Block *block)
{
    if (!frame->recording)
        frame->recording = block_next_serial();
    if (!block || block->held_by == frame->recording)
        return;
    block->held_by = frame->recording;
    arrput(frame->held, block_retain(block));
}

/* The scratch block in use if it has room, or else the next, emptied and made large enough. */
static Block *scratch_with_room(Frame *frame, size_t size)
{
    Block *current = frame->scratch_in_use ? frame->scratch[frame->scratch_in_use - 1] : NULL;
    if (current && size <= current->capacity - current->size)
        return current;

    if (frame->scratch_in_use == arrlenu(frame->scratch))
        arrput(frame->scratch, NULL);
    Block **next = &frame->scratch[frame->scratch_in_use];
    if (!*next || (*next)->capacity < size) {
        block_release(*next);
        *next = block_create(GREATER(size, (size_t)SCRATCH_CAPACITY));
        if (!*next)
            return NULL;
    }
    frame->scratch_in_use++;
    (*next)->size = 0;
    return *next;
}

Block *frame_copy_bytes(Frame *frame, const void *bytes, size_t size, size_t *offset)
{
    size_t padded = (size + SCRATCH_ALIGNMENT - 1) / SCRATCH_ALIGNMENT * SCRATCH_ALIGNMENT;
    Block *block = scratch_with_room(frame, padded);
    if (!block)
        return NULL;
    *offset = block->size;
    memcpy(block->bytes + block->size, bytes, size);
    block->size += padded;
    block->version++;
    return block;
}

static void hold_pass(Frame *frame, const Pass *pass)
{
    if (!pass)
        return;
    frame->has_passes = true;
    frame_hold(frame, pass->colors.block);
    frame_hold(frame, pass->depths.block);
}

void frame_add_clear(Frame *frame, const Clear *clear)
{
    hold_pass(frame, clear->pass);
    arrput(frame->commands, ((Command){COMMAND_CLEAR, (uint32_t)arrlenu(frame->clears)}));
    arrput(frame->clears, *clear);
}

void frame_add_draw(Frame *frame, const Draw *draw)
{
    hold_pass(frame, draw->pass);
    frame_hold(frame, draw->vertices.block);
    frame_hold(frame, draw->indices.block);
    arrput(frame->commands, ((Command){COMMAND_DRAW, frame_draw_count(frame)}));
    arrput(frame->draws, *draw);
}

static bool reads_own_target(const Draw *draw)
{
    for (int i = 0; i < draw->texturing->stage_count; i++)
        if (pass_draws_into(draw->pass, &draw->texturing->stages[i].texels))
            return true;
    return false;
}

static bool continues_run(const Frame *frame, const Pass *pass, Command command)
{
    return command_pass(frame, command) == pass &&
           (command.kind == COMMAND_CLEAR || !reads_own_target(&frame->draws[command.index]));
}

PassRun frame_take_run(const Frame *frame, CommandRange *commands)
{
    PassRun run = {NULL, *commands};
    if (frame->has_passes && commands->first < commands->end) {
        run.pass = command_pass(frame, frame->commands[commands->first]);
        run.commands.end = commands->first + 1;
        while (run.commands.end < commands->end && continues_run(frame, run.pass, frame->commands[run.commands.end]))
            run.commands.end++;
    }
    commands->first = run.commands.end;
    return run;
}

bool frame_reads(const Frame *frame, TexelSource source)
{
    for (uint32_t draw = 0; draw < frame_draw_count(frame); draw++) {
        const Texturing *texturing = frame->draws[draw].texturing;
        for (int i = 0; i < texturing->stage_count; i++)
            if (texturing->stages[i].texels.block && texturing->stages[i].texels.source == source)
                return true;
    }
    return false;
}
