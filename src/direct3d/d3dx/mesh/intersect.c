/* intersect.c: picking. A ray is tried against every face of a mesh, and the nearest hit wins. */
#include "base/array.h"
#include "common/misuse.h"
#include "d3dx/mesh/mesh.h"

typedef struct HitOutputs {
    BOOL *hit;
    DWORD *face;
    FLOAT *u, *v, *distance;
    ID3DXBuffer **all_hits;
    DWORD *hit_count;
} HitOutputs;

static void report(const D3DXINTERSECTINFO *hits, size_t count, HitOutputs out)
{
    if (out.hit)
        *out.hit = count > 0;
    if (out.hit_count)
        *out.hit_count = (DWORD)count;
    if (out.all_hits)
        *out.all_hits = count > 0 ? object_create_buffer(hits, count * sizeof *hits) : NULL;
    if (count == 0)
        return;

    D3DXINTERSECTINFO nearest = hits[0];
    for (size_t i = 1; i < count; i++)
        if (hits[i].Dist < nearest.Dist)
            nearest = hits[i];
    if (out.face)
        *out.face = nearest.FaceIndex;
    if (out.u)
        *out.u = nearest.U;
    if (out.v)
        *out.v = nearest.V;
    if (out.distance)
        *out.distance = nearest.Dist;
}

/* A NULL attribute stands for every subset. */
static HRESULT intersect(ID3DXMesh *mesh, const DWORD *attribute, const D3DXVECTOR3 *origin,
                         const D3DXVECTOR3 *direction, HitOutputs out)
{
    MeshArrays arrays;
    const HRESULT result = mesh_read(mesh, &arrays);
    if (FAILED(result))
        return result;

    D3DXINTERSECTINFO *hits = NULL;
    for (DWORD face = 0; face < mesh->face_count; face++) {
        D3DXVECTOR3 p[3];
        for (size_t i = 0; i < 3; i++) {
            const Vec3 corner = mesh_position(mesh, &arrays, arrays.indices[3 * (size_t)face + i]);
            p[i] = (D3DXVECTOR3){corner.x, corner.y, corner.z};
        }
        D3DXINTERSECTINFO hit = {.FaceIndex = face};
        if ((!attribute || mesh->attributes[face] == *attribute) &&
            D3DXIntersectTri(&p[0], &p[1], &p[2], origin, direction, &hit.U, &hit.V, &hit.Dist))
            arrput(hits, hit);
    }
    report(hits, arrlenu(hits), out);
    arrfree(hits);
    mesh_arrays_free(&arrays);
    return D3D_OK;
}

/* NOLINTBEGIN(readability-non-const-parameter): the outputs are written through HitOutputs. */
HRESULT D3DXIntersect(ID3DXMesh *mesh, const D3DXVECTOR3 *origin, const D3DXVECTOR3 *direction, BOOL *hit, DWORD *face,
                      FLOAT *u, FLOAT *v, FLOAT *distance, ID3DXBuffer **all_hits, DWORD *hit_count)
{
    REQUIRE_POINTERS(mesh, origin, direction);
    return intersect(mesh, NULL, origin, direction, (HitOutputs){hit, face, u, v, distance, all_hits, hit_count});
}

HRESULT D3DXIntersectSubset(ID3DXMesh *mesh, DWORD attribute, const D3DXVECTOR3 *origin, const D3DXVECTOR3 *direction,
                            BOOL *hit, DWORD *face, FLOAT *u, FLOAT *v, FLOAT *distance, ID3DXBuffer **all_hits,
                            DWORD *hit_count)
{
    REQUIRE_POINTERS(mesh, origin, direction);
    return intersect(mesh, &attribute, origin, direction, (HitOutputs){hit, face, u, v, distance, all_hits, hit_count});
}
/* NOLINTEND(readability-non-const-parameter) */
