/* resolve.h: from Direct3D's state to the Frame's. Each of Direct3D's special cases is settled here, once, so that both
 * back ends read the same plain record. */
#pragma once
#include "d3d9/state.h"

/* resolve_vertex.c */
bool resolve_skin(const DeviceState *state, const VertexLayout *layout, Skin *skin); /* borrows the state's matrices */
void resolve_lighting(const DeviceState *state, const VertexLayout *layout, Lighting *lighting);
Material resolve_material(const D3DMATERIAL9 *material);
Fog resolve_fog(const DeviceState *state, const VertexLayout *layout);

/* resolve_raster.c */
Viewport resolve_viewport(const DeviceState *state);
PixelBox resolve_scissor(const DeviceState *state, Target target);
Raster resolve_raster(const DeviceState *state, const VertexLayout *layout, Target target);
Output resolve_output(const DeviceState *state, Target target);

/* resolve_stages.c. Returns how many stages run. */
int resolve_stages(const DeviceState *state, const VertexLayout *layout, TextureStage stages[MOST_STAGES]);
Coordinates resolve_coordinates(const DeviceState *state, int stage, const VertexLayout *layout);
