/* matrix.c: matrix algebra, and the matrices that place an object in the world. Cameras are in camera.c. */
#include "d3dx/maths/bridge.h"

D3DXMATRIX *D3DXMatrixIdentity(D3DXMATRIX *out)
{
    return store_matrix(out, glms_mat4_identity());
}

BOOL D3DXMatrixIsIdentity(const D3DXMATRIX *m)
{
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            if (m->m[row][column] != (row == column ? 1.0f : 0.0f))
                return FALSE;
    return TRUE;
}

FLOAT D3DXMatrixDeterminant(const D3DXMATRIX *m)
{
    return glms_mat4_det(load_matrix(m));
}

D3DXMATRIX *D3DXMatrixTranspose(D3DXMATRIX *out, const D3DXMATRIX *m)
{
    return store_matrix(out, glms_mat4_transpose(load_matrix(m)));
}

/* cglm's vectors are columns, so there the factor that acts first stands on the right. */
static mat4s then(mat4s first, mat4s second)
{
    return glms_mat4_mul(second, first);
}

D3DXMATRIX *D3DXMatrixMultiply(D3DXMATRIX *out, const D3DXMATRIX *first, const D3DXMATRIX *second)
{
    return store_matrix(out, then(load_matrix(first), load_matrix(second)));
}

D3DXMATRIX *D3DXMatrixMultiplyTranspose(D3DXMATRIX *out, const D3DXMATRIX *first, const D3DXMATRIX *second)
{
    return D3DXMatrixTranspose(out, D3DXMatrixMultiply(out, first, second));
}

D3DXMATRIX *D3DXMatrixInverse(D3DXMATRIX *out, FLOAT *determinant, const D3DXMATRIX *m)
{
    const float det = D3DXMatrixDeterminant(m);
    if (det == 0)
        return NULL;
    if (determinant)
        *determinant = det;
    return store_matrix(out, glms_mat4_inv(load_matrix(m)));
}

/* Rows 1 to 3 are the scaled axes: their lengths are the scales, and their directions the rotation. */
HRESULT D3DXMatrixDecompose(D3DXVECTOR3 *scale, D3DXQUATERNION *rotation, D3DXVECTOR3 *translation, const D3DXMATRIX *m)
{
    if (!scale || !rotation || !translation || !m)
        return D3DERR_INVALIDCALL;
    mat4s axes = load_matrix(m);
    const vec3s lengths = glms_decompose_scalev(axes);
    store_vec3(scale, lengths);
    STORE(translation, axes.col[3]);
    if (glms_vec3_min(lengths) == 0)
        return D3DERR_INVALIDCALL;
    for (int i = 0; i < 3; i++)
        axes.col[i] = glms_vec4_divs(axes.col[i], lengths.raw[i]);
    D3DXMATRIX turn;
    D3DXQuaternionRotationMatrix(rotation, store_matrix(&turn, axes));
    return D3D_OK;
}

D3DXMATRIX *D3DXMatrixScaling(D3DXMATRIX *out, FLOAT x, FLOAT y, FLOAT z)
{
    return store_matrix(out, glms_scale_make((vec3s){{x, y, z}}));
}

D3DXMATRIX *D3DXMatrixTranslation(D3DXMATRIX *out, FLOAT x, FLOAT y, FLOAT z)
{
    return store_matrix(out, glms_translate_make((vec3s){{x, y, z}}));
}

/* A rotation's numbers are the same in either hand: y turns towards z, z towards x and x towards y. */
D3DXMATRIX *D3DXMatrixRotationX(D3DXMATRIX *out, FLOAT angle)
{
    return store_matrix(out, glms_rotate_x(glms_mat4_identity(), angle));
}

D3DXMATRIX *D3DXMatrixRotationY(D3DXMATRIX *out, FLOAT angle)
{
    return store_matrix(out, glms_rotate_y(glms_mat4_identity(), angle));
}

D3DXMATRIX *D3DXMatrixRotationZ(D3DXMATRIX *out, FLOAT angle)
{
    return store_matrix(out, glms_rotate_z(glms_mat4_identity(), angle));
}

D3DXMATRIX *D3DXMatrixRotationAxis(D3DXMATRIX *out, const D3DXVECTOR3 *axis, FLOAT angle)
{
    return store_matrix(out, glms_rotate_make(angle, load_vec3(axis)));
}

D3DXMATRIX *D3DXMatrixRotationYawPitchRoll(D3DXMATRIX *out, FLOAT yaw, FLOAT pitch, FLOAT roll)
{
    return store_matrix(out, glms_euler_yxz((vec3s){{pitch, yaw, roll}}));
}

/* Longhand, because cglm makes up for a quaternion's length and D3DX does not. */
D3DXMATRIX *D3DXMatrixRotationQuaternion(D3DXMATRIX *out, const D3DXQUATERNION *q)
{
    const float x = q->x, y = q->y, z = q->z, w = q->w;
    *out = (D3DXMATRIX){.m = {{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w), 0},
                              {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w), 0},
                              {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y), 0},
                              {0, 0, 0, 1}}};
    return out;
}

/* The matrix of  v -> keep v - (v . plane) direction,  which moves a point in step with its height above the plane. */
static D3DXMATRIX *move_by_height(D3DXMATRIX *out, float keep, vec4s plane, vec4s direction)
{
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            out->m[row][column] = (row == column ? keep : 0) - plane.raw[row] * direction.raw[column];
    return out;
}

D3DXMATRIX *D3DXMatrixReflect(D3DXMATRIX *out, const D3DXPLANE *plane)
{
    D3DXPLANE unit;
    D3DXPlaneNormalize(&unit, plane);
    return move_by_height(out, 1, LOAD(&unit), (vec4s){{2 * unit.a, 2 * unit.b, 2 * unit.c, 0}});
}

D3DXMATRIX *D3DXMatrixShadow(D3DXMATRIX *out, const D3DXVECTOR4 *light, const D3DXPLANE *plane)
{
    D3DXPLANE unit;
    D3DXPlaneNormalize(&unit, plane);
    return move_by_height(out, D3DXPlaneDot(&unit, light), LOAD(&unit), LOAD(light));
}

static mat4s translation_or_identity(const D3DXVECTOR3 *offset, float sign)
{
    return offset ? glms_translate_make(glms_vec3_scale(load_vec3(offset), sign)) : glms_mat4_identity();
}

static mat4s rotation_or_identity(const D3DXQUATERNION *q)
{
    D3DXMATRIX rotation;
    return q ? load_matrix(D3DXMatrixRotationQuaternion(&rotation, q)) : glms_mat4_identity();
}

/* Bring the centre to the origin, act, and take it back. */
static mat4s about(const D3DXVECTOR3 *centre, mat4s action)
{
    return then(then(translation_or_identity(centre, -1), action), translation_or_identity(centre, 1));
}

D3DXMATRIX *D3DXMatrixTransformation(D3DXMATRIX *out, const D3DXVECTOR3 *scaling_centre,
                                     const D3DXQUATERNION *scaling_axes, const D3DXVECTOR3 *scaling,
                                     const D3DXVECTOR3 *rotation_centre, const D3DXQUATERNION *rotation,
                                     const D3DXVECTOR3 *translation)
{
    mat4s m = glms_mat4_identity();
    if (scaling) {
        const mat4s axes = rotation_or_identity(scaling_axes);
        m = about(scaling_centre, then(then(glms_mat4_transpose(axes), glms_scale_make(load_vec3(scaling))), axes));
    }
    m = then(m, about(rotation_centre, rotation_or_identity(rotation)));
    return store_matrix(out, then(m, translation_or_identity(translation, 1)));
}

D3DXMATRIX *D3DXMatrixAffineTransformation(D3DXMATRIX *out, FLOAT scaling, const D3DXVECTOR3 *rotation_centre,
                                           const D3DXQUATERNION *rotation, const D3DXVECTOR3 *translation)
{
    return D3DXMatrixTransformation(out, NULL, NULL, &(D3DXVECTOR3){scaling, scaling, scaling}, rotation_centre,
                                    rotation, translation);
}

/* `absent` is the value that leaves an axis alone: 1 for a scale, else 0. */
static D3DXVECTOR3 with_z(const D3DXVECTOR2 *v, float absent)
{
    return v ? (D3DXVECTOR3){v->x, v->y, absent} : (D3DXVECTOR3){absent, absent, absent};
}

D3DXMATRIX *D3DXMatrixTransformation2D(D3DXMATRIX *out, const D3DXVECTOR2 *scaling_centre, FLOAT scaling_angle,
                                       const D3DXVECTOR2 *scaling, const D3DXVECTOR2 *rotation_centre, FLOAT angle,
                                       const D3DXVECTOR2 *translation)
{
    const D3DXVECTOR3 z_axis = {0, 0, 1}, centre = with_z(scaling_centre, 0), scale = with_z(scaling, 1);
    const D3DXVECTOR3 pivot = with_z(rotation_centre, 0), offset = with_z(translation, 0);
    D3DXQUATERNION axes, rotation;
    D3DXQuaternionRotationAxis(&axes, &z_axis, scaling_angle);
    D3DXQuaternionRotationAxis(&rotation, &z_axis, angle);
    return D3DXMatrixTransformation(out, &centre, &axes, &scale, &pivot, &rotation, &offset);
}

D3DXMATRIX *D3DXMatrixAffineTransformation2D(D3DXMATRIX *out, FLOAT scaling, const D3DXVECTOR2 *rotation_centre,
                                             FLOAT angle, const D3DXVECTOR2 *translation)
{
    return D3DXMatrixTransformation2D(out, NULL, 0, &(D3DXVECTOR2){scaling, scaling}, rotation_centre, angle,
                                      translation);
}
