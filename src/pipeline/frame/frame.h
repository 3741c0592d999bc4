/* frame.h: the record of one frame. The device writes it; both back ends and the inspector read it and nothing else.
 * Read draw.h next. */
#pragma once
#include "base/arena.h"
#include "base/array.h"
#include "frame/draw.h"

typedef enum DepthFormat { DEPTH_NONE, DEPTH_16, DEPTH_24, DEPTH_FLOAT } DepthFormat;

/* A new target is black, with depth 1 and stencil 0. */
typedef struct Target {
    int width, height;
    bool has_alpha; /* without it, alpha reads as 1, when blending and when the picture is read */
    DepthFormat depth_format;
    bool has_stencil;
} Target;

/* Ignores every write mask. */
typedef struct Clear {
    PixelBox box; /* already cut to the viewport, the scissor and the target, and not empty */
    bool clears_color, clears_depth, clears_stencil;
    Argb color;
    float depth; /* 0..1 */
    uint8_t stencil;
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
    Target target;
    Command *commands;
    Clear *clears;
    Draw *draws;
    float jitter_x, jitter_y; /* every pixel is sampled so far right of and below its centre; 0 but to supersample */

    Arena arena;        /* the state groups */
    uint64_t recording; /* differs between any two recordings that hold a block */
    Block **held;
    Block **scratch; /* for the bytes of Draw...UP calls */
    size_t scratch_in_use;
} Frame;

/* Forgets the commands and lets go of their blocks, but keeps the target and the memory. */
void frame_reset(Frame *frame);
void frame_free(Frame *frame);

/* Copies a state group into the Frame, where it stays until the next reset. */
#define FRAME_KEEP(frame, group) ((const __typeof__(*(group)) *)arena_copy(&(frame)->arena, group, sizeof *(group)))

/* Keeps a block alive until the next reset. The device calls it for textures. NULL is allowed. */
void frame_hold(Frame *frame, Block *block);

/* Copies a program's own vertices or indices, and says where they went. NULL if there is no memory. */
Block *frame_copy_bytes(Frame *frame, const void *bytes, size_t size, size_t *offset);

void frame_add_clear(Frame *frame, const Clear *clear);
void frame_add_draw(Frame *frame, const Draw *draw); /* holds its vertices and indices */

static inline uint32_t frame_draw_count(const Frame *frame)
{
    return (uint32_t)arrlenu(frame->draws);
}

static inline CommandRange frame_all_commands(const Frame *frame)
{
    return (CommandRange){0, arrlenu(frame->commands)};
}

static inline PixelBox target_box(Target target)
{
    return (PixelBox){0, 0, target.width, target.height};
}

static inline bool target_equals(Target a, Target b)
{
    return a.width == b.width && a.height == b.height && a.has_alpha == b.has_alpha &&
           a.depth_format == b.depth_format && a.has_stencil == b.has_stencil;
}

/* The pixels that a draw may touch. */
static inline PixelBox raster_bounds(const Raster *raster, Target target)
{
    return box_intersect(box_intersect(viewport_box(raster->viewport), raster->scissor), target_box(target));
}
