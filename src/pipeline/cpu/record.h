/* record.h: what is kept of a vertex between the vertex unit and the pixels. */
#pragma once
#include "frame/draw.h"

enum { SUBPIXEL_BITS = 8, SUBPIXELS = 1 << SUBPIXEL_BITS };

/* x and y count 256ths of a pixel from the centre of the top left pixel. Whole numbers make coverage exact. */
typedef struct ScreenPoint {
    int32_t x, y;
    float z, rhw; /* depth, and 1 / w */
} ScreenPoint;

/* Colours are fractions of FIXED_ONE, as they were in the hardware. The order of the channels is wide_color.h's. */
enum { FIXED_ONE = INT16_MAX };

typedef struct FixedColor {
    int16_t blue, red, green, alpha;
} FixedColor;

static inline int16_t fixed_channel(float x)
{
    return (int16_t)(CLAMPED(x, 0.0f, 1.0f) * FIXED_ONE + 0.5f);
}

static inline FixedColor fixed_color(Color color)
{
    return (FixedColor){fixed_channel(color.b), fixed_channel(color.r), fixed_channel(color.g), fixed_channel(color.a)};
}

/* A vertex's record is a run of slots: its place on screen, then the values to interpolate. */
typedef union Slot {
    ScreenPoint screen;
    struct {
        FixedColor color;
        FixedColor highlight; /* the specular red, green and blue, with the fog factor for alpha */
    };
    int16_t channels[8];
    int32_t words[4];
    Vec4 value;
    struct {
        Vec3 weights;
        uint32_t primitive;
    } origin; /* where in which of the draw's primitives the vertex lies */
} Slot;

enum { SCREEN_SLOT, DIFFUSE_SLOT, SPECULAR_SLOT, MOST_SLOTS = 6 + MOST_STAGES };

/* Slots after the diffuse one are there only if the draw needs them. */
typedef struct RecordFormat {
    uint8_t slot_count;
    bool has_highlight;               /* something reads it */
    bool has_specular;                /* with its own alpha, in SPECULAR_SLOT, for a texture stage to read */
    uint8_t coordinates[MOST_STAGES]; /* each stage's slot, or 0 */
    uint8_t view_position, normal;    /* likewise, for per-pixel lighting; the colours are then not yet lit */
    uint8_t origin;                   /* likewise, for a pixel's history */
} RecordFormat;

/* A vertex that is being worked on. */
typedef struct Record {
    Slot slots[MOST_SLOTS];
} Record;

/* The weighted sum of `count` records, in all but the screen slot. */
void record_mix(const RecordFormat *format, const Record *const records[], const float weights[], int count,
                Record *mixed);

static inline void record_copy(const RecordFormat *format, const Slot *slots, Record *copy)
{
    copy->slots[SCREEN_SLOT] = slots[SCREEN_SLOT];
    for (int slot = DIFFUSE_SLOT; slot < format->slot_count; slot++)
        copy->slots[slot] = slots[slot];
}

/* What only clipping and points need. It does not outlast the vertex unit's job. */
typedef struct PlacedVertex {
    Vec4 clip;
    float clip_distances[MOST_CLIP_PLANES];
    float point_size;
} PlacedVertex;
