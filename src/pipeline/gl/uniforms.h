/* uniforms.h: sends a draw's numbers to its program: the converted matrices, the lights, the material and the rest. */
#pragma once
#include "convention/conversion.h"
#include "frame/frame.h"
#include "platform/gl_context.h"

/* The names of the shaders' uniforms. One that a variant does not use has the location -1, which OpenGL ignores. */
typedef struct LightLocations {
    GLint diffuse, specular, ambient, view_position, view_direction, attenuation, range, cos_inner, cos_outer, falloff;
} LightLocations;

typedef struct StageLocations {
    GLint constant, matrix, border, level_bias, first_level, last_level, magnifies_linearly, minifies_linearly;
} StageLocations;

typedef struct Locations {
    GLint world, view, projection, normal_matrix, last_world;
    GLint viewport, half_pixel, tie_nudge, clip_planes[MOST_CLIP_PLANES], depth_bias;
    GLint point_size, smallest_point, largest_point, point_scale, point_shrink;
    GLint diffuse, ambient, specular, emissive, power, ambient_light;
    LightLocations lights[MOST_LIGHTS];
    GLint fog_start, fog_end, fog_density, fog_color;
    GLint texture_factor, alpha_reference;
    StageLocations stages[MOST_STAGES];
    GLint trace_page;
} Locations;

enum { SKIN_BINDING = 0, MOST_WORLDS = 256 };

/* Also ties stage i's sampler to texture unit i, and the Skin block to SKIN_BINDING. The program must be in use. */
void locations_find(Locations *locations, GLuint program, int light_count, int stage_count);

/* In pixels: fill_rule.h's, less the Frame's jitter. */
typedef struct Nudge {
    float x, y;
} Nudge;

/* `sent` is the last draw whose numbers this program was given; a group that the two share is not sent again. All zero
 * sends everything. `nudge` moves the picture right and down. */
void uniforms_send(const Locations *at, const Conversion *conversion, const Draw *draw, const Draw *sent, Nudge nudge);

/* Fills the buffer that is bound to GL_UNIFORM_BUFFER. With no skin it only makes room. */
void uniforms_send_skin(const Conversion *conversion, const Skin *skin);
