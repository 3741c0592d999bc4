/* lighting.h: the Blinn-Phong model at each vertex, in view space, where the eye is at the origin and looks along +z.
 *
 *   diffuse  = emissive + Ma (ambient + sum k La) + Md sum k (N.L) Ld
 *   specular = Ms sum k (N.H)^power Ls
 *
 * M is the material and La, Ld, Ls a light's colours. k is the light's attenuation times its spot factor. */
#pragma once
#include "cpu/vertex/input.h"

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

/* Blinn's highlight: a mirror would send the light to the eye if its normal were H, halfway between L and E. A face
 * that is turned from the light has none. That limit is not 0, or rounding would decide for a light that runs along it.
 */
INLINE Wide blinn_specular(Wide n_dot_l, Wide n_dot_h, float power)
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
        Wide3 H = wide3_unit(wide3_add(terms.L, E));
        terms.n_dot_h = wide3_dot(N, H);
        Wide highlight = blinn_specular(terms.n_dot_l, terms.n_dot_h, draw->material->power);
        terms.specular = wide3_scale(rgb_splat(light->specular), k * highlight);
    }
    return terms;
}

/* A vertex colour replaces the material's; it does not multiply it. */
INLINE Wide4 material_color(const Draw *draw, const Addresses *vertices, ColorSource source, Color material)
{
    if (source == SOURCE_MATERIAL)
        return color_splat(material);
    return source == SOURCE_VERTEX_DIFFUSE ? read_diffuse(draw->layout, vertices)
                                           : read_specular(draw->layout, vertices);
}

typedef struct VertexColors {
    Wide4 diffuse, specular;
} VertexColors;

/* The sum is clamped once, after the last light, so a light may be negative or brighter than white. */
INLINE VertexColors light_vertex(const Draw *draw, const ViewLight *lights, const Addresses *vertices,
                                 Wide3 view_position, Wide3 N)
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

    Wide4 Md = material_color(draw, vertices, lighting->diffuse_source, material->diffuse);
    Wide3 Ma = wide4_xyz(material_color(draw, vertices, lighting->ambient_source, material->ambient));
    Wide3 Me = wide4_xyz(material_color(draw, vertices, lighting->emissive_source, material->emissive));
    Wide3 lit = wide3_add(Me, wide3_add(wide3_mul(Ma, ambient), wide3_mul(wide4_xyz(Md), diffuse)));

    VertexColors colors = {wide4_join(wide3_saturate(lit), wide_saturate(Md.w)), read_specular(draw->layout, vertices)};
    if (lighting->specular) {
        Wide3 Ms = wide4_xyz(material_color(draw, vertices, lighting->specular_source, material->specular));
        colors.specular = wide4_join(wide3_saturate(wide3_mul(Ms, specular)), colors.specular.w);
    }
    return colors;
}
