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
    arrfree(supersampler->gains);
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

typedef struct Lights {
    uint64_t of_byte[256];
} Lights;

static Lights tabulate_lights(void)
{
    Lights lights;
    for (int byte = 0; byte < 256; byte++)
        lights.of_byte[byte] = light_of(byte);
    return lights;
}

static inline uint64_t light_in_fields(const Lights *lights, Argb color)
{
    return lights->of_byte[color >> 16 & 255] << 2 * FIELD_BITS | lights->of_byte[color >> 8 & 255] << FIELD_BITS |
           lights->of_byte[color & 255];
}

static void keep_first(Supersampler *supersampler, const Image *sample)
{
    const size_t count = image_pixel_count(sample);
    image_resize(&supersampler->picture, sample->width, sample->height);
    memcpy(supersampler->picture.pixels, sample->pixels, count * sizeof(Argb));
    arrsetlen(supersampler->gains, count);
    memset(supersampler->gains, 0, count * sizeof *supersampler->gains);
}

/* Most of a picture is the same in every sample, and is passed over in runs. A loss of light borrows from the next
 * field, which comes right when the first sample's light is added back. */
static void add_gains(uint64_t *gains, const Image *first, const Image *sample)
{
    enum { RUN = 16 };
    const Lights lights = tabulate_lights();
    const Argb *before = first->pixels, *now = sample->pixels;
    for (size_t start = 0, count = image_pixel_count(first); start < count; start += RUN) {
        if (start + RUN <= count && memcmp(now + start, before + start, RUN * sizeof(Argb)) == 0)
            continue;
        for (size_t i = start; i < LESSER(start + RUN, count); i++)
            gains[i] += light_in_fields(&lights, now[i]) - light_in_fields(&lights, before[i]);
    }
}

/* Turns the first sample into the average. */
static void average(const uint64_t *gains, uint32_t samples, Image *picture)
{
    const Lights lights = tabulate_lights();
    uint8_t *bytes = memory_allocate(FULL_LIGHT + 1, 1); /* the nearest to each light */
    for (uint32_t byte = 0, light = 0; byte < 256; byte++)
        for (const uint32_t end = LESSER(light_of(byte + 0.5), (uint32_t)FULL_LIGHT); light <= end; light++)
            bytes[light] = (uint8_t)byte;

    for (size_t i = 0, count = image_pixel_count(picture); i < count; i++) {
        Argb color = picture->pixels[i];
        if (gains[i]) {
            const uint64_t sum = samples * light_in_fields(&lights, color) + gains[i];
            for (int field = 2; field >= 0; field--)
                color = color << 8 | bytes[(uint32_t)(sum >> field * FIELD_BITS & FIELD) / samples];
        }
        picture->pixels[i] = color | 0xFF000000;
    }
    free(bytes);
}

bool supersampler_step(Supersampler *supersampler, Renderer *renderer, const Frame *frame, Problem *problem)
{
    Frame jittered = *frame; /* borrows all that it holds */
    place_sample(supersampler->wanted, supersampler->taken, &jittered);
    const bool drawn = renderer_draw(renderer, &jittered, problem);
    if (supersampler->taken++ == 0)
        keep_first(supersampler, renderer_picture(renderer));
    else
        add_gains(supersampler->gains, &supersampler->picture, renderer_picture(renderer));
    if (supersampler_is_done(supersampler))
        average(supersampler->gains, supersampler->wanted, &supersampler->picture);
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
