#include "d3d9/past.h"

#include "d3d9/copy_draw.h"
#include "d3d9/texture.h"

enum { LARGEST_KEPT_FRAME = 16 * MEGABYTE, KEPT_FRAME_BITS = LINEAGE_THIS_FRAME - 1 };

void past_begin_to_watch(IDirect3DDevice9 *device)
{
    device->past.is_watching = device->host && device->host->will_inspect;
}

static void keep_only(Past *past, Lineage needed)
{
    for (int i = 0; i < PAST_FRAMES; i++)
        if (!(needed >> i & 1) && past->ended[i]) {
            frame_reset(&past->frames[i]);
            past->ended[i] = 0;
        }
    array_clear(past->lost);
    frame_reset(&past->snapshot);
}

void past_forget(Past *past)
{
    keep_only(past, 0);
}

void past_free(Past *past)
{
    for (int i = 0; i < PAST_FRAMES; i++)
        frame_free(&past->frames[i]);
    frame_free(&past->snapshot);
    arrfree(past->lost);
}

/* ---- While a Frame is recorded */

static Lineage lineage_of_textures(const IDirect3DDevice9 *device)
{
    Lineage lineage = 0;
    for (int stage = 0; stage < device->draw.texturing->stage_count; stage++) {
        const IDirect3DBaseTexture9 *texture = device->state.textures[stage];
        if (device->draw.texturing->stages[stage].texels.source != TEXELS_GIVEN)
            for (int i = 0; i < texture_surface_count(texture); i++)
                lineage |= texture->levels[i].lineage;
    }
    return lineage;
}

void past_note_draw(IDirect3DDevice9 *device)
{
    const Output *output = device->draw.output;
    IDirect3DSurface9 *depths = device->binding.depths;
    Lineage read = LINEAGE_THIS_FRAME | lineage_of_textures(device);
    if (output->depth_comparison != COMPARE_ALWAYS)
        read |= depths->lineage;
    if (output->stencil.enabled)
        read = depths->stencil_lineage |= read;
    if (output->writes_depth)
        depths->lineage |= read;
    device->binding.colors->lineage |= read;
}

static Lineage after_writing(Lineage before, PixelBox box, PixelBox whole)
{
    return (memcmp(&box, &whole, sizeof box) == 0 ? 0 : before) | LINEAGE_THIS_FRAME;
}

/* A depth surface that is larger than the target is taken to be wiped when the target's corner of it is. */
void past_note_depth_clear(IDirect3DDevice9 *device, const Clear *clear)
{
    IDirect3DSurface9 *depths = device->binding.depths;
    const PixelBox whole = target_box(device->binding.target);
    if (clear->clears_depth)
        depths->lineage = after_writing(depths->lineage, clear->box, whole);
    if (clear->clears_stencil)
        depths->stencil_lineage = after_writing(depths->stencil_lineage, clear->box, whole);
}

void past_note_write(IDirect3DSurface9 *target, PixelBox box, const IDirect3DSurface9 *source)
{
    target->lineage =
        after_writing(target->lineage, box, box_of(surface_area(target))) | (source ? source->lineage : 0);
}

/* ---- Before it is run */

static void take_snapshot(IDirect3DDevice9 *device)
{
    Past *past = &device->past;
    past->snapshot.target = device->frame.target;
    for (const Pass *pass = past->lost; pass < past->lost + arrlen(past->lost); pass++) {
        const Target target = pass->target;
        Block *block = block_create((size_t)target.width * (size_t)target.height * sizeof(Argb));
        if (!block)
            break;
        device->host->read_colors(device->host, pass, &(Image){target.width, target.height, (Argb *)block->bytes});
        const TexelCopy copy = {.source = {block, target.width, target.height, .level_count = 1, .face_count = 1},
                                .from = target_box(target),
                                .to = target_box(target),
                                .filter = FILTER_POINT};
        copy_draw_record(&past->snapshot, FRAME_KEEP(&past->snapshot, pass), &copy);
        block_release(block);
    }
    array_clear(past->lost);
}

/* The last of those that ended before `time`, or NULL; and each gets the one before it in the same way. */
static const Frame *link_frames(Past *past, uint64_t time)
{
    int last = -1;
    for (int i = 0; i < PAST_FRAMES; i++)
        if (past->ended[i] && past->ended[i] < time && (last < 0 || past->ended[i] > past->ended[last]))
            last = i;
    if (last < 0)
        return NULL;
    past->frames[last].earlier = link_frames(past, past->ended[last]);
    return &past->frames[last];
}

void past_prepare_frame(IDirect3DDevice9 *device)
{
    Past *past = &device->past;
    if (!past->is_watching)
        return;
    if (arrlenu(past->lost) && device->host->will_inspect(device->host))
        take_snapshot(device);
    past->snapshot.earlier = link_frames(past, UINT64_MAX);
    device->frame.earlier = frame_draw_count(&past->snapshot) ? &past->snapshot : past->snapshot.earlier;
}

/* ---- Afterwards */

typedef struct Census {
    Past *past;
    Lineage this_frame; /* what that bit becomes */
    Lineage needed;
} Census;

static void for_each_surface(IDirect3DDevice9 *device, void (*visit)(Census *, IDirect3DSurface9 *), Census *census)
{
    for (size_t i = 0; i < arrlenu(device->default_pool); i++) {
        IDirect3DResource9 *resource = (IDirect3DResource9 *)device->default_pool[i];
        IDirect3DBaseTexture9 *texture = (IDirect3DBaseTexture9 *)resource;
        if (resource->type == D3DRTYPE_SURFACE)
            visit(census, (IDirect3DSurface9 *)resource);
        else if (resource->usage & D3DUSAGE_RENDERTARGET)
            for (int level = 0; level < texture_surface_count(texture); level++)
                visit(census, &texture->levels[level]);
    }
}

static Lineage cut_short(Lineage lineage)
{
    return lineage & LINEAGE_LOST || __builtin_popcount(lineage) > LONGEST_LINEAGE ? LINEAGE_LOST : lineage;
}

static void count_needs(Census *census, IDirect3DSurface9 *surface)
{
    surface->lineage = cut_short(surface->lineage);
    surface->stencil_lineage = cut_short(surface->stencil_lineage);
    census->needed |= surface->lineage | surface->stencil_lineage;
}

static Lineage renumbered(const Census *census, Lineage lineage)
{
    return lineage & LINEAGE_THIS_FRAME ? cut_short((Lineage)(lineage & ~LINEAGE_THIS_FRAME) | census->this_frame)
                                        : lineage;
}

static void settle(Census *census, IDirect3DSurface9 *surface)
{
    surface->lineage = renumbered(census, surface->lineage);
    surface->stencil_lineage = renumbered(census, surface->stencil_lineage);
    if (surface->lineage == LINEAGE_LOST && surface_is_target(surface)) {
        Pass pass = target_describe_pass(surface, NULL);
        pass.is_texture = false; /* its pixels are put back as they were read, under any conversion */
        arrput(census->past->lost, pass);
        frame_hold(&census->past->snapshot, pass.colors.block);
    }
}

static Lineage exchange_frame(IDirect3DDevice9 *device, int place)
{
    const Frame spare = device->past.frames[place];
    device->past.frames[place] = device->frame;
    device->past.ended[place] = ++device->past.now;
    device->frame = spare;
    device->frame.target = device->past.frames[place].target;
    return (Lineage)(1 << place);
}

/* The inspector starts the back buffer and its depth anew for every frame. */
void past_keep_frame(IDirect3DDevice9 *device)
{
    device->back_buffer->lineage = device->depth_buffer->lineage = device->depth_buffer->stencil_lineage = 0;
    if (!device->past.is_watching)
        return;
    Census census = {&device->past, .this_frame = LINEAGE_LOST};
    for_each_surface(device, count_needs, &census);
    keep_only(&device->past, census.needed);

    const unsigned free_places = ~(unsigned)census.needed & KEPT_FRAME_BITS;
    if (census.needed & LINEAGE_THIS_FRAME && free_places && device->frame_bytes <= LARGEST_KEPT_FRAME)
        census.this_frame = exchange_frame(device, __builtin_ctz(free_places));
    for_each_surface(device, settle, &census);
}
