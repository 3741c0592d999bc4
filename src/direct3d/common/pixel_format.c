/* pixel_format.c: one table says where each format keeps its channels. */
#include "common/pixel_format.h"

#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

typedef struct Field {
    uint8_t bits, shift;
} Field;

enum { BLUE, GREEN, RED, ALPHA, CHANNEL_COUNT }; /* the bytes of 0xAARRGGBB, lowest first */

typedef struct Layout {
    uint8_t bytes;
    Field fields[CHANNEL_COUNT];
    bool luminance; /* red, green and blue share a field */
} Layout;

static const Layout layouts[] = {
    [D3DFMT_A8R8G8B8] = {4, {{8, 0}, {8, 8}, {8, 16}, {8, 24}}, false},
    [D3DFMT_X8R8G8B8] = {4, {{8, 0}, {8, 8}, {8, 16}}, false},
    [D3DFMT_A8B8G8R8] = {4, {{8, 16}, {8, 8}, {8, 0}, {8, 24}}, false},
    [D3DFMT_X8B8G8R8] = {4, {{8, 16}, {8, 8}, {8, 0}}, false},
    [D3DFMT_R8G8B8] = {3, {{8, 0}, {8, 8}, {8, 16}}, false},
    [D3DFMT_R5G6B5] = {2, {{5, 0}, {6, 5}, {5, 11}}, false},
    [D3DFMT_X1R5G5B5] = {2, {{5, 0}, {5, 5}, {5, 10}}, false},
    [D3DFMT_A1R5G5B5] = {2, {{5, 0}, {5, 5}, {5, 10}, {1, 15}}, false},
    [D3DFMT_A4R4G4B4] = {2, {{4, 0}, {4, 4}, {4, 8}, {4, 12}}, false},
    [D3DFMT_X4R4G4B4] = {2, {{4, 0}, {4, 4}, {4, 8}}, false},
    [D3DFMT_A8] = {1, {[ALPHA] = {8, 0}}, false},
    [D3DFMT_L8] = {1, {{8, 0}, {8, 0}, {8, 0}}, true},
    [D3DFMT_A8L8] = {2, {{8, 0}, {8, 0}, {8, 0}, {8, 8}}, true},
};

unsigned pixel_format_bytes(D3DFORMAT format)
{
    return (size_t)format < COUNT_OF(layouts) ? layouts[format].bytes : 0;
}

/* The value in 0..to that is nearest to value / from. */
static uint32_t rescale(uint32_t value, uint32_t from, uint32_t to)
{
    return from == to ? value : (value * to + from / 2) / from;
}

static uint32_t unpack(const Layout *layout, uint32_t word)
{
    uint32_t argb = layout->fields[ALPHA].bits ? 0 : 0xFF000000u;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        Field field = layout->fields[channel];
        uint32_t largest = (1u << field.bits) - 1;
        if (largest)
            argb |= rescale(word >> field.shift & largest, largest, 255) << 8 * channel;
    }
    return argb;
}

/* The weights of ITU-R BT.709, in 256ths. */
static uint32_t to_grey(uint32_t argb)
{
    uint32_t grey = (54 * (argb >> 16 & 255) + 183 * (argb >> 8 & 255) + 19 * (argb & 255) + 128) / 256;
    return (argb & 0xFF000000u) | grey * 0x010101u;
}

static uint32_t pack(const Layout *layout, uint32_t argb)
{
    if (layout->luminance)
        argb = to_grey(argb);
    uint32_t word = 0;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        Field field = layout->fields[channel];
        word |= rescale(argb >> 8 * channel & 255, 255, (1u << field.bits) - 1) << field.shift;
    }
    return word;
}

void pixel_format_unpack(D3DFORMAT format, const void *packed, uint32_t *argb, size_t count)
{
    if (format == D3DFMT_A8R8G8B8 || format == D3DFMT_X8R8G8B8) {
        memmove(argb, packed, count * sizeof *argb);
        for (size_t i = 0; format == D3DFMT_X8R8G8B8 && i < count; i++)
            argb[i] |= 0xFF000000u;
        return;
    }
    const Layout *layout = &layouts[format];
    for (size_t i = 0; i < count; i++) {
        uint32_t word = 0;
        memcpy(&word, (const uint8_t *)packed + i * layout->bytes, layout->bytes);
        argb[i] = unpack(layout, word);
    }
}

void pixel_format_pack(D3DFORMAT format, const uint32_t *argb, void *packed, size_t count)
{
    if (format == D3DFMT_A8R8G8B8 || format == D3DFMT_X8R8G8B8) {
        memmove(packed, argb, count * sizeof *argb);
        return;
    }
    const Layout *layout = &layouts[format];
    for (size_t i = 0; i < count; i++) {
        uint32_t word = pack(layout, argb[i]);
        memcpy((uint8_t *)packed + i * layout->bytes, &word, layout->bytes);
    }
}
