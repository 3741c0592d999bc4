/* blend.h: merges a fragment's colour with the target's:  source * its factor  (operation)  target * its factor. */
#pragma once
#include "cpu/pipeline.h"
#include "cpu/wide_color.h"

INLINE WideColor blend_factor(BlendFactor factor, WideColor source, WideColor target, const FixedColor *constant)
{
    switch (factor) {
    case BLEND_ZERO:
        return color_constant(0);
    case BLEND_SOURCE_COLOR:
        return source;
    case BLEND_INVERSE_SOURCE_COLOR:
        return one_minus(source);
    case BLEND_SOURCE_ALPHA:
        return color_alpha(source);
    case BLEND_INVERSE_SOURCE_ALPHA:
        return one_minus(color_alpha(source));
    case BLEND_TARGET_ALPHA:
        return color_alpha(target);
    case BLEND_INVERSE_TARGET_ALPHA:
        return one_minus(color_alpha(target));
    case BLEND_TARGET_COLOR:
        return target;
    case BLEND_INVERSE_TARGET_COLOR:
        return one_minus(target);
    case BLEND_SOURCE_ALPHA_SATURATE:
        return color_with_alpha(color_alpha(color_min(source, one_minus(target))), color_constant(FIXED_ONE));
    case BLEND_CONSTANT:
        return color_everywhere(*constant);
    case BLEND_INVERSE_CONSTANT:
        return one_minus(color_everywhere(*constant));
    default:
        return color_constant(FIXED_ONE);
    }
}

INLINE WideColor blend_equation(BlendEquation equation, WideColor source, WideColor target, const FixedColor *constant)
{
    WideColor source_part = color_mul(source, blend_factor(equation.source, source, target, constant));
    WideColor target_part = color_mul(target, blend_factor(equation.target, source, target, constant));
    switch (equation.operation) {
    case BLEND_SUBTRACT:
        return color_sub(source_part, target_part);
    case BLEND_REVERSE_SUBTRACT:
        return color_sub(target_part, source_part);
    case BLEND_MIN:
        return color_min(source, target);
    case BLEND_MAX:
        return color_max(source, target);
    default:
        return color_add(source_part, target_part);
    }
}

/* How the colour is merged. The usual two are compiled with constants. */
typedef enum MergeKind { MERGE_REPLACE, MERGE_OVER, MERGE_ANY } MergeKind;

INLINE WideInt merge_color(MergeKind kind, const Pipeline *pipeline, bool target_has_alpha, WideColor source,
                           WideInt stored)
{
    const FixedColor *constant = &pipeline->blend_constant;
    if (kind == MERGE_REPLACE)
        return color_to_argb(source);
    if (kind == MERGE_OVER)
        return color_to_argb(blend_equation(SOURCE_OVER_TARGET, source, color_from_argb(stored), constant));

    const Output *output = pipeline->draw->output;
    if (output->blends) {
        WideColor target = color_from_argb(target_has_alpha ? stored : stored | ~0xFFFFFF);
        WideColor color = blend_equation(output->color_blend, source, target, constant);
        source = target_has_alpha
                     ? color_with_alpha(color, blend_equation(output->alpha_blend, source, target, constant))
                     : color;
    }
    WideInt written = int_splat((int32_t)output->write_mask);
    return (color_to_argb(source) & written) | (stored & ~written);
}
