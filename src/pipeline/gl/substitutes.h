/* substitutes.h: what Direct3D does and OpenGL, or WebGL2, does not. Nothing else in gl/ asks which dialect it has.
 * shaders/substitutes.glsl is the other half. */
#pragma once
#include "base/image.h"
#include "gl/canvas.h"

/* Points are drawn in a viewport this much larger on every side. A driver silently shrinks one that is too large. */
static inline int substitutes_point_margin(Viewport viewport)
{
    int room = LARGEST_VIEWPORT - GREATER(viewport.width, viewport.height);
    return LESSER(room, LARGEST_POINT_SIZE) / 2;
}

static inline bool substitutes_draws_points(const Draw *draw)
{
    return draw->topology == TOPOLOGY_POINTS ||
           (draw->topology >= TOPOLOGY_TRIANGLES && draw->raster->fill == FILL_POINT);
}

/* A point that is too large for the driver is drawn in pieces, cut by a grid of square cells. See send_point. */
typedef struct PointCells {
    int side;   /* in pixels */
    int across; /* how many a point can touch in x, or in y; 1 if no point is cut */
} PointCells;

PointCells substitutes_point_cells(const Draw *draw);

/* What the shaders must do themselves. */
bool substitutes_address_mode(AddressMode mode);
bool substitutes_cubes_are_seamless(void);
int substitutes_hardware_clip_planes(const Draw *draw); /* all of the draw's, or none */

/* Whether a pass has a depth surface of another size than its target, and the driver does not allow that. */
bool substitutes_need_stand_in(const Pass *pass);

/* The query that counts fragments. WebGL2's can only say whether there were any, as 0 or 1. */
GLenum substitutes_occlusion_query(void);

/* Sets the states that only desktop OpenGL has. NULL asks for their defaults. */
void substitutes_set_desktop_state(const Draw *draw);

/* Whether elements.h must spell the draw's primitives out, and two of the reasons why. */
bool substitutes_need_elements(const Draw *draw);
bool substitutes_take_triangles_apart(const Draw *draw);
bool substitutes_last_corner_is_flat(const Draw *draw);

/* What reading depth takes in WebGL2. All zero is empty. */
typedef struct DepthReader {
    GLuint program;
    GlCanvas canvas;
} DepthReader;

/* The bound framebuffer has that depth texture, and some vertex array is bound.
 * Changes the framebuffer, the viewport and the program. */
void substitutes_read_depth(DepthReader *reader, Target target, GLuint texture, float *depths);
void substitutes_free_reader(DepthReader *reader);
