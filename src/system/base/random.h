/* random.h: seeded numbers that are the same on every machine (SplitMix64, by Steele, Lea and Flood). */
#pragma once
#include <stdint.h>

typedef struct Random {
    uint64_t state; /* starts as the seed */
} Random;

static inline uint32_t random_next(Random *random)
{
    uint64_t z = random->state += 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return (uint32_t)((z ^ z >> 31) >> 32);
}

/* 0 .. count - 1 */
static inline uint32_t random_below(Random *random, uint32_t count)
{
    return (uint32_t)((uint64_t)random_next(random) * count >> 32);
}

static inline float random_between(Random *random, float low, float high)
{
    return low + (high - low) * (float)(random_next(random) >> 8) * 0x1p-24f;
}
