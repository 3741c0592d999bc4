#include "cpu/record.h"

static Slot mix_colors(const Record *const records[], const float weights[], int count, int slot)
{
    float sums[8] = {0};
    for (int k = 0; k < count; k++)
        for (int i = 0; i < 8; i++)
            sums[i] += weights[k] * (float)records[k]->slots[slot].channels[i];
    Slot mixed;
    for (int i = 0; i < 8; i++)
        mixed.channels[i] = (int16_t)CLAMPED(sums[i] + 0.5f, 0.0f, (float)FIXED_ONE);
    return mixed;
}

static Slot mix_values(const Record *const records[], const float weights[], int count, int slot)
{
    Vec4 sum = {0};
    for (int k = 0; k < count; k++) {
        Vec4 v = records[k]->slots[slot].value;
        float weight = weights[k];
        sum = (Vec4){sum.x + weight * v.x, sum.y + weight * v.y, sum.z + weight * v.z, sum.w + weight * v.w};
    }
    return (Slot){.value = sum};
}

void record_mix(const RecordFormat *format, const Record *const records[], const float weights[], int count,
                Record *mixed)
{
    int last_color = format->has_specular ? SPECULAR_SLOT : DIFFUSE_SLOT;
    for (int slot = DIFFUSE_SLOT; slot < format->slot_count; slot++)
        mixed->slots[slot] =
            slot <= last_color ? mix_colors(records, weights, count, slot) : mix_values(records, weights, count, slot);
    if (format->origin)
        mixed->slots[format->origin].origin.primitive = records[0]->slots[format->origin].origin.primitive;
}
