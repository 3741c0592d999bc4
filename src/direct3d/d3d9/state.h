/* state.h: everything that a program can Set, kept as it was given so that Get returns it.
 * resolve.h turns it into the Frame's plainer state. */
#pragma once
#include <d3d9.h>

#include "frame/frame.h"

enum {
    RENDER_STATE_COUNT = D3DRS_BLENDOPALPHA + 1,
    STAGE_STATE_COUNT = D3DTSS_CONSTANT + 1,
    SAMPLER_STATE_COUNT = D3DSAMP_DMAPOFFSET + 1,
    WORLD_MATRIX_COUNT = 256,
    MOST_STREAMS = 16,
};

/* The Frame's groups of state, as bits: a Set marks the groups that the next draw must work out again. */
typedef enum Group {
    GROUP_LAYOUT = 1 << 0,
    GROUP_CAMERA = 1 << 1,
    GROUP_SKIN = 1 << 2,
    GROUP_LIGHTING = 1 << 3,
    GROUP_MATERIAL = 1 << 4,
    GROUP_FOG = 1 << 5,
    GROUP_RASTER = 1 << 6,
    GROUP_TEXTURING = 1 << 7,
    GROUP_OUTPUT = 1 << 8,
    ALL_GROUPS = (1 << 9) - 1,
} Group;

typedef struct LightSlot {
    DWORD index;
    bool enabled;
    bool keeps_light, keeps_enabled; /* in a state block: which of the two it has */
    D3DLIGHT9 light;
} LightSlot;

typedef struct VertexFormat {
    DWORD fvf;                                /* with a declaration, the one that says the same, or 0 */
    IDirect3DVertexDeclaration9 *declaration; /* NULL if an FVF was set */
} VertexFormat;

typedef struct Stream {
    struct Buffer *buffer;
    UINT offset, stride;
} Stream;

/* It has a hold (common/com.h) on each texture, buffer and declaration. */
typedef struct DeviceState {
    DWORD render[RENDER_STATE_COUNT];
    DWORD stages[MOST_STAGES][STAGE_STATE_COUNT];
    DWORD samplers[MOST_STAGES][SAMPLER_STATE_COUNT];
    IDirect3DBaseTexture9 *textures[MOST_STAGES];

    Camera camera;
    D3dMatrix texture_matrices[MOST_STAGES];
    D3dMatrix worlds[WORLD_MATRIX_COUNT];
    int worlds_set; /* those from here on are still the identity */

    D3DVIEWPORT9 viewport;
    float pixel_center; /* for a Viewport's center_x and center_y */
    bool lights_per_pixel;
    Highlight highlight;
    RECT scissor;
    Vec4 clip_planes[MOST_CLIP_PLANES];
    D3DMATERIAL9 material;
    LightSlot *lights; /* a growable array, in order of index */

    VertexFormat format;
    Stream streams[MOST_STREAMS];
    struct Buffer *indices;
    float patch_segments;
} DeviceState;

/* Both let go of what `state` held before. All zero is a state that holds nothing. As in a state block, a copy leaves
 * alone the lights that the original does not have. */
void state_set_defaults(DeviceState *state, Target target);
void state_copy(DeviceState *state, const DeviceState *original);
void state_free(DeviceState *state);

/* Some bytes of a DeviceState, other than those of its lights. */
typedef struct StatePart {
    size_t offset, size;
} StatePart;

void state_copy_parts(DeviceState *state, const DeviceState *original, const StatePart *parts, size_t count);

/* The light with this index: NULL if there is none, or else made as Direct3D makes one that was never set. */
LightSlot *state_find_light(const DeviceState *state, DWORD index);
LightSlot *state_make_light(DeviceState *state, DWORD index);
LightSlot state_unset_light(DWORD index);

/* A numbered state's value, or its default if the program set a value that it cannot take. */
DWORD state_render(const DeviceState *state, D3DRENDERSTATETYPE which);
DWORD state_stage(const DeviceState *state, int stage, D3DTEXTURESTAGESTATETYPE which);
DWORD state_sampler(const DeviceState *state, int stage, D3DSAMPLERSTATETYPE which);

/* Direct3D ignores a call for a stage past the last. This also says so in the log. */
bool state_has_stage(DWORD stage);

static inline float float_from_bits(DWORD bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}
