/* variant.c: which variant a draw needs. State that the draw does not use is left zero, so that fewer are compiled. */
#include "gl/variant.h"

#include "gl/elements.h"
#include "gl/render_state.h"
#include "gl/substitutes.h"

Variant variant_for_conversion(const Conversion *conversion)
{
    bool rows = conversion->convention.row_vectors, wrong_order = conversion->keeps_product_order;
    return (Variant){.constants = {
                         [RIGHT_HANDED] = !conversion->convention.left_handed,
                         [ROW_VECTORS] = rows,
                         [FLIP_POSITIONS] = conversion->flips_positions,
                         [FLIP_NORMALS] = conversion->flips_normals,
                         [COLUMN_PRODUCT] = !rows && !wrong_order,
                         [ROW_PRODUCT] = rows && !wrong_order,
                         [UNREVERSED_COLUMN_PRODUCT] = !rows && wrong_order,
                         [UNREVERSED_ROW_PRODUCT] = rows && wrong_order,
                         [PROJECTION_REMAPS_DEPTH] = conversion->recipes[MATRIX_PROJECTION].remaps_depth,
                         [SHADER_REMAPS_DEPTH] = conversion->shader_remaps_depth,
                         [SHIFT_HALF_PIXEL] = conversion->shifts_half_pixel,
                         [UPSIDE_DOWN] = true,
                     }};
}

static void describe_vertex(uint8_t *constants, const Draw *draw)
{
    const VertexLayout *layout = draw->layout;
    constants[PRETRANSFORMED] = layout->pretransformed;
    constants[SHIFT_HALF_PIXEL] &= draw->raster->viewport.center_x == 0; /* else the centres are OpenGL's own */
    constants[CLIPS_DEPTH] = draw->raster->clips_depth;
    constants[HAS_NORMAL] = layout->normal.count > 0;
    constants[HAS_DIFFUSE] = layout->diffuse.count > 0;
    constants[HAS_SPECULAR] = layout->specular.count > 0;
    constants[HAS_POINT_SIZE] = layout->point_size.count > 0;
    constants[NORMALIZE_NORMALS] = draw->lighting->normalize_normals && layout->normal.count > 0;
    constants[SCALED_POINTS] = draw->raster->points.scaled;
    constants[CLIP_PLANE_COUNT] = (uint8_t)draw->raster->clip_plane_count;
    if (!draw->skin)
        return;
    constants[BLENDED] = true;
    constants[WEIGHT_COUNT] = (uint8_t)draw->skin->weight_count;
    constants[INDEXED_BLEND] = draw->skin->indexed;
    constants[INDICES_ARE_COLOR] = layout->blend_indices_are_color;
}

static void describe_lighting(Variant *variant, const Lighting *lighting)
{
    uint8_t *constants = variant->constants;
    constants[SPECULAR_ENABLED] = lighting->specular;
    if (!lighting->enabled)
        return;
    constants[LIGHTING] = true;
    constants[LIGHT_COUNT] = (uint8_t)lighting->light_count;
    constants[LOCAL_VIEWER] = lighting->local_viewer;
    constants[PHONG_HIGHLIGHT] = lighting->specular && lighting->highlight == HIGHLIGHT_PHONG;
    constants[DIFFUSE_SOURCE] = (uint8_t)lighting->diffuse_source;
    constants[AMBIENT_SOURCE] = (uint8_t)lighting->ambient_source;
    constants[SPECULAR_SOURCE] = (uint8_t)lighting->specular_source;
    constants[EMISSIVE_SOURCE] = (uint8_t)lighting->emissive_source;
    for (int i = 0; i < lighting->light_count; i++) {
        const Light *light = &lighting->lights[i];
        variant->light_kinds[i] = (uint8_t)light->kind;
        if (light->kind == LIGHT_SPOT && light->falloff != 1)
            constants[SPOT_FALLOFF] = true;
    }
}

static void describe_fog(uint8_t *constants, const Fog *fog)
{
    bool has_curve = fog->source != FOG_OFF && fog->source != FOG_SPECULAR_ALPHA;
    constants[FOG_SOURCE] = (uint8_t)fog->source;
    constants[FOG_CURVE] = (uint8_t)(has_curve ? fog->curve : FOG_LINEAR);
    constants[FOG_HAS_NO_RAMP] = has_curve && fog->curve == FOG_LINEAR && fog->start == fog->end;
}

static FormulaVariant describe_formula(const StageFormula *formula)
{
    FormulaVariant variant = {.operation = (uint8_t)formula->operation};
    for (int i = 0; i < 3; i++) {
        StageArgument argument = formula->arguments[i];
        variant.arguments[i] = (uint8_t)((int)argument.input | (argument.complement ? ARGUMENT_COMPLEMENT : 0) |
                                         (argument.replicate_alpha ? ARGUMENT_REPLICATE_ALPHA : 0));
    }
    return variant;
}

static uint8_t describe_address(AddressMode mode)
{
    if (!substitutes_address_mode(mode))
        return ADDRESSED_BY_OPENGL;
    return mode == ADDRESS_BORDER ? ADDRESSED_BORDER : ADDRESSED_MIRROR_ONCE;
}

static StageVariant describe_stage(const TextureStage *stage, const VertexLayout *layout)
{
    StageVariant variant = {.color = describe_formula(&stage->color),
                            .alpha = describe_formula(&stage->alpha),
                            .writes_temporary = stage->writes_temporary,
                            .kept = 1};
    if (!stage->texels.block)
        return variant;

    const Coordinates *coordinates = &stage->coordinates;
    variant.texture = stage->texels.face_count == CUBE_FACE_COUNT ? CUBE_TEXTURE : FLAT_TEXTURE;
    variant.source = (uint8_t)coordinates->source;
    if (coordinates->source == COORDINATES_FROM_VERTEX)
        variant.supplied = layout->texture_sets[coordinates->set].count;
    variant.transformed = coordinates->transformed;
    variant.kept = (uint8_t)coordinates->kept;
    variant.projected = coordinates->projected;
    variant.address_u = describe_address(stage->sampler.address_u);
    variant.address_v = describe_address(stage->sampler.address_v);
    variant.biased = stage->sampler.level_bias != 0;
    return variant;
}

/* GLSL has no empty arrays, so a draw with no stages gets one that changes nothing. */
static void describe_stages(Variant *variant, const Draw *draw)
{
    static const TextureStage idle = {.color.operation = STAGE_SELECT_1, .alpha.operation = STAGE_SELECT_1};
    int count = draw->texturing->stage_count;
    variant->stage_count = (uint8_t)GREATER(count, 1);
    for (int i = 0; i < variant->stage_count; i++)
        variant->stages[i] = describe_stage(i < count ? &draw->texturing->stages[i] : &idle, draw->layout);
}

static Variant variant_for_vertices(const Conversion *conversion, const Draw *draw)
{
    Variant variant = variant_for_conversion(conversion);
    describe_vertex(variant.constants, draw);
    variant.constants[UPSIDE_DOWN] = render_state_is_upside_down(conversion, draw->pass);
    variant.constants[ROW_MAJOR_SKIN] = draw->skin && conversion->convention.row_major;
    describe_lighting(&variant, draw->lighting);
    describe_fog(variant.constants, draw->fog);
    variant.constants[ALPHA_TEST] = COMPARE_ALWAYS;
    describe_stages(&variant, draw);
    return variant;
}

/* The parts of a triangle that was taken apart bring its flat colours, already lit, and its bias. */
static void describe_copied_vertices(uint8_t *constants, const Raster *raster)
{
    constants[HAS_SLOPE_BIAS] = constants[WRITES_BIASED_DEPTH] = true;
    if (raster->flat) {
        constants[HAS_DIFFUSE] = constants[HAS_SPECULAR] = true;
        constants[LIGHTING] = constants[FLAT_SHADING] = false;
    }
}

/* A stage that wraps is given its (s, t, r, q) ready made. */
static void describe_wrapped_stages(Variant *variant, const Texturing *texturing)
{
    for (int i = 0; i < LESSER(texturing->stage_count, MOST_STAGES); i++) {
        StageVariant *stage = &variant->stages[i];
        if (!texturing->stages[i].coordinates.wraps)
            continue;
        stage->source = COORDINATES_FROM_VERTEX;
        stage->supplied = stage->kept = 4;
        stage->transformed = false;
    }
}

Variant variant_for_drawing(const Conversion *conversion, const Draw *draw, bool target_has_alpha)
{
    Variant variant = variant_for_vertices(conversion, draw);
    uint8_t *constants = variant.constants;
    const Raster *raster = draw->raster;
    bool points = substitutes_draws_points(draw);
    PointCells cells = substitutes_point_cells(draw);

    constants[HARDWARE_CLIP_PLANES] = (uint8_t)substitutes_hardware_clip_planes(draw);
    constants[FLAT_SHADING] = raster->flat;
    constants[LIGHTING_PER_PIXEL] = draw->lighting->per_pixel; /* a trace lights the vertex itself */
    constants[DRAWS_POINTS] = points;
    constants[POINT_CELLS] = (uint8_t)cells.across;
    constants[POINT_CELL_SIDE] = (uint8_t)cells.side;
    constants[POINT_SPRITES] = points && raster->points.sprite;
    constants[WRITES_BIASED_DEPTH] = draw->topology >= TOPOLOGY_TRIANGLES && raster->depth_bias != 0;
    constants[SEAMLESS_CUBES] = substitutes_cubes_are_seamless();
    constants[FOG_COLOR_AS_VARYING] = gl_context_is_llvmpipe();
    constants[FOG_PAST_NEAR_AND_FAR] = draw_fogs_unclipped_depth(draw);
    constants[HAS_STAGES] = draw->texturing->stage_count > 0;
    constants[ALPHA_TEST] = (uint8_t)draw->output->alpha_comparison;
    constants[OPAQUE_PIXELS] = !target_has_alpha && !draw->output->blends;
    if (elements_carry_triangles(draw))
        describe_copied_vertices(constants, raster);
    if (elements_wrap(draw))
        describe_wrapped_stages(&variant, draw->texturing);
    return variant;
}

Variant variant_for_tracing(const Conversion *conversion, const Draw *draw)
{
    Variant variant = variant_for_vertices(conversion, draw);
    variant.tracing = true;
    return variant;
}

bool variant_may_differ(const Draw *a, const Draw *b)
{
    return a->pass != b->pass || a->topology != b->topology || a->layout != b->layout || a->skin != b->skin ||
           a->lighting != b->lighting || a->fog != b->fog || a->raster != b->raster || a->texturing != b->texturing ||
           a->output != b->output;
}
