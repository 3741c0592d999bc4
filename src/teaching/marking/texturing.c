/* texturing.c: whether two draws read the same texels at paired vertices, and mix them in the same way. */
#include "marking/duel.h"
#include "marking/transforms.h"

/* The current colour of stage 0 is the diffuse one. */
static StageInput input_of(StageArgument argument, int stage)
{
    return stage == 0 && argument.input == INPUT_CURRENT ? INPUT_DIFFUSE : argument.input;
}

static bool formulas_equal(const StageFormula *a, const StageFormula *b, int stage)
{
    bool equal = a->operation == b->operation;
    for (int i = 0; i < 3; i++) {
        const StageArgument x = a->arguments[i], y = b->arguments[i];
        equal &= input_of(x, stage) == input_of(y, stage) && x.complement == y.complement &&
                 x.replicate_alpha == y.replicate_alpha;
    }
    return equal;
}

static bool texels_equal(const Texels *a, const Texels *b)
{
    if (!a->block || !b->block)
        return a->block == b->block;
    if (a->source != TEXELS_GIVEN || b->source != TEXELS_GIVEN) /* the draws that make them are compared themselves */
        return a->source == b->source && a->width == b->width && a->height == b->height;
    return a->width == b->width && a->height == b->height && a->level_count == b->level_count &&
           a->face_count == b->face_count &&
           !memcmp(a->block->bytes, b->block->bytes, texels_level_start(a, a->face_count, 0) * sizeof(Argb));
}

static bool filters_equal(const Sampler *a, const Sampler *b, int level_count)
{
    return a->magnify == b->magnify && a->minify == b->minify &&
           (level_count == 1 ||
            (a->mip == b->mip && a->first_level == b->first_level && within(a->level_bias, b->level_bias, LAST_DIGIT)));
}

/* Axis 0 is u, 1 is v, and 2 the third that a cube map has. */
static float coordinate(const Corner *corner, int stage, int axis)
{
    const Vec4 c = corner->traced.coordinates[stage];
    return (float[]){c.x, c.y, c.z}[axis] / (c.w != 0 ? c.w : 1);
}

static AddressMode address_of(const TextureStage *stage, int axis)
{
    return axis == 0 ? stage->sampler.address_u : axis == 1 ? stage->sampler.address_v : ADDRESS_CLAMP;
}

/* Whether any sample falls outside the texture, where the address mode has a say. */
static bool reaches_outside(const Duel *duel, int index, int axis)
{
    const TextureStage *stage = &duel->wanted.draw->texturing->stages[index];
    const bool mixes = stage->sampler.magnify == FILTER_LINEAR || stage->sampler.minify == FILTER_LINEAR;
    const float margin = mixes ? 0.5f / (float)(axis ? stage->texels.height : stage->texels.width) : 0;
    FOR_EACH_PAIR(pair, duel)
        if (fabsf(coordinate(pair->wanted, index, axis) - 0.5f) > 0.5f - margin)
            return true;
    return false;
}

/* A texture that wraps is the same 1 further on, and one that mirrors 2. */
static float coordinate_gap(const Duel *duel, int index, int axis)
{
    const AddressMode mode = address_of(&duel->given.draw->texturing->stages[index], axis);
    const float period = mode == ADDRESS_WRAP ? 1.0f : mode == ADDRESS_MIRROR ? 2.0f : 0.0f;
    const float first = coordinate(duel->pairs[0].given, index, axis) - coordinate(duel->pairs[0].wanted, index, axis);
    const float shift = period > 0 ? period * roundf(first / period) : 0;
    float worst = 0;
    FOR_EACH_PAIR(pair, duel)
        worst =
            fmaxf(worst, fabsf(coordinate(pair->given, index, axis) - shift - coordinate(pair->wanted, index, axis)));
    return worst;
}

static bool sampling_agrees(const Duel *duel, int index, Finding *finding)
{
    static const char *const modes[] = {"", "wrap", "mirror", "clamp", "border", "mirror once"};
    const TextureStage *given = &duel->given.draw->texturing->stages[index];
    const TextureStage *wanted = &duel->wanted.draw->texturing->stages[index];
    if (!filters_equal(&given->sampler, &wanted->sampler, wanted->texels.level_count))
        return finding_report(finding, OFF_BY_A_STATE, "%s has the wrong filter", duel->name);
    if (given->coordinates.wraps != wanted->coordinates.wraps)
        return finding_report(finding, OFF_BY_A_STATE, "%s has another D3DRS_WRAP state", duel->name);
    const bool cube = wanted->texels.face_count > 1;
    for (int axis = 0; axis < (cube ? 3 : 2); axis++) {
        const float gap = coordinate_gap(duel, index, axis);
        if (gap > HALF_A_DIGIT)
            return finding_report(finding, gap / (gap + 1), "%s has texture coordinates that are up to %s out in %c",
                                  duel->name, SPELL(gap), (cube ? "xyz" : "uv")[axis]);
        const AddressMode a = address_of(given, axis), b = address_of(wanted, axis);
        if (cube || !reaches_outside(duel, index, axis))
            continue;
        if (a != b)
            return finding_report(finding, OFF_BY_A_STATE, "%s has the address mode %s instead of %s in %c", duel->name,
                                  modes[a], modes[b], "uv"[axis]);
        if (b == ADDRESS_BORDER && given->sampler.border != wanted->sampler.border)
            return finding_report(finding, OFF_BY_A_STATE, "%s has the wrong border colour", duel->name);
    }
    return true;
}

static bool mixing_agrees(const Texturing *given, const Texturing *wanted)
{
    bool agree = given->stage_count == wanted->stage_count &&
                 (!wanted->stage_count || color_gap(given->factor, wanted->factor) <= UNSEEN_COLOR);
    for (int i = 0; agree && i < wanted->stage_count; i++) {
        const TextureStage *a = &given->stages[i], *b = &wanted->stages[i];
        agree = formulas_equal(&a->color, &b->color, i) && formulas_equal(&a->alpha, &b->alpha, i) &&
                a->writes_temporary == b->writes_temporary && color_gap(a->constant, b->constant) <= UNSEEN_COLOR;
    }
    return agree;
}

bool texturing_agrees(const Duel *duel, Finding *finding)
{
    const Texturing *given = duel->given.draw->texturing, *wanted = duel->wanted.draw->texturing;
    if (!mixing_agrees(given, wanted))
        return finding_report(finding, OFF_BY_A_STATE, "%s has other texture stages", duel->name);
    for (int i = 0; i < wanted->stage_count; i++) {
        if (!texels_equal(&given->stages[i].texels, &wanted->stages[i].texels))
            return finding_report(finding, OFF_BY_A_STATE, "%s has another texture", duel->name);
        if (wanted->stages[i].texels.block && !sampling_agrees(duel, i, finding))
            return false;
    }
    return true;
}
