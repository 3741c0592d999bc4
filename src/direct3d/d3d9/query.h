/* query.h: what the device tells its queries. An occlusion query adds up the fragments of the draws that were recorded
 * between its two Issue calls, as they are run. */
#pragma once
#include <d3d9.h>

/* After the Frame's waiting commands have been run. */
void queries_collect(IDirect3DDevice9 *device);

/* When the Frame is emptied. */
void queries_start_frame(IDirect3DDevice9 *device);
