/* observer_frame.c: records the observer's frame. Each draw of the scene becomes up to three, one for each Part, which
 * keep its first texture and its blending. */
#include <stddef.h>

#include "inspect/observer.h"

static const float NORMAL_LENGTH = 0.04f; /* in display space */

/* Moves a ghost back in depth by a hair, so that it does not fight the part of the same triangle that was kept. */
static const float GHOST_MIN_Z = 1e-3f;

typedef struct ObservedVertex {
    Vec3 position;
    Argb diffuse, specular;
    Vec4 coordinates;
} ObservedVertex;

static const VertexLayout layout = {.diffuse = {offsetof(ObservedVertex, diffuse), 1},
                                    .specular = {offsetof(ObservedVertex, specular), 1},
                                    .texture_sets = {{offsetof(ObservedVertex, coordinates), 4}}};

static ObservedVertex observe(const Morph *morph, const SurveyedVertex *vertex, Viewport viewport)
{
    const Vec4 place = morph_place(morph, vertex, viewport);
    /* Whatever divides the position divides s, t, r and q too, or the texture would bend along each diagonal. */
    const float scale = place.w > 0 ? 1 / place.w : 0;
    const Vec4 c = vertex->coordinates;
    return (ObservedVertex){
        vec4_xyz(place), vertex->diffuse, vertex->specular, {c.x * scale, c.y * scale, c.z * scale, c.w * scale}};
}

static VertexRange keep_vertices(Observer *observer)
{
    VertexRange range = {.stride = sizeof(ObservedVertex), .count = (uint32_t)arrlenu(observer->vertices)};
    range.block = memory_require(
        frame_copy_bytes(&observer->frame, observer->vertices, (size_t)range.count * range.stride, &range.offset));
    return range;
}

static VertexRange morph_vertices(Observer *observer, uint32_t draw, const Morph *morph)
{
    const SurveyedVertex *vertices = observer->survey->draws[draw].vertices;
    const Viewport viewport = observer->survey->path.frame->draws[draw].raster->viewport;
    arrsetlen(observer->vertices, arrlenu(vertices));
    for (size_t i = 0; i < arrlenu(vertices); i++)
        observer->vertices[i] = observe(morph, &vertices[i], viewport);
    return keep_vertices(observer);
}

/* Unlit, unculled and depth-tested, through the observer's camera. */
static Draw plain_draw(Observer *observer, float min_z, bool flat)
{
    static const Lighting unlit = {.enabled = false};
    static const Material no_material = {.power = 0};
    static const Fog clear_air = {.source = FOG_OFF};
    static const Texturing untextured = {.stage_count = 0};
    static const Output opaque = {.alpha_comparison = COMPARE_ALWAYS,
                                  .depth_comparison = COMPARE_LESS_EQUAL,
                                  .writes_depth = true,
                                  .write_mask = 0xFFFFFFFFu};
    const Raster raster = {
        .viewport = {.width = observer->width, .height = observer->height, .min_z = min_z, .max_z = 1},
        .scissor = target_box(observer->frame.target),
        .cull = CULL_NONE,
        .fill = FILL_SOLID,
        .flat = flat,
        .clips_depth = true,
        .points = {.size = 3, .smallest = 3, .largest = 3}};
    return (Draw){.world = matrix_identity(),
                  .layout = &layout,
                  .camera = &observer->camera,
                  .lighting = &unlit,
                  .material = &no_material,
                  .fog = &clear_air,
                  .raster = FRAME_KEEP(&observer->frame, &raster),
                  .texturing = &untextured,
                  .output = &opaque};
}

/* A last stage, which tints the colour and sets or scales the alpha. */
static TextureStage finishing_stage(bool tinted, bool keeps_alpha, float opacity)
{
    const StageArgument current = {.input = INPUT_CURRENT}, constant = {.input = INPUT_CONSTANT};
    const StageFormula plain = {STAGE_SELECT_1, {current, current, current}};
    const StageFormula tint = {STAGE_MULTIPLY_ADD, {constant, current, constant}}; /* keeps a trace of the shading */
    TextureStage stage = {.color = tinted ? tint : plain,
                          .alpha = {keeps_alpha ? STAGE_MODULATE : STAGE_SELECT_1, {current, constant, current}},
                          .constant = color_unpack(OBSERVER_CULLED_TINT)};
    stage.constant.a = opacity;
    return stage;
}

/* The stages before the second texture, whose coordinates the survey does not keep. */
static const Texturing *copy_stages(Frame *frame, const Draw *source, bool tinted, float opacity)
{
    const Texturing *given = source->texturing;
    const int textured = survey_textured_stage(given, 0);
    Texturing texturing = {LESSER(survey_textured_stage(given, textured + 1), MOST_STAGES - 1), given->factor, NULL};
    TextureStage *stages = ARENA_ARRAY(&frame->arena, TextureStage, MOST_STAGES);
    for (int i = 0; i < texturing.stage_count; i++) {
        stages[i] = given->stages[i];
        stages[i].coordinates = (Coordinates){.projected = true, .kept = 4};
    }
    if (tinted || opacity < 1)
        stages[texturing.stage_count++] = finishing_stage(tinted, source->output->blends, opacity);
    texturing.stages = stages;
    return FRAME_KEEP(frame, &texturing);
}

static const Output *copy_output(Frame *frame, const Draw *source, bool ghost, float opacity)
{
    Output output = *source->output;
    output.stencil = (Stencil){.enabled = false};
    output.depth_comparison = COMPARE_LESS_EQUAL;
    output.writes_depth &= !ghost || opacity == 1;
    if (opacity < 1) {
        output.blends = true;
        output.alpha_comparison = COMPARE_ALWAYS;
        output.color_blend = output.alpha_blend =
            (BlendEquation){BLEND_ADD, BLEND_SOURCE_ALPHA, BLEND_INVERSE_SOURCE_ALPHA};
    }
    return FRAME_KEEP(frame, &output);
}

/* The vertices of one draw, morphed once and shared by its parts. */
typedef struct Morphed {
    const Morph *morph;
    VertexRange range;
} Morphed;

static void record_part(Observer *observer, uint32_t index, Part part, Morphed *morphed)
{
    static const Lighting adds_specular = {.specular = true};
    const Draw *source = &observer->survey->path.frame->draws[index];
    const uint32_t *elements = observer->survey->draws[index].parts[part];
    const Presence presence = observer_presence(observer, index, part);
    if (!arrlenu(elements) || presence.opacity <= 0 || source->is_copy)
        return;
    if (morphed->morph != presence.morph)
        *morphed = (Morphed){presence.morph, morph_vertices(observer, index, presence.morph)};

    Frame *frame = &observer->frame;
    const bool ghost = part == PART_REMOVED, tinted = part == PART_CULLED && observer->choices.culled;
    const bool is_thinned = observer->whole && observer->whole->draws[index].primitive_count > source->primitive_count;
    Draw draw = plain_draw(observer, ghost ? GHOST_MIN_Z : 0, source->raster->flat);
    draw.topology = is_thinned ? TOPOLOGY_POINTS : topology_as_list(source->topology); /* or it would be dust */
    draw.primitive_count = (uint32_t)(arrlenu(elements) / (size_t)topology_corner_count(draw.topology));
    draw.vertices = morphed->range;
    draw.indices.size = sizeof *elements;
    draw.indices.block =
        memory_require(frame_copy_bytes(frame, elements, arrlenu(elements) * sizeof *elements, &draw.indices.offset));
    draw.texturing = copy_stages(frame, source, tinted, presence.opacity);
    draw.output = copy_output(frame, source, ghost, presence.opacity);
    if (source->lighting->specular)
        draw.lighting = &adds_specular;
    if (source->fog->source != FOG_OFF && !tinted)
        draw.fog = FRAME_KEEP(frame, (&(Fog){.source = FOG_SPECULAR_ALPHA, .color = source->fog->color}));
    frame_add_draw(frame, &draw);
}

/* Normals end in view space, where the lighting is done, so on the way to clip space they shrink to nothing. */
static void add_normals(Observer *observer, uint32_t index)
{
    const SurveyedDraw *surveyed = &observer->survey->draws[index];
    const Presence presence = observer_presence(observer, index, PART_KEPT);
    for (size_t i = 0; i < arrlenu(surveyed->normals) && presence.opacity > 0.5f; i++) {
        const SurveyedNormal *normal = &surveyed->normals[i];
        SurveyedVertex foot = surveyed->vertices[normal->vertex];
        foot.diffuse = OBSERVER_NORMAL_COLOR;
        SurveyedVertex tip = foot;
        for (Space space = SPACE_OBJECT; space <= SPACE_VIEW; space++) {
            const float length = NORMAL_LENGTH * observer->framings.spaces[space].radius * foot.places[space].w;
            const Vec3 end =
                vec3_add(vec4_xyz(foot.places[space]), vec3_scale(vec3_unit(normal->directions[space]), length));
            tip.places[space] = (Vec4){end.x, end.y, end.z, foot.places[space].w};
        }
        arrput(observer->vertices, observe(presence.morph, &foot, (Viewport){0}));
        arrput(observer->vertices, observe(presence.morph, &tip, (Viewport){0}));
    }
}

static void record_normals(Observer *observer)
{
    array_clear(observer->vertices);
    for (uint32_t i = 0; i < frame_draw_count(observer->survey->path.frame); i++)
        if (i == observer->draw || observer->survey->path.frame->draws[i].lighting->enabled)
            add_normals(observer, i);
    if (!arrlenu(observer->vertices))
        return;
    Draw draw = plain_draw(observer, 0, false);
    draw.topology = TOPOLOGY_LINES;
    draw.vertices = keep_vertices(observer);
    draw.primitive_count = draw.vertices.count / 2;
    frame_add_draw(&observer->frame, &draw);
}

static void prepare_morphs(Observer *observer)
{
    const FramePath path = observer->survey->path;
    const D3dMatrix world = path_matrix(path, observer_draw(observer), MATRIX_WORLD);
    observer->morph = morph_at(observer->choices.space, &observer->framings, &observer->frustum, &world);
    observer->in_world = morph_at(SPACE_WORLD, &observer->framings, &observer->frustum, &world);
    observer->in_clip_space = morph_at(SPACE_CLIP, &observer->framings, &observer->frustum, &world);
    observer->in_box = morph_at(SPACE_NDC, &observer->framings, &observer->frustum, &world);
}

/* The scene's own, into which its fog fades, unless black things or the pale overlay would be lost against it. */
static Argb choose_backdrop(const Frame *scene)
{
    for (size_t i = 0; i < arrlenu(scene->clears); i++) {
        const Color color = color_unpack(scene->clears[i].color);
        const float brightness = (color.r + color.g + color.b) / 3;
        if (scene->clears[i].clears_color && brightness > 0.08f && brightness < 0.25f)
            return scene->clears[i].color;
    }
    return OBSERVER_BACKDROP;
}

void observer_record(Observer *observer)
{
    Frame *frame = &observer->frame;
    prepare_morphs(observer);
    observer_aim(observer);
    frame_reset(frame);
    const Frame *scene = observer->whole ? observer->whole : observer->survey->path.frame;
    if (frame_reads(scene, TEXELS_DRAWN))
        frame->earlier = scene; /* for its textures */
    frame->target = (Target){.width = observer->width, .height = observer->height, .depth_format = DEPTH_FLOAT};
    frame_add_clear(frame, &(Clear){.box = target_box(frame->target),
                                    .clears_color = true,
                                    .clears_depth = true,
                                    .color = choose_backdrop(scene),
                                    .depth = 1});

    const uint32_t draw_count = frame_draw_count(observer->survey->path.frame);
    Morphed *morphed = memory_allocate(draw_count, sizeof *morphed);
    for (uint32_t i = 0; i < draw_count; i++) {
        record_part(observer, i, PART_KEPT, &morphed[i]);
        record_part(observer, i, PART_CULLED, &morphed[i]);
    }
    if (observer->choices.normals && observer->choices.space < SPACE_CLIP)
        record_normals(observer);
    for (uint32_t i = 0; i < draw_count; i++) /* last, since they are translucent */
        record_part(observer, i, PART_REMOVED, &morphed[i]);
    free(morphed);
}

void observer_free(Observer *observer)
{
    frame_free(&observer->frame);
    arrfree(observer->vertices);
}
