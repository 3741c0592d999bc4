// vertex.glsl: Direct3D 9's fixed-function vertex pipeline: blend, transform, light, fog, and texture coordinates.
//
//   PRETRANSFORMED  The vertices are in pixels already (D3DFVF_XYZRHW), so no matrix is applied.
//   HAS_NORMAL      Each vertex has a normal. Otherwise it is zero.
//   HAS_DIFFUSE     Each has a diffuse colour. Otherwise it is white.
//   HAS_SPECULAR    Each has a specular colour. Otherwise it is black.
//   LIGHTING        The colours come from lighting.glsl. Otherwise they are the vertex's own.

in vec4 position;     // x, y, z and 1; or, if PRETRANSFORMED, pixels, depth and 1 / w
in vec3 normal;
in vec3 weights;
in vec4 index_bytes;  // 0..255 each
in float own_point_size;
in vec4 own_diffuse, own_specular; // in Direct3D's order of bytes: blue, green, red, alpha
in vec4 set_0, set_1, set_2, set_3, set_4, set_5, set_6, set_7; // the texture coordinates that each stage asks for

SHADING OUT vec4 diffuse;
SHADING OUT vec4 specular;
OUT float fog_at_vertex;
OUT vec3 fog_color; // dropped when the shaders are linked, unless FOG_COLOR_AS_VARYING
OUT vec4 coordinates[STAGE_COUNT];
#if FOG_PAST_NEAR_AND_FAR
OUT float depth_cut_off; // what the window step's clamp took from the depth, times w
#endif
#if LIGHTING_PER_PIXEL
OUT vec3 surface_position, surface_normal;
#endif

uniform mat4 texture_matrices[STAGE_COUNT];
uniform vec4 clip_planes[MOST_CLIP_PLANES]; // in world space

// The steps on the way, kept where trace.glsl can see them.
vec4 weights_used, object_position, world_position, view_position, clip_position;
ivec4 indices_used;
mat4 object_to_world;
vec3 object_normal, view_normal;
float clip_distances[MOST_CLIP_PLANES];

void transform_vertex()
{
    if (BLENDED) {
        weights_used = blend_weights(weights);
        indices_used = blend_indices(index_bytes);
    }
    object_to_world = BLENDED ? blend_matrices(weights_used, indices_used) : world;

    object_position = convert_position(position);
    world_position = to_world_space(object_position, object_to_world);
    view_position = to_view_space(object_position, object_to_world);
    clip_position = to_clip_space(object_position, object_to_world);

    object_normal = HAS_NORMAL ? convert_normal(normal) : vec3(0.0);
    view_normal = normal_to_view_space(object_normal, object_to_world);
}

void take_pixels()
{
    object_position = position;
    world_position = view_position = vec4(0.0);
    clip_position = pixels_to_clip_space(position);
    object_normal = view_normal = vec3(0.0);
}

void main()
{
    if (PRETRANSFORMED)
        take_pixels();
    else
        transform_vertex();
    clip_position = remap_depth(clip_position);
    gl_Position = window_step(clip_position);

    vec3 P = view_position.xyz, N = view_normal;
    VertexColors own = VertexColors(HAS_DIFFUSE ? own_diffuse.bgra : vec4(1.0),
                                    HAS_SPECULAR ? own_specular.bgra : vec4(0.0));
    VertexColors lit = own;
#if LIGHTING_PER_PIXEL
    // Phong shading: let the rasterizer mix positions and normals, and light each pixel.
    surface_position = P;
    surface_normal = N;
#else
    // Gouraud shading: light each corner, and let the rasterizer mix the colours between them.
    if (LIGHTING)
        lit = light_vertex(P, N, own);
#endif
    diffuse = lit.diffuse;
    specular = lit.specular;
    fog_at_vertex = vertex_fog(P, own.specular.a);
    fog_color = fog.color;
#if FOG_PAST_NEAR_AND_FAR
    depth_cut_off = 0.5 * (clip_position.z - gl_Position.z) * gl_DepthRange.diff;
#endif

    vec4 sets[MOST_STAGES] = vec4[](set_0, set_1, set_2, set_3, set_4, set_5, set_6, set_7);
#define FIND_COORDINATES(i) coordinates[i] = stage_coordinates(COORDINATES[i], sets[i], texture_matrices[i], P, N);
    FOR_EACH_STAGE(FIND_COORDINATES)

    for (int i = 0; i < MOST_CLIP_PLANES; i++)
        clip_distances[i] = i < CLIP_PLANE_COUNT ? dot(clip_planes[i], world_position) : 0.0;
    send_clip_distances(clip_distances);

    slope_bias = own_slope_bias;
    if (DRAWS_POINTS)
        send_point(point_size(own_point_size, P));
}
