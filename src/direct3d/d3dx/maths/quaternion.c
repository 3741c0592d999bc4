/* quaternion.c: a turn by an angle about a unit axis as (axis sin(angle / 2), cos(angle / 2)). */
#include "d3dx/maths/bridge.h"

D3DXQUATERNION *D3DXQuaternionIdentity(D3DXQUATERNION *out)
{
    return store_quaternion(out, glms_quat_identity());
}

BOOL D3DXQuaternionIsIdentity(const D3DXQUATERNION *q)
{
    return q->x == 0 && q->y == 0 && q->z == 0 && q->w == 1;
}

FLOAT D3DXQuaternionLength(const D3DXQUATERNION *q)
{
    return glms_vec4_norm(LOAD(q));
}

FLOAT D3DXQuaternionLengthSq(const D3DXQUATERNION *q)
{
    return glms_vec4_norm2(LOAD(q));
}

FLOAT D3DXQuaternionDot(const D3DXQUATERNION *a, const D3DXQUATERNION *b)
{
    return glms_vec4_dot(LOAD(a), LOAD(b));
}

D3DXQUATERNION *D3DXQuaternionConjugate(D3DXQUATERNION *out, const D3DXQUATERNION *q)
{
    return store_quaternion(out, glms_quat_conjugate(load_quaternion(q)));
}

D3DXQUATERNION *D3DXQuaternionNormalize(D3DXQUATERNION *out, const D3DXQUATERNION *q)
{
    return STORE(out, glms_vec4_normalize(LOAD(q)));
}

D3DXQUATERNION *D3DXQuaternionInverse(D3DXQUATERNION *out, const D3DXQUATERNION *q)
{
    return store_quaternion(out, glms_quat_inv(load_quaternion(q)));
}

/* ln (axis sin t, cos t) = (axis t, 0) */
D3DXQUATERNION *D3DXQuaternionLn(D3DXQUATERNION *out, const D3DXQUATERNION *unit)
{
    const float scale = fabsf(unit->w) < 1 ? acosf(unit->w) / sqrtf(1 - unit->w * unit->w) : 1;
    *out = (D3DXQUATERNION){unit->x * scale, unit->y * scale, unit->z * scale, 0};
    return out;
}

D3DXQUATERNION *D3DXQuaternionExp(D3DXQUATERNION *out, const D3DXQUATERNION *pure)
{
    const D3DXVECTOR3 axis = {pure->x, pure->y, pure->z};
    return D3DXQuaternionRotationAxis(out, &axis, 2 * D3DXVec3Length(&axis));
}

/* In Hamilton's product, as with column vectors, the factor that acts first stands on the right. */
D3DXQUATERNION *D3DXQuaternionMultiply(D3DXQUATERNION *out, const D3DXQUATERNION *first, const D3DXQUATERNION *second)
{
    return store_quaternion(out, glms_quat_mul(load_quaternion(second), load_quaternion(first)));
}

D3DXQUATERNION *D3DXQuaternionRotationAxis(D3DXQUATERNION *out, const D3DXVECTOR3 *axis, FLOAT angle)
{
    return store_quaternion(out, glms_quatv(angle, load_vec3(axis)));
}

/* Shoemake's method. The diagonal gives the square of one component, and sums and differences across the diagonal give
 * that one times each of the others. It is w if the trace is positive, and otherwise the one with the largest diagonal
 * entry. That component comes out positive, which settles the choice between q and -q. */
D3DXQUATERNION *D3DXQuaternionRotationMatrix(D3DXQUATERNION *out, const D3DXMATRIX *m)
{
    const float trace = m->_11 + m->_22 + m->_33;
    const float xy = m->_12 + m->_21, yz = m->_23 + m->_32, zx = m->_31 + m->_13;
    const float wx = m->_23 - m->_32, wy = m->_31 - m->_13, wz = m->_12 - m->_21;
    const vec4s products[] = {{{1 + 2 * m->_11 - trace, xy, zx, wx}}, /* 4 q_i q */
                              {{xy, 1 + 2 * m->_22 - trace, yz, wy}},
                              {{zx, yz, 1 + 2 * m->_33 - trace, wz}},
                              {{wx, wy, wz, 1 + trace}}};
    const int i = trace > 0 ? 3 : m->_33 > fmaxf(m->_11, m->_22) ? 2 : m->_22 > m->_11 ? 1 : 0;
    return STORE(out, glms_vec4_divs(products[i], 2 * sqrtf(products[i].raw[i])));
}

D3DXQUATERNION *D3DXQuaternionRotationYawPitchRoll(D3DXQUATERNION *out, FLOAT yaw, FLOAT pitch, FLOAT roll)
{
    const versors about_y = glms_quat(yaw, 0, 1, 0), about_x = glms_quat(pitch, 1, 0, 0);
    return store_quaternion(out, glms_quat_mul(glms_quat_mul(about_y, about_x), glms_quat(roll, 0, 0, 1)));
}

/* (a sin((1 - t) angle) + b sin(t angle)) / sin(angle), where cos(angle) = a . b. Since -b is the same rotation as b,
 * the nearer of the two is used. Not glm_quat_slerp, which fails when b = -a and negates a rather than b. */
D3DXQUATERNION *D3DXQuaternionSlerp(D3DXQUATERNION *out, const D3DXQUATERNION *a, const D3DXQUATERNION *b, FLOAT t)
{
    const float cosine = D3DXQuaternionDot(a, b);
    float weight_a = 1 - t, weight_b = t;
    if (1 - fabsf(cosine) > 0.001f) { /* any closer, and the straight line is as good as the arc */
        const float angle = acosf(fabsf(cosine));
        weight_a = sinf(weight_a * angle) / sinf(angle);
        weight_b = sinf(weight_b * angle) / sinf(angle);
    }
    return STORE(out,
                 glms_vec4_muladds(LOAD(b), cosine < 0 ? -weight_b : weight_b, glms_vec4_scale(LOAD(a), weight_a)));
}

D3DXQUATERNION *D3DXQuaternionSquad(D3DXQUATERNION *out, const D3DXQUATERNION *from, const D3DXQUATERNION *control_a,
                                    const D3DXQUATERNION *control_b, const D3DXQUATERNION *to, FLOAT t)
{
    D3DXQUATERNION direct, controlled;
    D3DXQuaternionSlerp(&direct, from, to, t);
    D3DXQuaternionSlerp(&controlled, control_a, control_b, t);
    return D3DXQuaternionSlerp(out, &direct, &controlled, 2 * t * (1 - t));
}

D3DXQUATERNION *D3DXQuaternionBaryCentric(D3DXQUATERNION *out, const D3DXQUATERNION *a, const D3DXQUATERNION *b,
                                          const D3DXQUATERNION *c, FLOAT f, FLOAT g)
{
    D3DXQUATERNION towards_b, towards_c;
    D3DXQuaternionSlerp(&towards_b, a, b, f + g);
    D3DXQuaternionSlerp(&towards_c, a, c, f + g);
    return D3DXQuaternionSlerp(out, &towards_b, &towards_c, f + g == 0 ? 0 : g / (f + g));
}

void D3DXQuaternionToAxisAngle(const D3DXQUATERNION *q, D3DXVECTOR3 *axis, FLOAT *angle)
{
    if (angle)
        *angle = 2 * acosf(glm_clamp(q->w, -1, 1)); /* rounding can leave w just past 1 */
    if (axis)
        STORE(axis, LOAD(q));
}
