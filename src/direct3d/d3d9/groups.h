/* groups.h: brings the groups of state that the next draw will point to up to date. */
#pragma once
#include "d3d9/device.h"

/* Works out the stale groups of device->draw and copies them into the Frame. The others stay shared with earlier draws,
 * and so does a group that turns out as it was: back ends then know by its address that nothing has changed. */
void groups_refresh(IDirect3DDevice9 *device);
