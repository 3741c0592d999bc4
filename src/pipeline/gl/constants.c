/* constants.c: a variant written out as GLSL, in the names of common.glsl. The shader files explain each constant.
 * Students keep folders of shaders that were written for these names, so add to them, but change none. */
#include "gl/variant.h"

static const char *const truths[] = {"false", "true"};
static const char *const light_kinds[] = {[LIGHT_POINT] = "LIGHT_POINT", "LIGHT_SPOT", "LIGHT_DIRECTIONAL"};
static const char *const color_sources[] = {"SOURCE_MATERIAL", "SOURCE_VERTEX_DIFFUSE", "SOURCE_VERTEX_SPECULAR"};
static const char *const fog_sources[] = {"FOG_OFF",     "FOG_VERTEX_DEPTH", "FOG_VERTEX_RANGE", "FOG_SPECULAR_ALPHA",
                                          "FOG_PIXEL_Z", "FOG_PIXEL_W"};
static const char *const fog_curves[] = {[FOG_EXP] = "FOG_EXP", "FOG_EXP2", "FOG_LINEAR"};
static const char *const comparisons[] = {
    [COMPARE_NEVER] = "NEVER", "LESS", "EQUAL", "LESS_EQUAL", "GREATER", "NOT_EQUAL", "GREATER_EQUAL", "ALWAYS"};
static const char *const coordinate_sources[] = {"FROM_VERTEX", "FROM_NORMAL", "FROM_POSITION", "FROM_REFLECTION",
                                                 "FROM_SPHERE_MAP"};
static const char *const addresses[] = {"BY_OPENGL", "BORDER", "MIRROR_ONCE"};
static const char *const inputs[] = {"DIFFUSE", "CURRENT", "TEXTURE", "FACTOR", "SPECULAR", "TEMPORARY", "CONSTANT"};
static const char *const operations[] = {[STAGE_SELECT_1] = "SELECT_1",
                                         "SELECT_2",
                                         "MODULATE",
                                         "MODULATE_2X",
                                         "MODULATE_4X",
                                         "ADD",
                                         "ADD_SIGNED",
                                         "ADD_SIGNED_2X",
                                         "SUBTRACT",
                                         "ADD_SMOOTH",
                                         "BLEND_DIFFUSE_ALPHA",
                                         "BLEND_TEXTURE_ALPHA",
                                         "BLEND_FACTOR_ALPHA",
                                         "BLEND_TEXTURE_ALPHA_PREMULTIPLIED",
                                         "BLEND_CURRENT_ALPHA",
                                         [STAGE_MODULATE_ALPHA_ADD_COLOR] = "MODULATE_ALPHA_ADD_COLOR",
                                         "MODULATE_COLOR_ADD_ALPHA",
                                         "MODULATE_INVERSE_ALPHA_ADD_COLOR",
                                         "MODULATE_INVERSE_COLOR_ADD_ALPHA",
                                         [STAGE_DOT_PRODUCT] = "DOT_PRODUCT",
                                         "MULTIPLY_ADD",
                                         "LERP"};

typedef struct ConstantInfo {
    const char *name;
    const char *const *values; /* their names; NULL for a number */
    bool is_macro;             /* because an #if must read it */
} ConstantInfo;

#define TRUTH(constant)        [constant] = {#constant, truths, false}
#define NUMBER(constant)       [constant] = {#constant, NULL, false}
#define NAMED(constant, names) [constant] = {#constant, names, false}
#define MACRO(constant)        [constant] = {#constant, NULL, true}

static const ConstantInfo constant_infos[CONSTANT_COUNT] = {
    TRUTH(RIGHT_HANDED),
    TRUTH(ROW_VECTORS),
    TRUTH(FLIP_POSITIONS),
    TRUTH(FLIP_NORMALS),
    TRUTH(COLUMN_PRODUCT),
    TRUTH(ROW_PRODUCT),
    TRUTH(UNREVERSED_COLUMN_PRODUCT),
    TRUTH(UNREVERSED_ROW_PRODUCT),
    TRUTH(PROJECTION_REMAPS_DEPTH),
    TRUTH(SHADER_REMAPS_DEPTH),
    TRUTH(SHIFT_HALF_PIXEL),
    TRUTH(UPSIDE_DOWN),
    TRUTH(PRETRANSFORMED),
    TRUTH(CLIPS_DEPTH),
    TRUTH(HAS_NORMAL),
    TRUTH(HAS_DIFFUSE),
    TRUTH(HAS_SPECULAR),
    TRUTH(HAS_POINT_SIZE),
    TRUTH(BLENDED),
    TRUTH(ROW_MAJOR_SKIN),
    NUMBER(WEIGHT_COUNT),
    TRUTH(INDEXED_BLEND),
    TRUTH(INDICES_ARE_COLOR),
    TRUTH(NORMALIZE_NORMALS),
    TRUTH(LIGHTING),
    NUMBER(LIGHT_COUNT),
    TRUTH(SPOT_FALLOFF),
    TRUTH(LOCAL_VIEWER),
    TRUTH(PHONG_HIGHLIGHT),
    NAMED(DIFFUSE_SOURCE, color_sources),
    NAMED(AMBIENT_SOURCE, color_sources),
    NAMED(SPECULAR_SOURCE, color_sources),
    NAMED(EMISSIVE_SOURCE, color_sources),
    TRUTH(SCALED_POINTS),
    TRUTH(SPECULAR_ENABLED),
    MACRO(LIGHTING_PER_PIXEL),
    NAMED(FOG_SOURCE, fog_sources),
    NAMED(FOG_CURVE, fog_curves),
    TRUTH(FOG_HAS_NO_RAMP),
    NUMBER(CLIP_PLANE_COUNT),
    MACRO(HARDWARE_CLIP_PLANES),
    TRUTH(FLAT_SHADING),
    TRUTH(DRAWS_POINTS),
    NUMBER(POINT_CELLS),
    NUMBER(POINT_CELL_SIDE),
    TRUTH(POINT_SPRITES),
    TRUTH(HAS_SLOPE_BIAS),
    MACRO(WRITES_BIASED_DEPTH),
    TRUTH(SEAMLESS_CUBES),
    TRUTH(FOG_COLOR_AS_VARYING),
    MACRO(FOG_PAST_NEAR_AND_FAR),
    TRUTH(HAS_STAGES),
    NAMED(ALPHA_TEST, comparisons),
    TRUTH(OPAQUE_PIXELS),
};

const char *constant_name(Constant constant)
{
    return constant_infos[constant].name;
}

static void write_constant(const ConstantInfo *info, int value, Text *text)
{
    if (info->is_macro)
        text_printf(text, "#define %s %d\n", info->name, value);
    else if (info->values)
        text_printf(text, "const %s %s = %s;\n", info->values == truths ? "bool" : "int", info->name,
                    info->values[value]);
    else
        text_printf(text, "const int %s = %d;\n", info->name, value);
}

/* GLSL has no empty arrays, so with no lights this names one that is never read. */
static void write_light_kinds(const Variant *variant, Text *text)
{
    text_printf(text, "const int LIGHT_SLOTS = %d;\n", GREATER(variant->constants[LIGHT_COUNT], 1));
    text_printf(text, "const int LIGHT_KINDS[] = int[](%s", light_kinds[GREATER(variant->light_kinds[0], LIGHT_POINT)]);
    for (int i = 1; i < variant->constants[LIGHT_COUNT]; i++)
        text_printf(text, ", %s", light_kinds[variant->light_kinds[i]]);
    text_append(text, ");\n");
}

static void write_formula(FormulaVariant formula, Text *text)
{
    text_printf(text, "Formula(%s", operations[formula.operation]);
    for (int i = 0; i < 3; i++) {
        int argument = formula.arguments[i];
        text_printf(text, ", %s%s%s", inputs[argument & ARGUMENT_INPUT_BITS],
                    argument & ARGUMENT_COMPLEMENT ? " | COMPLEMENT" : "",
                    argument & ARGUMENT_REPLICATE_ALPHA ? " | REPLICATE_ALPHA" : "");
    }
    text_append(text, "), ");
}

static void write_stage(const StageVariant *stage, Text *text)
{
    write_formula(stage->color, text);
    write_formula(stage->alpha, text);
    text_append(text, truths[stage->writes_temporary]);
}

static void write_coordinates(const StageVariant *stage, Text *text)
{
    text_printf(text, "%s, %d, %s, %d, %s", coordinate_sources[stage->source], stage->supplied,
                truths[stage->transformed], stage->kept, truths[stage->projected]);
}

static void write_lookup(const StageVariant *stage, Text *text)
{
    text_printf(text, "%s, %s, %s", addresses[stage->address_u], addresses[stage->address_v], truths[stage->biased]);
}

/* const Type NAME[] = Type[](Type(fields), ...); */
static void write_stage_array(const Variant *variant, const char *type, const char *name,
                              void (*write_fields)(const StageVariant *, Text *), Text *text)
{
    text_printf(text, "const %s %s[] = %s[](", type, name, type);
    for (int i = 0; i < variant->stage_count; i++) {
        text_printf(text, "%s\n    %s(", i > 0 ? "," : "", type);
        write_fields(&variant->stages[i], text);
        text_append(text, ")");
    }
    text_append(text, ");\n");
}

static void write_stages(const Variant *variant, Text *text)
{
    text_printf(text, "const int STAGE_COUNT = %d;\n", variant->stage_count);
    write_stage_array(variant, "Stage", "STAGES", write_stage, text);
    write_stage_array(variant, "Coordinates", "COORDINATES", write_coordinates, text);
    write_stage_array(variant, "Lookup", "LOOKUPS", write_lookup, text);

    text_append(text, "#define FOR_EACH_STAGE(DO)");
    for (int i = 0; i < variant->stage_count; i++)
        text_printf(text, " DO(%d)", i);
    text_append(text, "\n#define FOR_EACH_TEXTURE(DO)");
    for (int i = 0; i < variant->stage_count; i++)
        if (variant->stages[i].texture != NO_TEXTURE)
            text_printf(text, " DO(%d, %s, texture_%d)", i,
                        variant->stages[i].texture == CUBE_TEXTURE ? "samplerCube" : "sampler2D", i);
    text_append(text, "\n");
}

void variant_write(const Variant *variant, Constant first, Text *text)
{
    for (Constant constant = first; constant < CONSTANT_COUNT; constant++) {
        if (constant == 0 || constant == FIRST_STATE_CONSTANT)
            text_append(text, constant == 0 ? "// The switches and mistakes\n" : "\n// The render state\n");
        write_constant(&constant_infos[constant], variant->constants[constant], text);
        if (constant == LIGHT_COUNT)
            write_light_kinds(variant, text);
    }
    write_stages(variant, text);
    text_printf(text, "#define SHADING%s\n", variant->constants[FLAT_SHADING] ? " flat" : "");
    text_append(text, variant->tracing ? "#define OUT\n#define main traced_main\n" : "#define OUT out\n");
}
