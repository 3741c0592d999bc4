/* pixel_history.c: of a million primitives only a few come near a pixel. Those few are copied into a small frame, one
 * draw each, and the real rasterizer is watched while it draws that. */
#include "inspect/pixel_history.h"

#include <stdio.h>

#include "inspect/compare.h"
#include "inspect/trace.h"

enum { MOST_NEARBY_OUTLINES = 600 };

typedef struct Candidate {
    uint32_t draw, primitive;
    bool culled;
} Candidate;

typedef struct Search {
    PixelHistory *history;
    const Survey *survey;
    Candidate *candidates; /* one for each draw of the excerpt */
    Candidate *nearby;
    uint8_t *sides; /* of each vertex of the draw in hand: four bits for the pixel, then four for its surroundings */
} Search;

/* A square of pixels in normalized device coordinates. */
typedef struct Window {
    float left, right, bottom, top;
} Window;

static Window window_around(Viewport viewport, int x, int y, float reach)
{
    const float per_column = 2 / (float)viewport.width, per_row = 2 / (float)viewport.height;
    const float ndc_x = ((float)(x - viewport.x) + viewport.center_x) * per_column - 1;
    const float ndc_y = 1 - ((float)(y - viewport.y) + viewport.center_y) * per_row;
    return (Window){ndc_x - reach * per_column, ndc_x + reach * per_column, ndc_y - reach * per_row,
                    ndc_y + reach * per_row};
}

/* A bit for each side that the point is beyond. Asked before the divide, so it holds behind the eye as well. */
static unsigned sides_beyond(Window window, Vec4 p)
{
    return (unsigned)(p.x < window.left * p.w) | (unsigned)(p.x > window.right * p.w) << 1 |
           (unsigned)(p.y < window.bottom * p.w) << 2 | (unsigned)(p.y > window.top * p.w) << 3;
}

/* How far from its corners' bounding box a primitive can light a pixel. */
static float spread_of(const Draw *draw, const SurveyedDraw *surveyed)
{
    if (draw->topology == TOPOLOGY_POINTS || draw->raster->fill == FILL_POINT)
        return 1 + surveyed->largest_point / 2;
    const bool lines = topology_corner_count(draw->topology) == 2 || draw->raster->fill == FILL_WIREFRAME;
    return lines ? 1.0f : 1.0f / 16; /* corners are snapped to a finer grid than this */
}

static void classify_vertices(Search *search, const Draw *draw, const SurveyedDraw *surveyed)
{
    const int x = search->history->x, y = search->history->y;
    const float spread = spread_of(draw, surveyed);
    const Window pixel = window_around(draw->raster->viewport, x, y, spread);
    const Window surroundings = window_around(draw->raster->viewport, x, y, spread + HISTORY_REACH + 1);
    search->sides = memory_resize(search->sides, draw->vertices.count);
    for (uint32_t i = 0; i < draw->vertices.count; i++) {
        const Vec4 raster = surveyed->vertices[i].raster;
        search->sides[i] = (uint8_t)(sides_beyond(pixel, raster) | sides_beyond(surroundings, raster) << 4);
    }
}

/* A culled triangle is drawn all the same, to learn whether it covers the pixel, but is allowed to change nothing. */
static void disarm(Frame *excerpt, Draw *draw)
{
    static const Output untouched = {.alpha_comparison = COMPARE_ALWAYS, .depth_comparison = COMPARE_ALWAYS};
    Raster raster = *draw->raster;
    raster.cull = CULL_NONE;
    draw->raster = FRAME_KEEP(excerpt, &raster);
    draw->output = &untouched;
}

static void add_to_excerpt(Search *search, Candidate candidate)
{
    Frame *excerpt = &search->history->excerpt;
    const Draw *whole = &search->survey->path.frame->draws[candidate.draw];
    const int corner_count = topology_corner_count(whole->topology);
    const uint32_t stride = whole->vertices.stride;

    uint8_t *bytes = ARENA_ARRAY(&excerpt->arena, uint8_t, (size_t)corner_count * stride);
    for (int i = 0; i < corner_count; i++)
        survey_copy_vertex(whole, draw_corner_vertex(whole, candidate.primitive, i), bytes + (size_t)i * stride);

    Draw draw = *whole;
    draw.topology = topology_as_list(whole->topology);
    draw.primitive_count = 1;
    draw.indices = (IndexRange){0};
    draw.vertices.count = (uint32_t)corner_count;
    draw.vertices.block =
        memory_require(frame_copy_bytes(excerpt, bytes, (size_t)corner_count * stride, &draw.vertices.offset));
    if (candidate.culled)
        disarm(excerpt, &draw);
    frame_add_draw(excerpt, &draw);
    arrput(search->candidates, candidate);
}

static void search_draw(Search *search, uint32_t index)
{
    const Draw *draw = &search->survey->path.frame->draws[index];
    const SurveyedDraw *surveyed = &search->survey->draws[index];
    if (box_is_empty(viewport_box(draw->raster->viewport)))
        return;
    classify_vertices(search, draw, surveyed);
    for (uint32_t primitive = 0; primitive < draw->primitive_count; primitive++) {
        unsigned all_beyond = 0xFF;
        for (int corner = 0; corner < topology_corner_count(draw->topology); corner++)
            all_beyond &= search->sides[draw_corner_vertex(draw, primitive, corner)];
        const PrimitiveFate fate = surveyed->fates[primitive];
        if (all_beyond >> 4 || fate == FATE_BEHIND_EYE || fate == FATE_NOT_FINITE)
            continue;
        const Candidate candidate = {index, primitive, fate == FATE_CULLED};
        if (!all_beyond)
            add_to_excerpt(search, candidate);
        if (fate <= FATE_CLIPPED)
            arrput(search->nearby, candidate);
    }
}

/* Returns the commands of the excerpt that stand for the run. It gets every clear, so that they keep their numbers. */
static CommandRange extend_excerpt(Search *search, PassRun run, bool is_watched)
{
    const Frame *frame = search->survey->path.frame;
    Frame *excerpt = &search->history->excerpt;
    const size_t first = arrlenu(excerpt->commands);
    for (size_t i = run.commands.first; i < run.commands.end; i++) {
        if (frame->commands[i].kind == COMMAND_CLEAR)
            frame_add_clear(excerpt, &frame->clears[frame->commands[i].index]);
        else if (is_watched)
            search_draw(search, frame->commands[i].index);
    }
    return (CommandRange){first, arrlenu(excerpt->commands)};
}

/* A pass may read what those before it drew, so all but the last are also drawn whole. */
static void watch_passes(Search *search, CpuRenderer *cpu)
{
    PixelHistory *history = search->history;
    const Frame *frame = search->survey->path.frame;
    const VertexSource *source = search->survey->path.gl ? &search->survey->source : NULL;
    CommandRange left = frame_all_commands(frame);
    while (left.end > 0 && !passes_share_colors(command_pass(frame, frame->commands[left.end - 1]), history->pass))
        left.end--;

    frame_reset_like(&history->excerpt, frame);
    cpu_probe_start(cpu, frame, source);
    while (left.first < left.end) {
        const PassRun run = frame_take_run(frame, &left);
        const bool is_watched = passes_share_colors(run.pass, history->pass);
        const CommandRange excerpt = extend_excerpt(search, run, is_watched);
        const Probe probe = {source, run.pass, .history = &history->events, .x = history->x, .y = history->y};
        if (is_watched)
            cpu_probe_more(cpu, &history->excerpt, excerpt, &probe);
        if (left.first < left.end)
            cpu_probe_more(cpu, frame, run.commands, &(Probe){.source = source});
    }
}

static void add_outline(const Search *search, Candidate candidate)
{
    ClippedPrimitive clipped;
    survey_clip_primitive(search->survey, candidate.draw, candidate.primitive, &clipped);
    const Viewport viewport = search->survey->path.frame->draws[candidate.draw].raster->viewport;
    Outline outline = {candidate.draw, candidate.primitive, candidate.culled, clipped.corner_count, {{0, 0, 0}}};
    for (int i = 0; i < clipped.corner_count; i++)
        outline.corners[i] = vec4_xyz(cpu_pixel_position(viewport, clipped.corners[i].position));
    arrput(search->history->outlines, outline);
}

static void collect_entries(const Search *search)
{
    PixelHistory *history = search->history;
    const bool crowded = arrlenu(search->nearby) > MOST_NEARBY_OUTLINES;
    for (size_t i = 0; !crowded && i < arrlenu(search->nearby); i++)
        add_outline(search, search->nearby[i]);

    for (size_t i = 0; i < arrlenu(history->events); i++) {
        HistoryEntry entry = {.event = history->events[i]};
        if (entry.event.command.kind == COMMAND_DRAW) {
            const Candidate candidate = search->candidates[entry.event.command.index];
            entry.event.command.index = candidate.draw;
            entry.event.primitive = candidate.primitive;
            entry.culled = candidate.culled;
            if (crowded || candidate.culled)
                add_outline(search, candidate);
        }
        arrput(history->entries, entry);
    }
}

void pixel_history_start(PixelHistory *history, int x, int y)
{
    history->x = x;
    history->y = y;
    array_clear(history->entries);
    array_clear(history->outlines);
    array_clear(history->events);
}

void pixel_history_find(PixelHistory *history, const Survey *survey, CpuRenderer *cpu, int x, int y)
{
    pixel_history_start(history, x, y);
    Search search = {.history = history, .survey = survey};
    arrsetcap(search.candidates, 16);
    watch_passes(&search, cpu);
    collect_entries(&search);
    arrfree(search.candidates);
    arrfree(search.nearby);
    free(search.sides);
}

void pixel_history_free(PixelHistory *history)
{
    arrfree(history->entries);
    arrfree(history->outlines);
    arrfree(history->events);
    frame_free(&history->excerpt);
}

bool pixel_history_explains(const PixelHistory *history, Argb drawn)
{
    Argb last = arrlenu(history->entries) ? arrlast(history->entries).event.after.color : 0; /* a new target is black */
    return compare_shots((Shot){&(Image){1, 1, &last}, NULL}, (Shot){&(Image){1, 1, &drawn}, NULL}).agree;
}

const char *history_entry_result(const HistoryEntry *entry)
{
    static const char *const fates[FRAGMENT_FATE_COUNT] = {"scissored", "failed alpha test", "failed stencil test",
                                                           "failed depth test", "written"};
    return entry->event.command.kind == COMMAND_CLEAR ? "cleared" : entry->culled ? "culled" : fates[entry->event.fate];
}

/* ---- Lighting */

static void append_three(Text *text, int indent, const char *name, Vec3 v)
{
    text_printf(text, "%*s%-9s%6.3f %6.3f %6.3f\n", indent, "", name, (double)v.x, (double)v.y, (double)v.z);
}

static void append_rgb(Text *text, int indent, const char *name, Color color)
{
    append_three(text, indent, name, (Vec3){color.r, color.g, color.b});
}

static Vec3 as_written(Notation notation, Vec3 v)
{
    return notation == NOTATION_OPENGL ? vec4_xyz(conversion_flip(vec4_direction(v))) : v;
}

void history_describe_lighting(const Draw *draw, const PixelEvent *event, Notation notation, int indent, Text *text)
{
    const Lighting *lighting = draw->lighting;
    if (!lighting->per_pixel)
        return;
    text_printf(text, "%*slit here, in %s's view space\n", indent, "",
                notation == NOTATION_OPENGL ? "OpenGL" : "Direct3D");
    append_three(text, indent, "position", as_written(notation, event->view_position));
    append_three(text, indent, "N", as_written(notation, event->normal));
    for (int i = 0; i < lighting->light_count; i++) {
        const TracedLight *light = &event->lights[i];
        text_printf(text, "%*slight %u: att %.3f, cone %.3f\n", indent, "", lighting->lights[i].number,
                    (double)light->attenuation, (double)light->spot);
        append_three(text, indent, " L", as_written(notation, light->to_light));
        text_printf(text, "%*s N·L     %6.3f", indent, "", (double)light->n_dot_l);
        if (lighting->specular)
            text_printf(text, "    %s %6.3f", trace_highlight_name(draw), (double)light->n_dot_h);
        text_append(text, "\n");
        append_rgb(text, indent, " ambient", light->ambient);
        append_rgb(text, indent, " diffuse", light->diffuse);
        if (lighting->specular)
            append_rgb(text, indent, " specular", light->specular);
    }
}

/* ---- Depths */

DepthText history_depth_text(float depth)
{
    DepthText words;
    snprintf(words.text, sizeof words.text, depth == 0 || depth >= 0.01f ? "%.8f" : "%.4e", (double)depth);
    return words;
}

static Comparison depth_test_met(const Frame *frame, const HistoryEntry *entry)
{
    const PixelEvent *event = &entry->event;
    const bool met = event->command.kind == COMMAND_DRAW && !entry->culled && event->fate >= FRAGMENT_FAILED_DEPTH;
    return met ? frame->draws[event->command.index].output->depth_comparison : COMPARE_NEVER;
}

bool history_entry_ties(const Frame *frame, const HistoryEntry *entry)
{
    const Comparison test = depth_test_met(frame, entry);
    return entry->event.depth_ties && test != COMPARE_NEVER && test != COMPARE_ALWAYS;
}

/* The fragment whose depth the z-buffer held when the entry came, or NULL if that was a clear's. */
static const PixelEvent *depth_holder(const Frame *frame, const PixelHistory *history, size_t entry)
{
    while (entry-- > 0) {
        const PixelEvent *event = &history->entries[entry].event;
        if (event->command.kind == COMMAND_CLEAR && event->before.depth != event->after.depth)
            return NULL;
        if (event->command.kind == COMMAND_DRAW && history_entry_writes(&history->entries[entry]) &&
            frame->draws[event->command.index].output->writes_depth)
            return event;
    }
    return NULL;
}

bool history_explain_depth(const Frame *frame, const PixelHistory *history, size_t entry, Text *sentence)
{
    static const char *const signs[] = {[COMPARE_LESS] = "<", "=", "≤", ">", "≠", "≥"};
    static const char *const formats[] = {[DEPTH_16] = "16 bits", [DEPTH_24] = "24 bits", [DEPTH_FLOAT] = "a float"};
    const PixelEvent *event = &history->entries[entry].event, *holder = depth_holder(frame, history, entry);
    const Comparison test = depth_test_met(frame, &history->entries[entry]);
    if (test == COMPARE_ALWAYS && holder && event->depth > holder->depth) {
        text_printf(sentence, "Draw %u has the greater depth, but no depth test.", event->command.index);
        return true;
    }
    if (!history_entry_ties(frame, &history->entries[entry]))
        return false;

    if (holder && holder->depth != event->depth)
        text_printf(sentence, "Both depths round to %s in %s", history_depth_text(event->before.depth).text,
                    formats[pass_target(frame, frame->draws[event->command.index].pass).depth_format]);
    else
        text_printf(sentence, "Its depth is stored as %s, the same as the one there",
                    history_depth_text(event->before.depth).text);
    text_printf(sentence, ", and the test is %s, so draw %u %s.", signs[test], event->command.index,
                event->fate == FRAGMENT_WRITTEN ? "wins" : "loses");
    return true;
}
