struct Light {
    vec3 diffuse, specular, ambient;
    vec3 view_position;
    vec3 view_direction;
    vec3 attenuation;
    float range;
    float cos_inner, cos_outer, falloff;
};
struct Material {
    vec4 diffuse, ambient, specular, emissive;
    float power;
};
uniform Light lights[LIGHT_SLOTS];
uniform Material material;
uniform vec3 ambient_light;
float light_attenuation(Light light, float d)
{
    vec3 a = light.attenuation;
    return d > light.range ? 0.0 : 1.0 / max(a[0] + (a[1] + a[2] * d) * d, 1e-20);
}
float spot_factor(Light light, vec3 L)
{
    float rho = -dot(L, light.view_direction);
    float ramp = (rho - light.cos_outer) / (light.cos_inner - light.cos_outer);
    float between = SPOT_FALLOFF ? pow(ramp, light.falloff) : ramp;
    return rho > light.cos_inner ? 1.0 : rho > light.cos_outer ? between : 0.0;
}
vec3 eye_direction(vec3 P)
{
    return LOCAL_VIEWER ? unit(-P) : vec3(0.0, 0.0, RIGHT_HANDED ? 1.0 : -1.0);
}
struct LightTerms {
    vec3 L;
    float distance, attenuation, spot, n_dot_l, n_dot_h;
    vec3 ambient, diffuse, specular;
};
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
    float k = t.attenuation * t.spot;
    t.n_dot_l = dot(N, t.L);
    t.ambient = k * light.ambient;
    t.diffuse = k * clamp(t.n_dot_l, 0.0, 1.0) * light.diffuse;
    if (SPECULAR_ENABLED) {
        t.n_dot_h = dot(N, unit(t.L + E));
        bool facing = t.n_dot_l > 1e-6 && t.n_dot_h > 0.0;
        float highlight = facing ? pow(min(t.n_dot_h, 1.0), material.power) : 0.0;
        t.specular = k * highlight * light.specular;
    }
    return t;
}
struct VertexColors {
    vec4 diffuse, specular;
};
vec4 material_color(int source, vec4 from_material, VertexColors own)
{
    if (source == SOURCE_MATERIAL)
        return from_material;
    return source == SOURCE_VERTEX_DIFFUSE ? own.diffuse : own.specular;
}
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
    colors.diffuse = clamp(vec4(Me + Ma * A + Md.rgb * D, Md.a), 0.0, 1.0);
    if (SPECULAR_ENABLED)
        colors.specular.rgb = clamp(Ms * S, 0.0, 1.0);
    return colors;
}
