/* supersampler.c: it is light that is averaged, not bytes. Half of white's light is the byte 188, so averaging bytes to
 * 128 would dim a thin light line wherever it straddles two pixels. */
#include "renderer/supersampler.h"

#include <math.h>

/* A sum has three fields, each with room for 32 samples. */
enum { FULL_LIGHT = 0xFFFF, FIELD_BITS = 21, FIELD = (1 << FIELD_BITS) - 1 };

void supersampler_begin(Supersampler *supersampler, SampleCount wanted)
{
    supersampler->wanted = wanted;
    supersampler->taken = 0;
}

void supersampler_free(Supersampler *supersampler)
{
    arrfree(supersampler->sums);
    image_destroy(&supersampler->picture);
}

/* A Fibonacci lattice: no two samples share a row or a column, and their mean is the pixel's centre. */
static void place_sample(SampleCount count, int sample, Frame *frame)
{
    const int n = (int)count, stride = count == SAMPLES_MANY ? 13 : 5;
    frame->jitter_x = ((float)sample + 0.5f) / (float)n - 0.5f;
    frame->jitter_y = ((float)((sample * stride + stride / 2) % n) + 0.5f) / (float)n - 0.5f;
}

/* sRGB's curve. */
static uint32_t light_of(double byte)
{
    const double x = byte / 255;
    return (uint32_t)lround(FULL_LIGHT * (x <= 0.04045 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4)));
}

static void add_light(uint64_t *sums, const Image *sample)
{
    uint64_t lights[256];
    for (int byte = 0; byte < 256; byte++)
        lights[byte] = light_of(byte);
    for (size_t i = 0, count = image_pixel_count(sample); i < count; i++) {
        const Argb color = sample->pixels[i];
        sums[i] +=
            lights[color >> 16 & 255] << 2 * FIELD_BITS | lights[color >> 8 & 255] << FIELD_BITS | lights[color & 255];
    }
}

static void average(const uint64_t *sums, uint32_t samples, Image *picture)
{
    uint8_t *bytes = memory_allocate(FULL_LIGHT + 1, 1); /* the nearest to each light */
    for (uint32_t byte = 0, light = 0; byte < 256; byte++)
        for (const uint32_t end = LESSER(light_of(byte + 0.5), (uint32_t)FULL_LIGHT); light <= end; light++)
            bytes[light] = (uint8_t)byte;

    for (size_t i = 0, count = image_pixel_count(picture); i < count; i++) {
        Argb color = 0xFF;
        for (int field = 2; field >= 0; field--)
            color = color << 8 | bytes[(uint32_t)(sums[i] >> field * FIELD_BITS & FIELD) / samples];
        picture->pixels[i] = color;
    }
    free(bytes);
}

bool supersampler_step(Supersampler *supersampler, Renderer *renderer, const Frame *frame, Problem *problem)
{
    Frame jittered = *frame; /* borrows all that it holds */
    place_sample(supersampler->wanted, supersampler->taken, &jittered);
    const bool drawn = renderer_draw(renderer, &jittered, problem);
    const Image *sample = renderer_picture(renderer);
    if (supersampler->taken++ == 0) {
        arrsetlen(supersampler->sums, image_pixel_count(sample));
        memset(supersampler->sums, 0, image_pixel_count(sample) * sizeof *supersampler->sums);
    }
    add_light(supersampler->sums, sample);
    if (supersampler_is_done(supersampler)) {
        image_resize(&supersampler->picture, sample->width, sample->height);
        average(supersampler->sums, supersampler->wanted, &supersampler->picture);
    }
    return drawn;
}

bool supersampler_draw(Supersampler *supersampler, SampleCount wanted, Renderer *renderer, const Frame *frame,
                       Problem *problem)
{
    bool drawn = true;
    for (supersampler_begin(supersampler, wanted); !supersampler_is_done(supersampler);)
        drawn &= supersampler_step(supersampler, renderer, frame, problem);
    return drawn;
}
