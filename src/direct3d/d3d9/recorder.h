/* recorder.h: a device that draws nothing and keeps its Frame for whoever wants to draw or question it.
 * It needs no OpenGL and no threads. Present does nothing on it, and its back buffer cannot be read. */
#pragma once
#include <d3d9.h>

#include "frame/frame.h"

/* With an X8R8G8B8 back buffer, and no depth buffer if the format is D3DFMT_UNKNOWN. End it with Release.
 * NULL, with a line in the log, if the size or format is one that CreateDevice would refuse. */
IDirect3DDevice9 *recorder_create(int width, int height, D3DFORMAT depth_format);

/* Begins a new, empty Frame with every state at its default and nothing bound, as after Reset; but resources of every
 * pool stay good. False, changing nothing, for a size or format that is refused. */
bool recorder_restart(IDirect3DDevice9 *device, int width, int height, D3DFORMAT depth_format);

/* All that was recorded since the device was made, restarted or Reset; valid until the next of those. */
const Frame *recorder_frame(IDirect3DDevice9 *device);

/* For a Frame that must outlive that: exchanges the recording with `frame`, whose memory the device empties and reuses.
 * The caller ends its Frame with frame_free. */
void recorder_take_frame(IDirect3DDevice9 *device, Frame *frame);
