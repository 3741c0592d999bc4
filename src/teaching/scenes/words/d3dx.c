/* d3dx.c: D3DX's own functions. Each returns what in C it would write through its first pointer. */
#include "scenes/words/words.h"

/* ---- Arguments, by their place ---- */

#define N(i)  argument_number(L, i)
#define V3(i) ((const D3DXVECTOR3 *)argument_vector(L, i, 3)->v)
#define V4(i) ((const D3DXVECTOR4 *)argument_vector(L, i, 4)->v)
#define Q(i)  ((const D3DXQUATERNION *)argument_vector(L, i, 4)->v)
#define P(i)  ((const D3DXPLANE *)argument_vector(L, i, 4)->v)
#define M(i)  matrix_at(L, i, &(D3dMatrix){0})

static const D3DXMATRIX *matrix_at(lua_State *L, int index, D3dMatrix *room)
{
    *room = argument_4x4(L, index);
    return (const D3DXMATRIX *)room;
}

static int push_quaternion(lua_State *L, const D3DXQUATERNION *q)
{
    return value_push(L, &(Value){.type = TYPE_QUATERNION, .size = 4, .v = {q->x, q->y, q->z, q->w}});
}

/* ---- Results, by their kind ---- */

#define MATRIX(function, ...)     value_push_matrix(L, function(&(D3DXMATRIX){0}, __VA_ARGS__))
#define VEC3(function, ...)       value_push_vector(L, (const float *)function(&(D3DXVECTOR3){0}, __VA_ARGS__), 3)
#define VEC4(function, ...)       value_push_vector(L, (const float *)function(&(D3DXVECTOR4){0}, __VA_ARGS__), 4)
#define PLANE(function, ...)      value_push_vector(L, (const float *)function(&(D3DXPLANE){0}, __VA_ARGS__), 4)
#define QUATERNION(function, ...) push_quaternion(L, function(&(D3DXQUATERNION){0}, __VA_ARGS__))
#define SCALAR(function, ...)     value_push_number(L, function(__VA_ARGS__))

/* clang-format off */
#define LENSES(EACH, H, hand) \
    EACH(MATRIX, D3DXMatrixLookAt##H, "eye, at, up", "The " hand " view from the eye.", V3(1), V3(2), V3(3)) \
    EACH(MATRIX, D3DXMatrixPerspectiveFov##H, "fovy, aspect, near, far", "A " hand " lens.", N(1), N(2), N(3), N(4)) \
    EACH(MATRIX, D3DXMatrixPerspective##H, "width, height, near, far", "The same, by its window on the near plane.", \
         N(1), N(2), N(3), N(4)) \
    EACH(MATRIX, D3DXMatrixPerspectiveOffCenter##H, "left, right, bottom, top, near, far", "The same, off centre.", \
         N(1), N(2), N(3), N(4), N(5), N(6)) \
    EACH(MATRIX, D3DXMatrixOrtho##H, "width, height, near, far", "A " hand " box, with no perspective.", \
         N(1), N(2), N(3), N(4)) \
    EACH(MATRIX, D3DXMatrixOrthoOffCenter##H, "left, right, bottom, top, near, far", "The same, off centre.", \
         N(1), N(2), N(3), N(4), N(5), N(6))

#define FUNCTIONS(EACH) \
    EACH(MATRIX, D3DXMatrixTranslation, "x, y, z", "A move.", N(1), N(2), N(3)) \
    EACH(MATRIX, D3DXMatrixScaling, "x, y, z", "A stretch.", N(1), N(2), N(3)) \
    EACH(MATRIX, D3DXMatrixRotationX, "angle", "A turn about x, clockwise as seen from its tip.", N(1)) \
    EACH(MATRIX, D3DXMatrixRotationY, "angle", "The same about y.", N(1)) \
    EACH(MATRIX, D3DXMatrixRotationZ, "angle", "The same about z.", N(1)) \
    EACH(MATRIX, D3DXMatrixRotationAxis, "axis, angle", "The same about any axis.", V3(1), N(2)) \
    EACH(MATRIX, D3DXMatrixRotationYawPitchRoll, "yaw, pitch, roll", "About z, then x, then y.", N(1), N(2), N(3)) \
    EACH(MATRIX, D3DXMatrixRotationQuaternion, "q", "The quaternion's turn.", Q(1)) \
    EACH(MATRIX, D3DXMatrixAffineTransformation, "scale, centre, q, move", "Scale, turn about the centre, then move.", \
         N(1), V3(2), Q(3), V3(4)) \
    EACH(MATRIX, D3DXMatrixReflect, "plane", "A mirror. A plane is vec4(a, b, c, d).", P(1)) \
    EACH(MATRIX, D3DXMatrixShadow, "light, plane", "Flattens onto the plane; the light is a vec4.", V4(1), P(2)) \
    LENSES(EACH, LH, "left-handed") \
    LENSES(EACH, RH, "right-handed") \
    EACH(SCALAR, D3DXVec3Dot, "a, b", "The dot product.", V3(1), V3(2)) \
    EACH(VEC3, D3DXVec3Cross, "a, b", "The cross product.", V3(1), V3(2)) \
    EACH(SCALAR, D3DXVec3Length, "v", "The length.", V3(1)) \
    EACH(SCALAR, D3DXVec3LengthSq, "v", "Its square.", V3(1)) \
    EACH(VEC3, D3DXVec3Normalize, "v", "The same direction, one unit long.", V3(1)) \
    EACH(VEC3, D3DXVec3Add, "a, b", "a + b.", V3(1), V3(2)) \
    EACH(VEC3, D3DXVec3Subtract, "a, b", "a - b.", V3(1), V3(2)) \
    EACH(VEC3, D3DXVec3Scale, "v, s", "v * s.", V3(1), N(2)) \
    EACH(VEC3, D3DXVec3Minimize, "a, b", "The lesser of each component.", V3(1), V3(2)) \
    EACH(VEC3, D3DXVec3Maximize, "a, b", "The greater of each component.", V3(1), V3(2)) \
    EACH(VEC3, D3DXVec3Lerp, "a, b, s", "a + s (b - a).", V3(1), V3(2), N(3)) \
    EACH(VEC3, D3DXVec3BaryCentric, "a, b, c, f, g", "a + f (b - a) + g (c - a).", V3(1), V3(2), V3(3), N(4), N(5)) \
    EACH(VEC3, D3DXVec3CatmullRom, "p0, p1, p2, p3, s", "A curve from p1 to p2.", V3(1), V3(2), V3(3), V3(4), N(5)) \
    EACH(VEC3, D3DXVec3Hermite, "p0, tangent0, p1, tangent1, s", "A curve from p0 to p1.", \
         V3(1), V3(2), V3(3), V3(4), N(5)) \
    EACH(VEC4, D3DXVec3Transform, "v, m", "vec4(v, 1) * m.", V3(1), M(2)) \
    EACH(VEC3, D3DXVec3TransformCoord, "v, m", "The same, divided by w.", V3(1), M(2)) \
    EACH(VEC3, D3DXVec3TransformNormal, "v, m", "vec4(v, 0) * m, as a vec3.", V3(1), M(2)) \
    EACH(VEC4, D3DXVec4Transform, "v, m", "v * m.", V4(1), M(2)) \
    EACH(PLANE, D3DXPlaneFromPointNormal, "point, normal", "The plane through the point.", V3(1), V3(2)) \
    EACH(PLANE, D3DXPlaneFromPoints, "a, b, c", "The plane through three.", V3(1), V3(2), V3(3)) \
    EACH(QUATERNION, D3DXQuaternionRotationAxis, "axis, angle", "A turn, as a quaternion.", V3(1), N(2)) \
    EACH(QUATERNION, D3DXQuaternionRotationYawPitchRoll, "yaw, pitch, roll", "The same from three angles.", \
         N(1), N(2), N(3)) \
    EACH(QUATERNION, D3DXQuaternionRotationMatrix, "m", "The same from a matrix.", M(1)) \
    EACH(QUATERNION, D3DXQuaternionMultiply, "first, second", "first * second.", Q(1), Q(2)) \
    EACH(QUATERNION, D3DXQuaternionSlerp, "a, b, s", "From a to b, by the shorter arc.", Q(1), Q(2), N(3)) \
    EACH(QUATERNION, D3DXQuaternionConjugate, "q", "With x, y and z negated.", Q(1)) \
    EACH(QUATERNION, D3DXQuaternionInverse, "q", "The quaternion that undoes q.", Q(1)) \
    EACH(QUATERNION, D3DXQuaternionNormalize, "q", "The same, one unit long.", Q(1)) \
    EACH(SCALAR, D3DXQuaternionDot, "a, b", "The dot product.", Q(1), Q(2)) \
    EACH(SCALAR, D3DXQuaternionLength, "q", "The length.", Q(1))

#define BIND(RESULT, function, parameters, help, ...) \
    static int bind_##function(lua_State *L) { return RESULT(function, __VA_ARGS__); }
#define LIST(RESULT, function, parameters, help, ...) FUNCTION(#function, parameters, bind_##function, help),
/* clang-format on */

FUNCTIONS(BIND)

static int identity(lua_State *L)
{
    const Value matrix = value_identity(4);
    return value_push(L, &matrix);
}

static int multiply(lua_State *L)
{
    const Value *first = argument_matrix(L, 1), product = value_product(L, first, argument_matrix(L, 2));
    return value_push(L, &product);
}

static int decompose(lua_State *L)
{
    D3DXVECTOR3 scale, move;
    D3DXQUATERNION turn;
    if (FAILED(D3DXMatrixDecompose(&scale, &turn, &move, M(1))))
        sandbox_fail(L, "scene-no-inverse",
                     "this matrix has no rotation, since it flattens space; look for a scale of 0");
    return value_push_vector(L, (const float *)&scale, 3) + push_quaternion(L, &turn) +
           value_push_vector(L, (const float *)&move, 3);
}

static int make_quaternion(lua_State *L)
{
    return push_quaternion(L, &(D3DXQUATERNION){N(1), N(2), N(3), N(4)});
}

static int identity_quaternion(lua_State *L)
{
    return push_quaternion(L, D3DXQuaternionIdentity(&(D3DXQUATERNION){0}));
}

static int to_axis_and_angle(lua_State *L)
{
    D3DXVECTOR3 axis;
    float angle;
    D3DXQuaternionToAxisAngle(Q(1), &axis, &angle);
    return value_push_vector(L, (const float *)&axis, 3) + value_push_number(L, angle);
}

static int give_pi(lua_State *L)
{
    return value_push_number(L, D3DX_PI);
}

static const Word words[] = {
    FUNCTION("D3DXToRadian", "degrees", numbers_radians, "The angle in radians."),
    FUNCTION("D3DXToDegree", "radians", numbers_degrees, "The angle in degrees."),
    VALUE("D3DX_PI", give_pi, "Half a turn."),
    FUNCTION("D3DXVECTOR2", "...", values_vec2, "As vec2."),
    FUNCTION("D3DXVECTOR3", "...", values_vec3, "As vec3."),
    FUNCTION("D3DXVECTOR4", "...", values_vec4, "As vec4."),
    FUNCTION("D3DXMATRIX", "...", values_rows, "As rows. Its elements are also m._11 to m._44."),
    FUNCTION("D3DXMatrixIdentity", "", identity, "The matrix that changes nothing."),
    FUNCTION("D3DXMatrixMultiply", "first, second", multiply, "first * second."),
    FUNCTION("D3DXMatrixInverse", "m", values_inverse, "The matrix that undoes m."),
    FUNCTION("D3DXMatrixTranspose", "m", values_transpose, "Rows for columns."),
    FUNCTION("D3DXMatrixDeterminant", "m", values_determinant,
             "By how much m multiplies volumes; negative for a mirror."),
    FUNCTION("D3DXMatrixDecompose", "m", decompose, "Gives its scale, its quaternion and its move."),
    FUNCTIONS(LIST) /* each with its comma */
    FUNCTION("D3DXQUATERNION", "x, y, z, w", make_quaternion, "A quaternion."),
    FUNCTION("D3DXQuaternionIdentity", "", identity_quaternion, "No turn."),
    FUNCTION("D3DXQuaternionToAxisAngle", "q", to_axis_and_angle, "Gives its axis and its angle."),
    {0},
};

const Topic topic_d3dx = {.title = "D3DX", .words = words, .has_notation = true, .notation = NOTATION_DIRECT3D};
