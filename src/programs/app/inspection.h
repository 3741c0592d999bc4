/* inspection.h: what `trace` and `why` share: the path that they ask, and the check of --draw. */
#pragma once
#include "app/command.h"
#include "app/exhibit.h"
#include "base/json.h"
#include "inspect/survey.h"

/* Draws the frame on the path that --path names, which is GL unless it says otherwise. NULL means a problem. */
Renderer *inspection_draw(Exhibit *exhibit, FramePath *path, Problem *problem);

bool inspection_check_draw(const Frame *frame, int draw, Problem *problem);

/* As the member "render_target". */
void inspection_add_target(cJSON *object, const Frame *frame, const Pass *pass);

/* trace_pixel.c: `trace --pixel`. */
bool trace_pixel(Exhibit *exhibit, Problem *problem);

/* Each light's terms, at a vertex or a pixel. */
cJSON *inspection_lights_json(const Draw *draw, const TracedLight *lights, int count);
