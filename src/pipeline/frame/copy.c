#include "frame/copy.h"

/* A Frame writes over its scratch blocks when it is reset, so those are the only bytes that must be copied. */
static Block **copy_scratch(Frame *copy, const Frame *frame)
{
    Block **twins = memory_allocate(frame->scratch_in_use + 1, sizeof *twins);
    for (size_t i = 0; i < frame->scratch_in_use; i++) {
        twins[i] = memory_require(block_create(frame->scratch[i]->size));
        memcpy(twins[i]->bytes, frame->scratch[i]->bytes, frame->scratch[i]->size);
        frame_hold(copy, twins[i]);
        block_release(twins[i]);
    }
    return twins;
}

static Block *twin_of(Block *block, const Frame *frame, Block *const *twins)
{
    for (size_t i = 0; i < frame->scratch_in_use; i++)
        if (block == frame->scratch[i])
            return twins[i];
    return block;
}

static const Skin *keep_skin(Frame *copy, Skin skin)
{
    skin.worlds = arena_copy(&copy->arena, skin.worlds, (size_t)skin.world_count * sizeof *skin.worlds);
    return FRAME_KEEP(copy, &skin);
}

static const Texturing *keep_texturing(Frame *copy, Texturing texturing)
{
    if (texturing.stage_count > 0)
        texturing.stages =
            arena_copy(&copy->arena, texturing.stages, (size_t)texturing.stage_count * sizeof *texturing.stages);
    for (int i = 0; i < texturing.stage_count; i++)
        frame_hold(copy, texturing.stages[i].texels.block);
    return FRAME_KEEP(copy, &texturing);
}

/* `kept` is the copy of the draw before, and shares whatever that did. */
static void keep_groups(Frame *copy, Draw *draw, const Draw *before, const Draw *kept)
{
#define KEEP(group, kept_anew) draw->group = draw->group == before->group ? kept->group : (kept_anew)
    KEEP(layout, FRAME_KEEP(copy, draw->layout));
    KEEP(camera, FRAME_KEEP(copy, draw->camera));
    KEEP(skin, draw->skin ? keep_skin(copy, *draw->skin) : NULL);
    KEEP(lighting, FRAME_KEEP(copy, draw->lighting));
    KEEP(material, FRAME_KEEP(copy, draw->material));
    KEEP(fog, FRAME_KEEP(copy, draw->fog));
    KEEP(raster, FRAME_KEEP(copy, draw->raster));
    KEEP(texturing, keep_texturing(copy, *draw->texturing));
    KEEP(output, FRAME_KEEP(copy, draw->output));
#undef KEEP
}

void frame_copy(Frame *copy, const Frame *frame)
{
    frame_reset_like(copy, frame);
    Block **twins = copy_scratch(copy, frame);
    Draw before = {0}, kept = {0};
    const Pass *pass = NULL, *kept_pass = NULL;
    for (const Command *command = frame->commands; command < frame->commands + arrlen(frame->commands); command++) {
        if (command_pass(frame, *command) != pass) {
            pass = command_pass(frame, *command);
            kept_pass = pass ? FRAME_KEEP(copy, pass) : NULL;
        }
        if (command->kind == COMMAND_CLEAR) {
            Clear clear = frame->clears[command->index];
            clear.pass = kept_pass;
            frame_add_clear(copy, &clear);
            continue;
        }
        Draw draw = frame->draws[command->index];
        draw.pass = kept_pass;
        keep_groups(copy, &draw, &before, &kept);
        draw.vertices.block = twin_of(draw.vertices.block, frame, twins);
        draw.indices.block = twin_of(draw.indices.block, frame, twins);
        frame_add_draw(copy, &draw);
        before = frame->draws[command->index];
        kept = draw;
    }
    free(twins);
}
