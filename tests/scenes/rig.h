/* rig.h: runs a text as the program does. */
#pragma once
#include <stdio.h>

#include "base/memory.h"
#include "classroom/player.h"
#include "renderer/renderer.h"
#include "support/shell.h"

enum { RIG_WIDTH = 160, RIG_HEIGHT = 120 };

int rig_open(void **state);
int rig_close(void **state);

const Scene *rig_scene(const char *text);
Slide rig_slide(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Each result lasts until the next call. The first fails the test if the scene fails, and the second if it does not. */
const Take *rig_record(const Slide *slide);
SceneFault rig_fault(const Slide *slide);

/* For the caller to destroy. */
Image rig_picture(const Slide *slide, RendererKind kind);

/* How many pixels are more than 3 of 255 apart in a channel. */
int rig_differing(const Image *a, const Image *b);

/* The numbers of all the readouts, in order. */
int rig_shown(const Take *take, double *numbers, int room);

/* Each file's tests, as a group. */
#define RIG_RUN(...) cmocka_run_group_tests_name(__FILE__, ((const struct CMUnitTest[]){__VA_ARGS__}), NULL, NULL)
int test_language(void), test_limits(void), test_notations(void), test_slides(void), test_homework(void),
    test_marks(void), test_manual(void);
