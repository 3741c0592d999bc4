#include "viewer/inspector/trace_cards.h"

#include "inspect/survey.h"

#define XYZ                                                                                                            \
    {                                                                                                                  \
        "x", "y", "z"                                                                                                  \
    }
#define RGB_ROWS                                                                                                       \
    {                                                                                                                  \
        "r", "g", "b"                                                                                                  \
    }
#define RGBA_ROWS                                                                                                      \
    {                                                                                                                  \
        "r", "g", "b", "a"                                                                                             \
    }

static Vec4 from_color(Color color)
{
    return (Vec4){color.r, color.g, color.b, color.a};
}

static Vec4 from_floats(const float values[4])
{
    return (Vec4){values[0], values[1], values[2], values[3]};
}

/* Fills in a card's numbers. With `flips`, a right-handed path should have the third negated. */
static void add_card(Cards *cards, const TracedPair *pair, Card card, const Vec4 values[RENDERER_KIND_COUNT],
                     bool flips)
{
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        card.present[kind] = true;
        memcpy(card.values[kind], &values[kind], sizeof card.values[kind]);
    }
    memcpy(card.faultless, card.values[RENDERER_CPU], sizeof card.faultless);
    if (flips && !path_convention(pair->paths[RENDERER_GL]).left_handed)
        card.faultless[2] = -card.faultless[2];
    cards->cards[cards->count++] = card;
}

/* With a reason, the last card shows that in place of its numbers. */
static void withhold_last(Cards *cards, const char *reason)
{
    Card *card = &cards->cards[cards->count - 1];
    card->absence = reason;
    card->present[RENDERER_CPU] = card->present[RENDERER_GL] = !reason;
}

/* Evaluates an expression in `trace` for each path. */
#define BOTH(pair, values, expression)                                                                                 \
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {                                                  \
        const VertexTrace *trace = &(pair)->traces[kind];                                                              \
        (values)[kind] = (expression);                                                                                 \
    }

static void add_space(Cards *cards, const TracedPair *pair, Space space, const char *step)
{
    static const char *const titles[SPACE_COUNT] = {"Object", "World", "View", "Clip", "NDC", "Screen"};
    Vec4 values[RENDERER_KIND_COUNT];
    BOTH(pair, values, from_floats(trace->places[space]))
    const Card blank = {.title = titles[space],
                        .step = step,
                        .labels = {"x", "y", "z", space <= SPACE_CLIP ? "w" : NULL},
                        .absence = space < SPACE_CLIP ? "Skipped: it is given in pixels" : "Behind the eye",
                        .decimals = 3};
    add_card(cards, pair, blank, values, space < SPACE_CLIP);

    Card *card = &cards->cards[cards->count - 1];
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++)
        card->present[kind] = pair->traces[kind].reaches[space];
    if (space == SPACE_SCREEN && pair->notation == NOTATION_OPENGL) {
        card->title = "Window";
        card->values[RENDERER_GL][1] =
            trace_window_y(pair->paths[RENDERER_GL].frame, pair->draw, card->values[RENDERER_GL][1]);
        card->faultless[1] = trace_window_y(pair->paths[RENDERER_GL].frame, pair->draw, card->faultless[1]);
    }
    if (space == SPACE_CLIP || space == SPACE_NDC) /* z -> 2z - w */
        card->faultless[2] = 2 * card->faultless[2] - (space == SPACE_CLIP ? card->faultless[3] : 1);
}

static void add_normal(Cards *cards, const TracedPair *pair)
{
    Vec4 values[RENDERER_KIND_COUNT];
    BOTH(pair, values, vec4_direction(trace->vertex.view_normal))
    const char *help =
        pair->draw->skin ? "N, in view space. A blended normal goes through the same matrices as its vertex."
        : pair->notation == NOTATION_OPENGL
            ? "N, in view space: the vertex's normal through the inverse transpose of the model-view matrix."
            : "N, in view space: the vertex's normal times the inverse transpose of World × View.";
    add_card(cards, pair, (Card){.title = "Normal N", .labels = XYZ, .help = {help}, .decimals = 3}, values, true);
}

static void add_blending(Cards *cards, const TracedPair *pair)
{
    Card weights = {
        .title = "Weights",
        .decimals = 3,
        .help = {"The share of each world matrix. The last is not in the vertex: it is 1 less the others."}};
    Card indices = {.title = "Matrices", .help = {"Which D3DTS_WORLDMATRIX(j) each weight is for."}};
    for (int i = 0; i <= (pair->draw->skin ? pair->draw->skin->weight_count : 0); i++) {
        weights.labels[i] = (const char *[]){"b₀", "b₁", "b₂", "b₃"}[i];
        indices.labels[i] = (const char *[]){"j₀", "j₁", "j₂", "j₃"}[i];
    }
    Vec4 values[RENDERER_KIND_COUNT];
    add_space(cards, pair, SPACE_OBJECT, NULL);
    cards->cards[0].help[0] = "The position in the vertex buffer, v.";
    BOTH(pair, values, from_floats(trace->vertex.blend_weights))
    add_card(cards, pair, weights, values, false);
    BOTH(pair, values,
         ((Vec4){(float)trace->vertex.blend_indices[0], (float)trace->vertex.blend_indices[1],
                 (float)trace->vertex.blend_indices[2], (float)trace->vertex.blend_indices[3]}))
    add_card(cards, pair, indices, values, false);
    add_space(cards, pair, SPACE_WORLD, NULL);
    cards->cards[3].help[0] =
        "b₀ × v W[j₀] + b₁ × v W[j₁] + …: where each matrix would put the vertex, mixed by the weights.";
    add_normal(cards, pair);
}

static void add_light(Cards *cards, const TracedPair *pair, int i)
{
    const char *no_specular = trace_why_no_specular(pair->draw);
    const bool phong = pair->draw->lighting->highlight == HIGHLIGHT_PHONG;
    const Card to_light = {.title = "To light L",
                           .labels = {"x", "y", "z", "d"},
                           .decimals = 3,
                           .help = {"L: the unit vector from the vertex to the light, in view space.",
                                    [3] = "The distance to the light; 0 for a directional one."}};
    const Card factors = {.title = "Factors",
                          .labels = {"att", "cone", "N·L", no_specular ? NULL : trace_highlight_name(pair->draw)},
                          .decimals = 3,
                          .help = {"Attenuation: 1 / (a₀ + a₁d + a₂d²) within the light's range, and 0 beyond it.",
                                   "A spot light gives 1 inside its inner cone and 0 outside its outer one.",
                                   "The cosine of the angle between the normal and the light.",
                                   phong ? "R is L reflected about N, and E is the direction to the eye."
                                         : "H is halfway between L and the direction to the eye."}};
    const Card terms[] = {
        {.title = "Ambient",
         .help = {"att × cone × the light's Ambient. The material's Ambient is multiplied in later."}},
        {.title = "Diffuse", .help = {"att × cone × max(N·L, 0) × the light's Diffuse. The material's comes later."}},
        {.title = "Specular",
         .help = {phong ? "att × cone × (R·E)^Power × the light's Specular, if N·L and R·E are above 0."
                        : "att × cone × (N·H)^Power × the light's Specular, if N·L and N·H are above 0."}}};

    Vec4 values[RENDERER_KIND_COUNT];
    add_normal(cards, pair);
    BOTH(pair, values,
         ((Vec4){trace->lights[i].to_light.x, trace->lights[i].to_light.y, trace->lights[i].to_light.z,
                 trace->lights[i].distance}))
    add_card(cards, pair, to_light, values, true);
    BOTH(pair, values,
         ((Vec4){trace->lights[i].attenuation, trace->lights[i].spot, trace->lights[i].n_dot_l,
                 trace->lights[i].n_dot_h}))
    add_card(cards, pair, factors, values, false);
    for (size_t term = 0; term < COUNT_OF(terms); term++) {
        BOTH(pair, values,
             from_color((Color[]){trace->lights[i].ambient, trace->lights[i].diffuse, trace->lights[i].specular}[term]))
        add_card(cards, pair,
                 (Card){.title = terms[term].title,
                        .labels = RGB_ROWS,
                        .help = {terms[term].help[0]},
                        .decimals = 3,
                        .is_color = true},
                 values, false);
    }
    withhold_last(cards, no_specular);
}

static const char *fog_formula(const Fog *fog)
{
    static const char *const curves[] = {[FOG_EXP] = "f = e^−(density × d). 1 is clear air, and 0 is all fog.",
                                         [FOG_EXP2] = "f = e^−(density × d)². 1 is clear air, and 0 is all fog.",
                                         [FOG_LINEAR] =
                                             "f = (end − d) / (end − start), within 0 to 1. 1 is clear air."};
    return fog->source == FOG_SPECULAR_ALPHA ? "With no fog mode, the factor is the vertex's specular alpha."
                                             : curves[CLAMPED(fog->curve, FOG_EXP, FOG_LINEAR)];
}

static void add_color(Cards *cards, const TracedPair *pair)
{
    const Draw *draw = pair->draw;
    const bool lit = draw->lighting->enabled;
    const char *unlit = "Lighting is off, so this is the vertex's own colour.";
    const char *diffuse =
        "Emissive + Ambient × (the global ambient + the lights' ambient) + Diffuse × the lights' diffuse.";
    const char *specular = trace_why_no_specular(draw)
                               ? "Specular is off, so this is the vertex's own, and is not added."
                               : "The material's Specular × the lights' specular. It is added after the textures.";
    const char *distance = draw->fog->source == FOG_VERTEX_RANGE
                               ? "Range fog: the distance from the eye."
                               : "Vertex fog: |z| in view space. 0 without vertex fog.";
    Vec4 values[RENDERER_KIND_COUNT];
    BOTH(pair, values, from_color(trace->vertex.diffuse))
    add_card(
        cards, pair,
        (Card){
            .title = "Diffuse", .labels = RGBA_ROWS, .help = {lit ? diffuse : unlit}, .decimals = 3, .is_color = true},
        values, false);
    BOTH(pair, values, from_color(trace->vertex.specular))
    add_card(
        cards, pair,
        (Card){
            .title = "Specular", .labels = RGB_ROWS, .help = {lit ? specular : unlit}, .decimals = 3, .is_color = true},
        values, false);
    BOTH(pair, values, ((Vec4){trace->vertex.fog_distance, trace->vertex.fog, 0, 0}))
    add_card(cards, pair,
             (Card){.title = "Fog", .labels = {"d", "f"}, .help = {distance, fog_formula(draw->fog)}, .decimals = 3},
             values, false);
    withhold_last(cards, trace_why_no_fog(draw));

    for (int stage = survey_textured_stage(draw->texturing, 0);
         stage < draw->texturing->stage_count && cards->count < MOST_CARDS;
         stage = survey_textured_stage(draw->texturing, stage + 1)) {
        BOTH(pair, values, trace->vertex.coordinates[stage])
        add_card(cards, pair,
                 (Card){.title = "Texture",
                        .labels = {"u", "v", "w", "q"},
                        .help = {"After the texture matrix. Each pixel samples at (u, v, w) / q."},
                        .decimals = 3},
                 values, false);
    }
}

Cards trace_cards(const TracedPair *pair, TracePage page, int light)
{
    static const char *const steps[SPACE_COUNT] = {"× W →", "× V →", "× P →", "÷ w →", "viewport →", NULL};
    static const char *const model_steps[][SPACE_CLIP] = {{"M·v →", "V·v →", "P·v →"}, {"v·M →", "v·V →", "v·P →"}};
    const bool row_vectors = path_convention(pair->paths[RENDERER_GL]).row_vectors;
    Cards cards = {0};
    if (page == PAGE_BLENDING)
        add_blending(&cards, pair);
    else if (page == PAGE_LIGHT)
        add_light(&cards, pair, light);
    else if (page == PAGE_COLOR)
        add_color(&cards, pair);
    for (Space space = 0; page == PAGE_POSITION && space < SPACE_COUNT; space++)
        add_space(&cards, pair, space,
                  pair->notation == NOTATION_OPENGL && space < SPACE_CLIP ? model_steps[row_vectors][space]
                                                                          : steps[space]);
    return cards;
}
