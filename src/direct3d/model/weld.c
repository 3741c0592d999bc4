#include "model/weld.h"

#include <stdbool.h>
#include <string.h>

#include "base/memory.h"

typedef struct WeldSlot {
    uint32_t hash;
    uint32_t number_plus_one; /* 0 for an empty slot */
} WeldSlot;

enum { RECENT_SLOTS = 4096 };

/* Each word has a multiplier of its own, so no multiplication waits for the one before. */
static uint32_t hash_key(const char *key, size_t size)
{
    uint64_t sum = 0, multiplier = 0x9E3779B97F4A7C15u;
    for (size_t at = 0; at < size; at += sizeof(uint32_t), multiplier = multiplier << 13 | multiplier >> 51) {
        uint32_t word;
        memcpy(&word, key + at, sizeof word);
        sum += word * multiplier;
    }
    return (uint32_t)((sum ^ sum >> 32) * 0xBF58476D1CE4E5B9u >> 32);
}

/* The table is never more than half full, so a search soon meets an empty slot. */
void welder_reserve(Welder *welder, uint32_t count)
{
    uint32_t slot_count = welder->slot_count ? welder->slot_count : 64;
    while (slot_count / 2 < count)
        slot_count *= 2;
    WeldSlot *slots = memory_allocate(slot_count, sizeof *slots);
    for (uint32_t i = 0; i < welder->slot_count; i++) {
        if (!welder->slots[i].number_plus_one)
            continue;
        uint32_t at = welder->slots[i].hash;
        while (slots[at & (slot_count - 1)].number_plus_one)
            at++;
        slots[at & (slot_count - 1)] = welder->slots[i];
    }
    free(welder->slots);
    welder->slots = slots;
    welder->slot_count = slot_count;
    welder->keys = memory_resize(welder->keys, slot_count / 2 * welder->key_size);
}

static bool holds(const Welder *welder, WeldSlot slot, uint32_t hash, const void *key)
{
    return slot.hash == hash && slot.number_plus_one &&
           memcmp((const char *)welder->keys + (slot.number_plus_one - 1) * welder->key_size, key, welder->key_size) ==
               0;
}

static WeldSlot find_or_insert(Welder *welder, uint32_t hash, const void *key)
{
    if (welder->count == welder->slot_count / 2)
        welder_reserve(welder, welder->count + 1);
    for (uint32_t at = hash;; at++) {
        WeldSlot *slot = &welder->slots[at & (welder->slot_count - 1)];
        if (holds(welder, *slot, hash, key))
            return *slot;
        if (!slot->number_plus_one) {
            memcpy((char *)welder->keys + welder->count * welder->key_size, key, welder->key_size);
            return *slot = (WeldSlot){hash, ++welder->count};
        }
    }
}

/* A mesh soon uses a vertex again, and a small table of recent keys stays in the processor's cache. */
uint32_t welder_add(Welder *welder, const void *key)
{
    if (!welder->recent)
        welder->recent = memory_allocate(RECENT_SLOTS, sizeof(WeldSlot));
    const uint32_t hash = hash_key(key, welder->key_size);
    WeldSlot *recent = &welder->recent[hash % RECENT_SLOTS];
    if (!holds(welder, *recent, hash, key))
        *recent = find_or_insert(welder, hash, key);
    return recent->number_plus_one - 1;
}

static Vec3 without_minus_zero(Vec3 position)
{
    return vec3_add(position, (Vec3){0, 0, 0});
}

uint32_t welder_add_position(Welder *welder, Vec3 position)
{
    const Vec3 key = without_minus_zero(position);
    return welder_add(welder, &key);
}

void welder_expect_position(const Welder *welder, Vec3 position)
{
    const Vec3 key = without_minus_zero(position);
    if (welder->slots)
        __builtin_prefetch(&welder->slots[hash_key((const char *)&key, sizeof key) & (welder->slot_count - 1)]);
}

void welder_free(Welder *welder)
{
    free(welder->keys);
    free(welder->recent);
    free(welder->slots);
    *welder = (Welder){.key_size = welder->key_size};
}
