/* rig.h: runs lessons as the program does, and draws them on both paths. A line in the log fails the test. */
#pragma once
#include "classroom/player.h"
#include "inspect/compare.h"
#include "renderer/renderer.h"
#include "support/test.h"

enum { RIG_WIDTH = 320, RIG_HEIGHT = 240 };

static const Convention TEXTBOOK = {0};

/* The group's teardown. */
int rig_close(void **state);

/* The lesson as it opens, but for settings such as "near_z=2 format=float". An underscore in a value is a space. */
Slide rig_slide(const char *lesson, const char *settings);

/* Each result lasts until the next call that gives one of its kind. */
const Take *rig_record_at(const Slide *slide, int width, int height);
const Take *rig_record(const Slide *slide);
Renderer *rig_renderer(RendererKind kind);
Shot rig_draw(RendererKind kind, const Take *take, Convention convention);
Difference rig_compare(const Take *take, Convention convention);
Difference rig_judge(const Take *take,
                     Convention convention); /* the same, but fair to a driver's choice of mip level */

/* The CPU path's picture, for the caller to destroy. */
Image rig_picture(const Slide *slide, int width, int height);
bool rig_same_picture(const Image *a, const Image *b);

/* Calls `visit` for each lesson as it opens, and again for every other value of each choice and toggle. */
void rig_each_variation(void (*visit)(const Slide *slide, const char *description));

/* The text of the first readout with this name. */
const char *rig_readout(const Take *take, const char *name);
