/* paths.h: the two renderers that these tests share, and small scenes to give them. */
#pragma once
#include <d3dx9.h>

#include "gl/backend.h"
#include "inspect/compare.h"
#include "renderer/renderer.h"
#include "support/test.h"

extern Renderer *gl_path, *cpu_path;

/* Give these to cmocka_run_group_tests. */
int paths_open(void **state);
int paths_close(void **state);

/* Each fails the test if the Frame cannot be drawn, or if OpenGL reports an error. */
Shot paths_draw(Renderer *renderer, const Frame *frame);
Difference paths_compare(const Frame *frame);

/* A recording device, cleared to black and inside BeginScene; and the Frame of one, which ends it. */
IDirect3DDevice9 *scene_begin(int width, int height);
Frame scene_end(IDirect3DDevice9 *device);

/* One draw that hides no mistake: a lopsided, lit, fogged and cut tetrahedron that reaches through the near plane. */
Frame revealing_scene(void);
