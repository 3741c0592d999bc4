/* sprite_state.h: the device state that turns a 3D pipeline into a 2D one. */
#pragma once
#include <d3dx9.h>
#include <stdbool.h>

/* No lighting, fog or culling; colour = texture x tint. The depth states are left as they are. */
void sprite_set_render_states(IDirect3DDevice9 *device, bool blend);

/* Matrices under which x and y are pixels from the top left of the target. */
void sprite_set_pixel_matrices(IDirect3DDevice9 *device);
