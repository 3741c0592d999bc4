/* vector.h: D3DX's vector arithmetic by value, so that scenery can be written as formulas. */
#pragma once
#include <d3dx9.h>
#include <math.h>

static inline D3DXVECTOR3 xyz(float x, float y, float z)
{
    return (D3DXVECTOR3){x, y, z};
}

/* a + t b */
static inline D3DXVECTOR3 xyz_step(D3DXVECTOR3 a, float t, D3DXVECTOR3 b)
{
    return xyz(a.x + t * b.x, a.y + t * b.y, a.z + t * b.z);
}

static inline D3DXVECTOR3 xyz_add(D3DXVECTOR3 a, D3DXVECTOR3 b)
{
    return xyz_step(a, 1, b);
}

static inline D3DXVECTOR3 xyz_sub(D3DXVECTOR3 a, D3DXVECTOR3 b)
{
    return xyz_step(a, -1, b);
}

static inline D3DXVECTOR3 xyz_scale(D3DXVECTOR3 v, float t)
{
    return xyz(t * v.x, t * v.y, t * v.z);
}

static inline D3DXVECTOR3 xyz_lerp(D3DXVECTOR3 a, D3DXVECTOR3 b, float t)
{
    return xyz_step(a, t, xyz_sub(b, a));
}

static inline float xyz_length(D3DXVECTOR3 v)
{
    return D3DXVec3Length(&v);
}

static inline D3DXVECTOR3 xyz_unit(D3DXVECTOR3 v)
{
    return *D3DXVec3Normalize(&v, &v);
}

static inline D3DXVECTOR3 xyz_cross(D3DXVECTOR3 a, D3DXVECTOR3 b)
{
    D3DXVECTOR3 cross;
    return *D3DXVec3Cross(&cross, &a, &b);
}

/* Some unit vector at right angles to v. */
static inline D3DXVECTOR3 xyz_across(D3DXVECTOR3 v)
{
    return xyz_unit(xyz_cross(v, fabsf(xyz_unit(v).y) < 0.9f ? xyz(0, 1, 0) : xyz(1, 0, 0)));
}

/* v as a point (w = 1, then divided by w) and as a direction (w = 0), times a matrix. */
static inline D3DXVECTOR3 xyz_point(D3DXVECTOR3 v, const D3DXMATRIX *matrix)
{
    return *D3DXVec3TransformCoord(&v, &v, matrix);
}

static inline D3DXVECTOR3 xyz_direction(D3DXVECTOR3 v, const D3DXMATRIX *matrix)
{
    return *D3DXVec3TransformNormal(&v, &v, matrix);
}

/* The first three numbers of a row, counted from 0. */
static inline D3DXVECTOR3 xyz_row(const D3DXMATRIX *matrix, int row)
{
    return xyz(matrix->m[row][0], matrix->m[row][1], matrix->m[row][2]);
}

static inline float saturate(float value)
{
    return fminf(fmaxf(value, 0), 1);
}
