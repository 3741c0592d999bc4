/* resolve_vertex.c: vertex blending, lighting and fog. */
#include "common/misuse.h"
#include "d3d9/resolve.h"

bool resolve_skin(const DeviceState *state, const VertexLayout *layout, Skin *skin)
{
    if (state->render[D3DRS_VERTEXBLEND] == D3DVBF_DISABLE || layout->pretransformed)
        return false;
    DWORD mode = state_render(state, D3DRS_VERTEXBLEND);
    int wanted = mode == D3DVBF_0WEIGHTS ? 0 : (int)mode;
    bool indexed = state->render[D3DRS_INDEXEDVERTEXBLENDENABLE] && layout->blend_indices.count;
    if (layout->weights.count > 0 && layout->weights.count < wanted)
        ADVISE(
            "too-few-weights",
            "D3DRS_VERTEXBLEND asks for %d weights, but a vertex has %d; use a larger D3DFVF_XYZBn, or declare more.",
            wanted, layout->weights.count);

    int weight_count = LESSER(wanted, layout->weights.count);
    /* One identity after the last matrix that was set stands for all the rest. */
    int palette_size = LESSER(state->worlds_set + 1, WORLD_MATRIX_COUNT);
    *skin = (Skin){weight_count, indexed, indexed ? palette_size : weight_count + 1, state->worlds};
    return mode != D3DVBF_DISABLE && (weight_count > 0 || indexed);
}

static Color color_of(D3DCOLORVALUE color)
{
    return (Color){color.r, color.g, color.b, color.a};
}

static Vec3 vec3_of(D3DVECTOR vector)
{
    return (Vec3){vector.x, vector.y, vector.z};
}

Material resolve_material(const D3DMATERIAL9 *material)
{
    return (Material){color_of(material->Diffuse), color_of(material->Ambient), color_of(material->Specular),
                      color_of(material->Emissive), material->Power};
}

/* The material stands in when vertex colours are off, or when the vertex lacks the one asked for. */
static ColorSource color_source(const DeviceState *state, const VertexLayout *layout, D3DRENDERSTATETYPE which)
{
    DWORD asked = state->render[D3DRS_COLORVERTEX] ? state_render(state, which) : D3DMCS_MATERIAL;
    if (asked == D3DMCS_COLOR1 && layout->diffuse.count)
        return SOURCE_VERTEX_DIFFUSE;
    if (asked == D3DMCS_COLOR2 && layout->specular.count)
        return SOURCE_VERTEX_SPECULAR;
    return SOURCE_MATERIAL;
}

static void add_light(Lighting *lighting, const LightSlot *slot)
{
    const D3DLIGHT9 *light = &slot->light;
    if (light->Type < D3DLIGHT_POINT || light->Type > D3DLIGHT_DIRECTIONAL) {
        ADVISE("light-type",
               "Light %u has no valid Type, so it lights nothing; set it to D3DLIGHT_DIRECTIONAL, D3DLIGHT_POINT or "
               "D3DLIGHT_SPOT.",
               slot->index);
        return;
    }
    if (lighting->light_count == MOST_LIGHTS) {
        ADVISE("too-many-lights",
               "Only the %d enabled lights with the lowest numbers shine; disable the others with LightEnable.",
               MOST_LIGHTS);
        return;
    }
    lighting->lights[lighting->light_count++] = (Light){
        .kind = (LightKind)light->Type,
        .number = slot->index,
        .diffuse = color_of(light->Diffuse),
        .specular = color_of(light->Specular),
        .ambient = color_of(light->Ambient),
        .position = vec3_of(light->Position),
        .direction = vec3_of(light->Direction),
        .range = light->Range,
        .falloff = light->Falloff,
        .attenuation = {light->Attenuation0, light->Attenuation1, light->Attenuation2},
        .theta = light->Theta,
        .phi = light->Phi,
    };
}

void resolve_lighting(const DeviceState *state, const VertexLayout *layout, Lighting *lighting)
{
    bool enabled = state->render[D3DRS_LIGHTING] && !layout->pretransformed;
    bool per_pixel = enabled && state->lights_per_pixel && state->render[D3DRS_SHADEMODE] != D3DSHADE_FLAT;
    *lighting = (Lighting){
        .enabled = enabled,
        .specular = state->render[D3DRS_SPECULARENABLE],
        .normalize_normals = state->render[D3DRS_NORMALIZENORMALS] || per_pixel,
        .local_viewer = state->render[D3DRS_LOCALVIEWER],
        .per_pixel = per_pixel,
        .highlight = state->highlight,
        .diffuse_source = color_source(state, layout, D3DRS_DIFFUSEMATERIALSOURCE),
        .ambient_source = color_source(state, layout, D3DRS_AMBIENTMATERIALSOURCE),
        .specular_source = color_source(state, layout, D3DRS_SPECULARMATERIALSOURCE),
        .emissive_source = color_source(state, layout, D3DRS_EMISSIVEMATERIALSOURCE),
        .ambient = color_unpack(state->render[D3DRS_AMBIENT]),
    };
    for (size_t i = 0; i < arrlenu(state->lights); i++)
        if (state->lights[i].enabled)
            add_light(lighting, &state->lights[i]);
}

Fog resolve_fog(const DeviceState *state, const VertexLayout *layout)
{
    if (!state->render[D3DRS_FOGENABLE])
        return (Fog){.source = FOG_OFF, .curve = FOG_LINEAR};
    Fog fog = {.source = FOG_SPECULAR_ALPHA,
               .curve = FOG_LINEAR,
               .start = float_from_bits(state->render[D3DRS_FOGSTART]),
               .end = float_from_bits(state->render[D3DRS_FOGEND]),
               .density = float_from_bits(state->render[D3DRS_FOGDENSITY]),
               .color = color_unpack(state->render[D3DRS_FOGCOLOR])};

    DWORD table_mode = state_render(state, D3DRS_FOGTABLEMODE), vertex_mode = state_render(state, D3DRS_FOGVERTEXMODE);
    if (table_mode != D3DFOG_NONE) {
        /* Under an affine projection w is 1 everywhere, and says nothing about distance. */
        fog.source = matrix_is_affine(&state->camera.projection) ? FOG_PIXEL_Z : FOG_PIXEL_W;
        fog.curve = (FogCurve)table_mode;
    } else if (vertex_mode != D3DFOG_NONE && !layout->pretransformed) {
        fog.source = state->render[D3DRS_RANGEFOGENABLE] ? FOG_VERTEX_RANGE : FOG_VERTEX_DEPTH;
        fog.curve = (FogCurve)vertex_mode;
    }
    return fog;
}
