/* fvf.h: the layout that a flexible vertex format's flags stand for. */
#pragma once
#include "frame/vertex_layout.h"

/* `size` gets the bytes of a whole vertex: 0 if the flags have no position, or too many sets. */
VertexLayout fvf_layout(uint32_t fvf, unsigned *size);
