/* pipeline.h: what the stages need to know of a draw's state, worked out once for all the draws that share it. */
#pragma once
#include "cpu/comparison.h"
#include "cpu/primitive/clip.h"
#include "cpu/texture_cache.h"

/* The usual cascades, for which pixel/stages.h is compiled with constants. */
typedef enum CascadeKind { CASCADE_EMPTY, CASCADE_MODULATE, CASCADE_MODULATE_COLOR, CASCADE_OTHER } CascadeKind;

static const StageFormula TEXTURE_TIMES_CURRENT = {
    STAGE_MODULATE, {{.input = INPUT_CURRENT}, {.input = INPUT_TEXTURE}, {.input = INPUT_CURRENT}}};
static const StageFormula TEXTURE_ALONE = {
    STAGE_SELECT_1, {{.input = INPUT_CURRENT}, {.input = INPUT_TEXTURE}, {.input = INPUT_CURRENT}}};
static const BlendEquation SOURCE_OVER_TARGET = {BLEND_ADD, BLEND_SOURCE_ALPHA, BLEND_INVERSE_SOURCE_ALPHA};

/* When a fragment's colour is worked out. */
typedef enum ShadingOrder {
    SHADE_VISIBLE,      /* opaque: once the tile knows which triangle is left at each pixel */
    SHADE_AFTER_TESTS,  /* at once, if it passed the stencil and depth tests */
    SHADE_BEFORE_TESTS, /* at once, because the alpha test or a probe needs it */
} ShadingOrder;

typedef struct Pipeline {
    const Draw *draw; /* the first to use it; the others differ only in what happens to their vertices */
    uint32_t draw_number;
    RecordFormat format;

    ClipVolume volume;
    ScreenMap screen;
    PixelBox bounds;
    CullMode cull;
    bool reverses_winding;
    bool needs_assembly; /* even when nothing is clipped: see primitive/assemble.h */

    ShadingOrder order;
    bool cuts_blocks; /* an edge of the bounds runs through a block of pixels */
    bool tests_depth, blends_over;
    CascadeKind cascade;
    FixedColor fog_color, blend_constant, texture_factor, stage_constants[MOST_STAGES];
    RangeTest alpha_test, depth_test, stencil_tests[2]; /* clockwise first */
    const BorderedTexture *textures[MOST_STAGES];
} Pipeline;

/* `probe` may be NULL. */
Pipeline pipeline_make(const Frame *frame, uint32_t draw_number, const Probe *probe, TextureCache *textures);
bool pipeline_serves(const Pipeline *pipeline, const Draw *draw);
