/* store.c: the meshes and textures that a studio keeps, and the scratch sketch for shapes that change. */
#include "lessons/props/studio.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SHELF_COUNT = 32 }; /* more than any one frame uses, so what is thrown out is never in use */

typedef void AnyFunction(void);

typedef struct Shelf {
    AnyFunction *recipe;
    int variant;
    IUnknown *object;
    uint64_t last_use;
} Shelf;

typedef struct ScreenVertex {
    float x, y, z, rhw;
    D3DCOLOR color;
    float u, v;
} ScreenVertex;

struct Store {
    Shelf shelves[SHELF_COUNT];
    uint64_t uses;
    Sketch sketch;
    ScreenVertex overlay[SKETCH_MAX_VERTICES];
};

Store *store_create(void)
{
    return calloc(1, sizeof(Store));
}

static void empty_shelf(Shelf *shelf)
{
    if (shelf->object)
        IUnknown_Release(shelf->object);
    shelf->object = NULL;
}

void store_destroy(Store *store)
{
    for (int i = 0; store && i < SHELF_COUNT; i++)
        empty_shelf(&store->shelves[i]);
    free(store);
}

/* The shelf that holds what the recipe made, or else the one longest unused, emptied. */
static Shelf *find_shelf(Store *store, AnyFunction *recipe, int variant)
{
    Shelf *oldest = &store->shelves[0];
    for (Shelf *shelf = oldest; shelf < store->shelves + SHELF_COUNT; shelf++) {
        if (shelf->recipe == recipe && shelf->variant == variant) {
            shelf->last_use = ++store->uses;
            return shelf;
        }
        if (shelf->last_use < oldest->last_use)
            oldest = shelf;
    }
    empty_shelf(oldest);
    *oldest = (Shelf){.recipe = recipe, .variant = variant, .last_use = ++store->uses};
    return oldest;
}

IUnknown *studio_keep(Studio *studio, Maker *maker, int variant)
{
    Shelf *shelf = find_shelf(studio->store, (AnyFunction *)maker, variant);
    if (!shelf->object)
        shelf->object = maker(studio, variant);
    return shelf->object;
}

static IDirect3DTexture9 *make_texture(IDirect3DDevice9 *device, Painter *painter, int width, int height)
{
    IDirect3DTexture9 *texture;
    if (FAILED(IDirect3DDevice9_CreateTexture(device, (UINT)width, (UINT)height, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED,
                                              &texture, NULL)))
        return NULL;
    Painting painting = {.width = width, .height = height};
    if (SUCCEEDED(IDirect3DTexture9_LockRect(texture, 0, &painting.texels, NULL, 0))) {
        painter(&painting);
        IDirect3DTexture9_UnlockRect(texture, 0);
    }
    return texture;
}

IDirect3DTexture9 *studio_texture(Studio *studio, Painter *painter, int width, int height)
{
    Shelf *shelf = find_shelf(studio->store, (AnyFunction *)painter, 0);
    if (!shelf->object)
        shelf->object = (IUnknown *)make_texture(studio->device, painter, width, height);
    return (IDirect3DTexture9 *)shelf->object;
}

ID3DXMesh *studio_mesh_of_sketch(Studio *studio)
{
    const Sketch *sketch = &studio->store->sketch;
    ID3DXMesh *mesh;
    if (FAILED(D3DXCreateMeshFVF(sketch->index_count / 3, sketch->vertex_count, D3DXMESH_MANAGED, SKETCH_FVF,
                                 studio->device, &mesh)))
        return NULL;
    void *bytes;
    if (SUCCEEDED(ID3DXMesh_LockVertexBuffer(mesh, 0, &bytes))) {
        memcpy(bytes, sketch->vertices, sketch->vertex_count * sizeof *sketch->vertices);
        ID3DXMesh_UnlockVertexBuffer(mesh);
    }
    if (SUCCEEDED(ID3DXMesh_LockIndexBuffer(mesh, 0, &bytes))) {
        memcpy(bytes, sketch->indices, sketch->index_count * sizeof *sketch->indices);
        ID3DXMesh_UnlockIndexBuffer(mesh);
    }
    return mesh;
}

void studio_draw(Studio *studio, Sketcher *sketcher, int variant)
{
    Shelf *shelf = find_shelf(studio->store, (AnyFunction *)sketcher, variant);
    if (!shelf->object) {
        Sketch *sketch = studio_sketch(studio, WHITE);
        sketcher(sketch, variant);
        shelf->object = (IUnknown *)studio_mesh_of_sketch(studio);
    }
    if (shelf->object)
        ID3DXMesh_DrawSubset((ID3DXMesh *)shelf->object, 0);
}

Sketch *studio_sketch(Studio *studio, D3DCOLOR color)
{
    Sketch *sketch = &studio->store->sketch;
    sketch->vertex_count = sketch->index_count = 0;
    sketch->color = color;
    return sketch;
}

void studio_draw_vertices(Studio *studio, DWORD fvf, const void *vertices, UINT stride)
{
    const Sketch *sketch = &studio->store->sketch;
    if (sketch->index_count == 0)
        return;
    IDirect3DDevice9_SetFVF(studio->device, fvf);
    IDirect3DDevice9_DrawIndexedPrimitiveUP(studio->device, D3DPT_TRIANGLELIST, 0, sketch->vertex_count,
                                            sketch->index_count / 3, sketch->indices, D3DFMT_INDEX16, vertices, stride);
}

void studio_draw_sketch(Studio *studio)
{
    studio_draw_vertices(studio, SKETCH_FVF, studio->store->sketch.vertices, sizeof(SketchVertex));
}

void studio_draw_unlit(Studio *studio)
{
    const DWORD lighting = studio_swap_state(studio, D3DRS_LIGHTING, FALSE);
    const DWORD culling = studio_swap_state(studio, D3DRS_CULLMODE, D3DCULL_NONE);
    studio_draw_sketch(studio);
    studio_swap_state(studio, D3DRS_LIGHTING, lighting);
    studio_swap_state(studio, D3DRS_CULLMODE, culling);
}

void studio_draw_overlay(Studio *studio)
{
    Store *store = studio->store;
    for (UINT i = 0; i < store->sketch.vertex_count; i++) {
        const SketchVertex *from = &store->sketch.vertices[i];
        store->overlay[i] = (ScreenVertex){from->position.x, from->position.y, 0, 1, from->color, from->u, from->v};
    }
    const DWORD depth_test = studio_swap_state(studio, D3DRS_ZENABLE, FALSE);
    const DWORD culling = studio_swap_state(studio, D3DRS_CULLMODE, D3DCULL_NONE);
    studio_draw_vertices(studio, D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX1, store->overlay, sizeof(ScreenVertex));
    studio_swap_state(studio, D3DRS_ZENABLE, depth_test);
    studio_swap_state(studio, D3DRS_CULLMODE, culling);
}
