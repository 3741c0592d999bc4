/* d3dx9math.h: D3DX's vectors, matrices, quaternions, planes and colours.
 *
 * Vectors are rows, so in a product the left factor acts first. Angles are in radians. A function returns its `out`
 * pointer, which may be the same as any of its inputs. */
#pragma once
#include "d3dx9math_types.h"

#define D3DX_PI               3.141592654f
#define D3DX_1BYPI            0.318309886f
#define D3DXToRadian(degrees) ((degrees) * (D3DX_PI / 180.0f))
#define D3DXToDegree(radians) ((radians) * (180.0f / D3DX_PI))

/* What vectors of two, three and four components have in common. Normalize leaves a zero vector zero. BaryCentric is
 * a + f (b - a) + g (c - a). CatmullRom runs from p1 to p2 as s runs from 0 to 1, and Hermite from p0 to p1. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define SOUTHPAW_VECTOR_FUNCTIONS(Name, Vector)                                                                        \
    SOUTHPAW_C_FUNCTION FLOAT Name##Length(const Vector *v);                                                           \
    SOUTHPAW_C_FUNCTION FLOAT Name##LengthSq(const Vector *v);                                                         \
    SOUTHPAW_C_FUNCTION FLOAT Name##Dot(const Vector *a, const Vector *b);                                             \
    SOUTHPAW_C_FUNCTION Vector *Name##Add(Vector *out, const Vector *a, const Vector *b);                              \
    SOUTHPAW_C_FUNCTION Vector *Name##Subtract(Vector *out, const Vector *a, const Vector *b);                         \
    SOUTHPAW_C_FUNCTION Vector *Name##Minimize(Vector *out, const Vector *a, const Vector *b);                         \
    SOUTHPAW_C_FUNCTION Vector *Name##Maximize(Vector *out, const Vector *a, const Vector *b);                         \
    SOUTHPAW_C_FUNCTION Vector *Name##Scale(Vector *out, const Vector *v, FLOAT s);                                    \
    SOUTHPAW_C_FUNCTION Vector *Name##Lerp(Vector *out, const Vector *a, const Vector *b, FLOAT s);                    \
    SOUTHPAW_C_FUNCTION Vector *Name##Normalize(Vector *out, const Vector *v);                                         \
    SOUTHPAW_C_FUNCTION Vector *Name##BaryCentric(Vector *out, const Vector *a, const Vector *b, const Vector *c,      \
                                                  FLOAT f, FLOAT g);                                                   \
    SOUTHPAW_C_FUNCTION Vector *Name##CatmullRom(Vector *out, const Vector *p0, const Vector *p1, const Vector *p2,    \
                                                 const Vector *p3, FLOAT s);                                           \
    SOUTHPAW_C_FUNCTION Vector *Name##Hermite(Vector *out, const Vector *p0, const Vector *tangent0, const Vector *p1, \
                                              const Vector *tangent1, FLOAT s);
/* NOLINTEND(bugprone-macro-parentheses) */

SOUTHPAW_VECTOR_FUNCTIONS(D3DXVec2, D3DXVECTOR2)
SOUTHPAW_VECTOR_FUNCTIONS(D3DXVec3, D3DXVECTOR3)
SOUTHPAW_VECTOR_FUNCTIONS(D3DXVec4, D3DXVECTOR4)

SOUTHPAW_C_FUNCTION FLOAT D3DXVec2CCW(const D3DXVECTOR2 *a, const D3DXVECTOR2 *b); /* z of the cross product */
SOUTHPAW_C_FUNCTION D3DXVECTOR3 *D3DXVec3Cross(D3DXVECTOR3 *out, const D3DXVECTOR3 *a, const D3DXVECTOR3 *b);
SOUTHPAW_C_FUNCTION D3DXVECTOR4 *D3DXVec4Cross(D3DXVECTOR4 *out, const D3DXVECTOR4 *a, const D3DXVECTOR4 *b,
                                               const D3DXVECTOR4 *c);

/* v M. Transform takes w = 1; TransformCoord also divides by the resulting w; TransformNormal takes w = 0. */
SOUTHPAW_C_FUNCTION D3DXVECTOR4 *D3DXVec2Transform(D3DXVECTOR4 *out, const D3DXVECTOR2 *v, const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION D3DXVECTOR2 *D3DXVec2TransformCoord(D3DXVECTOR2 *out, const D3DXVECTOR2 *v, const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION D3DXVECTOR2 *D3DXVec2TransformNormal(D3DXVECTOR2 *out, const D3DXVECTOR2 *v, const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION D3DXVECTOR4 *D3DXVec3Transform(D3DXVECTOR4 *out, const D3DXVECTOR3 *v, const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION D3DXVECTOR3 *D3DXVec3TransformCoord(D3DXVECTOR3 *out, const D3DXVECTOR3 *v, const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION D3DXVECTOR3 *D3DXVec3TransformNormal(D3DXVECTOR3 *out, const D3DXVECTOR3 *v, const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION D3DXVECTOR4 *D3DXVec4Transform(D3DXVECTOR4 *out, const D3DXVECTOR4 *v, const D3DXMATRIX *m);

/* With "Array" after its name, each works on `count` vectors that lie a stride of bytes apart. */
#define SOUTHPAW_ARRAY_FUNCTIONS(EACH)                                                                                 \
    EACH(D3DXVec2Transform, D3DXVECTOR4, D3DXVECTOR2)                                                                  \
    EACH(D3DXVec2TransformCoord, D3DXVECTOR2, D3DXVECTOR2)                                                             \
    EACH(D3DXVec2TransformNormal, D3DXVECTOR2, D3DXVECTOR2)                                                            \
    EACH(D3DXVec3Transform, D3DXVECTOR4, D3DXVECTOR3)                                                                  \
    EACH(D3DXVec3TransformCoord, D3DXVECTOR3, D3DXVECTOR3)                                                             \
    EACH(D3DXVec3TransformNormal, D3DXVECTOR3, D3DXVECTOR3)                                                            \
    EACH(D3DXVec4Transform, D3DXVECTOR4, D3DXVECTOR4)                                                                  \
    EACH(D3DXPlaneTransform, D3DXPLANE, D3DXPLANE)
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define SOUTHPAW_DECLARE_ARRAY_FUNCTION(name, Out, In)                                                                 \
    SOUTHPAW_C_FUNCTION Out *name##Array(Out *out, UINT out_stride, const In *in, UINT in_stride, const D3DXMATRIX *m, \
                                         UINT count);
/* NOLINTEND(bugprone-macro-parentheses) */
SOUTHPAW_ARRAY_FUNCTIONS(SOUTHPAW_DECLARE_ARRAY_FUNCTION)

/* From object space to the pixel and its depth, and back. A NULL matrix or viewport is left out. */
SOUTHPAW_C_FUNCTION D3DXVECTOR3 *D3DXVec3Project(D3DXVECTOR3 *out, const D3DXVECTOR3 *v, const D3DVIEWPORT9 *viewport,
                                                 const D3DXMATRIX *projection, const D3DXMATRIX *view,
                                                 const D3DXMATRIX *world);
SOUTHPAW_C_FUNCTION D3DXVECTOR3 *D3DXVec3Unproject(D3DXVECTOR3 *out, const D3DXVECTOR3 *v, const D3DVIEWPORT9 *viewport,
                                                   const D3DXMATRIX *projection, const D3DXMATRIX *view,
                                                   const D3DXMATRIX *world);
SOUTHPAW_C_FUNCTION D3DXVECTOR3 *D3DXVec3ProjectArray(D3DXVECTOR3 *out, UINT out_stride, const D3DXVECTOR3 *in,
                                                      UINT in_stride, const D3DVIEWPORT9 *viewport,
                                                      const D3DXMATRIX *projection, const D3DXMATRIX *view,
                                                      const D3DXMATRIX *world, UINT count);
SOUTHPAW_C_FUNCTION D3DXVECTOR3 *D3DXVec3UnprojectArray(D3DXVECTOR3 *out, UINT out_stride, const D3DXVECTOR3 *in,
                                                        UINT in_stride, const D3DVIEWPORT9 *viewport,
                                                        const D3DXMATRIX *projection, const D3DXMATRIX *view,
                                                        const D3DXMATRIX *world, UINT count);

/* Matrix algebra. Inverse returns NULL and writes nothing if the determinant is 0; `determinant` may be NULL. */
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixIdentity(D3DXMATRIX *out);
SOUTHPAW_C_FUNCTION BOOL D3DXMatrixIsIdentity(const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION FLOAT D3DXMatrixDeterminant(const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixTranspose(D3DXMATRIX *out, const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixMultiply(D3DXMATRIX *out, const D3DXMATRIX *first, const D3DXMATRIX *second);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixMultiplyTranspose(D3DXMATRIX *out, const D3DXMATRIX *first,
                                                            const D3DXMATRIX *second);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixInverse(D3DXMATRIX *out, FLOAT *determinant, const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION HRESULT D3DXMatrixDecompose(D3DXVECTOR3 *scale, D3DXQUATERNION *rotation, D3DXVECTOR3 *translation,
                                                const D3DXMATRIX *m);

/* World matrices. YawPitchRoll turns about z (roll), then x (pitch), then y (yaw). */
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixScaling(D3DXMATRIX *out, FLOAT x, FLOAT y, FLOAT z);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixTranslation(D3DXMATRIX *out, FLOAT x, FLOAT y, FLOAT z);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixRotationX(D3DXMATRIX *out, FLOAT angle);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixRotationY(D3DXMATRIX *out, FLOAT angle);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixRotationZ(D3DXMATRIX *out, FLOAT angle);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixRotationAxis(D3DXMATRIX *out, const D3DXVECTOR3 *axis, FLOAT angle);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixRotationQuaternion(D3DXMATRIX *out, const D3DXQUATERNION *q);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixRotationYawPitchRoll(D3DXMATRIX *out, FLOAT yaw, FLOAT pitch, FLOAT roll);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixReflect(D3DXMATRIX *out, const D3DXPLANE *plane);
/* Flattens onto the plane. With w = 1 `light` is a position, and with w = 0 the direction towards the light. */
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixShadow(D3DXMATRIX *out, const D3DXVECTOR4 *light, const D3DXPLANE *plane);

/* Scale, then rotate, then translate, about the given centres. A NULL part is left out. */
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixTransformation(D3DXMATRIX *out, const D3DXVECTOR3 *scaling_centre,
                                                         const D3DXQUATERNION *scaling_axes, const D3DXVECTOR3 *scaling,
                                                         const D3DXVECTOR3 *rotation_centre,
                                                         const D3DXQUATERNION *rotation,
                                                         const D3DXVECTOR3 *translation);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixTransformation2D(D3DXMATRIX *out, const D3DXVECTOR2 *scaling_centre,
                                                           FLOAT scaling_angle, const D3DXVECTOR2 *scaling,
                                                           const D3DXVECTOR2 *rotation_centre, FLOAT angle,
                                                           const D3DXVECTOR2 *translation);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixAffineTransformation(D3DXMATRIX *out, FLOAT scaling,
                                                               const D3DXVECTOR3 *rotation_centre,
                                                               const D3DXQUATERNION *rotation,
                                                               const D3DXVECTOR3 *translation);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixAffineTransformation2D(D3DXMATRIX *out, FLOAT scaling,
                                                                 const D3DXVECTOR2 *rotation_centre, FLOAT angle,
                                                                 const D3DXVECTOR2 *translation);

/* View and projection matrices. An LH camera looks along +z and an RH one along -z; both leave depth in 0..1.
 * In perspective, a width, a height or an edge is measured on the near plane. */
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixLookAtLH(D3DXMATRIX *out, const D3DXVECTOR3 *eye, const D3DXVECTOR3 *at,
                                                   const D3DXVECTOR3 *up);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixPerspectiveFovLH(D3DXMATRIX *out, FLOAT fov_y, FLOAT aspect, FLOAT near_z,
                                                           FLOAT far_z);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixPerspectiveLH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT near_z,
                                                        FLOAT far_z);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixPerspectiveOffCenterLH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom,
                                                                 FLOAT top, FLOAT near_z, FLOAT far_z);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixOrthoLH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT near_z,
                                                  FLOAT far_z);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixOrthoOffCenterLH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom,
                                                           FLOAT top, FLOAT near_z, FLOAT far_z);

SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixLookAtRH(D3DXMATRIX *out, const D3DXVECTOR3 *eye, const D3DXVECTOR3 *at,
                                                   const D3DXVECTOR3 *up);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixPerspectiveFovRH(D3DXMATRIX *out, FLOAT fov_y, FLOAT aspect, FLOAT near_z,
                                                           FLOAT far_z);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixPerspectiveRH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT near_z,
                                                        FLOAT far_z);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixPerspectiveOffCenterRH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom,
                                                                 FLOAT top, FLOAT near_z, FLOAT far_z);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixOrthoRH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT near_z,
                                                  FLOAT far_z);
SOUTHPAW_C_FUNCTION D3DXMATRIX *D3DXMatrixOrthoOffCenterRH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom,
                                                           FLOAT top, FLOAT near_z, FLOAT far_z);

/* Quaternions. As with matrices, the first factor of a product acts first. Slerp takes the shorter arc. */
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionIdentity(D3DXQUATERNION *out);
SOUTHPAW_C_FUNCTION BOOL D3DXQuaternionIsIdentity(const D3DXQUATERNION *q);
SOUTHPAW_C_FUNCTION FLOAT D3DXQuaternionLength(const D3DXQUATERNION *q);
SOUTHPAW_C_FUNCTION FLOAT D3DXQuaternionLengthSq(const D3DXQUATERNION *q);
SOUTHPAW_C_FUNCTION FLOAT D3DXQuaternionDot(const D3DXQUATERNION *a, const D3DXQUATERNION *b);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionConjugate(D3DXQUATERNION *out, const D3DXQUATERNION *q);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionNormalize(D3DXQUATERNION *out, const D3DXQUATERNION *q);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionInverse(D3DXQUATERNION *out, const D3DXQUATERNION *q);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionLn(D3DXQUATERNION *out, const D3DXQUATERNION *unit);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionExp(D3DXQUATERNION *out, const D3DXQUATERNION *pure);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionMultiply(D3DXQUATERNION *out, const D3DXQUATERNION *first,
                                                           const D3DXQUATERNION *second);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionRotationAxis(D3DXQUATERNION *out, const D3DXVECTOR3 *axis,
                                                               FLOAT angle);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionRotationMatrix(D3DXQUATERNION *out, const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionRotationYawPitchRoll(D3DXQUATERNION *out, FLOAT yaw, FLOAT pitch,
                                                                       FLOAT roll);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionSlerp(D3DXQUATERNION *out, const D3DXQUATERNION *a,
                                                        const D3DXQUATERNION *b, FLOAT t);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionSquad(D3DXQUATERNION *out, const D3DXQUATERNION *from,
                                                        const D3DXQUATERNION *control_a,
                                                        const D3DXQUATERNION *control_b, const D3DXQUATERNION *to,
                                                        FLOAT t);
SOUTHPAW_C_FUNCTION D3DXQUATERNION *D3DXQuaternionBaryCentric(D3DXQUATERNION *out, const D3DXQUATERNION *a,
                                                              const D3DXQUATERNION *b, const D3DXQUATERNION *c, FLOAT f,
                                                              FLOAT g);
/* The axis is not normalized. Either output may be NULL. */
SOUTHPAW_C_FUNCTION void D3DXQuaternionToAxisAngle(const D3DXQUATERNION *q, D3DXVECTOR3 *axis, FLOAT *angle);

/* Planes, a x + b y + c z + d = 0. Give Transform the inverse transpose of the matrix that moves the points.
 * IntersectLine takes the endless line through two points, and returns NULL if it is parallel to the plane. */
SOUTHPAW_C_FUNCTION FLOAT D3DXPlaneDot(const D3DXPLANE *plane, const D3DXVECTOR4 *v);
SOUTHPAW_C_FUNCTION FLOAT D3DXPlaneDotCoord(const D3DXPLANE *plane, const D3DXVECTOR3 *point);
SOUTHPAW_C_FUNCTION FLOAT D3DXPlaneDotNormal(const D3DXPLANE *plane, const D3DXVECTOR3 *direction);
SOUTHPAW_C_FUNCTION D3DXPLANE *D3DXPlaneScale(D3DXPLANE *out, const D3DXPLANE *plane, FLOAT s);
SOUTHPAW_C_FUNCTION D3DXPLANE *D3DXPlaneNormalize(D3DXPLANE *out, const D3DXPLANE *plane);
SOUTHPAW_C_FUNCTION D3DXPLANE *D3DXPlaneFromPointNormal(D3DXPLANE *out, const D3DXVECTOR3 *point,
                                                        const D3DXVECTOR3 *normal);
SOUTHPAW_C_FUNCTION D3DXPLANE *D3DXPlaneFromPoints(D3DXPLANE *out, const D3DXVECTOR3 *a, const D3DXVECTOR3 *b,
                                                   const D3DXVECTOR3 *c);
SOUTHPAW_C_FUNCTION D3DXPLANE *D3DXPlaneTransform(D3DXPLANE *out, const D3DXPLANE *plane, const D3DXMATRIX *m);
SOUTHPAW_C_FUNCTION D3DXVECTOR3 *D3DXPlaneIntersectLine(D3DXVECTOR3 *out, const D3DXPLANE *plane, const D3DXVECTOR3 *a,
                                                        const D3DXVECTOR3 *b);

/* Colours. Nothing is clamped. Negative and the two Adjust functions leave alpha alone. */
SOUTHPAW_C_FUNCTION D3DXCOLOR *D3DXColorAdd(D3DXCOLOR *out, const D3DXCOLOR *a, const D3DXCOLOR *b);
SOUTHPAW_C_FUNCTION D3DXCOLOR *D3DXColorSubtract(D3DXCOLOR *out, const D3DXCOLOR *a, const D3DXCOLOR *b);
SOUTHPAW_C_FUNCTION D3DXCOLOR *D3DXColorModulate(D3DXCOLOR *out, const D3DXCOLOR *a, const D3DXCOLOR *b);
SOUTHPAW_C_FUNCTION D3DXCOLOR *D3DXColorScale(D3DXCOLOR *out, const D3DXCOLOR *color, FLOAT s);
SOUTHPAW_C_FUNCTION D3DXCOLOR *D3DXColorLerp(D3DXCOLOR *out, const D3DXCOLOR *a, const D3DXCOLOR *b, FLOAT s);
SOUTHPAW_C_FUNCTION D3DXCOLOR *D3DXColorNegative(D3DXCOLOR *out, const D3DXCOLOR *color);
SOUTHPAW_C_FUNCTION D3DXCOLOR *D3DXColorAdjustSaturation(D3DXCOLOR *out, const D3DXCOLOR *color, FLOAT s);
SOUTHPAW_C_FUNCTION D3DXCOLOR *D3DXColorAdjustContrast(D3DXCOLOR *out, const D3DXCOLOR *color, FLOAT s);

/* Rays. A hit is at p0 + u (p1 - p0) + v (p2 - p0), which is origin + distance * direction; either side of a triangle
 * counts, and any of the three outputs may be NULL. A ray that starts inside a box or a sphere hits it. */
SOUTHPAW_C_FUNCTION BOOL D3DXIntersectTri(const D3DXVECTOR3 *p0, const D3DXVECTOR3 *p1, const D3DXVECTOR3 *p2,
                                          const D3DXVECTOR3 *origin, const D3DXVECTOR3 *direction, FLOAT *u, FLOAT *v,
                                          FLOAT *distance);
SOUTHPAW_C_FUNCTION BOOL D3DXBoxBoundProbe(const D3DXVECTOR3 *least, const D3DXVECTOR3 *greatest,
                                           const D3DXVECTOR3 *origin, const D3DXVECTOR3 *direction);
SOUTHPAW_C_FUNCTION BOOL D3DXSphereBoundProbe(const D3DXVECTOR3 *centre, FLOAT radius, const D3DXVECTOR3 *origin,
                                              const D3DXVECTOR3 *direction);

/* Bounds of `count` positions that lie `stride` bytes apart. The sphere is centred on their mean. */
SOUTHPAW_C_FUNCTION HRESULT D3DXComputeBoundingBox(const D3DXVECTOR3 *first, DWORD count, DWORD stride,
                                                   D3DXVECTOR3 *least, D3DXVECTOR3 *greatest);
SOUTHPAW_C_FUNCTION HRESULT D3DXComputeBoundingSphere(const D3DXVECTOR3 *first, DWORD count, DWORD stride,
                                                      D3DXVECTOR3 *centre, FLOAT *radius);

#ifdef __cplusplus
inline D3DXMATRIX D3DXMATRIX::operator*(const D3DXMATRIX &second) const
{
    D3DXMATRIX product;
    return *D3DXMatrixMultiply(&product, this, &second);
}

inline D3DXQUATERNION D3DXQUATERNION::operator*(const D3DXQUATERNION &second) const
{
    D3DXQUATERNION product;
    return *D3DXQuaternionMultiply(&product, this, &second);
}
#endif
