/* groups.c: a draw that changes only its matrix and material costs two small copies. */
#include "d3d9/groups.h"

#include "common/fvf.h"
#include "d3d9/declaration.h"
#include "d3d9/resolve.h"
#include "d3d9/texture.h"

static const void *keep(IDirect3DDevice9 *device, const void *previous, const void *group, size_t size)
{
    if (previous && memcmp(previous, group, size) == 0)
        return previous;
    device->frame_bytes += size;
    return arena_copy(&device->frame.arena, group, size);
}

#define KEEP(device, field, group) ((device)->draw.field = keep(device, (device)->draw.field, &(group), sizeof(group)))

static void refresh_layout(IDirect3DDevice9 *device)
{
    const VertexFormat format = device->state.format;
    if (format.declaration)
        device->vertex_size = format.declaration->vertex_size;
    VertexLayout layout =
        format.declaration ? format.declaration->layout : fvf_layout(format.fvf, &device->vertex_size);
    KEEP(device, layout, layout);
}

static void refresh_skin(IDirect3DDevice9 *device)
{
    const Skin *previous = device->draw.skin;
    Skin skin;
    if (!resolve_skin(&device->state, device->draw.layout, &skin)) {
        device->draw.skin = NULL;
        return;
    }
    const D3dMatrix *comparable = previous && previous->world_count == skin.world_count ? previous->worlds : NULL;
    skin.worlds = keep(device, comparable, skin.worlds, (size_t)skin.world_count * sizeof(D3dMatrix));
    KEEP(device, skin, skin);
}

static void refresh_texturing(IDirect3DDevice9 *device)
{
    const Texturing *previous = device->draw.texturing;
    TextureStage stages[MOST_STAGES];
    int count = resolve_stages(&device->state, device->draw.layout, stages);
    for (int i = 0; i < count; i++) {
        if (stages[i].texels.block && device->state.textures[i]->writes_open) {
            ADVISE("texture-locked", "A draw reads a texture that is still locked; call UnlockRect first.");
            stages[i].texels.block = texture_snapshot(device->state.textures[i]);
            device->stale |= GROUP_TEXTURING; /* the program may write before the next draw, with no call to say so */
        }
        frame_hold(&device->frame, stages[i].texels.block);
    }

    const TextureStage *comparable = previous && previous->stage_count == count ? previous->stages : NULL;
    Texturing texturing = {.stage_count = count,
                           .factor = color_unpack(device->state.render[D3DRS_TEXTUREFACTOR]),
                           .stages = keep(device, comparable, stages, (size_t)count * sizeof *stages)};
    KEEP(device, texturing, texturing);
}

static void advise_on_feedback(const IDirect3DDevice9 *device)
{
    const IDirect3DBaseTexture9 *drawn_into = device->binding.colors->texture;
    for (int i = 0; drawn_into && i < device->draw.texturing->stage_count; i++)
        if (device->draw.texturing->stages[i].texels.block == drawn_into->resource.block)
            ADVISE("target-is-read",
                   "A draw reads the texture that it draws into, which Direct3D leaves undefined; call SetTexture(%d, "
                   "NULL) first, or draw back and forth between two.",
                   i);
}

void groups_refresh(IDirect3DDevice9 *device)
{
    const DeviceState *state = &device->state;
    const Draw *draw = &device->draw;
    unsigned stale = device->stale;
    device->stale = 0;
    device->draw.is_counted = device->open_query_count > 0;
    device->draw.pass =
        device->binding.is_recorded ? device->binding.pass : target_record_pass(device, device->binding.colors);

    if (stale & GROUP_LAYOUT)
        refresh_layout(device);
    if (stale & GROUP_CAMERA)
        KEEP(device, camera, state->camera);
    if (stale & GROUP_SKIN)
        refresh_skin(device);
    if (stale & GROUP_LIGHTING) {
        Lighting lighting;
        resolve_lighting(state, draw->layout, &lighting);
        KEEP(device, lighting, lighting);
    }
    if (stale & GROUP_MATERIAL) {
        Material material = resolve_material(&state->material);
        KEEP(device, material, material);
    }
    if (stale & GROUP_FOG) {
        Fog fog = resolve_fog(state, draw->layout);
        KEEP(device, fog, fog);
    }
    if (stale & GROUP_RASTER) {
        Raster raster = resolve_raster(state, draw->layout, device->binding.target);
        KEEP(device, raster, raster);
    }
    if (stale & GROUP_TEXTURING)
        refresh_texturing(device);
    if (stale & (GROUP_TEXTURING | GROUP_OUTPUT))
        advise_on_feedback(device);
    if (stale & GROUP_OUTPUT) {
        target_advise_on_depth(device, state->render[D3DRS_ZENABLE] || state->render[D3DRS_STENCILENABLE]);
        Output output = resolve_output(state, device->binding.target);
        KEEP(device, output, output);
    }
}
