/* ray.c: what a ray hits, and the bounding volumes that make a cheap first test. */
#include "common/misuse.h"
#include "d3dx/maths/bridge.h"

/* Solves  p0 + u e1 + v e2 = origin + t direction  by Cramer's rule (Moller and Trumbore, 1997). glm_ray_triangle
 * gives no u or v, and its fixed epsilon loses small triangles. */
BOOL D3DXIntersectTri(const D3DXVECTOR3 *p0, const D3DXVECTOR3 *p1, const D3DXVECTOR3 *p2, const D3DXVECTOR3 *origin,
                      const D3DXVECTOR3 *direction, FLOAT *u, FLOAT *v, FLOAT *distance)
{
    const vec3s corner = load_vec3(p0), d = load_vec3(direction), s = glms_vec3_sub(load_vec3(origin), corner);
    const vec3s e1 = glms_vec3_sub(load_vec3(p1), corner), e2 = glms_vec3_sub(load_vec3(p2), corner);
    const vec3s p = glms_vec3_cross(d, e2), q = glms_vec3_cross(s, e1);
    const float determinant = glms_vec3_dot(e1, p);
    if (determinant == 0)
        return FALSE;

    const float hit_u = glms_vec3_dot(s, p) / determinant, hit_v = glms_vec3_dot(d, q) / determinant;
    const float t = glms_vec3_dot(e2, q) / determinant;
    if (!(hit_u >= 0 && hit_v >= 0 && hit_u + hit_v <= 1 && t >= 0))
        return FALSE;
    if (u)
        *u = hit_u;
    if (v)
        *v = hit_v;
    if (distance)
        *distance = t;
    return TRUE;
}

/* On each axis the ray lies between the box's two faces for a span of t. It hits if the three spans overlap. */
BOOL D3DXBoxBoundProbe(const D3DXVECTOR3 *least, const D3DXVECTOR3 *greatest, const D3DXVECTOR3 *origin,
                       const D3DXVECTOR3 *direction)
{
    const vec3s to_low = glms_vec3_sub(load_vec3(least), load_vec3(origin)), d = load_vec3(direction);
    const vec3s to_high = glms_vec3_sub(load_vec3(greatest), load_vec3(origin));
    float enter = 0, leave = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        if (d.raw[axis] != 0) {
            const float a = to_low.raw[axis] / d.raw[axis], b = to_high.raw[axis] / d.raw[axis];
            enter = fmaxf(enter, fminf(a, b));
            leave = fminf(leave, fmaxf(a, b));
        } else if (to_low.raw[axis] > 0 || to_high.raw[axis] < 0) {
            return FALSE;
        }
    }
    return enter <= leave;
}

/* |s + t d|^2 = radius^2 is  a t^2 + 2 b t + c = 0.  The ray hits if the greater root is ahead of it. */
BOOL D3DXSphereBoundProbe(const D3DXVECTOR3 *centre, FLOAT radius, const D3DXVECTOR3 *origin,
                          const D3DXVECTOR3 *direction)
{
    const vec3s s = glms_vec3_sub(load_vec3(origin), load_vec3(centre)), d = load_vec3(direction);
    const float a = glms_vec3_norm2(d), b = glms_vec3_dot(s, d), c = glms_vec3_norm2(s) - radius * radius;
    const float discriminant = b * b - a * c;
    return discriminant > 0 && sqrtf(discriminant) > b;
}

static vec3s position_at(const D3DXVECTOR3 *first, DWORD stride, size_t i)
{
    return load_vec3((const D3DXVECTOR3 *)((const char *)first + i * stride));
}

HRESULT D3DXComputeBoundingBox(const D3DXVECTOR3 *first, DWORD count, DWORD stride, D3DXVECTOR3 *least,
                               D3DXVECTOR3 *greatest)
{
    REQUIRE_POINTERS(first, least, greatest);
    vec3s low = count ? load_vec3(first) : glms_vec3_zero(), high = low;
    for (size_t i = 1; i < count; i++) {
        low = glms_vec3_minv(low, position_at(first, stride, i));
        high = glms_vec3_maxv(high, position_at(first, stride, i));
    }
    store_vec3(least, low);
    store_vec3(greatest, high);
    return D3D_OK;
}

HRESULT D3DXComputeBoundingSphere(const D3DXVECTOR3 *first, DWORD count, DWORD stride, D3DXVECTOR3 *centre,
                                  FLOAT *radius)
{
    REQUIRE_POINTERS(first, centre, radius);
    vec3s mean = glms_vec3_zero();
    for (size_t i = 0; i < count; i++) /* a running mean, because a float sum of a million positions drifts */
        mean = glms_vec3_lerp(mean, position_at(first, stride, i), 1 / (float)(i + 1));
    *radius = 0;
    for (size_t i = 0; i < count; i++)
        *radius = fmaxf(*radius, glms_vec3_distance(mean, position_at(first, stride, i)));
    store_vec3(centre, mean);
    return D3D_OK;
}
