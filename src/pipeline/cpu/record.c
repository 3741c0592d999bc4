#include "cpu/record.h"

#include "cpu/wide_math.h"

_Static_assert(sizeof(Wide) == sizeof(Slot), "here a Wide holds one slot of one vertex");

static WideInt nearest_channel(Wide x)
{
    return __builtin_convertvector(wide_clamp(x + 0.5f, wide_splat(0), wide_splat(FIXED_ONE)), WideInt);
}

static WideInt mix_colors(const Record *const records[], const float weights[], int count, int slot)
{
    Wide low = {0}, high = {0};
    for (int k = 0; k < count; k++) {
        WideInt pairs = int_load(&records[k]->slots[slot]);
        low += weights[k] * wide_from_int(pairs & 0xFFFF);
        high += weights[k] * wide_from_int(pairs >> 16);
    }
    return nearest_channel(high) << 16 | nearest_channel(low);
}

static WideInt mix_values(const Record *const records[], const float weights[], int count, int slot)
{
    Wide sum = {0};
    for (int k = 0; k < count; k++)
        sum += weights[k] * (Wide)int_load(&records[k]->slots[slot]);
    return (WideInt)sum;
}

void record_mix(const RecordFormat *format, const Record *const records[], const float weights[], int count,
                Record *mixed)
{
    int last_color = format->has_specular ? SPECULAR_SLOT : DIFFUSE_SLOT;
    for (int slot = DIFFUSE_SLOT; slot < format->slot_count; slot++)
        int_store(&mixed->slots[slot], slot <= last_color ? mix_colors(records, weights, count, slot)
                                                          : mix_values(records, weights, count, slot));
    if (format->origin)
        mixed->slots[format->origin].origin.primitive = records[0]->slots[format->origin].origin.primitive;
}
