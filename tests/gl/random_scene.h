/* random_scene.h: seeded scenes with random geometry and random state, drawn through the public API. */
#pragma once
#include <d3dx9.h>

#include "base/random.h"
#include "frame/frame.h"
#include "support/float_bits.h"

enum { SCENE_WIDTH = 200, SCENE_HEIGHT = 150 };

/* The caller ends the Frame with frame_free. */
Frame random_scene(uint64_t seed);

/* random_targets.c: the same, but drawn into random targets, which are then copied and shown. */
Frame random_target_scene(uint64_t seed);

/* Sets every state, and draws a few primitives. */
void random_draw(IDirect3DDevice9 *device, Random *random);

/* random_state.c: each sets one family of states. */
void random_camera(IDirect3DDevice9 *device, Random *random);
void random_worlds(IDirect3DDevice9 *device, Random *random);
void random_lighting(IDirect3DDevice9 *device, Random *random);
void random_fog(IDirect3DDevice9 *device, Random *random);
void random_raster(IDirect3DDevice9 *device, Random *random);
void random_output(IDirect3DDevice9 *device, Random *random);

/* random_textures.c */
void random_stages(IDirect3DDevice9 *device, Random *random);

enum { WORLD_COUNT = 6 };

static inline bool one_in(Random *random, uint32_t count)
{
    return random_below(random, count) == 0;
}

/* A second sequence, which takes nothing from the first. So a new kind of choice leaves each seed the scene that it
 * had. */
static inline Random random_branch(const Random *random)
{
    Random copy = *random;
    return (Random){0x9E3779B97F4A7C15u * random_next(&copy)};
}

/* first .. last, both included. */
static inline DWORD random_from(Random *random, DWORD first, DWORD last)
{
    return first + random_below(random, last - first + 1);
}

static inline DWORD random_float_state(Random *random, float low, float high)
{
    return bits_of(random_between(random, low, high));
}

/* Initializers run in no fixed order, so a seed would mean another scene under another compiler. This has one. */
static inline void random_floats(Random *random, float low, float high, int count, void *floats)
{
    for (int i = 0; i < count; i++) {
        float value = random_between(random, low, high);
        memcpy((float *)floats + i, &value, sizeof value);
    }
}
