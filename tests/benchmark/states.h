/* states.h: one scene, drawn with each of the states that the yardstick leaves out. */
#pragma once
#include <d3dx9.h>
#include <stdbool.h>

typedef struct State {
    const char *name;
    void (*set)(IDirect3DDevice9 *device);
    D3DPRIMITIVETYPE primitive; /* how the indices are read; 0 for triangles */
    bool has_two_streams;
} State;

/* Ends with one whose name is NULL. The first sets nothing. */
extern const State states[];

/* Six lit rings of about that many triangles in all, in front of a wall that fills the picture. */
void record_rings(IDirect3DDevice9 *device, const State *state, int triangle_count, float aspect);
