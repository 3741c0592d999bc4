/* probe.h: the CPU path's own stages, opened to the inspector. Nothing here imitates them: a trace reads the lanes of
 * the real vertex code, and a probe watches the real rasterizer. */
#pragma once
#include "cpu/cpu.h"
#include "cpu/record.h"
#include "frame/traced_vertex.h"

/* ---- Vertices */

extern const VertexSource cpu_vertex_source;

/* Fills in the draw's light_count entries; all zero if it is not lit. */
void cpu_trace_lights(const Frame *frame, uint32_t draw, uint32_t vertex, TracedLight lights[MOST_LIGHTS]);

/* ---- Primitives */

typedef enum ClipPlane {
    PLANE_NEAR,
    PLANE_FAR,
    PLANE_LEFT,
    PLANE_RIGHT,
    PLANE_TOP,
    PLANE_BOTTOM,
    PLANE_USER, /* the first of the draw's enabled planes; the others follow */
    PLANE_COUNT = PLANE_USER + MOST_CLIP_PLANES,
} ClipPlane;

typedef enum PrimitiveFate {
    FATE_WHOLE,
    FATE_CLIPPED,
    FATE_CULLED,
    FATE_NO_AREA,
    FATE_OUTSIDE,
    FATE_BEHIND_EYE, /* no corner has w > 0 */
    FATE_NOT_FINITE,
    FATE_COUNT,
} PrimitiveFate;

enum { MOST_CLIPPED_CORNERS = 3 + PLANE_COUNT };

typedef struct ClippedCorner {
    Vec4 position; /* like TracedVertex's `raster` */
    Vec3 weights;  /* of the primitive's own corners, for mixing anything else that they have */
    bool is_new;   /* clipping made it */
} ClippedCorner;

typedef struct ClippedPrimitive {
    PrimitiveFate fate;
    ClipPlane plane;  /* if outside: the plane that removed the last of it */
    int corner_count; /* of what is left */
    ClippedCorner corners[MOST_CLIPPED_CORNERS];
} ClippedPrimitive;

/* Clips to the view volume and the user's planes, and culls nothing. Reads as many corners as the draw's topology has.
 */
void cpu_clip_primitive(const Draw *draw, const TracedVertex *const corners[3], ClippedPrimitive *clipped);

/* A bit for each ClipPlane that a vertex is outside. */
uint32_t cpu_planes_outside(const Draw *draw, const TracedVertex *vertex);

typedef struct Facing {
    PrimitiveFate fate; /* whole, culled or no area */
    float area;         /* in square pixels; positive if clockwise on screen */
} Facing;

/* The rasterizer's verdict on a triangle that is at least partly in view. */
Facing cpu_face_triangle(const Draw *draw, Target target, bool reverses_winding, const TracedVertex *const corners[3]);

/* The same in two steps, so that a vertex is snapped once however many triangles share it. It is for vertices inside
 * the view, and of those only for the ones where the first step returns true. */
bool cpu_snap_vertex(const Draw *draw, Target target, Vec4 clip, ScreenPoint *point);
Facing cpu_face_snapped_triangle(const Draw *draw, bool reverses_winding, const ScreenPoint corners[3]);

/* The viewport step: x and y in pixels with y down, depth, and 1/w. These are the program's own screen coordinates. */
Vec4 cpu_screen_position(Viewport viewport, Vec4 clip);

/* The same, but counted from the first pixel's centre wherever the viewport has that: for finding a place in the
 * picture. */
Vec4 cpu_pixel_position(Viewport viewport, Vec4 clip);

/* ---- Pixels */

/* In the order of the tests. */
typedef enum FragmentFate {
    FRAGMENT_SCISSORED,
    FRAGMENT_FAILED_ALPHA,
    FRAGMENT_FAILED_STENCIL,
    FRAGMENT_FAILED_DEPTH,
    FRAGMENT_WRITTEN,
    FRAGMENT_FATE_COUNT,
} FragmentFate;

typedef struct PixelState {
    Argb color;
    float depth;
    uint8_t stencil;
} PixelState;

/* One clear, or one primitive's fragment, at the watched pixel. A clear fills in only the first four fields. */
typedef struct PixelEvent {
    Command command;
    FragmentFate fate;
    PixelState before, after;
    uint32_t primitive;
    Vec3 weights; /* of the primitive's corners, corrected for perspective */
    float depth, fog;
    bool depth_ties; /* rounded for the z-buffer, it equals the depth that was there */
    Color diffuse, specular;
    Vec3 coordinates[MOST_STAGES]; /* after the divide by q */
    Color texels[MOST_STAGES];     /* filtered */
    Color color;                   /* after the stages, specular and fog, and before blending */

    /* Under per-pixel lighting, what made `diffuse` and `specular`, in Direct3D's view space. */
    Vec3 view_position, normal;
    TracedLight lights[MOST_LIGHTS];
} PixelEvent;

typedef struct DrawCounts {
    uint64_t fragments[FRAGMENT_FATE_COUNT];
    uint64_t black;         /* of those written, how many were black before fog and blending */
    uint64_t wholly_fogged; /* and how many had a fog factor below 1/255 */
    uint64_t unchanged;     /* and how many left the target's red, green and blue as they were */
} DrawCounts;

enum { NO_DRAW = -1 };

/* Any output may be NULL. The images are of one target, and laid out like its picture. */
typedef struct Probe {
    const VertexSource *source; /* NULL is the quickest way to ask for the CPU path's own vertices */
    const Pass *pass;           /* onto that target */
    DrawCounts *counts;         /* one for each draw */
    int32_t *last_draw;         /* which draw last wrote each pixel's colour without blending, or NO_DRAW */
    Image *picture;

    /* With `history`, only pixel (x, y) is drawn. Its events are appended to this array of base/array.h, and
     * then it is put back as it was. All the commands must be for that target. */
    PixelEvent **history;
    int x, y;
} Probe;

/* Runs the whole Frame from its start, on surfaces that replace those of the renderer. */
void cpu_probe(CpuRenderer *cpu, const Frame *frame, const Probe *probe);

/* The same in steps, which may be of different Frames with one target. `source` may be NULL. */
void cpu_probe_start(CpuRenderer *cpu, const Frame *frame, const VertexSource *source);
void cpu_probe_more(CpuRenderer *cpu, const Frame *frame, CommandRange range, const Probe *probe);
