/* resample.h: a picture at another size. */
#pragma once
#include <d3dx9.h>

#include "base/image.h"

/* `filter` is a D3DX_FILTER value, with its mirror flags. Each channel is filtered alone, alpha too, as in D3DX. */
Image resample(const Image *source, int width, int height, DWORD filter);
