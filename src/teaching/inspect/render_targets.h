/* render_targets.h: the targets that a frame draws to, as a user counts them. The back buffer is 0, and the others
 * follow in the order of their first use. Each is known by the last pass onto it that has a depth buffer, if any has,
 * since those are the depths to show with it. */
#pragma once
#include "frame/frame.h"
#include "inspect/choices.h"

/* By number, as an array of base/array.h for the caller to free. */
const Pass **render_targets_list(const Frame *frame);

int render_target_count(const Frame *frame);
const Pass *render_target_at(const Frame *frame, int number); /* or the nearest that there is */
int render_target_number(const Frame *frame, const Pass *pass);

/* Run the commands before this one to see the target: later passes may borrow its depth buffer. */
size_t render_target_end(const Frame *frame, const Pass *pass);

typedef struct RenderTargetName {
    char brief[24]; /* "target 1", "back buffer" */
    char kind[64];  /* "texture, 256 × 256", "1280 × 720" */
} RenderTargetName;

RenderTargetName render_target_name(const Frame *frame, const Pass *pass);

/* The chosen draw if it goes to the chosen target, and otherwise the first that does. The frame must have a draw. */
uint32_t render_target_chosen_draw(const Frame *frame, const InspectorChoices *choices);

/* Chooses a draw, and its target with it. */
void render_target_choose_draw(const Frame *frame, InspectorChoices *choices, uint32_t draw);
