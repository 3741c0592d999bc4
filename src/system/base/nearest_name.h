/* nearest_name.h: finds what a user most likely meant to type. */
#pragma once
#include <stddef.h>

/* Start with {.typed = ...}, offer every name, then read `name`. */
typedef struct NearestName {
    const char *typed, *name;
    size_t distance; /* how many letters must be added, removed or changed, whatever their case */
} NearestName;

void nearest_name_offer(NearestName *nearest, const char *name);
