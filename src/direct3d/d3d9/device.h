/* device.h: the inside of IDirect3DDevice9. A device draws nothing: it checks each call, keeps the state (state.h) and
 * records clears and draws in a Frame (draw.c), which it hands to its host when a picture is needed. */
#pragma once
#include "base/image.h"
#include "common/com.h"
#include "common/misuse.h"
#include "d3d9/gather.h"
#include "d3d9/past.h"
#include "d3d9/state_block.h"
#include "d3d9/target.h"
#include "frame/traced_vertex.h"

enum { MOST_PRIMITIVES = (1 << 26) - 1 }; /* in one draw */

/* tables.c */
extern const ComKind IDirect3D9_kind, IDirect3DDevice9_kind, IDirect3DStateBlock9_kind, IDirect3DSwapChain9_kind,
    IDirect3DVertexDeclaration9_kind, IDirect3DQuery9_kind, IDirect3DVertexBuffer9_kind, IDirect3DIndexBuffer9_kind,
    IDirect3DSurface9_kind, IDirect3DTexture9_kind, IDirect3DCubeTexture9_kind;

/* Whoever draws the Frame and shows the picture. host/ provides one. Each logs why it fails. */
typedef struct DeviceHost DeviceHost;
struct DeviceHost {
    /* Runs commands after those run before. `picture`, if not NULL, has the back buffer's size and gets its colours. */
    bool (*run)(DeviceHost *host, const Frame *frame, CommandRange range, Image *picture);
    /* What has been run: on a pass's target, and of a counted draw of the last run. */
    void (*read_colors)(DeviceHost *host, const Pass *pass, Image *picture);
    void (*read_depths)(DeviceHost *host, const Pass *pass, float *depths);
    uint64_t (*fragments_passed)(DeviceHost *host, uint32_t draw);
    /* Sends some of a draw's vertices through the vertex pipeline, and draws nothing. */
    bool (*trace)(DeviceHost *host, const Draw *draw, uint32_t first, uint32_t count, TracedVertex *vertices);
    /* Runs the frame's last commands and shows the result. */
    bool (*present)(DeviceHost *host, const Frame *frame, CommandRange range);
    /* Before CreateDevice and Reset check the parameters: a size of 0 becomes the window's. */
    void (*fit_window)(DeviceHost *host, D3DPRESENT_PARAMETERS *parameters);
    void (*destroy)(DeviceHost *host);
    /* Whether the next `present` will draw the whole frame again. NULL if none ever does; otherwise commands are kept
     * after they have run. */
    bool (*will_inspect)(DeviceHost *host);
};

/* Part of its device, with a hold that is never dropped. */
struct IDirect3DSwapChain9 {
    IUnknown unknown;
    D3DPRESENT_PARAMETERS parameters;
    bool is_overwritten; /* commands onto the back buffer have been run since Present */
    bool in_blank;
};

struct IDirect3DDevice9 {
    IUnknown unknown;
    D3DDEVICE_CREATION_PARAMETERS creation;
    DeviceHost *host;                              /* NULL for a recorder */
    IDirect3DSurface9 *back_buffer, *depth_buffer; /* held; the second has no format if there is none */
    IUnknown **default_pool;                       /* the resources that must be released before Reset */
    IDirect3DSwapChain9 swap_chain;
    Binding binding;
    IDirect3DQuery9 **queries; /* those that have no answer yet; an array of base/array.h */
    int open_query_count;
    bool in_scene, needs_reset;

    DeviceState state;
    SavedState *recording; /* between BeginStateBlock and EndStateBlock, where Set calls go instead */
    unsigned stale;        /* the Groups of `draw` that no longer match the state */
    Draw draw;             /* the last one, whose groups the next one shares */
    UINT vertex_size;      /* of a vertex as `draw` has it */
    uint8_t *repacked;     /* room for vertices that back ends could not read where they are */
    Gathered *gathered;
    IDirect3DVertexDeclaration9 **fvf_declarations; /* held: those that GetVertexDeclaration has made */

    /* Kept only for their Get calls: see set_unused.c. */
    D3DGAMMARAMP *gamma_ramp; /* NULL until it is set */
    D3DCLIPSTATUS9 clip_status;
    bool has_cursor, shows_cursor, processes_in_software;

    Frame frame;
    size_t commands_run;
    size_t frame_bytes; /* the memory that emptying the Frame would give back */
    Past past;
};

/* Takes over the host, even when it fails. Writes the values that it chose into `parameters`. */
HRESULT device_create(IDirect3D9 *direct3d, D3DDEVICE_CREATION_PARAMETERS creation, D3DPRESENT_PARAMETERS *parameters,
                      DeviceHost *host, IDirect3DDevice9 **device);

/* Takes on new parameters, with an empty Frame and the default state; or refuses them and changes nothing. */
HRESULT device_configure(IDirect3DDevice9 *device, D3DPRESENT_PARAMETERS *parameters);

void device_empty_frame(IDirect3DDevice9 *device);

/* Has the host run all that is recorded. `picture` may be NULL. */
HRESULT device_flush(IDirect3DDevice9 *device, Image *picture);

/* Call before recording a command. It flushes a Frame that has grown large, so that memory stays bounded in a program
 * that never presents. */
void device_prepare_to_record(IDirect3DDevice9 *device);

/* clear.c: of any target; but only the bound one's depth and stencil. The box may be empty. */
void device_record_clear(IDirect3DDevice9 *device, IDirect3DSurface9 *target, Clear clear);

/* draw.c: with a draw's checks, makes device->draw the points that these vertices of the streams are. Records nothing.
 */
HRESULT device_prepare_vertices(IDirect3DDevice9 *device, UINT first, UINT count);

/* Where a Set call writes a field of the device's state, given the Groups that depend on it. */
static inline void *device_change(IDirect3DDevice9 *device, void *field, size_t size, unsigned groups)
{
    if (__builtin_expect(device->recording != NULL, false))
        return saved_state_include(device->recording, &device->state, field, size);
    device->stale |= groups;
    return field;
}

#define CHANGE(device, field, groups)                                                                                  \
    (*(__typeof__((device)->state.field) *)device_change(device, &(device)->state.field,                               \
                                                         sizeof(__typeof__((device)->state.field)), groups))

/* What a Get that returns an interface does: adds a reference, if there is an object. */
static inline void *with_reference(void *object)
{
    IUnknown_AddRef(object);
    return object;
}
