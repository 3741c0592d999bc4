SHADING in vec4 diffuse;
SHADING in vec4 specular;
in float fog_at_vertex;
in vec3 fog_color;
in vec4 coordinates[STAGE_COUNT];
#define DECLARE_TEXTURE(i, Sampler, image) uniform Sampler image;
FOR_EACH_TEXTURE(DECLARE_TEXTURE)
uniform Sampling samplings[STAGE_COUNT];
uniform vec4 texture_factor, stage_constants[STAGE_COUNT];
uniform float alpha_reference;
out vec4 pixel;
vec3 sample_point(Coordinates how, vec4 strq)
{
    if (POINT_SPRITES)
        return sprite_coordinates().xyz;
    return how.projected && strq.w != 0.0 ? strq.xyz / strq.w : strq.xyz;
}
vec4 run_stages()
{
    vec3 at[STAGE_COUNT];
    vec4 texels[STAGE_COUNT];
    for (int i = 0; i < STAGE_COUNT; i++) {
        at[i] = sample_point(COORDINATES[i], coordinates[i]);
        texels[i] = vec4(0.0);
    }
#define READ_TEXTURE(i, Sampler, image) texels[i] = read_texture(image, LOOKUPS[i], samplings[i], at[i]);
    FOR_EACH_TEXTURE(READ_TEXTURE)
    Inputs inputs = Inputs(diffuse, diffuse, vec4(0.0), texture_factor, specular, vec4(0.0), vec4(0.0));
    for (int i = 0; i < STAGE_COUNT; i++)
        run_stage(STAGES[i], texels[i], stage_constants[i], inputs);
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
    vec4 color = run_stages();
    if (SPECULAR_ENABLED)
        color.rgb = min(color.rgb + specular.rgb, 1.0);
    if (FOG_SOURCE != FOG_OFF) {
        float factor = FOG_BY_PIXEL ? pixel_fog(depth, 1.0 / gl_FragCoord.w) : fog_at_vertex;
        color.rgb = apply_fog(fog_color, color.rgb, factor);
    }
    if (is_cut_away() || !passes_alpha_test(color.a))
        discard;
    pixel = vec4(color.rgb, OPAQUE_PIXELS ? 1.0 : color.a);
}
