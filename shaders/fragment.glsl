// fragment.glsl: Direct3D 9's fixed-function pixel pipeline: texture stages, highlight, fog and the alpha test.
// The stencil test, the z-buffer and blending follow, and are OpenGL's own (src/pipeline/gl/render_state.c).
//
//   FLAT_SHADING   A triangle has the colours of one corner all over (D3DSHADE_FLAT). It takes effect through SHADING.
//   POINT_SPRITES  Each point shows the whole texture, whatever its own coordinates.
//   HAS_STAGES     The draw has texture stages. Without any, its colour is the diffuse one, and it compiles sooner.
//   ALPHA_TEST     How a pixel's alpha must compare with the reference to be drawn. ALWAYS if the test is off.
//   OPAQUE_PIXELS  The target has no alpha and nothing blends, so alpha is written as 1.
//   FOG_COLOR_AS_VARYING  The fog's colour comes with the vertices: llvmpipe reads that far faster than a uniform.
//   FOG_PAST_NEAR_AND_FAR  1 if fog reads the depth of XYZRHW vertices that no plane cuts, which may be outside 0..1.
//
// Southpaw's extension:
//   LIGHTING_PER_PIXEL  1 if lighting.glsl runs here, for each pixel, and not for each vertex: Phong shading.

// The rasterizer mixes the three corners' outputs by this pixel's barycentric weights, corrected for perspective.
// Doing that to colours that were lit at the corners is Gouraud shading.
SHADING in vec4 diffuse;
SHADING in vec4 specular;
in float fog_at_vertex;
in vec3 fog_color;
in vec4 coordinates[STAGE_COUNT];
#if FOG_PAST_NEAR_AND_FAR
in float depth_cut_off;
#endif
#if LIGHTING_PER_PIXEL
in vec3 surface_position, surface_normal; // in view space
#endif

// GLSL 3.3 cannot loop over samplers, so a macro repeats the line for each.
#define DECLARE_TEXTURE(i, Sampler, image) uniform Sampler image;
FOR_EACH_TEXTURE(DECLARE_TEXTURE)

uniform Sampling samplings[STAGE_COUNT];
uniform vec4 texture_factor, stage_constants[STAGE_COUNT];
uniform float alpha_reference; // 0..255

out vec4 pixel;

// Dividing here and not at the vertices is what makes a projected texture right across a whole triangle.
vec3 sample_point(Coordinates how, vec4 strq)
{
    if (POINT_SPRITES)
        return sprite_coordinates().xyz;
    return how.projected && strq.w != 0.0 ? strq.xyz / strq.w : strq.xyz;
}

vec4 run_stages(vec4 lit_diffuse, vec4 lit_specular)
{
    vec4 texels[STAGE_COUNT];
    for (int i = 0; i < STAGE_COUNT; i++)
        texels[i] = vec4(0.0);
#define SAMPLE_POINT(i)                 sample_point(COORDINATES[i], coordinates[i])
#define READ_TEXTURE(i, Sampler, image) texels[i] = read_texture(image, LOOKUPS[i], samplings[i], SAMPLE_POINT(i));
    FOR_EACH_TEXTURE(READ_TEXTURE)

    Inputs inputs = Inputs(lit_diffuse, lit_diffuse, vec4(0.0), texture_factor, lit_specular, vec4(0.0), vec4(0.0));
#define RUN_STAGE(i) run_stage(STAGES[i], texels[i], stage_constants[i], inputs);
    FOR_EACH_STAGE(RUN_STAGE)
    return inputs.current;
}

bool passes_alpha_test(float alpha)
{
    float a = floor(255.0 * alpha + 0.5);
    return ALPHA_TEST == LESS            ? a < alpha_reference
           : ALPHA_TEST == EQUAL         ? a == alpha_reference
           : ALPHA_TEST == LESS_EQUAL    ? a <= alpha_reference
           : ALPHA_TEST == GREATER       ? a > alpha_reference
           : ALPHA_TEST == NOT_EQUAL     ? a != alpha_reference
           : ALPHA_TEST == GREATER_EQUAL ? a >= alpha_reference
                                         : ALPHA_TEST == ALWAYS;
}

void main()
{
    float depth = biased_depth();
#if FOG_PAST_NEAR_AND_FAR
    depth += depth_cut_off * gl_FragCoord.w;
#endif
#if LIGHTING_PER_PIXEL
    // Phong shading. A mix of unit normals is shorter than 1, so it is normalized again.
    VertexColors lit = light_vertex(surface_position, unit(surface_normal), VertexColors(diffuse, specular));
    vec4 lit_diffuse = lit.diffuse, lit_specular = lit.specular;
#else
    vec4 lit_diffuse = diffuse, lit_specular = specular;
#endif
    vec4 color = HAS_STAGES ? run_stages(lit_diffuse, lit_specular) : lit_diffuse;
    if (SPECULAR_ENABLED)
        color.rgb = min(color.rgb + lit_specular.rgb, 1.0);
    if (FOG_SOURCE != FOG_OFF) {
        float factor = FOG_BY_PIXEL ? pixel_fog(depth, 1.0 / gl_FragCoord.w) : fog_at_vertex;
        color.rgb = apply_fog(FOG_COLOR_AS_VARYING ? fog_color : fog.color, color.rgb, factor);
    }

    // Only now, because a pixel's neighbours need its texture coordinates to choose their mip level.
    if (is_cut_away() || !passes_alpha_test(color.a))
        discard;

    // The min changes no colour. It keeps llvmpipe from its short cut for plain copies, which swaps red and blue.
    pixel = min(vec4(color.rgb, OPAQUE_PIXELS ? 1.0 : color.a), 1.0);
}
