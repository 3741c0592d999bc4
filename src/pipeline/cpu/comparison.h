/* comparison.h: the eight comparisons, from NEVER to ALWAYS, as one sum. It is tuning: pixel/tests.h has the rules. */
#pragma once
#include "cpu/wide.h"
#include "frame/raster_state.h"

/* Passes when (new - stored + offset) < limit, in wrapping 32-bit numbers. Each of the eight comparisons accepts one
 * range of differences, so this one test serves them all without a branch. */
typedef struct RangeTest {
    uint32_t offset;
    int32_t limit;
} RangeTest;

static inline RangeTest range_test(Comparison comparison)
{
    /* The lowest difference that passes, and how many do. No difference is as large as HALF. */
    static const uint32_t HALF = 1u << 31;
    const uint32_t ranges[][2] = {
        [COMPARE_NEVER] = {0, 0},
        [COMPARE_LESS] = {HALF, HALF},
        [COMPARE_EQUAL] = {0, 1},
        [COMPARE_LESS_EQUAL] = {HALF, HALF + 1},
        [COMPARE_GREATER] = {1, HALF - 1},
        [COMPARE_NOT_EQUAL] = {1, UINT32_MAX},
        [COMPARE_GREATER_EQUAL] = {0, HALF},
        [COMPARE_ALWAYS] = {HALF + 1, UINT32_MAX},
    };
    return (RangeTest){.offset = HALF - ranges[comparison][0], .limit = (int32_t)(HALF + ranges[comparison][1])};
}

/* The lanes where `value` is less than, equal to or greater than `stored`, as the test asks. */
INLINE Mask compare(RangeTest test, WideInt value, WideInt stored)
{
    return (WideInt)((WideBits)value + test.offset - (WideBits)stored) < test.limit;
}

/* Direct3D's default for depth, in fewer steps. The answer is in each lane's sign alone. */
INLINE Mask signs_of_less_equal(WideInt value, WideInt stored)
{
    return ~(WideInt)((WideBits)stored - (WideBits)value);
}
