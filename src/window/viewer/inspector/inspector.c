/* inspector.c: keeps the answers that the panels show, and hands each tool its rectangle. */
#include "inspect/sketch.h"
#include "viewer/inspector/state.h"

enum { MOST_LIGHT_PRIMITIVES = 30000, MOST_FOLLOWED_PRIMITIVES = 100000, STEPS_TO_REST = 6 };
static const double SECONDS_BETWEEN_READINGS = 0.25;

Inspector *inspector_create(const char *shader_folder)
{
    Inspector *inspector = memory_allocate(1, sizeof *inspector);
    shader_session_open(&inspector->shaders, shader_folder);
    return inspector;
}

void inspector_destroy(Inspector *inspector)
{
    if (!inspector)
        return;
    cpu_destroy(inspector->probe);
    survey_free(&inspector->survey);
    survey_free(&inspector->sketch_survey);
    frame_free(&inspector->sketch);
    pixel_history_free(&inspector->history);
    why_free(&inspector->why);
    running_shaders_free(&inspector->running_shaders);
    observer_view_free(&inspector->observer);
    code_editor_free(&inspector->shader_editors[0]);
    code_editor_free(&inspector->shader_editors[1]);
    shader_session_close(&inspector->shaders);
    free(inspector);
}

void inspector_release_graphics(Inspector *inspector)
{
    observer_view_free(&inspector->observer);
    inspector->observer = (ObserverView){0};
    inspector->shaders.apply_at = 0;
}

bool inspector_update_shaders(Inspector *inspector, Renderer *gl)
{
    return shader_session_update(&inspector->shaders, renderer_gl(gl));
}

double inspector_sleep_limit(const Inspector *inspector)
{
    return shader_session_sleep_limit(&inspector->shaders);
}

const char *inspector_shader_fault(const Inspector *inspector)
{
    return shader_session_fault(&inspector->shaders);
}

ShaderSession *inspector_shader_session(Inspector *inspector)
{
    return &inspector->shaders;
}

void inspector_show(Inspector *inspector, const Inspected *inspected)
{
    const bool same = inspector->showing && inspected->version == inspector->shown.version &&
                      inspected->path == inspector->shown.path;
    inspector->showing += !same;
    inspector->steps_at_rest = same ? inspector->steps_at_rest + 1 : 0;
    inspector->shown = *inspected;
    inspector->can_survey = survey_is_possible(inspected->frame, &inspector->too_large);
}

/* ---- Choices */

FramePath inspector_path(const Inspector *inspector, RendererKind kind)
{
    return (FramePath){inspector->shown.frame, .gl = kind == RENDERER_GL ? renderer_gl(inspector->shown.gl) : NULL};
}

Renderer *inspector_renderer(const Inspector *inspector)
{
    return inspector->shown.path == RENDERER_GL ? inspector->shown.gl : inspector->shown.cpu;
}

Target inspector_target(const Inspector *inspector)
{
    return pass_target(inspector->shown.frame, inspector->shown.pass);
}

uint32_t inspector_draw(const Inspector *inspector)
{
    return render_target_chosen_draw(inspector->shown.frame, inspector->shown.choices);
}

uint32_t inspector_vertex(const Inspector *inspector)
{
    const uint32_t count = inspector->shown.frame->draws[inspector_draw(inspector)].vertices.count;
    return LESSER((uint32_t)inspector->shown.choices->vertex, count - 1);
}

void inspector_choose(Inspector *inspector, Pick pick)
{
    if (!pick.found || pick.draw >= frame_draw_count(inspector->shown.frame)) /* it may be of an earlier frame */
        return;
    render_target_choose_draw(inspector->shown.frame, inspector->shown.choices, pick.draw);
    inspector->shown.choices->vertex = (int)pick.vertex;
    ui_request_frame();
}

void inspector_choose_pixel(Inspector *inspector, int x, int y)
{
    InspectorChoices *choices = inspector->shown.choices;
    choices->has_pixel = true;
    choices->pixel_x = x;
    choices->pixel_y = y;
    ui_request_frame();
}

/* ---- Answers */

static bool is_new(const Inspector *inspector, Query *answered, int first, int second)
{
    const bool same = answered->showing == inspector->showing && answered->first == first && answered->second == second;
    *answered = (Query){inspector->showing, first, second};
    return !same;
}

static CpuRenderer *probe_of(Inspector *inspector)
{
    if (!inspector->probe)
        inspector->probe = cpu_create(0);
    return inspector->probe;
}

bool inspector_is_light(const Inspector *inspector)
{
    return inspector->can_survey && survey_primitive_count(inspector->shown.frame) <= MOST_LIGHT_PRIMITIVES;
}

/* Whether an answer that need not keep up with every frame is to be worked out now. While the frame keeps changing, a
 * light one gets a few answers a second, and a heavy one none until it rests. */
static bool is_due(const Inspector *inspector, Reading *reading)
{
    if (reading->showing == inspector->showing)
        return false;
    const bool due = inspector_is_light(inspector)
                         ? inspector->steps_at_rest > 0 || ui_seconds() - reading->taken_at >= SECONDS_BETWEEN_READINGS
                         : inspector->steps_at_rest >= STEPS_TO_REST;
    if (reading->showing && !due) {
        ui_request_frame();
        return false;
    }
    *reading = (Reading){inspector->showing, ui_seconds()};
    return true;
}

PickView inspector_camera_view(const Inspector *inspector)
{
    const Target target = inspector_target(inspector);
    return (PickView){.width = target.width,
                      .height = target.height,
                      .depths = renderer_depths(inspector_renderer(inspector)),
                      .pass = inspector->shown.pass};
}

static void take_survey(Inspector *inspector, Survey *survey, const Frame *frame)
{
    FramePath path = inspector_path(inspector, inspector->shown.path);
    path.frame = frame;
    path.notation = inspector->shown.wording.notation;
    survey_take(survey, path);
    inspector->surveys_taken++;
}

const Survey *inspector_survey(Inspector *inspector)
{
    if (is_new(inspector, &inspector->surveyed, 0, 0))
        take_survey(inspector, &inspector->survey, inspector->shown.frame);
    return &inspector->survey;
}

bool inspector_survey_waits(const Inspector *inspector)
{
    const bool waits = inspector->shown.is_timed && inspector->surveyed.showing != inspector->showing &&
                       inspector->steps_at_rest < STEPS_TO_REST &&
                       survey_primitive_count(inspector->shown.frame) > MOST_FOLLOWED_PRIMITIVES;
    if (waits)
        ui_request_frame();
    return waits;
}

const Survey *inspector_sketch(Inspector *inspector)
{
    const Pick chosen = {true, inspector_draw(inspector), inspector_vertex(inspector)};
    if (is_new(inspector, &inspector->sketched, (int)chosen.draw, (int)chosen.vertex)) {
        inspector->sketched_vertex = sketch_record(&inspector->sketch, inspector->shown.frame, chosen);
        take_survey(inspector, &inspector->sketch_survey, &inspector->sketch);
    }
    return &inspector->sketch_survey;
}

const Statistics *inspector_statistics(Inspector *inspector)
{
    if (inspector->can_survey && is_due(inspector, &inspector->counted))
        inspector->statistics = inspector_survey(inspector)->triangles;
    const bool fresh = inspector->counted.showing == inspector->showing || inspector_is_light(inspector);
    return fresh ? &inspector->statistics : NULL;
}

const VertexTrace *inspector_traces(Inspector *inspector)
{
    const uint32_t draw = inspector_draw(inspector), vertex = inspector_vertex(inspector);
    if (is_new(inspector, &inspector->traced, (int)draw, (int)vertex))
        for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++)
            inspector->traces[kind] = trace_vertex(inspector_path(inspector, kind), draw, vertex);
    return inspector->traces;
}

const PixelHistory *inspector_history(Inspector *inspector)
{
    const Target target = inspector_target(inspector);
    const InspectorChoices *choices = inspector->shown.choices;
    const int x = choices->has_pixel ? LESSER(choices->pixel_x, target.width - 1) : target.width / 2;
    const int y = choices->has_pixel ? LESSER(choices->pixel_y, target.height - 1) : target.height / 2;
    inspector->history.pass = inspector->shown.pass;
    if (inspector_survey_waits(inspector))
        pixel_history_start(&inspector->history, x, y);
    else if (is_new(inspector, &inspector->recalled, x, y))
        pixel_history_find(&inspector->history, inspector_survey(inspector), probe_of(inspector), x, y);
    return &inspector->history;
}

/* It asks about the back buffer, whichever target is on show. */
static void find_why(Inspector *inspector)
{
    Renderer *renderer = inspector_renderer(inspector);
    const Frame *frame = inspector->shown.frame;
    const Pass *pass = inspector->shown.pass;
    Problem told_by_the_frame_itself;
    if (pass)
        renderer_draw(renderer, frame, &told_by_the_frame_itself);
    why_find(&inspector->why, inspector_survey(inspector),
             (Shot){renderer_picture(renderer), renderer_depths(renderer)}, probe_of(inspector));
    if (pass)
        renderer_draw_part(renderer, frame, render_target_end(frame, pass), pass, &told_by_the_frame_itself);
}

const Why *inspector_why(Inspector *inspector)
{
    if (is_due(inspector, &inspector->explained))
        find_why(inspector);
    return &inspector->why;
}

/* At most one colour besides black. An ordinary picture is told from that within a few rows. */
static bool looks_blank(const Image *picture)
{
    Argb backdrop = 0;
    for (size_t i = 0, count = image_pixel_count(picture); i < count; i++) {
        const Argb color = picture->pixels[i] & 0xFFFFFF;
        if (color && backdrop && color != backdrop)
            return false;
        backdrop |= color;
    }
    return true;
}

/* The findings may be of an earlier frame, with more draws. */
static const WhyFinding *first_fault_on(const Why *why, const Frame *frame, const Pass *pass)
{
    for (const WhyFinding *finding = why->findings; finding < why->findings + arrlen(why->findings); finding++)
        if (finding->is_fault && (uint32_t)finding->draw < frame_draw_count(frame) &&
            passes_share_colors(frame->draws[finding->draw].pass, pass))
            return finding;
    return NULL;
}

const char *inspector_why_blank(Inspector *inspector)
{
    if (!inspector->shown.answers || !inspector->can_survey ||
        !looks_blank(renderer_picture(inspector_renderer(inspector))))
        return NULL;
    const Why *why = inspector_why(inspector);
    const Pass *pass = inspector->shown.pass;
    const WhyFinding *finding =
        pass_is_off_screen(pass) ? first_fault_on(why, inspector->shown.frame, pass) : why_blank(why);
    return finding ? finding->message : NULL;
}

/* ---- Tools */

static void explain_absence(UiRect rect, const char *reason)
{
    ui_fill_rect(rect, ui_color(UI_PANEL), 0);
    rect = ui_rect_inset(rect, ui_padding(), ui_padding());
    ui_draw_wrapped_text(ui_rect_at(rect, 0, 0), rect.width, UI_FONT_BODY, ui_color(UI_MUTED), reason);
}

void inspector_excuse(const Inspector *inspector, UiRect rect)
{
    explain_absence(rect, inspector->can_survey ? "This frame has no draws." : inspector->too_large.text);
}

void inspector_tool(Inspector *inspector, SlideTool tool, UiRect rect)
{
    static void (*const panels[TOOL_COUNT])(Inspector *, UiRect) = {
        [TOOL_VERTEX] = trace_panel, [TOOL_PIXEL] = pixel_panel, [TOOL_WHY] = why_panel, [TOOL_SHADER] = shader_panel};
    if (!inspector->can_survey && (tool == TOOL_PIXEL || tool == TOOL_WHY))
        inspector_excuse(inspector, rect);
    else if (tool == TOOL_SHADER && inspector->shown.wording.alone)
        explain_absence(rect, "The shaders convert between the two notations, and this slide shows one (O).");
    else if (panels[tool] && !ui_rect_is_empty(rect))
        panels[tool](inspector, rect);
}

float inspector_tool_height(SlideTool tool)
{
    static const float heights[TOOL_COUNT] = {
        [TOOL_VERTEX] = 11, [TOOL_PIXEL] = 11, [TOOL_WHY] = 11, [TOOL_SHADER] = 20};
    return heights[tool];
}
