/* wide.h: one number for each of several vertices or pixels. + - * / and comparisons work on every lane, so the stages
 * read like their formulas. A branch on data becomes a Mask; a branch on render state stays an `if`.
 * Only this file knows the instruction set. Each function but wide_multiply_add gives the same bits on all of them. */
#pragma once
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* X86(name) is that intrinsic at this width. KERNEL(name) tells apart the two builds of one source file. */
#if defined(WIDE_AVX2)
#include <immintrin.h>
#define LANES        8
#define X86(name)    _mm256_##name
#define KERNEL(name) name##_avx2
#else
#define LANES        4
#define KERNEL(name) name##_baseline
#if defined(__SSE2__)
#include <emmintrin.h>
#define X86(name) _mm_##name
#endif
#endif

/* Always inlined, so that a constant argument removes the branches on it; but not for a debugger or a sanitizer. */
#ifdef NDEBUG
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static inline
#endif

/* Writes the short loop that follows out in full, so that its arrays can live in registers. */
#define UNROLLED _Pragma("GCC unroll 8")

/* clang-format off */
#define FOR_EACH_LANE(lane) UNROLLED for (int lane = 0; lane < LANES; lane++) /* NOLINT(bugprone-macro-parentheses) */
/* clang-format on */

typedef float Wide __attribute__((vector_size(4 * LANES)));
typedef int32_t WideInt __attribute__((vector_size(4 * LANES)));
typedef uint32_t WideBits __attribute__((vector_size(4 * LANES)));   /* its arithmetic may wrap */
typedef int16_t WidePairs __attribute__((vector_size(4 * LANES)));   /* two small numbers in each lane */
typedef uint16_t WideHalves __attribute__((vector_size(4 * LANES))); /* likewise, and may wrap */
typedef uint8_t WideBytes __attribute__((vector_size(4 * LANES)));
typedef int32_t WidePairProducts __attribute__((vector_size(8 * LANES)));
typedef long long WideLongs __attribute__((vector_size(4 * LANES)));
typedef WideInt Mask; /* all ones where true */

typedef struct Wide3 {
    Wide x, y, z;
} Wide3;

/* Also a colour, as red, green, blue and alpha. */
typedef struct Wide4 {
    Wide x, y, z, w;
} Wide4;

/* Lanes come in fours. In pixel code each four is a 2 x 2 quad: top left, top right, bottom left, bottom right.
 * QUAD_SHUFFLE makes each quad from lanes 0..3 of a's quad, or 4..7 for b's. */
#if LANES == 8
#define EACH_QUAD(a, b, c, d, step)                                                                                    \
    {                                                                                                                  \
        a, b, c, d, (a) + (step), (b) + (step), (c) + (step), (d) + (step)                                             \
    }
#define QUAD_PICK(i, quad)        ((i) % 4 + (i) / 4 * 8 + 4 * (quad))
#define QUAD_PICKS(i, j, k, l, q) QUAD_PICK(i, q), QUAD_PICK(j, q), QUAD_PICK(k, q), QUAD_PICK(l, q)
#define QUAD_SHUFFLE(a, b, i, j, k, l)                                                                                 \
    __builtin_shufflevector(a, b, QUAD_PICKS(i, j, k, l, 0), QUAD_PICKS(i, j, k, l, 1))
#else
#define EACH_QUAD(a, b, c, d, step)                                                                                    \
    {                                                                                                                  \
        a, b, c, d                                                                                                     \
    }
#define QUAD_SHUFFLE(a, b, i, j, k, l) __builtin_shufflevector(a, b, i, j, k, l)
#endif

INLINE Wide wide_splat(float x)
{
    return x - (Wide){0};
}

INLINE WideInt int_splat(int32_t x)
{
    return x + (WideInt){0};
}

INLINE WideInt lane_numbers(void)
{
    return (WideInt)EACH_QUAD(0, 1, 2, 3, 4);
}

INLINE Wide wide_from_int(WideInt x)
{
    return __builtin_convertvector(x, Wide);
}

INLINE WideInt int_load(const void *memory)
{
    WideInt x;
    memcpy(&x, memory, sizeof x);
    return x;
}

INLINE void int_store(void *memory, WideInt x)
{
    memcpy(memory, &x, sizeof x);
}

INLINE WideInt int_select(Mask mask, WideInt yes, WideInt no)
{
#ifdef WIDE_AVX2
    WideInt chosen; /* GCC would put a needless comparison before the intrinsic */
    __asm__("vblendvps %3, %2, %1, %0" : "=x"(chosen) : "x"(no), "x"(yes), "x"(mask));
    return chosen;
#else
    return (mask & yes) | (~mask & no);
#endif
}

/* `yes` where `signs` is negative. */
INLINE WideInt int_select_by_sign(WideInt signs, WideInt yes, WideInt no)
{
    return int_select(LANES == 8 ? signs : signs >> 31, yes, no); /* AVX2 looks at the sign alone */
}

INLINE Wide wide_select(Mask mask, Wide yes, Wide no)
{
    return (Wide)int_select(mask, (WideInt)yes, (WideInt)no);
}

INLINE Wide wide_or_zero(Mask mask, Wide x)
{
    return (Wide)(mask & (WideInt)x);
}

enum { ALL_LANES = (1 << LANES) - 1 };

/* Bit i is the sign of lane i. */
INLINE unsigned mask_bits(Mask mask)
{
#ifdef X86
    return (unsigned)X86(movemask_ps)((Wide)mask);
#else
    mask = mask >> 31 & (WideInt){1, 2, 4, 8};
    return (unsigned)(mask[0] | mask[1] | mask[2] | mask[3]);
#endif
}

/* The other way: lane i is negative if bit i is set. */
INLINE WideInt signs_from_bits(int32_t bits)
{
#ifdef WIDE_AVX2
    return (WideInt)((WideBits)int_splat(bits) << (WideBits)(31 - lane_numbers()));
#else
    return -(int_splat(bits) & (WideInt){1, 2, 4, 8});
#endif
}

/* If either is NaN, these two give b. */
INLINE Wide wide_min(Wide a, Wide b)
{
#ifdef X86
    return X86(min_ps)(a, b);
#else
    return wide_select(a < b, a, b);
#endif
}

INLINE Wide wide_max(Wide a, Wide b)
{
#ifdef X86
    return X86(max_ps)(a, b);
#else
    return wide_select(a > b, a, b);
#endif
}

INLINE WideInt int_min(WideInt a, WideInt b)
{
#ifdef WIDE_AVX2
    return (WideInt)_mm256_min_epi32((WideLongs)a, (WideLongs)b);
#else
    return int_select(a < b, a, b);
#endif
}

INLINE WideInt int_max(WideInt a, WideInt b)
{
#ifdef WIDE_AVX2
    return (WideInt)_mm256_max_epi32((WideLongs)a, (WideLongs)b);
#else
    return int_select(a > b, a, b);
#endif
}

INLINE Wide wide_abs(Wide x)
{
    return (Wide)((WideInt)x & INT32_MAX);
}

INLINE Wide wide_sqrt(Wide x)
{
#ifdef X86
    return X86(sqrt_ps)(x);
#else
    FOR_EACH_LANE(lane)
        x[lane] = sqrtf(x[lane]);
    return x;
#endif
}

/* To the nearest, with ties to even. What does not fit gives some number, so clamp first where that matters. */
INLINE WideInt wide_round(Wide x)
{
#ifdef X86
    return (WideInt)X86(cvtps_epi32)(x);
#else
    FOR_EACH_LANE(lane)
        x[lane] = rintf(x[lane]);
    return __builtin_convertvector(x, WideInt);
#endif
}

INLINE Wide wide_floor(Wide x)
{
#ifdef WIDE_AVX2
    return _mm256_floor_ps(x);
#else
    Wide nearest = wide_from_int(wide_round(x));
    return wide_select(wide_abs(x) < 0x1p23f, nearest - wide_or_zero(nearest > x, wide_splat(1)), x);
#endif
}

/* a b + c, rounded once where the processor can. Only pixel code uses it: vertices must land where the clipper puts
 * them. */
INLINE Wide wide_multiply_add(Wide a, Wide b, Wide c)
{
#ifdef WIDE_AVX2
    return _mm256_fmadd_ps(a, b, c);
#else
    return a * b + c;
#endif
}

/* a b / 32768, rounded: the product of two fractions. */
INLINE WidePairs pairs_multiply(WidePairs a, WidePairs b)
{
#if defined(WIDE_AVX2)
    return (WidePairs)_mm256_mulhrs_epi16((WideLongs)a, (WideLongs)b);
#elif defined(X86)
    WideHalves high = (WideHalves)_mm_mulhi_epi16((WideLongs)a, (WideLongs)b), low = (WideHalves)a * (WideHalves)b;
    return (WidePairs)(high + high + (((low >> 14) + 1) >> 1));
#else
    WidePairProducts product =
        __builtin_convertvector(a, WidePairProducts) * __builtin_convertvector(b, WidePairProducts);
    return __builtin_convertvector((product + 0x4000) >> 15, WidePairs);
#endif
}

INLINE WidePairs pairs_max(WidePairs a, WidePairs b)
{
#ifdef X86
    return (WidePairs)X86(max_epi16)((WideLongs)a, (WideLongs)b);
#else
    return (WidePairs)int_select((Mask)(a > b), (WideInt)a, (WideInt)b);
#endif
}

/* Stops at the ends of the range, instead of wrapping. */
INLINE WidePairs pairs_add(WidePairs a, WidePairs b)
{
#ifdef X86
    return (WidePairs)X86(adds_epi16)((WideLongs)a, (WideLongs)b);
#else
    WidePairs sum = (WidePairs)((WideHalves)a + (WideHalves)b), overflowed = ((a ^ sum) & (b ^ sum)) < 0;
    return (WidePairs)int_select((Mask)overflowed, (WideInt)((a >> 15) ^ INT16_MAX), (WideInt)sum);
#endif
}

/* Each lane's low or high number, twice. */
#if LANES == 8
#define PAIRS_TWICE(x, i) __builtin_shufflevector((WidePairs)(x), (WidePairs)(x), TWICE(i), TWICE((i) + 8))
#else
#define PAIRS_TWICE(x, i) __builtin_shufflevector((WidePairs)(x), (WidePairs)(x), TWICE(i))
#endif
#define TWICE(i) (i), (i), (i) + 2, (i) + 2, (i) + 4, (i) + 4, (i) + 6, (i) + 6

INLINE WidePairs pairs_low_twice(WideInt x)
{
    return PAIRS_TWICE(x, 0);
}

INLINE WidePairs pairs_high_twice(WidePairs x)
{
    return PAIRS_TWICE(x, 1);
}

/* Likewise each small number's low or high byte. */
INLINE WideHalves low_byte_twice(WideHalves x)
{
#ifdef WIDE_AVX2
    return (WideHalves)__builtin_shufflevector((WideBytes)x, (WideBytes)x, TWICE(0), TWICE(8), TWICE(16), TWICE(24));
#else
    return (x & 255) * 257;
#endif
}

INLINE WideHalves high_byte_twice(WideHalves x)
{
#ifdef WIDE_AVX2
    return (WideHalves)__builtin_shufflevector((WideBytes)x, (WideBytes)x, TWICE(1), TWICE(9), TWICE(17), TWICE(25));
#else
    return (x >> 8) * 257;
#endif
}

/* The first quad from sixteen bytes at `first`, and the second, if there is one, from `second`. */
INLINE Wide quads_load(const void *first, const void *second)
{
#ifdef WIDE_AVX2
    return _mm256_loadu2_m128(second, first);
#else
    (void)second;
    return (Wide)int_load(first);
#endif
}

/* The same sixteen bytes in each quad. */
INLINE Wide quad_everywhere(const void *quad)
{
#ifdef WIDE_AVX2
    return _mm256_broadcast_ps(quad);
#else
    return (Wide)int_load(quad);
#endif
}

INLINE void quads_store(void *first, void *second, Wide quads)
{
#ifdef WIDE_AVX2
    _mm256_storeu2_m128(second, first, quads);
#else
    (void)second;
    int_store(first, (WideInt)quads);
#endif
}

/* Each lane's own pair of neighbouring words: words[index] and words[index + 1]. */
INLINE void pairs_gather(const uint32_t *words, const uint32_t index[LANES], WideInt *left, WideInt *right)
{
#ifdef WIDE_AVX2
    Wide pair[LANES]; /* to load each everywhere and then choose is quicker than to insert it */
    FOR_EACH_LANE(lane)
        pair[lane] = (Wide)_mm256_broadcastq_epi64(_mm_loadu_si64(words + index[lane]));
    Wide upper =
        _mm256_blend_ps(_mm256_blend_ps(pair[0], pair[1], 0xCC), _mm256_blend_ps(pair[4], pair[5], 0xCC), 0xF0);
    Wide lower =
        _mm256_blend_ps(_mm256_blend_ps(pair[2], pair[3], 0xCC), _mm256_blend_ps(pair[6], pair[7], 0xCC), 0xF0);
#else
    long long pair[LANES];
    FOR_EACH_LANE(lane)
        memcpy(&pair[lane], words + index[lane], sizeof *pair);
    Wide upper = (Wide)(WideLongs){pair[0], pair[1]}, lower = (Wide)(WideLongs){pair[2], pair[3]};
#endif
    *left = (WideInt)QUAD_SHUFFLE(upper, lower, 0, 2, 4, 6);
    *right = (WideInt)QUAD_SHUFFLE(upper, lower, 1, 3, 5, 7);
}

/* One byte for each lane. */
INLINE WideInt bytes_load(const uint8_t bytes[LANES])
{
#ifdef WIDE_AVX2
    return (WideInt)_mm256_cvtepu8_epi32(_mm_loadu_si64(bytes));
#else
    return (WideInt){bytes[0], bytes[1], bytes[2], bytes[3]};
#endif
}

/* A bit for each of 4 LANES bytes, which are 0 or 255. */
INLINE uint32_t bytes_that_are_set(const uint8_t bytes[4 * LANES])
{
#ifdef X86
    return (uint32_t)X86(movemask_epi8)((WideLongs)int_load(bytes));
#else
    uint32_t bits = 0;
    for (int i = 0; i < 4 * LANES; i++)
        bits |= (bytes[i] & 1u) << i;
    return bits;
#endif
}

/* Each lane holds 0..255. */
INLINE void bytes_store(uint8_t bytes[LANES], WideInt x)
{
    WideInt pairs = x | QUAD_SHUFFLE(x, x, 1, 1, 3, 3) << 8;
    WideBits words = (WideBits)pairs | (WideBits)QUAD_SHUFFLE(pairs, pairs, 2, 2, 2, 2) << 16;
    for (int lane = 0; lane < LANES; lane += 4)
        memcpy(bytes + lane, &(uint32_t){words[lane]}, 4);
}
