/* stages.h: the texture stages. Each has one formula for colour and one for alpha, and hands its result to the next. */
#pragma once
#include "cpu/pipeline.h"
#include "cpu/wide_color.h"

/* What a formula's arguments may name, by StageInput. */
typedef struct StageInputs {
    WideColor colors[STAGE_INPUT_COUNT];
} StageInputs;

INLINE WideColor stage_argument(const StageInputs *inputs, StageArgument argument)
{
    WideColor color = inputs->colors[argument.input];
    if (argument.replicate_alpha)
        color = color_alpha(color);
    return argument.complement ? one_minus(color) : color;
}

INLINE WideColor less_a_half(WideColor c)
{
    return color_difference(c, color_constant(FIXED_ONE / 2));
}

/* 4 (a - 1/2) . (b - 1/2): a colour stands for a direction, with a half as zero. */
INLINE WideColor dot_product(WideColor a, WideColor b)
{
    WideColor products = color_mul(less_a_half(a), less_a_half(b));
    WideInt sum = (WideInt)(products.red_blue + pairs_high_twice(products.red_blue) + products.alpha_green);
    return color_double(color_double(color_not_negative(color_grey(pairs_low_twice(sum)))));
}

INLINE WideColor stage_formula(const StageFormula *formula, const StageInputs *inputs)
{
    WideColor a = stage_argument(inputs, formula->arguments[1]), b = stage_argument(inputs, formula->arguments[2]);
    switch (formula->operation) {
    case STAGE_SELECT_1:
        return a;
    case STAGE_SELECT_2:
        return b;
    case STAGE_MODULATE:
        return color_mul(a, b);
    case STAGE_MODULATE_2X:
        return color_double(color_mul(a, b));
    case STAGE_MODULATE_4X:
        return color_double(color_double(color_mul(a, b)));
    case STAGE_ADD:
        return color_add(a, b);
    case STAGE_ADD_SIGNED:
        return color_not_negative(color_add(a, less_a_half(b)));
    case STAGE_ADD_SIGNED_2X:
        return color_double(color_not_negative(color_add(a, less_a_half(b))));
    case STAGE_SUBTRACT:
        return color_sub(a, b);
    case STAGE_ADD_SMOOTH:
        return color_add(a, color_mul(one_minus(a), b));
    case STAGE_BLEND_DIFFUSE_ALPHA:
        return color_mix(b, a, color_alpha(inputs->colors[INPUT_DIFFUSE]));
    case STAGE_BLEND_TEXTURE_ALPHA:
        return color_mix(b, a, color_alpha(inputs->colors[INPUT_TEXTURE]));
    case STAGE_BLEND_FACTOR_ALPHA:
        return color_mix(b, a, color_alpha(inputs->colors[INPUT_FACTOR]));
    case STAGE_BLEND_CURRENT_ALPHA:
        return color_mix(b, a, color_alpha(inputs->colors[INPUT_CURRENT]));
    case STAGE_BLEND_TEXTURE_ALPHA_PREMULTIPLIED:
        return color_add(a, color_mul(one_minus(color_alpha(inputs->colors[INPUT_TEXTURE])), b));
    case STAGE_MODULATE_ALPHA_ADD_COLOR:
        return color_add(a, color_mul(color_alpha(a), b));
    case STAGE_MODULATE_COLOR_ADD_ALPHA:
        return color_add(color_mul(a, b), color_alpha(a));
    case STAGE_MODULATE_INVERSE_ALPHA_ADD_COLOR:
        return color_add(a, color_mul(one_minus(color_alpha(a)), b));
    case STAGE_MODULATE_INVERSE_COLOR_ADD_ALPHA:
        return color_add(color_mul(one_minus(a), b), color_alpha(a));
    case STAGE_DOT_PRODUCT:
        return dot_product(a, b);
    case STAGE_MULTIPLY_ADD:
        return color_add(stage_argument(inputs, formula->arguments[0]), color_mul(a, b));
    case STAGE_LERP:
        return color_mix(b, a, stage_argument(inputs, formula->arguments[0]));
    }
    return a;
}

INLINE WideColor run_stage(const StageFormula *color, const StageFormula *alpha, const StageInputs *inputs)
{
    WideColor result = stage_formula(color, inputs);
    return color == alpha ? result : color_with_alpha(result, stage_formula(alpha, inputs));
}

/* `texels` has one block's filtered colour for each stage, `stride` apart. */
static void run_any_cascade(const Pipeline *pipeline, const WideColor *texels, size_t stride, StageInputs *inputs)
{
    const Texturing *texturing = pipeline->draw->texturing;
    inputs->colors[INPUT_CURRENT] = inputs->colors[INPUT_DIFFUSE];
    inputs->colors[INPUT_TEMPORARY] = color_constant(0);
    inputs->colors[INPUT_FACTOR] = color_everywhere(pipeline->texture_factor);
    for (size_t i = 0; i < (size_t)texturing->stage_count; i++) {
        const TextureStage *stage = &texturing->stages[i];
        inputs->colors[INPUT_CONSTANT] = color_everywhere(pipeline->stage_constants[i]);
        if (stage->texels.block)
            inputs->colors[INPUT_TEXTURE] = texels[i * stride];
        inputs->colors[stage->writes_temporary ? INPUT_TEMPORARY : INPUT_CURRENT] =
            run_stage(&stage->color, &stage->alpha, inputs);
    }
}

/* The same for one stage that multiplies the colour by the texture. Its formulas are constants. */
INLINE WideColor run_usual_cascade(CascadeKind kind, WideColor texel, WideColor diffuse)
{
    StageInputs inputs;
    inputs.colors[INPUT_CURRENT] = diffuse;
    inputs.colors[INPUT_TEXTURE] = texel;
    if (kind == CASCADE_MODULATE)
        return run_stage(&TEXTURE_TIMES_CURRENT, &TEXTURE_TIMES_CURRENT, &inputs);
    return run_stage(&TEXTURE_TIMES_CURRENT, &TEXTURE_ALONE, &inputs);
}
