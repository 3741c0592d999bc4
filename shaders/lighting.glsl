// lighting.glsl: Direct3D's lighting of one vertex, in view space. src/pipeline/cpu/vertex/lighting.h is the same in C.
// It is the Blinn-Phong model: an ambient term, Lambert's diffuse term, and Blinn's highlight.
// Under per-pixel lighting the fragment shader has this file too, and each pixel stands in for the vertex.
//
//   LIGHT_COUNT       How many lights are on.
//   LIGHT_SLOTS       The same, but at least 1: GLSL has no empty arrays.
//   LIGHT_KINDS       For each light: LIGHT_POINT, LIGHT_SPOT or LIGHT_DIRECTIONAL.
//   SPOT_FALLOFF      Some spot light's falloff is not 1, so its ramp needs a power.
//   SPECULAR_ENABLED  Highlights are worked out, and added after the texture stages (D3DRS_SPECULARENABLE).
//   LOCAL_VIEWER      Highlights use the true direction to the eye, not one for all vertices (D3DRS_LOCALVIEWER).
//   PHONG_HIGHLIGHT   Highlights use Phong's R.E in place of Blinn's N.H, where R = reflect(-L, N). It is Southpaw's
//                     extension, and no part of the exercise.
//   DIFFUSE_SOURCE    Where the material's diffuse colour comes from: SOURCE_MATERIAL, or one of the vertex's two
//                     colours, SOURCE_VERTEX_DIFFUSE or SOURCE_VERTEX_SPECULAR.
//   AMBIENT_SOURCE    The same for its ambient colour.
//   SPECULAR_SOURCE   The same for its specular colour.
//   EMISSIVE_SOURCE   The same for its emissive colour.

struct Light {
    vec3 diffuse, specular, ambient;
    vec3 view_position;
    vec3 view_direction; // the way the light travels; unit length
    vec3 attenuation;    // a0, a1, a2
    float range;
    float cos_inner, cos_outer, falloff; // the cosines are of half of each cone's angle
};

struct Material {
    vec4 diffuse, ambient, specular, emissive;
    float power;
};

uniform Light lights[LIGHT_SLOTS]; // light i is of the kind LIGHT_KINDS[i]
uniform Material material;
uniform vec3 ambient_light;

// 1 / (a0 + a1 d + a2 d^2) at distance d, and 0 beyond the range. Never divide by zero: all three may be 0.
float light_attenuation(Light light, float d)
{
    // Exercise: return the attenuation.
    vec3 a = light.attenuation;
    return d > light.range ? 0.0 : 1.0 / max(a[0] + (a[1] + a[2] * d) * d, 1e-20);
    // Without the answer: return 1.0;
}

// With rho = -L . direction: 1 inside the inner cone, 0 outside the outer one, and between them
// ((rho - cos_outer) / (cos_inner - cos_outer)) ^ falloff.
float spot_factor(Light light, vec3 L)
{
    // Exercise: return the spot factor.
    float rho = -dot(L, light.view_direction);
    float ramp = (rho - light.cos_outer) / (light.cos_inner - light.cos_outer);
    float between = SPOT_FALLOFF ? pow(ramp, light.falloff) : ramp;
    return rho > light.cos_inner ? 1.0 : rho > light.cos_outer ? between : 0.0;
    // Without the answer: return 1.0;
}

// The eye is at the origin. A distant one is straight behind the camera, and which way that is depends on the hand.
vec3 eye_direction(vec3 P)
{
    return LOCAL_VIEWER ? unit(-P) : vec3(0.0, 0.0, RIGHT_HANDED ? 1.0 : -1.0);
}

// One light's part in one vertex's colour, before the material's colours are multiplied in.
struct LightTerms {
    vec3 L;
    float distance, attenuation, spot, n_dot_l, n_dot_h;
    vec3 ambient, diffuse, specular;
};

// P is the vertex and N its normal. L points to the light, E to the eye, and H halfway between those two.
// With k = attenuation * spot, the light's three colours are scaled by
//     ambient:  k
//     diffuse:  k saturate(N.L), Lambert's cosine law
//     specular: k (N.H)^power, Blinn's highlight
// There is a highlight only where N.L > 0 and N.H > 0.
LightTerms light_terms(Light light, int kind, vec3 P, vec3 N, vec3 E)
{
    LightTerms t = LightTerms(-light.view_direction, 0.0, 1.0, 1.0, 0.0, 0.0, vec3(0.0), vec3(0.0), vec3(0.0));
    if (kind != LIGHT_DIRECTIONAL) {
        t.L = unit(light.view_position - P);
        t.distance = dot(light.view_position - P, t.L);
        t.attenuation = light_attenuation(light, t.distance);
    }
    if (kind == LIGHT_SPOT)
        t.spot = spot_factor(light, t.L);

    // Exercise: fill in t.n_dot_l, t.n_dot_h and the three colours.
    float k = t.attenuation * t.spot;
    t.n_dot_l = dot(N, t.L);
    t.ambient = k * light.ambient;
    t.diffuse = k * clamp(t.n_dot_l, 0.0, 1.0) * light.diffuse;
    if (SPECULAR_ENABLED) {
        t.n_dot_h = PHONG_HIGHLIGHT ? dot(reflect(-t.L, N), E) : dot(N, unit(t.L + E));
        // Not 0, or rounding would decide whether a light that runs along a face gives it a highlight.
        bool facing = t.n_dot_l > 1e-6 && t.n_dot_h > 0.0; // pow() is undefined for the rest
        float highlight = facing ? pow(min(t.n_dot_h, 1.0), material.power) : 0.0;
        t.specular = k * highlight * light.specular;
    }
    // Without the answer: t.ambient = light.ambient;
    return t;
}

struct VertexColors {
    vec4 diffuse, specular;
};

// A vertex's colour replaces the material's; it does not multiply it.
vec4 material_color(int source, vec4 from_material, VertexColors own)
{
    if (source == SOURCE_MATERIAL)
        return from_material;
    return source == SOURCE_VERTEX_DIFFUSE ? own.diffuse : own.specular;
}

// With A, D and S summed over the lights:
//     diffuse  = Me + Ma (ambient light + A) + Md D
//     specular = Ms S
// Each is clamped once, at the end, and the diffuse alpha is Md's alone.
VertexColors light_vertex(vec3 P, vec3 N, VertexColors own)
{
    vec3 E = eye_direction(P);
    vec3 A = ambient_light, D = vec3(0.0), S = vec3(0.0);
    for (int i = 0; i < LIGHT_COUNT; i++) {
        LightTerms t = light_terms(lights[i], LIGHT_KINDS[i], P, N, E);
        A += t.ambient;
        D += t.diffuse;
        S += t.specular;
    }

    vec4 Md = material_color(DIFFUSE_SOURCE, material.diffuse, own);
    vec3 Ma = material_color(AMBIENT_SOURCE, material.ambient, own).rgb;
    vec3 Ms = material_color(SPECULAR_SOURCE, material.specular, own).rgb;
    vec3 Me = material_color(EMISSIVE_SOURCE, material.emissive, own).rgb;

    VertexColors colors = VertexColors(Md, own.specular);
    // Exercise: set colors.diffuse and, if SPECULAR_ENABLED, colors.specular.rgb.
    colors.diffuse = clamp(vec4(Me + Ma * A + Md.rgb * D, Md.a), 0.0, 1.0);
    if (SPECULAR_ENABLED)
        colors.specular.rgb = clamp(Ms * S, 0.0, 1.0);
    // Without the answer: colors.specular.rgb = vec3(0.0);
    return colors;
}
