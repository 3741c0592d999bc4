#include "inspect/render_targets.h"

#include <stdio.h>

/* The list's length if it is not there. */
static int find(const Pass **list, const Pass *pass)
{
    int number = 0;
    while (number < arrlen(list) && !passes_share_colors(list[number], pass))
        number++;
    return number;
}

const Pass **render_targets_list(const Frame *frame)
{
    const Pass **list = NULL;
    arrput(list, NULL);
    for (CommandRange left = frame_all_commands(frame); left.first < left.end;) {
        const Pass *pass = frame_take_run(frame, &left).pass;
        const int number = find(list, pass);
        if (number == arrlen(list))
            arrput(list, pass);
        else if (pass_target(frame, pass).depth_format != DEPTH_NONE)
            list[number] = pass;
    }
    return list;
}

int render_target_count(const Frame *frame)
{
    const Pass **list = render_targets_list(frame);
    const int count = (int)arrlen(list);
    arrfree(list);
    return count;
}

const Pass *render_target_at(const Frame *frame, int number)
{
    const Pass **list = render_targets_list(frame);
    const Pass *pass = list[CLAMPED(number, 0, (int)arrlen(list) - 1)];
    arrfree(list);
    return pass;
}

int render_target_number(const Frame *frame, const Pass *pass)
{
    if (!pass_is_off_screen(pass))
        return 0;
    const Pass **list = render_targets_list(frame);
    const int number = find(list, pass);
    arrfree(list);
    return number;
}

size_t render_target_end(const Frame *frame, const Pass *pass)
{
    size_t end = arrlenu(frame->commands);
    while (pass_is_off_screen(pass) && end > 0 &&
           !passes_share_colors(command_pass(frame, frame->commands[end - 1]), pass))
        end--;
    return end;
}

RenderTargetName render_target_name(const Frame *frame, const Pass *pass)
{
    static const char *const faces[] = {"cube face +X", "cube face −X", "cube face +Y",
                                        "cube face −Y", "cube face +Z", "cube face −Z"};
    RenderTargetName name = {.brief = "back buffer"};
    const Target target = pass_target(frame, pass);
    char what[32] = "";
    if (pass_is_off_screen(pass)) {
        const char *sort = pass->colors.face_count > 1 ? faces[pass->face] : pass->is_texture ? "texture" : "surface";
        snprintf(name.brief, sizeof name.brief, "target %d", render_target_number(frame, pass));
        snprintf(what, sizeof what, pass->level ? "%s, level %d, " : "%s, ", sort, pass->level);
    }
    snprintf(name.kind, sizeof name.kind, "%s%d × %d", what, target.width, target.height);
    return name;
}

uint32_t render_target_chosen_draw(const Frame *frame, const InspectorChoices *choices)
{
    const Pass *pass = render_target_at(frame, choices->render_target);
    const uint32_t count = frame_draw_count(frame), chosen = (uint32_t)CLAMPED(choices->draw, 0, (int)count - 1);
    if (!passes_share_colors(frame->draws[chosen].pass, pass))
        for (uint32_t draw = 0; draw < count; draw++)
            if (passes_share_colors(frame->draws[draw].pass, pass))
                return draw;
    return chosen;
}

void render_target_choose_draw(const Frame *frame, InspectorChoices *choices, uint32_t draw)
{
    choices->draw = (int)draw;
    choices->render_target = render_target_number(frame, frame->draws[draw].pass);
}
