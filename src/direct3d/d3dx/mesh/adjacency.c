/* adjacency.c: which face lies across each edge, and the normals that can be averaged once that is known. */
#include "base/array.h"
#include "common/fvf.h"
#include "common/misuse.h"
#include "d3dx/mesh/mesh.h"
#include "model/normals.h"
#include "model/weld.h"

typedef struct Cell {
    int64_t at[3];
} Cell;

typedef struct CellPoint {
    Cell key;
    Vec3 value;
} CellPoint;

static int64_t cell_number(float coordinate, float epsilon)
{
    const double cell = floor((double)coordinate / epsilon);
    return (int64_t)CLAMPED(cell, -1e18, 1e18);
}

/* An earlier position within epsilon on every axis, or else this one. In a grid of cells epsilon wide, such a position
 * is in one of the 27 cells round about, and no cell needs to hold more than one. */
static Vec3 snap(CellPoint **grid, Vec3 p, float epsilon)
{
    const Cell home = {{cell_number(p.x, epsilon), cell_number(p.y, epsilon), cell_number(p.z, epsilon)}};
    for (int i = 0; i < 27; i++) {
        const Cell cell = {{home.at[0] + i % 3 - 1, home.at[1] + i / 3 % 3 - 1, home.at[2] + i / 9 - 1}};
        const CellPoint *found = hmgetp_null(*grid, cell);
        const Vec3 gap = found ? vec3_sub(found->value, p) : p;
        if (found && fabsf(gap.x) <= epsilon && fabsf(gap.y) <= epsilon && fabsf(gap.z) <= epsilon)
            return found->value;
    }
    hmput(*grid, home, p);
    return p;
}

/* Renumbers the corners so that those at one position have one number. */
static void weld_corners(const ID3DXMesh *mesh, MeshArrays *arrays, float epsilon)
{
    uint32_t *places = memory_allocate(mesh->vertex_count, sizeof *places);
    Welder positions = {.key_size = sizeof(Vec3)};
    CellPoint *grid = NULL;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const Vec3 position = mesh_position(mesh, arrays, i);
        places[i] = welder_add_position(&positions, epsilon > 0 ? snap(&grid, position, epsilon) : position);
    }
    for (size_t corner = 0; corner < 3 * (size_t)mesh->face_count; corner++)
        arrays->indices[corner] = places[arrays->indices[corner]];
    hmfree(grid);
    welder_free(&positions);
    free(places);
}

/* Neighbours run along their shared edge in opposite directions. Each edge waits in `waiting` for its reverse. */
static void pair_edges(const uint32_t *indices, size_t corner_count, DWORD *adjacency)
{
    Welder edges = {.key_size = 2 * sizeof(uint32_t)};
    uint32_t *waiting = memory_allocate(corner_count, sizeof *waiting);
    memset(waiting, 0xFF, corner_count * sizeof *waiting);
    for (uint32_t corner = 0; corner < corner_count; corner++) {
        const uint32_t from = indices[corner], to = indices[mesh_next_corner(corner)];
        uint32_t *other = &waiting[welder_add(&edges, (const uint32_t[]){LESSER(from, to), GREATER(from, to)})];
        adjacency[corner] = MESH_NONE;
        if (*other == MESH_NONE) {
            *other = corner;
        } else if (from != to && indices[*other] == to && *other / 3 != corner / 3) {
            adjacency[corner] = *other / 3;
            adjacency[*other] = corner / 3;
            *other = MESH_NONE;
        }
    }
    free(waiting);
    welder_free(&edges);
}

HRESULT ID3DXMesh_GenerateAdjacency(ID3DXMesh *self, FLOAT epsilon, DWORD *adjacency)
{
    REQUIRE_POINTERS(self, adjacency);
    MeshArrays arrays;
    const HRESULT result = mesh_read(self, &arrays);
    if (FAILED(result))
        return result;
    if (epsilon >= 0) /* a negative one means that only equal indices are the same point */
        weld_corners(self, &arrays, epsilon);
    pair_edges(arrays.indices, 3 * (size_t)self->face_count, adjacency);
    mesh_arrays_free(&arrays);
    return D3D_OK;
}

HRESULT mesh_check_adjacency(const ID3DXMesh *mesh, const DWORD *adjacency)
{
    for (size_t i = 0; adjacency && i < 3 * (size_t)mesh->face_count; i++)
        if (adjacency[i] != MESH_NONE && adjacency[i] >= mesh->face_count)
            return REFUSE("no-such-face",
                          "The adjacency names face %u of a mesh that has %u. Fill it with GenerateAdjacency.",
                          adjacency[i], mesh->face_count);
    return D3D_OK;
}

/* Union-find: each vertex leads to another at the same point, and the one that leads to itself stands for them all. */
static uint32_t find_leader(uint32_t *leads_to, uint32_t vertex)
{
    while (leads_to[vertex] != vertex)
        vertex = leads_to[vertex] = leads_to[leads_to[vertex]];
    return vertex;
}

static void join_across_edges(const ID3DXMesh *mesh, const uint32_t *indices, const DWORD *adjacency,
                              uint32_t *leads_to)
{
    for (size_t corner = 0; corner < 3 * (size_t)mesh->face_count; corner++) {
        for (size_t edge = 0; adjacency[corner] != MESH_NONE && edge < 3; edge++) {
            const size_t reverse = 3 * (size_t)adjacency[corner] + edge;
            if (adjacency[reverse] != corner / 3)
                continue;
            const uint32_t leader = find_leader(leads_to, indices[mesh_next_corner(reverse)]);
            leads_to[find_leader(leads_to, indices[corner])] = leader;
        }
    }
}

static void average_normals(const ID3DXMesh *mesh, const MeshArrays *arrays, uint32_t *leads_to)
{
    Vec3 *sums = memory_allocate(mesh->vertex_count, sizeof *sums);
    for (size_t face = 0; face < mesh->face_count; face++) {
        const uint32_t *triangle = arrays->indices + 3 * face;
        Vec3 corners[3];
        for (int i = 0; i < 3; i++)
            corners[i] = mesh_position(mesh, arrays, triangle[i]);
        const FaceShare share = normals_face_share(corners);
        for (int i = 0; i < 3; i++) {
            Vec3 *sum = &sums[find_leader(leads_to, triangle[i])];
            *sum = vec3_add(*sum, vec3_scale(share.normal, share.angles[i]));
        }
    }
    unsigned stride;
    char *normal = arrays->vertices + fvf_layout(mesh->fvf, &stride).normal.offset;
    for (uint32_t i = 0; i < mesh->vertex_count; i++, normal += stride)
        *(Vec3 *)normal = vec3_unit(sums[find_leader(leads_to, i)]);
    free(sums);
}

HRESULT D3DXComputeNormals(ID3DXMesh *mesh, const DWORD *adjacency)
{
    REQUIRE_POINTERS(mesh);
    if (!(mesh->fvf & D3DFVF_NORMAL))
        return REFUSE("mesh-has-no-normals",
                      "D3DXComputeNormals needs a mesh with room for normals. Clone it with D3DFVF_NORMAL first.");
    MeshArrays arrays;
    HRESULT result = mesh_check_adjacency(mesh, adjacency);
    if (FAILED(result) || FAILED(result = mesh_read(mesh, &arrays)))
        return result;

    uint32_t *leads_to = memory_allocate(mesh->vertex_count, sizeof *leads_to);
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        leads_to[i] = i;
    if (adjacency)
        join_across_edges(mesh, arrays.indices, adjacency, leads_to);
    average_normals(mesh, &arrays, leads_to);
    result = mesh_write(mesh, arrays.vertices, arrays.indices);
    free(leads_to);
    mesh_arrays_free(&arrays);
    return result;
}
