/* sprite.c: ID3DXSprite. Draw queues two triangles; Flush sends each run that shares a texture as one draw. */
#include "base/array.h"
#include "common/misuse.h"
#include "d3dx/object.h"
#include "d3dx/sprite/sprite_state.h"

enum {
    SPRITE_FVF = D3DFVF_XYZ | D3DFVF_DIFFUSE | D3DFVF_TEX1,
    DEPTH_SORTS = D3DXSPRITE_SORT_DEPTH_FRONTTOBACK | D3DXSPRITE_SORT_DEPTH_BACKTOFRONT,
};

typedef struct SpriteVertex {
    D3DXVECTOR3 position;
    D3DCOLOR color;
    float u, v;
} SpriteVertex;

typedef struct Queued {
    IDirect3DTexture9 *texture;
    SpriteVertex corners[4]; /* clockwise from the top left */
    float depth_key;         /* the keys that it is sorted by, in order; a key not asked for is 0 */
    size_t texture_key, number;
} Queued;

struct ID3DXSprite {
    IUnknown unknown;
    IDirect3DDevice9 *device;
    IDirect3DStateBlock9 *saved;
    bool begun;
    DWORD flags;
    D3DXMATRIX transform, world_to_view;
    float forward; /* the sign of view z in front of the camera */

    /* stb_ds arrays that keep their memory from frame to frame */
    Queued *queue;
    IDirect3DTexture9 **textures; /* those of the queue in order of first use, when sorting by texture */
    SpriteVertex *batch;
};

static void empty_queue(ID3DXSprite *sprite)
{
    for (size_t i = 0; i < arrlenu(sprite->queue); i++)
        com_drop((IUnknown *)sprite->queue[i].texture);
    array_clear(sprite->queue);
    array_clear(sprite->textures);
}

static void destroy(IUnknown *object)
{
    ID3DXSprite *sprite = (ID3DXSprite *)object;
    ID3DXSprite_OnLostDevice(sprite);
    arrfree(sprite->queue);
    arrfree(sprite->textures);
    arrfree(sprite->batch);
    free(sprite);
}

HRESULT D3DXCreateSprite(IDirect3DDevice9 *device, ID3DXSprite **sprite)
{
    REQUIRE_POINTERS(device, sprite);
    *sprite = memory_allocate(1, sizeof **sprite);
    com_init(&(*sprite)->unknown, &ID3DXSprite_kind, (IUnknown *)device, destroy);
    (*sprite)->device = device;
    D3DXMatrixIdentity(&(*sprite)->transform);
    return ID3DXSprite_SetWorldViewLH(*sprite, NULL, NULL);
}

HRESULT ID3DXSprite_GetDevice(ID3DXSprite *self, IDirect3DDevice9 **device)
{
    REQUIRE_POINTERS(self, device);
    return object_get_device((IUnknown *)self, device);
}

HRESULT ID3DXSprite_GetTransform(ID3DXSprite *self, D3DXMATRIX *transform)
{
    REQUIRE_POINTERS(self, transform);
    *transform = self->transform;
    return D3D_OK;
}

HRESULT ID3DXSprite_SetTransform(ID3DXSprite *self, const D3DXMATRIX *transform)
{
    REQUIRE_POINTERS(self, transform);
    self->transform = *transform;
    return D3D_OK;
}

static HRESULT set_world_view(ID3DXSprite *sprite, const D3DXMATRIX *world, const D3DXMATRIX *view, float forward)
{
    D3DXMATRIX identity;
    D3DXMatrixIdentity(&identity);
    D3DXMatrixMultiply(&sprite->world_to_view, world ? world : &identity, view ? view : &identity);
    sprite->forward = forward;
    return D3D_OK;
}

HRESULT ID3DXSprite_SetWorldViewLH(ID3DXSprite *self, const D3DXMATRIX *world, const D3DXMATRIX *view)
{
    REQUIRE_POINTERS(self);
    return set_world_view(self, world, view, 1);
}

HRESULT ID3DXSprite_SetWorldViewRH(ID3DXSprite *self, const D3DXMATRIX *world, const D3DXMATRIX *view)
{
    REQUIRE_POINTERS(self);
    return set_world_view(self, world, view, -1);
}

HRESULT ID3DXSprite_Begin(ID3DXSprite *self, DWORD flags)
{
    REQUIRE_POINTERS(self);
    if (self->begun)
        return REFUSE("sprite-begun", "A sprite's Begin was called twice; call End before beginning again.");
    if (!(flags & D3DXSPRITE_DONOTSAVESTATE)) {
        const HRESULT result = self->saved ? IDirect3DStateBlock9_Capture(self->saved)
                                           : IDirect3DDevice9_CreateStateBlock(self->device, D3DSBT_ALL, &self->saved);
        if (FAILED(result))
            return result;
    }
    if (!(flags & D3DXSPRITE_DONOTMODIFY_RENDERSTATE))
        sprite_set_render_states(self->device, flags & D3DXSPRITE_ALPHABLEND);
    if (!(flags & D3DXSPRITE_OBJECTSPACE))
        sprite_set_pixel_matrices(self->device);
    self->flags = flags;
    self->begun = true;
    return D3D_OK;
}

static HRESULT check_begun(const ID3DXSprite *sprite)
{
    return sprite->begun
               ? D3D_OK
               : REFUSE("sprite-not-begun",
                        "A sprite is being drawn, flushed or ended outside Begin and End; call its Begin first.");
}

/* A billboard's corners leave its position along the camera's own axes, which are the columns of world_to_view. */
static void face_the_camera(const ID3DXSprite *sprite, const D3DXVECTOR3 *pivot, D3DXVECTOR3 *corner)
{
    D3DXVECTOR3 offset;
    D3DXVec3Subtract(&offset, corner, pivot);
    *corner = *pivot;
    const float along[3] = {offset.x, offset.y, offset.z};
    for (int i = 0; i < 3; i++) {
        D3DXVECTOR3 axis = {sprite->world_to_view.m[0][i], sprite->world_to_view.m[1][i],
                            sprite->world_to_view.m[2][i]};
        D3DXVec3Add(corner, corner, D3DXVec3Scale(&axis, D3DXVec3Normalize(&axis, &axis), along[i]));
    }
}

static void set_sort_keys(ID3DXSprite *sprite, const D3DXVECTOR3 *pivot, Queued *queued)
{
    if (sprite->flags & DEPTH_SORTS) {
        D3DXVECTOR3 in_view = *pivot;
        if (sprite->flags & D3DXSPRITE_OBJECTSPACE)
            D3DXVec3Scale(&in_view, D3DXVec3TransformCoord(&in_view, pivot, &sprite->world_to_view), sprite->forward);
        const float depth = isnan(in_view.z) ? 0 : in_view.z;
        queued->depth_key = sprite->flags & D3DXSPRITE_SORT_DEPTH_BACKTOFRONT ? -depth : depth;
    }
    if (sprite->flags & D3DXSPRITE_SORT_TEXTURE) { /* not by address, which would differ from run to run */
        while (queued->texture_key < arrlenu(sprite->textures) &&
               sprite->textures[queued->texture_key] != queued->texture)
            queued->texture_key++;
        if (queued->texture_key == arrlenu(sprite->textures))
            arrput(sprite->textures, queued->texture);
    }
}

HRESULT ID3DXSprite_Draw(ID3DXSprite *self, IDirect3DTexture9 *texture, const RECT *source, const D3DXVECTOR3 *centre,
                         const D3DXVECTOR3 *position, D3DCOLOR color)
{
    REQUIRE_POINTERS(self, texture);
    if (FAILED(check_begun(self)))
        return D3DERR_INVALIDCALL;
    D3DSURFACE_DESC level;
    IDirect3DTexture9_GetLevelDesc(texture, 0, &level);
    const RECT area = source ? *source : (RECT){0, 0, (LONG)level.Width, (LONG)level.Height};
    const D3DXVECTOR3 zero = {0, 0, 0};
    D3DXVECTOR3 top_left, pivot;
    D3DXVec3Subtract(&top_left, position ? position : &zero, centre ? centre : &zero);
    D3DXVec3TransformCoord(&pivot, position ? position : &zero, &self->transform);

    Queued queued = {.texture = texture, .number = arrlenu(self->queue)};
    for (int i = 0; i < 4; i++) {
        const float x = (float)(i == 1 || i == 2 ? area.right : area.left),
                    y = (float)(i >= 2 ? area.bottom : area.top);
        D3DXVECTOR3 corner = {top_left.x + (x - (float)area.left), top_left.y + (y - (float)area.top), top_left.z};
        D3DXVec3TransformCoord(&corner, &corner, &self->transform);
        if (self->flags & D3DXSPRITE_BILLBOARD)
            face_the_camera(self, &pivot, &corner);
        queued.corners[i] = (SpriteVertex){corner, color, x / (float)level.Width, y / (float)level.Height};
    }
    set_sort_keys(self, &pivot, &queued);
    com_hold((IUnknown *)texture);
    arrput(self->queue, queued);
    return D3D_OK;
}

static int by_keys(const void *a, const void *b)
{
    const Queued *left = a, *right = b;
    if (left->depth_key != right->depth_key)
        return left->depth_key < right->depth_key ? -1 : 1;
    if (left->texture_key != right->texture_key)
        return left->texture_key < right->texture_key ? -1 : 1;
    return (left->number > right->number) - (left->number < right->number);
}

HRESULT ID3DXSprite_Flush(ID3DXSprite *self)
{
    REQUIRE_POINTERS(self);
    static const int two_triangles[] = {0, 1, 2, 2, 3, 0};
    HRESULT result = check_begun(self);
    const size_t count = arrlenu(self->queue);
    if (count > 1 && self->flags & (DEPTH_SORTS | D3DXSPRITE_SORT_TEXTURE))
        qsort(self->queue, count, sizeof *self->queue, by_keys);

    for (size_t i = 0; i < count && SUCCEEDED(result);) {
        IDirect3DTexture9 *texture = self->queue[i].texture;
        array_clear(self->batch);
        for (; i < count && self->queue[i].texture == texture; i++)
            for (int corner = 0; corner < 6; corner++)
                arrput(self->batch, self->queue[i].corners[two_triangles[corner]]);
        IDirect3DDevice9_SetFVF(self->device, SPRITE_FVF);
        IDirect3DDevice9_SetTexture(self->device, 0, (IDirect3DBaseTexture9 *)texture);
        result = IDirect3DDevice9_DrawPrimitiveUP(self->device, D3DPT_TRIANGLELIST, (UINT)arrlenu(self->batch) / 3,
                                                  self->batch, sizeof(SpriteVertex));
    }
    empty_queue(self);
    return result;
}

HRESULT ID3DXSprite_End(ID3DXSprite *self)
{
    REQUIRE_POINTERS(self);
    const HRESULT result = ID3DXSprite_Flush(self);
    if (self->begun && !(self->flags & D3DXSPRITE_DONOTSAVESTATE))
        IDirect3DStateBlock9_Apply(self->saved);
    self->begun = false;
    return result;
}

/* Lets go of everything that could keep the device from being Reset. */
HRESULT ID3DXSprite_OnLostDevice(ID3DXSprite *self)
{
    REQUIRE_POINTERS(self);
    empty_queue(self);
    object_release(self->saved);
    self->saved = NULL;
    self->begun = false;
    return D3D_OK;
}

/* The next Begin makes what it needs. */
HRESULT ID3DXSprite_OnResetDevice(ID3DXSprite *self)
{
    REQUIRE_POINTERS(self);
    return D3D_OK;
}
