// texture.glsl: reading textures, and the stages that mix them into a pixel's colour.
//
//   LOOKUPS  For each stage, how it reads its texture: the struct Lookup of common.glsl.
//   STAGES   For each stage, its formulas for colour and for alpha, and where the result goes: the struct Stage.

// texture() does the filtering, be it nearest, bilinear or trilinear, and chooses the mip level.
vec4 read_texture(sampler2D image, Lookup how, Sampling sampling, vec3 at)
{
    vec2 uv = mirror_once(how, at.xy);
    vec4 texel = how.biased ? texture(image, uv, sampling.level_bias) : texture(image, uv);
    if (how.address_u == BORDER || how.address_v == BORDER)
        texel = add_border(texel, image, how, sampling, uv);
    return texel;
}

vec4 read_texture(samplerCube image, Lookup how, Sampling sampling, vec3 at)
{
    at.z = at == vec3(0.0) ? 1.0 : at.z; // no direction, as when a vertex has no coordinates, means +z
    vec3 direction = SEAMLESS_CUBES ? stay_in_face(image, at) : at;
    return how.biased ? texture(image, direction, sampling.level_bias) : texture(image, direction);
}

// What a stage can read. `current` starts as the diffuse colour, and `temporary` as zero.
struct Inputs {
    vec4 diffuse, current, texel, factor, specular, temporary, constant;
};

vec4 stage_argument(int argument, Inputs inputs)
{
    int which = argument & INPUT_BITS;
    vec4 x = which == DIFFUSE     ? inputs.diffuse
             : which == CURRENT   ? inputs.current
             : which == TEXTURE   ? inputs.texel
             : which == FACTOR    ? inputs.factor
             : which == SPECULAR  ? inputs.specular
             : which == TEMPORARY ? inputs.temporary
                                  : inputs.constant;
    if ((argument & REPLICATE_ALPHA) != 0)
        x = x.aaaa;
    return (argument & COMPLEMENT) != 0 ? 1.0 - x : x;
}

// One of Direct3D's operations, on the arguments a, b and c. The one that is not named is LERP.
vec4 combine(int operation, vec4 a, vec4 b, vec4 c, Inputs inputs)
{
    return operation == SELECT_1                            ? a
           : operation == SELECT_2                          ? b
           : operation == MODULATE                          ? a * b
           : operation == MODULATE_2X                       ? 2.0 * a * b
           : operation == MODULATE_4X                       ? 4.0 * a * b
           : operation == ADD                               ? a + b
           : operation == ADD_SIGNED                        ? a + b - 0.5
           : operation == ADD_SIGNED_2X                     ? 2.0 * (a + b - 0.5)
           : operation == SUBTRACT                          ? a - b
           : operation == ADD_SMOOTH                        ? a + b - a * b
           : operation == BLEND_DIFFUSE_ALPHA               ? mix(b, a, inputs.diffuse.a)
           : operation == BLEND_TEXTURE_ALPHA               ? mix(b, a, inputs.texel.a)
           : operation == BLEND_FACTOR_ALPHA                ? mix(b, a, inputs.factor.a)
           : operation == BLEND_TEXTURE_ALPHA_PREMULTIPLIED ? a + b * (1.0 - inputs.texel.a)
           : operation == BLEND_CURRENT_ALPHA               ? mix(b, a, inputs.current.a)
           : operation == MODULATE_ALPHA_ADD_COLOR          ? a + a.a * b
           : operation == MODULATE_COLOR_ADD_ALPHA          ? a * b + a.a
           : operation == MODULATE_INVERSE_ALPHA_ADD_COLOR  ? a + (1.0 - a.a) * b
           : operation == MODULATE_INVERSE_COLOR_ADD_ALPHA  ? (1.0 - a) * b + a.a
           : operation == DOT_PRODUCT                       ? vec4(4.0 * dot(a.rgb - 0.5, b.rgb - 0.5))
           : operation == MULTIPLY_ADD                      ? c + a * b
                                                            : mix(b, a, c);
}

vec4 evaluate(Formula formula, Inputs inputs)
{
    vec4 a = stage_argument(formula.argument_1, inputs);
    vec4 b = stage_argument(formula.argument_2, inputs);
    vec4 c = stage_argument(formula.argument_0, inputs);
    vec4 result = combine(formula.operation, a, b, c, inputs);

    // Every stage's result is clamped. The first three operations cannot leave 0..1.
    return formula.operation <= MODULATE ? result : clamp(result, 0.0, 1.0);
}

// Colour and alpha have a formula each, over the same inputs.
void run_stage(Stage stage, vec4 texel, vec4 constant, inout Inputs inputs)
{
    inputs.texel = texel;
    inputs.constant = constant;
    vec4 result = vec4(evaluate(stage.color, inputs).rgb, evaluate(stage.alpha, inputs).a);
    if (stage.writes_temporary)
        inputs.temporary = result;
    else
        inputs.current = result;
}
