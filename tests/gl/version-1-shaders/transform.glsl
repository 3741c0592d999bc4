invariant gl_Position;
uniform mat4 world, view, projection;
uniform mat4 normal_matrix;
layout(std140) uniform Skin {
    mat4 worlds[MOST_WORLDS];
};
uniform int last_world;
uniform vec4 viewport;
uniform vec2 half_pixel;
uniform vec2 tie_nudge;
vec4 apply(mat4 M, vec4 v)
{
    return ROW_VECTORS ? v * M : M * v;
}
mat4 world_number(int j)
{
    return ROW_MAJOR_SKIN ? transpose(worlds[j]) : worlds[j];
}
vec4 blend_weights(vec3 stored)
{
    vec4 b = keep_first(WEIGHT_COUNT, vec4(stored, 0.0));
    b[WEIGHT_COUNT] = 1.0 - (b.x + b.y + b.z);
    return b;
}
ivec4 blend_indices(vec4 bytes)
{
    return INDEXED_BLEND ? min(ivec4(INDICES_ARE_COLOR ? bytes.bgra : bytes), last_world) : ivec4(0, 1, 2, 3);
}
mat4 blend_matrices(vec4 b, ivec4 j)
{
    mat4 sum = b[0] * world_number(j[0]);
    for (int i = 1; i <= WEIGHT_COUNT; i++)
        sum += b[i] * world_number(j[i]);
    return sum;
}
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
vec3 normal_to_view_space(vec3 normal, mat4 world)
{
    vec4 direction = vec4(normal, 0.0);
    vec3 N = BLENDED ? to_view_space(direction, world).xyz : apply(normal_matrix, direction).xyz;
    return NORMALIZE_NORMALS ? unit(N) : N;
}
vec4 to_clip_space(vec4 position, mat4 world)
{
    vec4 clip;
    if (COLUMN_PRODUCT)
        clip = projection * (view * (world * position));
    if (ROW_PRODUCT)
        clip = position * world * view * projection;
    if (UNREVERSED_COLUMN_PRODUCT)
        clip = world * (view * (projection * position));
    if (UNREVERSED_ROW_PRODUCT)
        clip = position * projection * view * world;
    return clip;
}
vec4 pixels_to_clip_space(vec4 pixel)
{
    float w = pixel.w == 0.0 ? 1.0 : 1.0 / pixel.w;
    vec2 ndc = (pixel.xy - viewport.xy) * 2.0 * half_pixel - 1.0;
    float z = PROJECTION_REMAPS_DEPTH ? 2.0 * pixel.z - 1.0 : pixel.z;
    return vec4(ndc.x, -ndc.y, z, 1.0) * w;
}
vec4 remap_depth(vec4 clip)
{
    if (SHADER_REMAPS_DEPTH)
        clip.z = 2.0 * clip.z - clip.w;
    return clip;
}
vec4 window_step(vec4 clip)
{
    clip.y = -clip.y;
    clip.xy += (SHIFT_HALF_PIXEL ? tie_nudge + half_pixel : tie_nudge) * clip.w;
    if (!CLIPS_DEPTH)
        clip.z = clamp(clip.z, -abs(clip.w), abs(clip.w));
    return clip;
}
struct PointStyle {
    float size, smallest, largest;
    vec3 scale;
};
uniform PointStyle points;
float point_size(float own_size, vec3 P)
{
    float size = HAS_POINT_SIZE ? own_size : points.size;
    float d = length(P);
    if (SCALED_POINTS)
        size *= viewport[3] * inversesqrt(max(dot(points.scale, vec3(1.0, d, d * d)), 1e-30));
    return min(max(size, points.smallest), points.largest);
}
