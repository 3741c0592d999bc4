// fog.glsl: how much of a surface's own colour is left: 1 in clear air, 0 in full fog. src/pipeline/cpu/fog.h is the same in C.
// Both shaders have this file, because fog is worked out either for each vertex or for each pixel.
//
//   FOG_SOURCE       What is measured. For each vertex: FOG_VERTEX_DEPTH, its distance along z; FOG_VERTEX_RANGE, its
//                    true distance; or FOG_SPECULAR_ALPHA, a factor that it brings. For each pixel: FOG_PIXEL_Z, its
//                    depth in the z-buffer, or FOG_PIXEL_W, its distance along z. Or FOG_OFF.
//   FOG_CURVE        How a distance becomes a factor: FOG_LINEAR, FOG_EXP or FOG_EXP2.
//   FOG_HAS_NO_RAMP  Linear fog with start = end, where the formula would divide by zero.

struct Fog {
    float start, end, density;
    vec3 color;
};

uniform Fog fog;

// The factor at distance d, clamped to 0..1:
//     linear: (end - d) / (end - start)
//     exp:    e^-(density d)
//     exp2:   e^-(density d)^2
float fog_factor(float d)
{
    // Exercise: return the factor at distance d for FOG_CURVE, which is FOG_LINEAR, FOG_EXP or FOG_EXP2.
    float thickness = fog.density * d;
    float f;
    if (FOG_CURVE == FOG_LINEAR)
        f = (fog.end - d) / (fog.end - fog.start);
    else if (FOG_CURVE == FOG_EXP)
        f = exp(-thickness);
    else
        f = exp(-thickness * thickness);
    return clamp(f, 0.0, 1.0);
    // Without the answer: return 1.0;
}

// From the eye to the vertex P in view space: straight there for range fog, and otherwise along the z axis.
// The sign of z depends on the hand, and a distance must not.
float fog_distance(vec3 P)
{
    // Exercise: return the distance. For range fog, FOG_SOURCE is FOG_VERTEX_RANGE.
    return FOG_SOURCE == FOG_VERTEX_RANGE ? length(P) : abs(P.z);
    // Without the answer: return 0.0;
}

const bool FOG_BY_VERTEX = FOG_SOURCE == FOG_VERTEX_DEPTH || FOG_SOURCE == FOG_VERTEX_RANGE;
const bool FOG_BY_PIXEL = FOG_SOURCE == FOG_PIXEL_Z || FOG_SOURCE == FOG_PIXEL_W;

// It is the factor that is interpolated across a triangle, not the distance.
float vertex_fog(vec3 P, float specular_alpha)
{
    if (FOG_BY_VERTEX)
        return FOG_HAS_NO_RAMP ? 0.0 : fog_factor(fog_distance(P));
    return FOG_SOURCE == FOG_SPECULAR_ALPHA ? specular_alpha : 1.0;
}

// Direct3D calls this table fog. In perspective, w is the distance along z, kept through the projection.
float pixel_fog(float depth, float w)
{
    float d = FOG_SOURCE == FOG_PIXEL_Z ? depth : w;
    return FOG_HAS_NO_RAMP ? float(d < fog.start) : fog_factor(d);
}

// factor * color + (1 - factor) * fog_color
vec3 apply_fog(vec3 fog_color, vec3 color, float factor)
{
    return mix(fog_color, color, factor);
}
