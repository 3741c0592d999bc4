/* trace_pixel.c: `southpaw trace --pixel`. */
#include <stdio.h>

#include "app/inspection.h"
#include "base/json.h"
#include "inspect/pixel_history.h"
#include "inspect/render_targets.h"

/* ---- JSON */

static cJSON *color_json(Color color)
{
    return json_floats((float[]){color.r, color.g, color.b, color.a}, 4);
}

static cJSON *lighting_json(const Draw *draw, const PixelEvent *event)
{
    const Vec3 P = event->view_position, N = event->normal;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "view", json_floats((float[]){P.x, P.y, P.z}, 3));
    cJSON_AddItemToObject(object, "normal", json_floats((float[]){N.x, N.y, N.z}, 3));
    cJSON_AddItemToObject(object, "lights", inspection_lights_json(draw, event->lights, draw->lighting->light_count));
    cJSON_AddItemToObject(object, "diffuse", color_json(event->diffuse));
    cJSON_AddItemToObject(object, "specular", color_json(event->specular));
    return object;
}

static void add_fragment(cJSON *item, const Draw *draw, const PixelEvent *event)
{
    const int corner_count = topology_corner_count(draw->topology);
    cJSON_AddNumberToObject(item, "primitive", event->primitive);
    cJSON *vertices = cJSON_AddArrayToObject(item, "vertices");
    for (int i = 0; i < corner_count; i++)
        cJSON_AddItemToArray(vertices, cJSON_CreateNumber(draw_corner_vertex(draw, event->primitive, i)));
    const Vec3 weights = event->weights;
    cJSON_AddItemToObject(item, "weights", json_floats((float[]){weights.x, weights.y, weights.z}, corner_count));
    cJSON_AddItemToObject(item, "depth", json_float(event->depth));
    if (draw->lighting->per_pixel)
        cJSON_AddItemToObject(item, "lighting", lighting_json(draw, event));
    cJSON *texels = cJSON_AddArrayToObject(item, "texels");
    for (int stage = 0; stage < draw->texturing->stage_count; stage++)
        if (draw->texturing->stages[stage].texels.block)
            cJSON_AddItemToArray(texels, color_json(event->texels[stage]));
    cJSON_AddItemToObject(item, "fog", json_float(event->fog));
    cJSON_AddItemToObject(item, "color", color_json(event->color));
}

static cJSON *entry_json(const Frame *frame, const PixelHistory *history, size_t index)
{
    const HistoryEntry *entry = &history->entries[index];
    const PixelEvent *event = &entry->event;
    const bool is_draw = event->command.kind == COMMAND_DRAW;
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToObject(item, "draw", is_draw ? cJSON_CreateNumber(event->command.index) : cJSON_CreateNull());
    if (is_draw)
        add_fragment(item, &frame->draws[event->command.index], event);
    cJSON_AddBoolToObject(item, "depth_tie", history_entry_ties(frame, entry));
    cJSON_AddStringToObject(item, "result", history_entry_result(entry));
    Text remark = {0};
    if (history_explain_depth(frame, history, index, &remark))
        cJSON_AddStringToObject(item, "remark", text_string(&remark));
    text_free(&remark);
    cJSON_AddItemToObject(item, "before", color_json(color_unpack(event->before.color)));
    cJSON_AddItemToObject(item, "after", color_json(color_unpack(event->after.color)));
    cJSON_AddItemToObject(item, "depth_before", json_float(event->before.depth));
    cJSON_AddItemToObject(item, "depth_after", json_float(event->after.depth));
    cJSON_AddNumberToObject(item, "stencil_before", event->before.stencil);
    cJSON_AddNumberToObject(item, "stencil_after", event->after.stencil);
    return item;
}

static void print_json(FramePath path, const PixelHistory *history, Argb drawn)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddItemToObject(root, "pixel", cJSON_CreateIntArray((int[]){history->x, history->y}, 2));
    inspection_add_target(root, path.frame, history->pass);
    cJSON_AddStringToObject(root, "path", path.gl ? "gl" : "cpu");
    cJSON_AddItemToObject(root, "color", color_json(color_unpack(drawn)));
    cJSON *entries = cJSON_AddArrayToObject(root, "history");
    for (size_t i = 0; i < arrlenu(history->entries); i++)
        cJSON_AddItemToArray(entries, entry_json(path.frame, history, i));
    json_print(root);
}

/* ---- Text */

static void print_fragment(const Draw *draw, const PixelEvent *event)
{
    const int stage = survey_textured_stage(draw->texturing, 0);
    printf("%5u %9u  %5.3f %5.3f %5.3f  %10s", event->command.index, event->primitive, (double)event->weights.x,
           (double)event->weights.y, (double)event->weights.z, history_depth_text(event->depth).text);
    if (stage < draw->texturing->stage_count)
        printf("  %08X", color_pack(event->texels[stage]));
    else
        printf("  %8s", "-");
    printf("  %08X", color_pack(event->color));
}

static void print_text(FramePath path, const PixelHistory *history, Argb drawn)
{
    const RenderTargetName name = render_target_name(path.frame, history->pass);
    printf("Pixel (%d, %d) of the %s path's ", history->x, history->y, path.gl ? "GL" : "CPU");
    printf(render_target_count(path.frame) > 1 ? "%s (%s)" : "picture", name.brief, name.kind);
    printf(" is %08X. Colours are AARRGGBB.\n\n", drawn);
    if (path.notation == NOTATION_OPENGL)
        printf("That is from the top left. OpenGL counts y up, so it is pixel (%d, %d), centred on (%d.5, %d.5).\n\n",
               history->x, pixel_history_window_row(path.frame, history), history->x,
               pixel_history_window_row(path.frame, history));
    printf(" draw primitive  weights            depth       texel     colour    before    after     result\n");
    for (size_t i = 0; i < arrlenu(history->entries); i++) {
        const PixelEvent *event = &history->entries[i].event;
        if (event->command.kind == COMMAND_DRAW)
            print_fragment(&path.frame->draws[event->command.index], event);
        else
            printf("%-36s%10s%20s", "clear", history_depth_text(event->after.depth).text, "");
        printf("  %08X  %08X  %s\n", event->before.color, event->after.color,
               history_entry_result(&history->entries[i]));
        Text remark = {0};
        if (history_explain_depth(path.frame, history, i, &remark))
            printf("%17s%s\n", "", text_string(&remark));
        text_clear(&remark);
        if (event->command.kind == COMMAND_DRAW && history_entry_writes(&history->entries[i]))
            history_describe_lighting(&path.frame->draws[event->command.index], event, path.notation, 17, &remark);
        fputs(text_string(&remark), stdout);
        text_free(&remark);
    }
    if (!pixel_history_explains(history, drawn))
        printf("\n%s\n", HISTORY_MISMATCH);
}

bool trace_pixel(Exhibit *exhibit, Problem *problem)
{
    const int x = exhibit->options->pixel[0], y = exhibit->options->pixel[1];
    if (!exhibit_choose_target(exhibit, problem))
        return false;
    const Target target = pass_target(exhibit->take->frame, exhibit->pass);
    if (!box_contains(target_box(target), x, y))
        return problem_refuse(problem, "no-such-pixel",
                              "there is no pixel %d,%d; give --pixel an x from 0 to %d and a y from 0 to %d", x, y,
                              target.width - 1, target.height - 1);
    FramePath path;
    Renderer *renderer =
        survey_is_possible(exhibit->take->frame, problem) ? inspection_draw(exhibit, &path, problem) : NULL;
    if (!renderer)
        return false;

    const Argb drawn = *image_at(renderer_picture(renderer), x, y);
    Survey survey = {0};
    PixelHistory history = {.pass = exhibit->pass};
    CpuRenderer *cpu = cpu_create(1);
    survey_take(&survey, path);
    pixel_history_find(&history, &survey, cpu, x, y);
    (options_have(exhibit->options, OPTION_JSON) ? print_json : print_text)(path, &history, drawn);
    cpu_destroy(cpu);
    pixel_history_free(&history);
    survey_free(&survey);
    return true;
}
