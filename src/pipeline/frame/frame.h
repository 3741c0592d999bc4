/* frame.h: the record of one frame. The device writes it; both back ends and the inspector read it and nothing else.
 * Read draw.h and pass.h next. */
#pragma once
#include "base/arena.h"
#include "base/array.h"
#include "frame/draw.h"

/* Ignores every write mask. */
typedef struct Clear {
    PixelBox box; /* already cut to the viewport, the scissor and the target, and not empty */
    bool clears_color, clears_depth, clears_stencil;
    Argb color;
    float depth; /* 0..1 */
    uint8_t stencil;
    const Pass *pass; /* NULL for the back buffer */
} Clear;

typedef enum CommandKind { COMMAND_CLEAR, COMMAND_DRAW } CommandKind;

typedef struct Command {
    CommandKind kind;
    uint32_t index; /* into `clears` or `draws` */
} Command;

/* Commands first .. end - 1. */
typedef struct CommandRange {
    size_t first, end;
} CommandRange;

/* All zero is an empty Frame. The arrays are base/array.h's. */
typedef struct Frame {
    Target target; /* the back buffer's */
    Command *commands;
    Clear *clears;
    Draw *draws;
    float jitter_x, jitter_y; /* to supersample: the back buffer is sampled so far right of and below its centres */
    bool has_passes;          /* some command's is not NULL */

    /* Surfaces off screen start as this Frame leaves them, or new if it is NULL. It is borrowed, and may have an
     * earlier one of its own. */
    const struct Frame *earlier;

    Arena arena;        /* the state groups */
    uint64_t recording; /* differs between any two recordings that hold a block */
    Block **held;
    Block **scratch; /* for the bytes of Draw...UP calls */
    size_t scratch_in_use;
} Frame;

/* Forgets the commands and lets go of their blocks, but keeps the target and the memory. */
void frame_reset(Frame *frame);
void frame_free(Frame *frame);

/* Resets a Frame that will borrow another's commands, and gives it the same start. */
void frame_reset_like(Frame *frame, const Frame *original);

/* Copies a state group into the Frame, where it stays until the next reset. */
#define FRAME_KEEP(frame, group) ((const __typeof__(*(group)) *)arena_copy(&(frame)->arena, group, sizeof *(group)))

/* Keeps a block alive until the next reset. The device calls it for textures. NULL is allowed. */
void frame_hold(Frame *frame, Block *block);

/* Copies a program's own vertices or indices, and says where they went. NULL if there is no memory. */
Block *frame_copy_bytes(Frame *frame, const void *bytes, size_t size, size_t *offset);

/* These hold the surfaces of the command's pass, and a draw's vertices and indices. */
void frame_add_clear(Frame *frame, const Clear *clear);
void frame_add_draw(Frame *frame, const Draw *draw);

static inline uint32_t frame_draw_count(const Frame *frame)
{
    return (uint32_t)arrlenu(frame->draws);
}

static inline CommandRange frame_all_commands(const Frame *frame)
{
    return (CommandRange){0, arrlenu(frame->commands)};
}

static inline const Pass *command_pass(const Frame *frame, Command command)
{
    return command.kind == COMMAND_CLEAR ? frame->clears[command.index].pass : frame->draws[command.index].pass;
}

static inline Target pass_target(const Frame *frame, const Pass *pass)
{
    return pass ? pass->target : frame->target;
}

/* Commands onto one target, of which none reads what another has drawn. */
typedef struct PassRun {
    const Pass *pass;
    CommandRange commands;
} PassRun;

/* Takes the longest such run from the front of `commands`. If there are none, it is empty and for the back buffer. */
PassRun frame_take_run(const Frame *frame, CommandRange *commands);

/* Whether any draw reads texels from that source. */
bool frame_reads(const Frame *frame, TexelSource source);

/* The pixels that a draw may touch. */
static inline PixelBox raster_bounds(const Raster *raster, Target target)
{
    return box_intersect(box_intersect(viewport_box(raster->viewport), raster->scissor), target_box(target));
}
