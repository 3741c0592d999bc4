/* vector.h: points and directions, passed by value. */
#pragma once
#include <math.h>

typedef struct Vec3 {
    float x, y, z;
} Vec3;

typedef struct Vec4 {
    float x, y, z, w;
} Vec4;

static inline Vec3 vec3_from(const float v[3])
{
    return (Vec3){v[0], v[1], v[2]};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 v, float s)
{
    return (Vec3){v.x * s, v.y * s, v.z * s};
}

static inline float vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length(Vec3 v)
{
    return sqrtf(vec3_dot(v, v));
}

/* Zero stays zero. */
static inline Vec3 vec3_unit(Vec3 v)
{
    float length = vec3_length(v);
    return length > 0 ? vec3_scale(v, 1 / length) : v;
}

static inline Vec4 vec4_point(Vec3 v)
{
    return (Vec4){v.x, v.y, v.z, 1};
}

static inline Vec4 vec4_direction(Vec3 v)
{
    return (Vec4){v.x, v.y, v.z, 0};
}

static inline Vec3 vec4_xyz(Vec4 v)
{
    return (Vec3){v.x, v.y, v.z};
}

/* The perspective divide. */
static inline Vec4 vec4_divided(Vec4 v)
{
    return (Vec4){v.x / v.w, v.y / v.w, v.z / v.w, 1};
}

static inline Vec4 vec4_mix(Vec4 a, Vec4 b, float t)
{
    return (Vec4){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t, a.w + (b.w - a.w) * t};
}
