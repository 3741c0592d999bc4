#include "app/inspection.h"

#include "inspect/render_targets.h"

Renderer *inspection_draw(Exhibit *exhibit, FramePath *path, Problem *problem)
{
    const SlidePath asked = exhibit->options->path;
    if (asked != PATH_GL && asked != PATH_CPU) {
        problem_refuse(problem, "one-path-needed",
                       "one path at a time can be questioned; give --path gl or --path cpu");
        return NULL;
    }
    Renderer *renderer = exhibit_draw(exhibit, asked, problem);
    if (renderer)
        *path = (FramePath){exhibit->take->frame, .gl = renderer_gl(renderer), .notation = exhibit->take->notation};
    return renderer;
}

void inspection_add_target(cJSON *object, const Frame *frame, const Pass *pass)
{
    cJSON *item = cJSON_AddObjectToObject(object, "render_target");
    cJSON_AddNumberToObject(item, "number", render_target_number(frame, pass));
    cJSON_AddNumberToObject(item, "width", pass_target(frame, pass).width);
    cJSON_AddNumberToObject(item, "height", pass_target(frame, pass).height);
}

bool inspection_check_draw(const Frame *frame, int draw, Problem *problem)
{
    const int count = (int)frame_draw_count(frame);
    if (!count)
        return problem_refuse(problem, "no-such-draw",
                              "there is no draw %d, since this frame draws nothing; try another subject", draw);
    return (draw >= 0 && draw < count) ||
           problem_refuse(problem, "no-such-draw", "there is no draw %d; give --draw a number from 0 to %d", draw,
                          count - 1);
}
