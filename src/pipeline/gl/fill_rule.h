/* fill_rule.h: Direct3D gives a pixel that lies exactly on an edge to the triangle below it, or to its right. OpenGL
 * only promises that one triangle gets it, so ask the driver by experiment. */
#pragma once

/* How far to move everything, in pixels and along both axes, for ties to fall as in Direct3D: 0, or a hair up and to
 * the left. A vertex array must be bound. Changes the framebuffer, the viewport and the program. */
float fill_rule_find_nudge(void);
