/* capture.h: marking a program with no display. Under SOUTHPAW_CAPTURE=FILE.png, time is counted in frames, the first
 * frame drawn at or after SOUTHPAW_TIME seconds is saved, and the program ends there with status 0. Any other end has
 * status 2. */
#pragma once
#include "renderer/renderer.h"

bool capture_is_on(void);

/* Whether the frame now being drawn is the one that will be saved. */
bool capture_wants_frame(void);

/* floor(1000 k / 60) after k calls of Present. */
uint64_t capture_milliseconds(void);

/* Each does nothing unless a capture is on. Present calls the first, which does not return from the frame that it
 * saves. The message loop calls the second, which ends a program that keeps going round without presenting. */
void capture_present(Renderer *renderer);
void capture_poll(void);
