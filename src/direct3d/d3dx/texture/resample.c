/* resample.c: each new pixel is a weighted mean of old ones. The weights down and across are independent, so rows are
 * mixed first and then columns. */
#include "d3dx/texture/resample.h"

#include "base/array.h"

typedef float Channels __attribute__((vector_size(16), aligned(4)));
typedef int32_t WholeChannels __attribute__((vector_size(16)));

typedef struct Tap {
    int source;
    float weight;
} Tap;

/* For one direction: new pixel i is made from taps[starts[i]] up to taps[starts[i + 1]]. Both are stb_ds arrays. */
typedef struct Taps {
    Tap *taps;
    size_t *starts;
} Taps;

/* The weight of an old pixel whose centre is `offset` from the new one's. A new pixel is `scale` old ones wide. */
static float weigh(DWORD kind, float offset, float scale)
{
    if (kind == D3DX_FILTER_BOX) /* how much of it the new pixel covers */
        return fminf(offset + 0.5f, scale / 2) - fmaxf(offset - 0.5f, -scale / 2);
    return 1 - fabsf(offset) / (kind == D3DX_FILTER_LINEAR ? 1 : fmaxf(scale, 1));
}

static int bring_inside(int at, int size, bool mirror)
{
    const int period = mirror ? 2 * size : size, wrapped = (at % period + period) % period;
    return wrapped < size ? wrapped : period - 1 - wrapped;
}

static void add_weighted_taps(Taps *taps, float centre, float scale, int source_size, DWORD kind, bool mirror)
{
    const size_t first = arrlenu(taps->taps);
    float total = 0;
    for (int at = (int)floorf(centre - scale) - 1; at <= (int)(centre + scale) + 1; at++) {
        const float weight = weigh(kind, (float)at + 0.5f - centre, scale);
        if (weight > 0) {
            arrput(taps->taps, ((Tap){bring_inside(at, source_size, mirror), weight}));
            total += weight;
        }
    }
    for (size_t i = first; i < arrlenu(taps->taps); i++)
        taps->taps[i].weight /= total;
}

static Taps find_taps(int source_size, int size, DWORD kind, bool mirror)
{
    Taps taps = {0};
    arrsetcap(taps.taps, (size_t)size);
    const float scale = (float)source_size / (float)size;
    arrput(taps.starts, 0);
    for (int i = 0; i < size; i++) {
        if (kind == D3DX_FILTER_POINT)
            arrput(taps.taps, ((Tap){i * source_size / size, 1}));
        else if (kind != D3DX_FILTER_NONE)
            add_weighted_taps(&taps, ((float)i + 0.5f) * scale, scale, source_size, kind, mirror);
        else if (i < source_size)
            arrput(taps.taps, ((Tap){i, 1}));
        arrput(taps.starts, arrlenu(taps.taps));
    }
    return taps;
}

static void mix_rows(const Image *source, const Taps *down, int y, Channels *mixed)
{
    memset(mixed, 0, (size_t)source->width * sizeof *mixed);
    for (size_t i = down->starts[y]; i < down->starts[y + 1]; i++) {
        const Argb *row = image_at(source, 0, down->taps[i].source);
        for (int x = 0; x < source->width; x++) {
            const int32_t pixel = (int32_t)row[x];
            const WholeChannels whole = (WholeChannels){pixel, pixel >> 8, pixel >> 16, pixel >> 24} & 255;
            mixed[x] += __builtin_convertvector(whole, Channels) * down->taps[i].weight;
        }
    }
}

static Argb mix_columns(const Channels *mixed, const Taps *across, int x)
{
    Channels sum = {0.5f, 0.5f, 0.5f, 0.5f}; /* so that cutting off the fraction rounds to the nearest */
    for (size_t i = across->starts[x]; i < across->starts[x + 1]; i++)
        sum += mixed[across->taps[i].source] * across->taps[i].weight;
    const WholeChannels whole = __builtin_convertvector(sum, WholeChannels);
    return (Argb)whole[0] | (Argb)whole[1] << 8 | (Argb)whole[2] << 16 | (Argb)whole[3] << 24;
}

Image resample(const Image *source, int width, int height, DWORD filter)
{
    const DWORD kind = filter & 0xFF;
    Taps across = find_taps(source->width, width, kind, filter & D3DX_FILTER_MIRROR_U);
    Taps down = find_taps(source->height, height, kind, filter & D3DX_FILTER_MIRROR_V);
    Channels *mixed = memory_allocate((size_t)source->width, sizeof *mixed);
    Image image = image_create(width, height);
    for (int y = 0; y < height; y++) {
        mix_rows(source, &down, y, mixed);
        for (int x = 0; x < width; x++)
            *image_at(&image, x, y) = mix_columns(mixed, &across, x);
    }
    free(mixed);
    arrfree(across.taps);
    arrfree(across.starts);
    arrfree(down.taps);
    arrfree(down.starts);
    return image;
}
