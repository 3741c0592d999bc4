// transform.glsl: from object space to the window. Every switch and most mistakes show here.
// The matrices arrive converted (src/pipeline/convention/conversion.c); the vertices are Direct3D's own, untouched.
// src/pipeline/cpu/vertex/transform.h takes the same steps in Direct3D's conventions.
//
// Set by the switches and the mistakes:
//   RIGHT_HANDED               The camera looks along -z, as in OpenGL's textbooks. Direct3D's looks along +z.
//   ROW_VECTORS                A vector stands to the left of its matrix, v * M, as in Direct3D. Otherwise M * v.
//   FLIP_POSITIONS             Positions have z negated, to change hands.
//   FLIP_NORMALS               So have normals.
//   COLUMN_PRODUCT             The whole product is P V W v. Just one of these four is true.
//   ROW_PRODUCT                It is v W V P.
//   UNREVERSED_COLUMN_PRODUCT  It is W V P v, which is a mistake.
//   UNREVERSED_ROW_PRODUCT     It is v P V W, the same mistake for row vectors.
//   PROJECTION_REMAPS_DEPTH    The projection matrix takes depth to -1..1.
//   SHADER_REMAPS_DEPTH        The shader does. Just one of these two is true, unless there is a mistake.
//   SHIFT_HALF_PIXEL           The picture moves half a pixel, onto Direct3D's pixel centres.
//   UPSIDE_DOWN                The top row is drawn first in memory, as Direct3D stores it. To forget this for a
//                              texture is a mistake.
//   ROW_MAJOR_SKIN             The matrices for blending lie in memory row by row.
//
// Set by the draw:
//   BLENDED                    Each vertex mixes several world matrices: skinning (D3DRS_VERTEXBLEND).
//   WEIGHT_COUNT               How many weights it stores. It mixes one matrix more.
//   INDEXED_BLEND              It names its matrices. Otherwise they are 0, 1, 2 and 3.
//   INDICES_ARE_COLOR          Those names are packed as a D3DCOLOR, whose bytes run blue, green, red, alpha.
//   NORMALIZE_NORMALS          Normals are brought back to unit length after the transform.
//   CLIPS_DEPTH                The near and far planes cut. Otherwise depth is clamped to them.
//   HAS_POINT_SIZE             Each vertex has a point size of its own.
//   SCALED_POINTS              Points shrink with distance.

// Two draws of one mesh must get the same depths, however differently their shaders are optimised.
invariant gl_Position;

uniform mat4 world, view, projection;
uniform mat4 normal_matrix; // the inverse transpose of object to view

layout(std140) uniform Skin {
    mat4 worlds[MOST_WORLDS];
};
uniform int last_world;

uniform vec4 viewport;   // x, y, width and height, in pixels
uniform vec2 half_pixel; // 1 / width and 1 / height, since the viewport is 2 units across
uniform vec2 tie_nudge;  // zero, unless the driver's fill rule is not Direct3D's (src/pipeline/gl/fill_rule.c),
                         // or this is one of the many samples of a smoothed picture

// Vector side is mathematics: v M = M^T v.
vec4 apply(mat4 M, vec4 v)
{
    return ROW_VECTORS ? v * M : M * v;
}

// Storage order is only memory, and the upload's transpose flag hides it from the shader. But a uniform block has no
// such flag, so there rows were read as columns: turn them back.
mat4 world_number(int j)
{
    return ROW_MAJOR_SKIN ? transpose(worlds[j]) : worlds[j];
}

// The last weight is not stored: it is what the others leave of 1.
vec4 blend_weights(vec3 stored)
{
    vec4 b = keep_first(WEIGHT_COUNT, vec4(stored, 0.0));
    b[WEIGHT_COUNT] = 1.0 - (b.x + b.y + b.z);
    return b;
}

// Which world matrix goes with each weight.
ivec4 blend_indices(vec4 bytes)
{
    return INDEXED_BLEND ? min(ivec4(INDICES_ARE_COLOR ? bytes.bgra : bytes), last_world) : ivec4(0, 1, 2, 3);
}

// Vertex blending. The sum of b_i (W_i v) is (the sum of b_i W_i) v, so mix the matrices.
mat4 blend_matrices(vec4 b, ivec4 j)
{
    mat4 sum = b[0] * world_number(j[0]);
    for (int i = 1; i <= WEIGHT_COUNT; i++)
        sum += b[i] * world_number(j[i]);
    return sum;
}

// The z flip, F, which the matrices expect of their input.
vec4 convert_position(vec4 position)
{
    if (FLIP_POSITIONS)
        position.z = -position.z;
    return position;
}

vec3 convert_normal(vec3 normal)
{
    if (FLIP_NORMALS)
        normal.z = -normal.z;
    return normal;
}

vec4 to_world_space(vec4 position, mat4 world)
{
    return apply(world, position);
}

vec4 to_view_space(vec4 position, mat4 world)
{
    return apply(view, to_world_space(position, world));
}

// A normal needs the inverse transpose to stay square to a stretched surface. Blended ones go without, as in Direct3D.
vec3 normal_to_view_space(vec3 normal, mat4 world)
{
    vec4 direction = vec4(normal, 0.0);
    vec3 N = BLENDED ? to_view_space(direction, world).xyz : apply(normal_matrix, direction).xyz;
    return NORMALIZE_NORMALS ? unit(N) : N;
}

// The matrix beside the vector acts first. The brackets only save work: three matrix-vector products.
vec4 to_clip_space(vec4 position, mat4 world)
{
    vec4 clip;
    if (COLUMN_PRODUCT)
        clip = projection * (view * (world * position));
    if (ROW_PRODUCT)
        clip = position * world * view * projection;

    // The mistake: the vector has changed sides, but the matrices have kept their order.
    if (UNREVERSED_COLUMN_PRODUCT)
        clip = world * (view * (projection * position));
    if (UNREVERSED_ROW_PRODUCT)
        clip = position * projection * view * world;
    return clip;
}

// An XYZRHW vertex is in pixels already. Undo the viewport and the divide, since OpenGL will do both again.
vec4 pixels_to_clip_space(vec4 pixel)
{
    float w = pixel.w == 0.0 ? 1.0 : 1.0 / pixel.w;
    vec2 ndc = (pixel.xy - viewport.xy) * 2.0 * half_pixel - 1.0;
    float z = PROJECTION_REMAPS_DEPTH ? 2.0 * pixel.z - 1.0 : pixel.z; // do as the projection would have done
    return vec4(ndc.x, -ndc.y, z, 1.0) * w;
}

// OpenGL keeps -w <= z <= w, where Direct3D keeps 0 <= z <= w. This is R, unless the projection holds it.
vec4 remap_depth(vec4 clip)
{
    if (SHADER_REMAPS_DEPTH)
        clip.z = 2.0 * clip.z - clip.w;
    return clip;
}

// Not part of the conversion: this lands on Direct3D's very pixels. Drawing upside down gives its order of rows and its
// fill rule. And it samples pixels at whole coordinates, where OpenGL samples at halves.
vec4 window_step(vec4 clip)
{
    clip.y = -clip.y;
    clip.xy += (SHIFT_HALF_PIXEL ? tie_nudge + half_pixel : tie_nudge) * clip.w;
    if (!UPSIDE_DOWN)
        clip.y = -clip.y; // as OpenGL draws when left to itself
    if (!CLIPS_DEPTH)
        clip.z = clamp(clip.z, -abs(clip.w), abs(clip.w));
    return clip;
}

struct PointStyle {
    float size, smallest, largest;
    vec3 scale; // a, b, c
};

uniform PointStyle points;

// In pixels. A scaled point shrinks with its distance d:
//     size * viewport height / sqrt(a + b d + c d^2).
float point_size(float own_size, vec3 P)
{
    float size = HAS_POINT_SIZE ? own_size : points.size;
    float d = length(P);
    if (SCALED_POINTS)
        size *= viewport[3] * inversesqrt(max(dot(points.scale, vec3(1.0, d, d * d)), 1e-30));
    return min(max(size, points.smallest), points.largest);
}
