struct Fog {
    float start, end, density;
    vec3 color;
};
uniform Fog fog;
float fog_factor(float d)
{
    float thickness = fog.density * d;
    float f;
    if (FOG_CURVE == FOG_LINEAR)
        f = (fog.end - d) / (fog.end - fog.start);
    else if (FOG_CURVE == FOG_EXP)
        f = exp(-thickness);
    else
        f = exp(-thickness * thickness);
    return clamp(f, 0.0, 1.0);
}
float fog_distance(vec3 P)
{
    return FOG_SOURCE == FOG_VERTEX_RANGE ? length(P) : abs(P.z);
}
const bool FOG_BY_VERTEX = FOG_SOURCE == FOG_VERTEX_DEPTH || FOG_SOURCE == FOG_VERTEX_RANGE;
const bool FOG_BY_PIXEL = FOG_SOURCE == FOG_PIXEL_Z || FOG_SOURCE == FOG_PIXEL_W;
float vertex_fog(vec3 P, float specular_alpha)
{
    if (FOG_BY_VERTEX)
        return FOG_HAS_NO_RAMP ? 0.0 : fog_factor(fog_distance(P));
    return FOG_SOURCE == FOG_SPECULAR_ALPHA ? specular_alpha : 1.0;
}
float pixel_fog(float depth, float w)
{
    float d = FOG_SOURCE == FOG_PIXEL_Z ? depth : w;
    return FOG_HAS_NO_RAMP ? float(d < fog.start) : fog_factor(d);
}
vec3 apply_fog(vec3 fog_color, vec3 color, float factor)
{
    return mix(fog_color, color, factor);
}
