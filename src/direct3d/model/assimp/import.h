/* import.h: the formats that assimp reads for us. */
#pragma once
#include <assimp/scene.h>

#include "model/loading.h"
#include "model/skin.h"

/* Gives assimp the file, and turns its scene into the load's Contents by the three steps below. */
bool import_read(Loading *loading);

void import_materials(Loading *loading, const struct aiScene *scene);
void import_nodes(Loading *loading, const struct aiScene *scene);

/* Returns the mesh's number. With `pulls`, one for each vertex, it is posed; `to_world` is as for skin_move. */
uint32_t import_mesh(Loading *loading, const struct aiMesh *mesh, const SkinPull *pulls, const Affine *to_world);

static inline Affine affine_from_assimp(const struct aiMatrix4x4 *m)
{
    return (Affine){{{m->a1, m->a2, m->a3, m->a4}, {m->b1, m->b2, m->b3, m->b4}, {m->c1, m->c2, m->c3, m->c4}}};
}
