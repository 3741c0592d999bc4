/* surfaces.h: the CPU path's own pixels, for the back buffer and for each surface that a Frame names (frame/pass.h).
 * All are kept as tiles. texture_cache.h turns them into texels when a draw reads them. */
#pragma once
#include "base/jobs.h"
#include "cpu/tiles.h"
#include "frame/shelf.h"

/* All zero but the pool has none. */
typedef struct Surfaces {
    JobPool *pool;
    Target target; /* the back buffer's */
    TileGrid back_buffer, depth_buffer;
    uint64_t back_buffer_version;
    Shelf textures, depths;
} Surfaces;

void surfaces_reset_back_buffer(Surfaces *surfaces, Target target);
void surfaces_start_anew(Surfaces *surfaces); /* all the others */
void surfaces_tidy(Surfaces *surfaces);       /* frees those that no Frame can name any more */
void surfaces_free(Surfaces *surfaces);

/* What a pass draws on. Afterwards, say that it has drawn. */
Tiles surfaces_tiles(Surfaces *surfaces, const Pass *pass);
void surfaces_note_drawn(Surfaces *surfaces, const Pass *pass);

/* For texels that are not given: a number that changes when they do, and one level of them. */
uint64_t surfaces_version(Surfaces *surfaces, const Texels *texels);
void surfaces_read_level(Surfaces *surfaces, const Texels *texels, int face, int level, TexelRows rows);

/* The depths under a pass's target, in 0..1 and with no gaps. */
void surfaces_read_depth(Surfaces *surfaces, const Pass *pass, float *depths);
