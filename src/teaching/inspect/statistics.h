/* statistics.h: what became of the primitives of a draw, or of a whole frame. survey.h counts them. */
#pragma once
#include "cpu/probe.h"

typedef struct Statistics {
    uint64_t primitives;
    uint64_t fates[FATE_COUNT];    /* these add up to `primitives` */
    uint64_t outside[PLANE_COUNT]; /* and these to fates[FATE_OUTSIDE] */
} Statistics;

/* Those that reached the rasterizer, whole or clipped. */
static inline uint64_t statistics_drawn(const Statistics *statistics)
{
    return statistics->fates[FATE_WHOLE] + statistics->fates[FATE_CLIPPED];
}
