/* handle.c: a point p lands on the pixel (X / W, Y / W), where (X, Y, Z, W) = (p, 1) M. So it lands on (x, y) when
 * X - x W = 0 and Y - y W = 0: two linear equations, which fix two of its coordinates. */
#include "lessons/handle.h"

#include <math.h>

static D3DXVECTOR4 before_divide(const LessonHandle *handle)
{
    D3DXVECTOR4 result;
    D3DXVec3Transform(&result, &handle->point, &handle->to_pixels);
    return result;
}

bool handle_pixel(const LessonHandle *handle, float pixel[2])
{
    const D3DXVECTOR4 p = before_divide(handle);
    pixel[0] = p.x / p.w;
    pixel[1] = p.y / p.w;
    return p.w > 0 && isfinite(pixel[0] + pixel[1]);
}

/* (X - x W, Y - y W) */
static D3DXVECTOR2 miss(const float xyzw[4], const float pixel[2])
{
    return (D3DXVECTOR2){xyzw[0] - pixel[0] * xyzw[3], xyzw[1] - pixel[1] * xyzw[3]};
}

static float cross(D3DXVECTOR2 a, D3DXVECTOR2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* The first of the two neighbouring axes whose unit square looks largest at the handle; -1 if all are seen edge on. */
static int choose_plane(const LessonHandle *handle)
{
    const D3DXMATRIX *m = &handle->to_pixels;
    float pixel[2], largest = 0;
    int chosen = -1;
    handle_pixel(handle, pixel);
    for (int a = 0; a < 3; a++) {
        const int b = (a + 1) % 3;
        const float area = fabsf(cross(miss(m->m[a], pixel), miss(m->m[b], pixel)));
        if (handle->parameters[a] >= 0 && handle->parameters[b] >= 0 && area > largest) {
            largest = area;
            chosen = a;
        }
    }
    return chosen;
}

void handle_drag(const LessonHandle *handle, const float pixel[2], const Parameter *parameters, float *values)
{
    const int a = choose_plane(handle), b = (a + 1) % 3;
    if (a < 0)
        return;
    const D3DXMATRIX *m = &handle->to_pixels;
    const D3DXVECTOR4 p = before_divide(handle);
    const D3DXVECTOR2 off = miss((const float[]){p.x, p.y, p.z, p.w}, pixel);
    const D3DXVECTOR2 along_a = miss(m->m[a], pixel), along_b = miss(m->m[b], pixel);

    /* off + s along_a + t along_b = 0, by Cramer's rule. */
    const float s = cross(along_b, off) / cross(along_a, along_b), t = cross(off, along_a) / cross(along_a, along_b);
    if (!isfinite(s + t) || p.w + s * m->m[a][3] + t * m->m[b][3] <= 0)
        return;
    const float start[3] = {handle->point.x, handle->point.y, handle->point.z};
    values[handle->parameters[a]] = parameter_round(&parameters[handle->parameters[a]], start[a] + s);
    values[handle->parameters[b]] = parameter_round(&parameters[handle->parameters[b]], start[b] + t);
}
