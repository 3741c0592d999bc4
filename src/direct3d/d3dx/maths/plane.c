/* plane.c: planes as (a, b, c, d). With (a, b, c) of unit length, a x + b y + c z + d is a point's height above one. */
#include "d3dx/maths/bridge.h"

static vec3s plane_normal(const D3DXPLANE *plane)
{
    return (vec3s){{plane->a, plane->b, plane->c}};
}

FLOAT D3DXPlaneDot(const D3DXPLANE *plane, const D3DXVECTOR4 *v)
{
    return glms_vec4_dot(LOAD(plane), LOAD(v));
}

FLOAT D3DXPlaneDotNormal(const D3DXPLANE *plane, const D3DXVECTOR3 *direction)
{
    return glms_vec3_dot(plane_normal(plane), load_vec3(direction));
}

FLOAT D3DXPlaneDotCoord(const D3DXPLANE *plane, const D3DXVECTOR3 *point)
{
    return D3DXPlaneDotNormal(plane, point) + plane->d;
}

D3DXPLANE *D3DXPlaneScale(D3DXPLANE *out, const D3DXPLANE *plane, FLOAT s)
{
    return STORE(out, glms_vec4_scale(LOAD(plane), s));
}

D3DXPLANE *D3DXPlaneNormalize(D3DXPLANE *out, const D3DXPLANE *plane)
{
    const float length = glms_vec3_norm(plane_normal(plane));
    return D3DXPlaneScale(out, plane, length == 0 ? 0 : 1 / length);
}

D3DXPLANE *D3DXPlaneFromPointNormal(D3DXPLANE *out, const D3DXVECTOR3 *point, const D3DXVECTOR3 *normal)
{
    return STORE(out, glms_vec4(load_vec3(normal), -D3DXVec3Dot(point, normal)));
}

D3DXPLANE *D3DXPlaneFromPoints(D3DXPLANE *out, const D3DXVECTOR3 *a, const D3DXVECTOR3 *b, const D3DXVECTOR3 *c)
{
    D3DXVECTOR3 ab, ac, normal;
    D3DXVec3Cross(&normal, D3DXVec3Subtract(&ab, b, a), D3DXVec3Subtract(&ac, c, a));
    return D3DXPlaneFromPointNormal(out, a, D3DXVec3Normalize(&normal, &normal));
}

/* The height changes evenly along the line, so it is zero at  t = -height(a) / (its change from a to b). */
D3DXVECTOR3 *D3DXPlaneIntersectLine(D3DXVECTOR3 *out, const D3DXPLANE *plane, const D3DXVECTOR3 *a,
                                    const D3DXVECTOR3 *b)
{
    D3DXVECTOR3 ab;
    const float change = D3DXPlaneDotNormal(plane, D3DXVec3Subtract(&ab, b, a));
    return change == 0 ? NULL : D3DXVec3Lerp(out, a, b, -D3DXPlaneDotCoord(plane, a) / change);
}
