// substitutes.glsl: what Direct3D does and OpenGL, or WebGL2, does not. src/pipeline/gl/substitutes.c has the rest.
// The preprocessor is needed here, because merely naming some built-in variables changes or breaks a shader.
//
//   CLIP_PLANE_COUNT      How many user clip planes are on.
//   HARDWARE_CLIP_PLANES  How many of them OpenGL clips to: all, or in WebGL2 none.
//   DRAWS_POINTS          The draw is of points, or of triangles' corners.
//   POINT_CELLS           How many pieces across a point is drawn in: 1, unless it may be too large for the driver.
//   POINT_CELL_SIDE       The most that a piece may measure, in pixels.
//   WRITES_BIASED_DEPTH   The fragment shader gives the z-buffer a depth of its own, with Direct3D's bias added.
//   HAS_SLOPE_BIAS        The vertices bring a bias for their triangle's slope, to be added as well.
//   SEAMLESS_CUBES        The driver filters across the edges of a cube map, and must be kept from it.

#ifdef VERTEX_SHADER

#if HARDWARE_CLIP_PLANES > 0
out float gl_ClipDistance[HARDWARE_CLIP_PLANES];
#endif
OUT vec3 clip_distances_0_to_2, clip_distances_3_to_5;

// WebGL2 cannot clip to a plane, so there the pixels are given the distances and cut themselves.
void send_clip_distances(float distances[MOST_CLIP_PLANES])
{
#if HARDWARE_CLIP_PLANES > 0
    for (int i = 0; i < HARDWARE_CLIP_PLANES; i++)
        gl_ClipDistance[i] = distances[i];
#endif
    clip_distances_0_to_2 = vec3(distances[0], distances[1], distances[2]);
    clip_distances_3_to_5 = vec3(distances[3], distances[4], distances[5]);
}

// The edges or corners of a triangle that was taken apart bring the bias for its slope with them.
in float own_slope_bias;
OUT float slope_bias;

OUT vec4 point_square;     // left, top, right and bottom, in pixels
OUT vec4 point_piece;      // the part of it that is being drawn
uniform vec2 point_shrink; // the viewport's size over that of the larger one which points are drawn in

// The screen is a grid of cells, numbered modulo POINT_CELLS, and each instance draws the piece in the cell with its
// number. So one instance draws all that lands on a pixel, and overlapping points keep their order.
void keep_one_piece(vec2 centre)
{
    int cells = max(POINT_CELLS, 1);
    float side = float(max(POINT_CELL_SIDE, 1));
    ivec2 first = ivec2(floor(point_square.xy / side)), number = ivec2(gl_InstanceID % cells, gl_InstanceID / cells);
    vec2 cell = vec2(first + (number + cells * abs(first) - first) % cells);
    vec2 low = max(point_square.xy, side * cell), high = min(point_square.zw, side * (cell + 1.0));
    point_piece = vec4(low, high);
    gl_PointSize = max(max(high.x - low.x, high.y - low.y), 0.0) + 1.0;
    gl_Position.xy += (0.5 * (low + high) - centre) * 2.0 / viewport.zw * gl_Position.w;
    if (any(greaterThanEqual(low, high)))
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0); // Most pieces are empty. Past the far plane they cost no pixels.
}

// Drivers round a point's size as they please, and may drop one whose centre is off screen. So ask for a slightly
// larger point in a larger viewport, and let each pixel decide whether it is in the true square.
void send_point(float size)
{
    vec2 centre = viewport.xy + (gl_Position.xy / gl_Position.w + 1.0) * 0.5 * viewport.zw;
    point_square = round(256.0 * vec4(centre - 0.5 * size, centre + 0.5 * size)) / 256.0;
    point_piece = point_square;
    gl_PointSize = size + 1.0;
    if (POINT_CELLS > 1)
        keep_one_piece(centre);
    gl_Position.xy *= point_shrink;
}

#else

in vec3 clip_distances_0_to_2, clip_distances_3_to_5;
in vec4 point_square, point_piece;
in float slope_bias;

// A sample on the square's top or left edge is inside, as for a triangle.
bool is_cut_away()
{
    if (CLIP_PLANE_COUNT > HARDWARE_CLIP_PLANES &&
        any(lessThan(min(clip_distances_0_to_2, clip_distances_3_to_5), vec3(0.0))))
        return true;
    return DRAWS_POINTS &&
           (any(lessThan(gl_FragCoord.xy, point_piece.xy)) || any(greaterThanEqual(gl_FragCoord.xy, point_piece.zw)));
}

vec4 sprite_coordinates()
{
    return vec4((gl_FragCoord.xy - point_square.xy) / (point_square.zw - point_square.xy), 0.0, 1.0);
}

uniform float depth_bias;

// Direct3D's constant bias is an amount of depth. glPolygonOffset counts in steps whose size is up to the driver.
float biased_depth()
{
#if WRITES_BIASED_DEPTH
    gl_FragDepth = clamp(gl_FragCoord.z + depth_bias + (HAS_SLOPE_BIAS ? slope_bias : 0.0), 0.0, 1.0);
    return gl_FragDepth;
#else
    return gl_FragCoord.z;
#endif
}

struct Sampling {
    vec4 border;
    float level_bias, first_level, last_level;
    bool magnifies_linearly, minifies_linearly;
};

// Mirror once is clamping, after one reflection.
vec2 mirror_once(Lookup how, vec2 uv)
{
    return mix(uv, abs(uv), bvec2(how.address_u == MIRROR_ONCE, how.address_v == MIRROR_ONCE));
}

// WebGL2 has no border colour. The texture was clamped instead; mix the border in by the filter's weight outside.
vec4 add_border(vec4 texel, sampler2D image, Lookup how, Sampling sampling, vec2 uv)
{
    vec2 texels = uv * vec2(textureSize(image, 0));
    float level = log2(max(max(length(dFdx(texels)), length(dFdy(texels))), 1e-9)) + sampling.level_bias;
    bool linear = max(level, sampling.first_level) > 0.0 ? sampling.minifies_linearly : sampling.magnifies_linearly;

    vec2 size = vec2(textureSize(image, int(clamp(level, sampling.first_level, sampling.last_level) + 0.5)));
    vec2 inside = linear ? clamp(min(uv, 1.0 - uv) * size + 0.5, 0.0, 1.0) : step(0.0, uv) - step(1.0, uv);
    inside = mix(vec2(1.0), inside, bvec2(how.address_u == BORDER, how.address_v == BORDER));
    return mix(sampling.border, texel, inside.x * inside.y);
}

// WebGL2 always filters across a cube's edges, and Direct3D 9 never does. Stay half a texel inside the face.
vec3 stay_in_face(samplerCube image, vec3 direction)
{
    vec3 size = abs(direction);
    float major = max(size.x, max(size.y, size.z));
    float limit = major * (1.0 - 1.0 / float(textureSize(image, 0).x));
    return mix(clamp(direction, -limit, limit), direction, equal(size, vec3(major)));
}

#endif
