/* lighting.h: the Blinn-Phong model at one point, in view space, where the eye is at the origin and looks along +z.
 *
 *   diffuse  = emissive + Ma (ambient + sum k La) + Md sum k (N.L) Ld
 *   specular = Ms sum k (N.H)^power Ls
 *
 * M is the material and La, Ld, Ls a light's colours. k is the light's attenuation times its spot factor. The point
 * is a vertex, or under per-pixel lighting a pixel (pixel/light.h). */
#pragma once
#include "cpu/vertex/input.h"
#include "frame/traced_vertex.h"

typedef struct ViewLight {
    const Light *light;
    Vec3 position, direction; /* view space; the direction has length 1 */
    float cos_inner, cos_outer;
} ViewLight;

/* Lights are placed in the world, so only the view matrix moves them. */
static inline void prepare_lights(const Draw *draw, ViewLight lights[MOST_LIGHTS])
{
    const D3dMatrix *view = &draw->camera->view;
    for (int i = 0; i < draw->lighting->light_count; i++) {
        const Light *light = &draw->lighting->lights[i];
        lights[i] = (ViewLight){
            .light = light,
            .position = vec4_xyz(matrix_transform(vec4_point(light->position), view)),
            .direction = vec3_unit(vec4_xyz(matrix_transform(vec4_direction(light->direction), view))),
            .cos_inner = cosf(light->theta / 2),
            .cos_outer = cosf(light->phi / 2),
        };
    }
}

/* 1 / (a0 + a1 d + a2 d^2), and nothing beyond the range. With all three zero it is huge, but not infinite. */
INLINE Wide light_attenuation(const Light *light, Wide d)
{
    const float *a = light->attenuation;
    return wide_or_zero(d <= light->range, 1 / wide_max(a[0] + a[1] * d + a[2] * d * d, wide_splat(1e-20f)));
}

/* 1 inside the inner cone, 0 outside the outer, and a power of the way between them. */
INLINE Wide spot_factor(const ViewLight *spot, Wide3 L)
{
    Wide rho = -wide3_dot(L, wide3_splat(spot->direction));
    Wide between = wide_pow((rho - spot->cos_outer) / (spot->cos_inner - spot->cos_outer), spot->light->falloff);
    return wide_select(rho > spot->cos_inner, wide_splat(1), wide_or_zero(rho > spot->cos_outer, between));
}

/* E, towards the eye. A distant viewer sees every vertex from the same direction. */
INLINE Wide3 eye_direction(const Lighting *lighting, Wide3 view_position)
{
    return lighting->local_viewer ? wide3_unit(wide3_scale(view_position, wide_splat(-1)))
                                  : wide3_splat((Vec3){0, 0, -1});
}

/* Lambert's law: a matt surface is as bright as the cosine of the angle between its normal N and the light L. */
INLINE Wide lambert_diffuse(Wide n_dot_l)
{
    return wide_saturate(n_dot_l);
}

/* Blinn: a mirror would send the light to the eye if its normal were H, halfway between L and E, so take N.H.
 * Phong: this mirror sends the light along R = 2 (N.L) N - L, so take R.E. That angle is about twice Blinn's. */
INLINE Wide highlight_cosine(Highlight highlight, Wide3 N, Wide3 L, Wide3 E, Wide n_dot_l)
{
    if (highlight == HIGHLIGHT_PHONG)
        return wide3_dot(wide3_sub(wide3_scale(N, 2 * n_dot_l), L), E);
    return wide3_dot(N, wide3_unit(wide3_add(L, E)));
}

/* A face that is turned from the light has no highlight. That limit is not 0, or rounding would decide for a light that
 * runs along it. */
INLINE Wide highlight_strength(Wide n_dot_l, Wide n_dot_h, float power)
{
    Mask lit = (n_dot_l > 1e-6f) & (n_dot_h > 0);
    return wide_or_zero(lit, wide_pow(wide_min(n_dot_h, wide_splat(1)), power));
}

typedef struct LightTerms {
    Wide3 L; /* towards the light */
    Wide distance, attenuation, spot, n_dot_l, n_dot_h;
    Wide3 ambient, diffuse, specular;
} LightTerms;

INLINE LightTerms light_terms(const Draw *draw, const ViewLight *view_light, Wide3 view_position, Wide3 N, Wide3 E)
{
    const Light *light = view_light->light;
    LightTerms terms = {.attenuation = wide_splat(1), .spot = wide_splat(1)};
    if (light->kind == LIGHT_DIRECTIONAL) {
        terms.L = wide3_splat(vec3_scale(view_light->direction, -1));
    } else {
        Wide3 to_light = wide3_sub(wide3_splat(view_light->position), view_position);
        terms.distance = wide3_length(to_light);
        terms.L = wide3_unit(to_light);
        terms.attenuation = light_attenuation(light, terms.distance);
    }
    if (light->kind == LIGHT_SPOT)
        terms.spot = spot_factor(view_light, terms.L);

    Wide k = terms.attenuation * terms.spot;
    terms.n_dot_l = wide3_dot(N, terms.L);
    terms.ambient = wide3_scale(rgb_splat(light->ambient), k);
    terms.diffuse = wide3_scale(rgb_splat(light->diffuse), k * lambert_diffuse(terms.n_dot_l));

    if (draw->lighting->specular) {
        terms.n_dot_h = highlight_cosine(draw->lighting->highlight, N, terms.L, E, terms.n_dot_l);
        Wide highlight = highlight_strength(terms.n_dot_l, terms.n_dot_h, draw->material->power);
        terms.specular = wide3_scale(rgb_splat(light->specular), k * highlight);
    }
    return terms;
}

typedef struct VertexColors {
    Wide4 diffuse, specular;
} VertexColors;

/* A vertex colour replaces the material's; it does not multiply it. */
INLINE Wide4 material_color(ColorSource source, Color material, VertexColors own)
{
    if (source == SOURCE_MATERIAL)
        return color_splat(material);
    return source == SOURCE_VERTEX_DIFFUSE ? own.diffuse : own.specular;
}

/* The sum is clamped once, after the last light, so a light may be negative or brighter than white. */
INLINE VertexColors light_vertex(const Draw *draw, const ViewLight *lights, Wide3 view_position, Wide3 N,
                                 VertexColors own)
{
    const Lighting *lighting = draw->lighting;
    const Material *material = draw->material;
    Wide3 E = lighting->specular ? eye_direction(lighting, view_position) : (Wide3){0};

    Wide3 ambient = rgb_splat(lighting->ambient), diffuse = {0}, specular = {0};
    for (int i = 0; i < lighting->light_count; i++) {
        LightTerms terms = light_terms(draw, &lights[i], view_position, N, E);
        ambient = wide3_add(ambient, terms.ambient);
        diffuse = wide3_add(diffuse, terms.diffuse);
        specular = wide3_add(specular, terms.specular);
    }

    Wide4 Md = material_color(lighting->diffuse_source, material->diffuse, own);
    Wide3 Ma = wide4_xyz(material_color(lighting->ambient_source, material->ambient, own));
    Wide3 Me = wide4_xyz(material_color(lighting->emissive_source, material->emissive, own));
    Wide3 lit = wide3_add(Me, wide3_add(wide3_mul(Ma, ambient), wide3_mul(wide4_xyz(Md), diffuse)));

    VertexColors colors = {wide4_join(wide3_saturate(lit), wide_saturate(Md.w)), own.specular};
    if (lighting->specular) {
        Wide3 Ms = wide4_xyz(material_color(lighting->specular_source, material->specular, own));
        colors.specular = wide4_join(wide3_saturate(wide3_mul(Ms, specular)), colors.specular.w);
    }
    return colors;
}

static inline Color lane_rgb(Wide3 rgb, int lane)
{
    return lane_color(wide4_join(rgb, wide_splat(0)), lane);
}

/* Each light's terms at one lane's point, for the inspector. */
static inline void trace_light_terms(const Draw *draw, Wide3 view_position, Wide3 N, int lane,
                                     TracedLight traced[MOST_LIGHTS])
{
    ViewLight lights[MOST_LIGHTS];
    prepare_lights(draw, lights);
    Wide3 E = eye_direction(draw->lighting, view_position);
    for (int i = 0; i < draw->lighting->light_count; i++) {
        LightTerms terms = light_terms(draw, &lights[i], view_position, N, E);
        traced[i] = (TracedLight){
            .to_light = lane_vec3(terms.L, lane),
            .distance = terms.distance[lane],
            .attenuation = terms.attenuation[lane],
            .spot = terms.spot[lane],
            .n_dot_l = terms.n_dot_l[lane],
            .n_dot_h = terms.n_dot_h[lane],
            .ambient = lane_rgb(terms.ambient, lane),
            .diffuse = lane_rgb(terms.diffuse, lane),
            .specular = lane_rgb(terms.specular, lane),
        };
    }
}
