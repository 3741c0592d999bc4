/* vector.c: D3DX's vector arithmetic, and the three ways to put a vector through a matrix. */
#include "d3dx/maths/bridge.h"

static vec4s add_scaled(vec4s sum, vec4s v, float weight)
{
    return glms_vec4_muladds(v, weight, sum);
}

static vec4s unit_or_zero(vec4s v)
{
    const float length = glms_vec4_norm(v);
    return length == 0 ? glms_vec4_zero() : glms_vec4_divs(v, length);
}

static vec4s barycentric(vec4s a, vec4s b, vec4s c, float f, float g)
{
    return add_scaled(add_scaled(a, glms_vec4_sub(b, a), f), glms_vec4_sub(c, a), g);
}

static vec4s hermite(vec4s p0, vec4s tangent0, vec4s p1, vec4s tangent1, float s)
{
    vec4s point;
    for (int i = 0; i < 4; i++)
        point.raw[i] = glm_hermite(s, p0.raw[i], tangent0.raw[i], tangent1.raw[i], p1.raw[i]);
    return point;
}

/* A Hermite curve whose tangent at each point is half the step from the point before to the point after. */
static vec4s catmull_rom(vec4s p0, vec4s p1, vec4s p2, vec4s p3, float s)
{
    return hermite(p1, glms_vec4_scale(glms_vec4_sub(p2, p0), 0.5f), p2, glms_vec4_scale(glms_vec4_sub(p3, p1), 0.5f),
                   s);
}

/* A shorter vector is one of four components that ends in zeros, so one definition serves all three sizes. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define DEFINE_VECTOR_FUNCTIONS(Name, V)                                                                               \
    FLOAT Name##Length(const V *v)                       { return glms_vec4_norm(LOAD(v)); }                           \
    FLOAT Name##LengthSq(const V *v)                     { return glms_vec4_norm2(LOAD(v)); }                          \
    FLOAT Name##Dot(const V *a, const V *b)              { return glms_vec4_dot(LOAD(a), LOAD(b)); }                   \
    V *Name##Add(V *out, const V *a, const V *b)         { return STORE(out, glms_vec4_add(LOAD(a), LOAD(b))); }       \
    V *Name##Subtract(V *out, const V *a, const V *b)    { return STORE(out, glms_vec4_sub(LOAD(a), LOAD(b))); }       \
    V *Name##Minimize(V *out, const V *a, const V *b)    { return STORE(out, glms_vec4_minv(LOAD(a), LOAD(b))); }      \
    V *Name##Maximize(V *out, const V *a, const V *b)    { return STORE(out, glms_vec4_maxv(LOAD(a), LOAD(b))); }      \
    V *Name##Scale(V *out, const V *v, FLOAT s)          { return STORE(out, glms_vec4_scale(LOAD(v), s)); }           \
    V *Name##Normalize(V *out, const V *v)               { return STORE(out, unit_or_zero(LOAD(v))); }                 \
    V *Name##Lerp(V *out, const V *a, const V *b, FLOAT s)                                                             \
        { return STORE(out, glms_vec4_lerp(LOAD(a), LOAD(b), s)); }                                                    \
    V *Name##BaryCentric(V *out, const V *a, const V *b, const V *c, FLOAT f, FLOAT g)                                 \
        { return STORE(out, barycentric(LOAD(a), LOAD(b), LOAD(c), f, g)); }                                           \
    V *Name##CatmullRom(V *out, const V *p0, const V *p1, const V *p2, const V *p3, FLOAT s)                           \
        { return STORE(out, catmull_rom(LOAD(p0), LOAD(p1), LOAD(p2), LOAD(p3), s)); }                                 \
    V *Name##Hermite(V *out, const V *p0, const V *tangent0, const V *p1, const V *tangent1, FLOAT s)                  \
        { return STORE(out, hermite(LOAD(p0), LOAD(tangent0), LOAD(p1), LOAD(tangent1), s)); }
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

DEFINE_VECTOR_FUNCTIONS(D3DXVec2, D3DXVECTOR2)
DEFINE_VECTOR_FUNCTIONS(D3DXVec3, D3DXVECTOR3)
DEFINE_VECTOR_FUNCTIONS(D3DXVec4, D3DXVECTOR4)

FLOAT D3DXVec2CCW(const D3DXVECTOR2 *a, const D3DXVECTOR2 *b)
{
    return a->x * b->y - a->y * b->x;
}

D3DXVECTOR3 *D3DXVec3Cross(D3DXVECTOR3 *out, const D3DXVECTOR3 *a, const D3DXVECTOR3 *b)
{
    return store_vec3(out, glms_vec3_cross(load_vec3(a), load_vec3(b)));
}

/* Component i is the determinant whose rows are axis i, a, b and c. */
D3DXVECTOR4 *D3DXVec4Cross(D3DXVECTOR4 *out, const D3DXVECTOR4 *a, const D3DXVECTOR4 *b, const D3DXVECTOR4 *c)
{
    const mat4s axes = glms_mat4_identity();
    vec4s cross;
    for (int i = 0; i < 4; i++)
        cross.raw[i] = glms_mat4_det((mat4s){.col = {axes.col[i], LOAD(a), LOAD(b), LOAD(c)}});
    return STORE(out, cross);
}

/* (x, y, z, w) M. Row 4, the translation, counts w times: once for a point and not at all for a direction. */
static vec4s transform(vec4s v, float w, const D3DXMATRIX *m)
{
    v.w = w;
    return glms_mat4_mulv(load_matrix(m), v);
}

static vec4s divide_by_w(vec4s v)
{
    return glms_vec4_divs(v, v.w);
}

D3DXVECTOR4 *D3DXVec2Transform(D3DXVECTOR4 *out, const D3DXVECTOR2 *v, const D3DXMATRIX *m)
{
    return STORE(out, transform(LOAD(v), 1, m));
}

D3DXVECTOR2 *D3DXVec2TransformCoord(D3DXVECTOR2 *out, const D3DXVECTOR2 *v, const D3DXMATRIX *m)
{
    return STORE(out, divide_by_w(transform(LOAD(v), 1, m)));
}

D3DXVECTOR2 *D3DXVec2TransformNormal(D3DXVECTOR2 *out, const D3DXVECTOR2 *v, const D3DXMATRIX *m)
{
    return STORE(out, transform(LOAD(v), 0, m));
}

D3DXVECTOR4 *D3DXVec3Transform(D3DXVECTOR4 *out, const D3DXVECTOR3 *v, const D3DXMATRIX *m)
{
    return STORE(out, transform(LOAD(v), 1, m));
}

D3DXVECTOR3 *D3DXVec3TransformCoord(D3DXVECTOR3 *out, const D3DXVECTOR3 *v, const D3DXMATRIX *m)
{
    return STORE(out, divide_by_w(transform(LOAD(v), 1, m)));
}

D3DXVECTOR3 *D3DXVec3TransformNormal(D3DXVECTOR3 *out, const D3DXVECTOR3 *v, const D3DXMATRIX *m)
{
    return STORE(out, transform(LOAD(v), 0, m));
}

D3DXVECTOR4 *D3DXVec4Transform(D3DXVECTOR4 *out, const D3DXVECTOR4 *v, const D3DXMATRIX *m)
{
    return STORE(out, transform(LOAD(v), v->w, m));
}

D3DXPLANE *D3DXPlaneTransform(D3DXPLANE *out, const D3DXPLANE *plane, const D3DXMATRIX *m)
{
    return STORE(out, transform(LOAD(plane), plane->d, m));
}

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define DEFINE_ARRAY_FUNCTION(name, Out, In)                                                                           \
    Out *name##Array(Out *out, UINT out_stride, const In *in, UINT in_stride, const D3DXMATRIX *m, UINT count)         \
    {                                                                                                                  \
        for (size_t i = 0; i < count; i++)                                                                             \
            name((Out *)((char *)out + i * out_stride), (const In *)((const char *)in + i * in_stride), m);            \
        return out;                                                                                                    \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

SOUTHPAW_ARRAY_FUNCTIONS(DEFINE_ARRAY_FUNCTION)
