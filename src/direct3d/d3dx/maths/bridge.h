/* bridge.h: between D3DX's types and cglm's. D3DX has row vectors in row-major storage and cglm column vectors in
 * column-major storage. The two transposes cancel, so the floats are copied in order; only products are reversed.
 * Copies, not casts, because cglm's types are aligned. They also let every output be one of the inputs. */
#pragma once
#include <cglm/struct.h>
#include <d3dx9.h>
#include <string.h>

/* Up to four floats; the missing components are zero. */
static inline vec4s load_floats(const void *floats, size_t size)
{
    vec4s v = {0};
    memcpy(v.raw, floats, size);
    return v;
}

static inline void *store_floats(void *out, size_t size, vec4s v)
{
    return memcpy(out, v.raw, size);
}

/* Any vector, quaternion, plane or colour. STORE yields `out`. */
#define LOAD(in)      load_floats(in, sizeof *(in))
#define STORE(out, v) store_floats(out, sizeof *(out), v)

static inline vec3s load_vec3(const D3DXVECTOR3 *v)
{
    return (vec3s){{v->x, v->y, v->z}};
}

static inline D3DXVECTOR3 *store_vec3(D3DXVECTOR3 *out, vec3s v)
{
    return memcpy(out, v.raw, sizeof *out);
}

static inline versors load_quaternion(const D3DXQUATERNION *q)
{
    return (versors){{q->x, q->y, q->z, q->w}};
}

static inline D3DXQUATERNION *store_quaternion(D3DXQUATERNION *out, versors q)
{
    return memcpy(out, q.raw, sizeof *out);
}

static inline mat4s load_matrix(const D3DXMATRIX *matrix)
{
    mat4s m;
    memcpy(m.raw, matrix, sizeof *matrix);
    return m;
}

static inline D3DXMATRIX *store_matrix(D3DXMATRIX *out, mat4s m)
{
    return memcpy(out, m.raw, sizeof *out);
}
