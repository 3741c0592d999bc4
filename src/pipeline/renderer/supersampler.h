/* supersampler.h: antialiasing, on either path. The Frame is drawn several times, each with every pixel sampled at
 * another place within its square, and the pictures are averaged: Haeberli and Akeley's accumulation buffer (1990).
 * Unlike one larger picture, this leaves line widths, point sizes, mip levels and vertices given in pixels as they are,
 * and it can be done a little at a time. */
#pragma once
#include "renderer/renderer.h"

/* Any other count of samples would spread less evenly. */
typedef enum SampleCount { SAMPLES_ONE = 1, SAMPLES_SOME = 8, SAMPLES_MANY = 21 } SampleCount;

/* All zero is empty. */
typedef struct Supersampler {
    SampleCount wanted;
    int taken;
    uint64_t *gains; /* each pixel's red, green and blue light beyond the first sample's, summed over the others */
    Image picture;   /* the first sample, and once it is done the average */
} Supersampler;

void supersampler_begin(Supersampler *supersampler, SampleCount wanted);
void supersampler_free(Supersampler *supersampler);

static inline bool supersampler_is_done(const Supersampler *supersampler)
{
    return supersampler->taken == (int)supersampler->wanted;
}

/* Takes the next sample, of the same Frame as the others. The renderer is left with that sample, not the plain picture.
 */
bool supersampler_step(Supersampler *supersampler, Renderer *renderer, const Frame *frame, Problem *problem);

/* Begins, and takes them all. */
bool supersampler_draw(Supersampler *supersampler, SampleCount wanted, Renderer *renderer, const Frame *frame,
                       Problem *problem);
