/* damage.h: finds which parts of the window look different from the last frame.
 *
 * Without a GPU, filling the window costs more than all else in a frame, yet most panels stand still. So the window is
 * divided into tiles, each tile gets a hash of the triangles that touch it, and only tiles whose hash changed are
 * drawn again. */
#pragma once
#include "ui/mesh.h"

/* All zero at first. The arrays are stb_ds's. */
typedef struct Damage {
    PixelBox *boxes;  /* the parts to redraw, which do not overlap */
    PixelBox *bounds; /* of each of the mesh's triangles, clipped */
    uint64_t *hashes, *last_hashes;
    int width, height;
} Damage;

void damage_find(Damage *damage, const UiMesh *mesh);
/* Makes the next frame wholly damaged. */
void damage_forget(Damage *damage);
void damage_release(Damage *damage);
