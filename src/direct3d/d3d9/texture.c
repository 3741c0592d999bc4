/* texture.c: creating textures, and reaching their levels, which are surfaces. */
#include "d3d9/texture.h"

#include "d3d9/formats.h"

/* Levels that are generated are not the program's to see. */
static int visible_levels(const IDirect3DBaseTexture9 *texture)
{
    return texture->shape.generates_levels ? 1 : texture->shape.level_count;
}

static void destroy(IUnknown *object)
{
    IDirect3DBaseTexture9 *texture = (IDirect3DBaseTexture9 *)object;
    for (int i = 0; i < texture_surface_count(texture); i++) {
        surface_free_parts(&texture->levels[i]);
        resource_free_private_data(&texture->levels[i].resource);
    }
    block_release(texture->snapshot);
    resource_end(&texture->resource);
    free(texture);
}

static int full_level_count(UINT width, UINT height)
{
    int count = 1;
    while (GREATER(width, height) >> count)
        count++;
    return count;
}

static void describe_levels(IDirect3DBaseTexture9 *texture, D3DSURFACE_DESC description)
{
    const Texels *shape = &texture->shape;
    for (int i = 0; i < texture_surface_count(texture); i++) {
        int face = i / shape->level_count, level = i % shape->level_count;
        description.Width = (UINT)texels_level_size(shape->width, level);
        description.Height = (UINT)texels_level_size(shape->height, level);
        texture->levels[i] = (IDirect3DSurface9){
            .resource = {.unknown = {COM_KIND(IDirect3DSurface9), .container = &texture->resource.unknown},
                         .device = texture->resource.device,
                         .type = D3DRTYPE_SURFACE},
            .description = description,
            .lockable = description.Pool != D3DPOOL_DEFAULT || description.Usage & D3DUSAGE_DYNAMIC,
            .texture = texture,
            .first_texel = texels_level_start(shape, face, level),
        };
    }
}

static HRESULT check_usage(D3DSURFACE_DESC top, UINT levels)
{
    if (top.Usage & D3DUSAGE_RENDERTARGET && (top.Pool != D3DPOOL_DEFAULT || top.Usage & D3DUSAGE_DYNAMIC))
        return REFUSE("pool-unsuitable",
                      "A texture with D3DUSAGE_RENDERTARGET must be in D3DPOOL_DEFAULT, without D3DUSAGE_DYNAMIC.");
    if (top.Usage & D3DUSAGE_AUTOGENMIPMAP && top.Pool == D3DPOOL_SYSTEMMEM)
        return REFUSE("pool-unsuitable",
                      "A texture with D3DUSAGE_AUTOGENMIPMAP cannot be in D3DPOOL_SYSTEMMEM; use D3DPOOL_MANAGED.");
    if (top.Usage & D3DUSAGE_AUTOGENMIPMAP && levels > 1)
        return REFUSE("too-many-levels",
                      "A texture with D3DUSAGE_AUTOGENMIPMAP makes its own levels; pass 0 for their number, not %u.",
                      levels);
    return top.Usage & D3DUSAGE_RENDERTARGET ? surface_check_target_format(top.Format) : D3D_OK;
}

/* NULL, with a line in the log, if there is no memory. */
static Block *create_block(const Texels *shape, D3DFORMAT format)
{
    size_t texel_count = shape->source == TEXELS_GIVEN ? texels_level_start(shape, shape->face_count, 0) : 0;
    Block *block = block_create(texel_count * sizeof(Argb));
    if (!block) {
        refuse_memory(texel_count * sizeof(Argb));
        return NULL;
    }
    Argb blank = format_blank_pixel(format);
    for (size_t i = 0; blank && i < texel_count; i++)
        ((Argb *)block->bytes)[i] = blank;
    return block;
}

/* `top` describes the largest level. 0 levels asks for them all. */
static HRESULT create(IDirect3DDevice9 *device, D3DRESOURCETYPE type, D3DSURFACE_DESC top, UINT levels,
                      const HANDLE *shared, IDirect3DBaseTexture9 **texture)
{
    if (FAILED(resource_check(top.Usage & ~D3DUSAGE_RENDERTARGET, top.Pool, shared)) ||
        FAILED(check_usage(top, levels)) || FAILED(surface_check(top.Width, top.Height, top.Format, top.Pool)))
        return D3DERR_INVALIDCALL;
    int most_levels = full_level_count(top.Width, top.Height);
    if (levels > (UINT)most_levels)
        return REFUSE("too-many-levels", "A %u x %u texture has at most %d levels, not %u; pass 0 to get them all.",
                      top.Width, top.Height, most_levels, levels);

    const bool generates_levels = top.Usage & D3DUSAGE_AUTOGENMIPMAP;
    const Texels shape = {.width = (int)top.Width,
                          .height = (int)top.Height,
                          .level_count = levels && !generates_levels ? (int)levels : most_levels,
                          .face_count = type == D3DRTYPE_CUBETEXTURE ? CUBE_FACE_COUNT : 1,
                          .source = top.Usage & D3DUSAGE_RENDERTARGET ? TEXELS_DRAWN : TEXELS_GIVEN,
                          .has_alpha = format_has_alpha(top.Format),
                          .generates_levels = generates_levels};
    Block *block = create_block(&shape, top.Format);
    if (!block)
        return E_OUTOFMEMORY;
    if (shape.source == TEXELS_DRAWN)
        past_begin_to_watch(device);

    *texture = memory_allocate(1, sizeof **texture +
                                      (size_t)(shape.face_count * shape.level_count) * sizeof(IDirect3DSurface9));
    (*texture)->resource =
        (IDirect3DResource9){.device = device, .type = type, .usage = top.Usage, .pool = top.Pool, .block = block};
    (*texture)->shape = shape;
    (*texture)->generating_filter = D3DTEXF_LINEAR;
    resource_begin(&(*texture)->resource, destroy);
    describe_levels(*texture, top);
    return D3D_OK;
}

static D3DSURFACE_DESC describe(UINT width, UINT height, DWORD usage, D3DFORMAT format, D3DPOOL pool)
{
    return (D3DSURFACE_DESC){
        .Format = format, .Type = D3DRTYPE_SURFACE, .Usage = usage, .Pool = pool, .Width = width, .Height = height};
}

HRESULT IDirect3DDevice9_CreateTexture(IDirect3DDevice9 *self, UINT width, UINT height, UINT levels, DWORD usage,
                                       D3DFORMAT format, D3DPOOL pool, IDirect3DTexture9 **texture, HANDLE *shared)
{
    REQUIRE_POINTERS(self, texture);
    IDirect3DBaseTexture9 *created = NULL;
    HRESULT result =
        create(self, D3DRTYPE_TEXTURE, describe(width, height, usage, format, pool), levels, shared, &created);
    *texture = (IDirect3DTexture9 *)created;
    return result;
}

HRESULT IDirect3DDevice9_CreateCubeTexture(IDirect3DDevice9 *self, UINT edge, UINT levels, DWORD usage,
                                           D3DFORMAT format, D3DPOOL pool, IDirect3DCubeTexture9 **texture,
                                           HANDLE *shared)
{
    REQUIRE_POINTERS(self, texture);
    IDirect3DBaseTexture9 *created = NULL;
    HRESULT result =
        create(self, D3DRTYPE_CUBETEXTURE, describe(edge, edge, usage, format, pool), levels, shared, &created);
    *texture = (IDirect3DCubeTexture9 *)created;
    return result;
}

HRESULT texture_begin_write(IDirect3DBaseTexture9 *texture)
{
    /* The block must not move from under a level that is being written. */
    HRESULT result = texture->writes_open ? D3D_OK : resource_make_writable(&texture->resource, true);
    if (SUCCEEDED(result)) {
        texture->writes_open++;
        texture->resource.device->stale |= GROUP_TEXTURING;
    }
    return result;
}

static TexelRows rows_of(const IDirect3DSurface9 *level)
{
    return (TexelRows){(Argb *)level->texture->resource.block->bytes + level->first_texel,
                       (int)level->description.Width, (int)level->description.Height,
                       (ptrdiff_t)level->description.Width};
}

void texture_end_write(const IDirect3DSurface9 *level)
{
    IDirect3DBaseTexture9 *texture = level->texture;
    for (int i = 1; texture->shape.generates_levels && i < texture->shape.level_count; i++)
        texels_halve(rows_of(&level[i - 1]), rows_of(&level[i]));
    texture->writes_open--;
    texture->resource.block->version++;
    block_release(texture->snapshot);
    texture->snapshot = NULL;
}

Block *texture_snapshot(IDirect3DBaseTexture9 *texture)
{
    Block *live = texture->resource.block, *now = block_create(live->size);
    if (!now) {
        refuse_memory(live->size);
        return live;
    }
    memcpy(now->bytes, live->bytes, live->size);
    for (const IDirect3DSurface9 *level = texture->levels; level < texture->levels + texture_surface_count(texture);
         level++)
        if (level->locked && level->locked_for_writing)
            surface_publish(level, now);

    /* A program that only forgot to unlock draws the same texels many times. */
    if (texture->snapshot && memcmp(texture->snapshot->bytes, now->bytes, now->size) == 0) {
        block_release(now);
        return texture->snapshot;
    }
    block_release(texture->snapshot);
    texture->resource.device->frame_bytes += now->size;
    return texture->snapshot = now;
}

DWORD IDirect3DBaseTexture9_GetLevelCount(IDirect3DBaseTexture9 *self)
{
    return IS_PRESENT(self) ? (DWORD)visible_levels(self) : 0;
}

DWORD IDirect3DBaseTexture9_GetLOD(IDirect3DBaseTexture9 *self)
{
    return IS_PRESENT(self) ? self->lod : 0;
}

DWORD IDirect3DBaseTexture9_SetLOD(IDirect3DBaseTexture9 *self, DWORD level)
{
    if (!IS_PRESENT(self))
        return 0;
    DWORD before = self->lod;
    if (self->resource.pool == D3DPOOL_MANAGED)
        self->lod = LESSER(level, (DWORD)visible_levels(self) - 1);
    else
        ADVISE("pool-unsuitable", "SetLOD works only in D3DPOOL_MANAGED; for other textures set D3DSAMP_MAXMIPLEVEL.");
    self->resource.device->stale |= GROUP_TEXTURING;
    return before;
}

HRESULT IDirect3DBaseTexture9_SetAutoGenFilterType(IDirect3DBaseTexture9 *self, D3DTEXTUREFILTERTYPE filter)
{
    REQUIRE_POINTERS(self);
    if (filter == D3DTEXF_NONE)
        return REFUSE("generated-with-no-filter",
                      "SetAutoGenFilterType cannot take D3DTEXF_NONE; pass D3DTEXF_LINEAR.");
    if (filter != D3DTEXF_LINEAR)
        ADVISE("generated-linearly", "Mip levels are always generated with D3DTEXF_LINEAR, so filter %u is not used.",
               filter);
    self->generating_filter = filter;
    return D3D_OK;
}

D3DTEXTUREFILTERTYPE IDirect3DBaseTexture9_GetAutoGenFilterType(IDirect3DBaseTexture9 *self)
{
    return IS_PRESENT(self) && self->shape.generates_levels ? self->generating_filter : D3DTEXF_NONE;
}

/* Only ever a hint: generated levels are up to date whenever a draw reads them. */
void IDirect3DBaseTexture9_GenerateMipSubLevels(IDirect3DBaseTexture9 *self)
{
    if (IS_PRESENT(self) && !self->shape.generates_levels)
        ADVISE("not-generated", "GenerateMipSubLevels does nothing to this texture; create it with "
                                "D3DUSAGE_AUTOGENMIPMAP, or call D3DXFilterTexture.");
}

/* NULL, with a line in the log, if there is no such level. */
static IDirect3DSurface9 *find_level(void *any_texture, UINT face, UINT level)
{
    IDirect3DBaseTexture9 *texture = any_texture;
    UINT level_count = (UINT)visible_levels(texture);
    if (face >= (UINT)texture->shape.face_count)
        ADVISE("no-such-face", "A cube texture has no face %u; pass one of the D3DCUBEMAP_FACE_ names.", face);
    else if (level >= level_count)
        ADVISE("no-such-level", "The texture has no level %u; its levels run from 0 to %u.", level, level_count - 1);
    else
        return &texture->levels[face * (UINT)texture->shape.level_count + level];
    return NULL;
}

HRESULT IDirect3DCubeTexture9_GetLevelDesc(IDirect3DCubeTexture9 *self, UINT level, D3DSURFACE_DESC *description)
{
    REQUIRE_POINTERS(self, description);
    IDirect3DSurface9 *surface = find_level(self, 0, level);
    return surface ? IDirect3DSurface9_GetDesc(surface, description) : D3DERR_INVALIDCALL;
}

HRESULT IDirect3DCubeTexture9_GetCubeMapSurface(IDirect3DCubeTexture9 *self, D3DCUBEMAP_FACES face, UINT level,
                                                IDirect3DSurface9 **surface)
{
    REQUIRE_POINTERS(self, surface);
    *surface = with_reference(find_level(self, face, level));
    return *surface ? D3D_OK : D3DERR_INVALIDCALL;
}

HRESULT IDirect3DCubeTexture9_LockRect(IDirect3DCubeTexture9 *self, D3DCUBEMAP_FACES face, UINT level,
                                       D3DLOCKED_RECT *locked, const RECT *area, DWORD flags)
{
    REQUIRE_POINTERS(self, locked);
    IDirect3DSurface9 *surface = find_level(self, face, level);
    return surface ? IDirect3DSurface9_LockRect(surface, locked, area, flags) : D3DERR_INVALIDCALL;
}

HRESULT IDirect3DCubeTexture9_UnlockRect(IDirect3DCubeTexture9 *self, D3DCUBEMAP_FACES face, UINT level)
{
    REQUIRE_POINTERS(self);
    IDirect3DSurface9 *surface = find_level(self, face, level);
    return surface ? IDirect3DSurface9_UnlockRect(surface) : D3DERR_INVALIDCALL;
}

HRESULT IDirect3DTexture9_GetLevelDesc(IDirect3DTexture9 *self, UINT level, D3DSURFACE_DESC *description)
{
    REQUIRE_POINTERS(self, description);
    return IDirect3DCubeTexture9_GetLevelDesc((IDirect3DCubeTexture9 *)self, level, description);
}

HRESULT IDirect3DTexture9_GetSurfaceLevel(IDirect3DTexture9 *self, UINT level, IDirect3DSurface9 **surface)
{
    REQUIRE_POINTERS(self, surface);
    return IDirect3DCubeTexture9_GetCubeMapSurface((IDirect3DCubeTexture9 *)self, 0, level, surface);
}

HRESULT IDirect3DTexture9_LockRect(IDirect3DTexture9 *self, UINT level, D3DLOCKED_RECT *locked, const RECT *area,
                                   DWORD flags)
{
    REQUIRE_POINTERS(self, locked);
    return IDirect3DCubeTexture9_LockRect((IDirect3DCubeTexture9 *)self, 0, level, locked, area, flags);
}

HRESULT IDirect3DTexture9_UnlockRect(IDirect3DTexture9 *self, UINT level)
{
    REQUIRE_POINTERS(self);
    return IDirect3DCubeTexture9_UnlockRect((IDirect3DCubeTexture9 *)self, 0, level);
}

/* The source may have larger levels than the destination; they are skipped. */
HRESULT IDirect3DDevice9_UpdateTexture(IDirect3DDevice9 *self, IDirect3DBaseTexture9 *source,
                                       IDirect3DBaseTexture9 *destination)
{
    REQUIRE_POINTERS(self, source, destination);
    const Texels *from = &source->shape, *to = &destination->shape;
    int skipped =
        full_level_count((UINT)from->width, (UINT)from->height) - full_level_count((UINT)to->width, (UINT)to->height);
    const int count = LESSER(visible_levels(destination), visible_levels(source) - skipped);
    if (from->face_count != to->face_count || skipped < 0 || count < 1 ||
        texels_level_size(from->width, skipped) != to->width || texels_level_size(from->height, skipped) != to->height)
        return REFUSE("levels-differ",
                      "UpdateTexture needs a source that has the destination's largest level; create the two alike.");
    if (count < visible_levels(destination))
        ADVISE("levels-left-out", "UpdateTexture's source lacks the destination's smaller levels, which stay as they "
                                  "were; create the two with as many levels.");

    HRESULT result = D3D_OK;
    for (int face = 0; face < to->face_count; face++)
        for (int level = 0; SUCCEEDED(result) && level < count; level++)
            result = IDirect3DDevice9_UpdateSurface(self, &source->levels[face * from->level_count + skipped + level],
                                                    NULL, &destination->levels[face * to->level_count + level], NULL);
    return result;
}

/* A dirty area is the least that UpdateTexture has to copy. It copies everything, so none is kept. */
HRESULT IDirect3DTexture9_AddDirtyRect(IDirect3DTexture9 *self, const RECT *area)
{
    REQUIRE_POINTERS(self);
    (void)area;
    return D3D_OK;
}

HRESULT IDirect3DCubeTexture9_AddDirtyRect(IDirect3DCubeTexture9 *self, D3DCUBEMAP_FACES face, const RECT *area)
{
    REQUIRE_POINTERS(self);
    (void)face, (void)area;
    return D3D_OK;
}
