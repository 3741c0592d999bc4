/* targets.h: the rings of states.h again, in the ways that programs use render targets and queries. */
#pragma once
#include <d3dx9.h>

typedef struct TargetScene {
    const char *name;
    void (*record)(IDirect3DDevice9 *device, int triangle_count);
} TargetScene;

/* Ends with one whose name is NULL. */
extern const TargetScene target_scenes[];
