/* camera.c: view and projection matrices, and points taken to and from the screen.
 * In cglm's names, "zo" is depth from zero to one. */
#include "d3dx/maths/bridge.h"

D3DXMATRIX *D3DXMatrixLookAtLH(D3DXMATRIX *out, const D3DXVECTOR3 *eye, const D3DXVECTOR3 *at, const D3DXVECTOR3 *up)
{
    vec3s from = load_vec3(eye), to = load_vec3(at), above = load_vec3(up);
    mat4s view;
    glm_lookat_lh(from.raw, to.raw, above.raw, view.raw);
    return store_matrix(out, view);
}

/* The same camera with its z axis pointing backwards; x turns round too, or the picture would be mirrored. */
D3DXMATRIX *D3DXMatrixLookAtRH(D3DXMATRIX *out, const D3DXVECTOR3 *eye, const D3DXVECTOR3 *at, const D3DXVECTOR3 *up)
{
    D3DXMatrixLookAtLH(out, eye, at, up);
    for (int row = 0; row < 4; row++) {
        out->m[row][0] = 0 - out->m[row][0]; /* 0 - x, not -x, so that a zero never prints as -0 */
        out->m[row][2] = 0 - out->m[row][2];
    }
    return out;
}

D3DXMATRIX *D3DXMatrixPerspectiveFovLH(D3DXMATRIX *out, FLOAT fov_y, FLOAT aspect, FLOAT near_z, FLOAT far_z)
{
    mat4s projection;
    glm_perspective_lh_zo(fov_y, aspect, near_z, far_z, projection.raw);
    return store_matrix(out, projection);
}

D3DXMATRIX *D3DXMatrixOrthoOffCenterLH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom, FLOAT top, FLOAT near_z,
                                       FLOAT far_z)
{
    mat4s projection;
    glm_ortho_lh_zo(left, right, bottom, top, near_z, far_z, projection.raw);
    return store_matrix(out, projection);
}

D3DXMATRIX *D3DXMatrixPerspectiveOffCenterRH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom, FLOAT top,
                                             FLOAT near_z, FLOAT far_z)
{
    mat4s projection;
    glm_frustum_rh_zo(left, right, bottom, top, near_z, far_z, projection.raw);
    return store_matrix(out, projection);
}

/* A projection for the other hand negates the z that comes in, which is to negate row 3. */
static D3DXMATRIX *other_hand(D3DXMATRIX *projection)
{
    for (int column = 0; column < 4; column++)
        projection->m[2][column] = 0 - projection->m[2][column];
    return projection;
}

D3DXMATRIX *D3DXMatrixPerspectiveFovRH(D3DXMATRIX *out, FLOAT fov_y, FLOAT aspect, FLOAT near_z, FLOAT far_z)
{
    return other_hand(D3DXMatrixPerspectiveFovLH(out, fov_y, aspect, near_z, far_z));
}

D3DXMATRIX *D3DXMatrixOrthoOffCenterRH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom, FLOAT top, FLOAT near_z,
                                       FLOAT far_z)
{
    return other_hand(D3DXMatrixOrthoOffCenterLH(out, left, right, bottom, top, near_z, far_z));
}

/* Not glm_frustum_lh_zo, whose off-centre terms have the wrong sign. */
D3DXMATRIX *D3DXMatrixPerspectiveOffCenterLH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom, FLOAT top,
                                             FLOAT near_z, FLOAT far_z)
{
    return other_hand(D3DXMatrixPerspectiveOffCenterRH(out, left, right, bottom, top, near_z, far_z));
}

D3DXMATRIX *D3DXMatrixPerspectiveLH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT near_z, FLOAT far_z)
{
    return D3DXMatrixPerspectiveOffCenterLH(out, -width / 2, width / 2, -height / 2, height / 2, near_z, far_z);
}

D3DXMATRIX *D3DXMatrixPerspectiveRH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT near_z, FLOAT far_z)
{
    return other_hand(D3DXMatrixPerspectiveLH(out, width, height, near_z, far_z));
}

D3DXMATRIX *D3DXMatrixOrthoLH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT near_z, FLOAT far_z)
{
    return D3DXMatrixOrthoOffCenterLH(out, -width / 2, width / 2, -height / 2, height / 2, near_z, far_z);
}

D3DXMATRIX *D3DXMatrixOrthoRH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT near_z, FLOAT far_z)
{
    return other_hand(D3DXMatrixOrthoLH(out, width, height, near_z, far_z));
}

static D3DXMATRIX object_to_clip(const D3DXMATRIX *world, const D3DXMATRIX *view, const D3DXMATRIX *projection)
{
    const D3DXMATRIX *const factors[] = {world, view, projection};
    D3DXMATRIX product;
    D3DXMatrixIdentity(&product);
    for (int i = 0; i < 3; i++)
        if (factors[i])
            D3DXMatrixMultiply(&product, &product, factors[i]);
    return product;
}

/* pixel = offset + scale ndc. The scale's y is negative because rows are counted from the top. */
typedef struct ViewportMap {
    vec3s scale, offset;
} ViewportMap;

static ViewportMap viewport_map(const D3DVIEWPORT9 *viewport)
{
    if (!viewport)
        return (ViewportMap){.scale = {{1, 1, 1}}};
    const float half_width = (float)viewport->Width / 2, half_height = (float)viewport->Height / 2;
    return (ViewportMap){
        .scale = {{half_width, -half_height, viewport->MaxZ - viewport->MinZ}},
        .offset = {{(float)viewport->X + half_width, (float)viewport->Y + half_height, viewport->MinZ}},
    };
}

static vec3s load_element(const D3DXVECTOR3 *array, UINT stride, size_t i)
{
    return load_vec3((const D3DXVECTOR3 *)((const char *)array + i * stride));
}

static void store_element(D3DXVECTOR3 *array, UINT stride, size_t i, vec3s v)
{
    store_vec3((D3DXVECTOR3 *)((char *)array + i * stride), v);
}

static vec3s transform_point(vec3s point, const D3DXMATRIX *m)
{
    D3DXVECTOR3 v;
    return load_vec3(D3DXVec3TransformCoord(&v, store_vec3(&v, point), m));
}

D3DXVECTOR3 *D3DXVec3ProjectArray(D3DXVECTOR3 *out, UINT out_stride, const D3DXVECTOR3 *in, UINT in_stride,
                                  const D3DVIEWPORT9 *viewport, const D3DXMATRIX *projection, const D3DXMATRIX *view,
                                  const D3DXMATRIX *world, UINT count)
{
    const D3DXMATRIX to_clip = object_to_clip(world, view, projection);
    const ViewportMap map = viewport_map(viewport);
    for (size_t i = 0; i < count; i++) {
        const vec3s ndc = transform_point(load_element(in, in_stride, i), &to_clip);
        store_element(out, out_stride, i, glms_vec3_add(map.offset, glms_vec3_mul(map.scale, ndc)));
    }
    return out;
}

D3DXVECTOR3 *D3DXVec3UnprojectArray(D3DXVECTOR3 *out, UINT out_stride, const D3DXVECTOR3 *in, UINT in_stride,
                                    const D3DVIEWPORT9 *viewport, const D3DXMATRIX *projection, const D3DXMATRIX *view,
                                    const D3DXMATRIX *world, UINT count)
{
    D3DXMATRIX from_clip = object_to_clip(world, view, projection);
    D3DXMatrixInverse(&from_clip, NULL, &from_clip);
    const ViewportMap map = viewport_map(viewport);
    for (size_t i = 0; i < count; i++) {
        const vec3s ndc = glms_vec3_div(glms_vec3_sub(load_element(in, in_stride, i), map.offset), map.scale);
        store_element(out, out_stride, i, transform_point(ndc, &from_clip));
    }
    return out;
}

D3DXVECTOR3 *D3DXVec3Project(D3DXVECTOR3 *out, const D3DXVECTOR3 *v, const D3DVIEWPORT9 *viewport,
                             const D3DXMATRIX *projection, const D3DXMATRIX *view, const D3DXMATRIX *world)
{
    return D3DXVec3ProjectArray(out, 0, v, 0, viewport, projection, view, world, 1);
}

D3DXVECTOR3 *D3DXVec3Unproject(D3DXVECTOR3 *out, const D3DXVECTOR3 *v, const D3DVIEWPORT9 *viewport,
                               const D3DXMATRIX *projection, const D3DXMATRIX *view, const D3DXMATRIX *world)
{
    return D3DXVec3UnprojectArray(out, 0, v, 0, viewport, projection, view, world, 1);
}
