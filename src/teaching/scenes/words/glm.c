/* glm.c: GLM's functions, with its defaults: right-handed, depth from -1 to 1, radians. The values are cglm's. */
#include <cglm/cglm.h>

#include "scenes/words/words.h"

static float *vec3_at(lua_State *L, int index)
{
    return (float *)argument_vector(L, index, 3)->v;
}

/* With a matrix before the `count` arguments, the result is that matrix times the new factor. */
static int push_transform(lua_State *L, mat4 made, int count)
{
    const bool has_matrix = lua_gettop(L) > count;
    value_push_matrix(L, made);
    if (!has_matrix)
        return 1;
    const Value product = value_product(L, value_at(L, -1), argument_matrix(L, 1));
    return value_push(L, &product);
}

static int translate(lua_State *L)
{
    mat4 made;
    glm_translate_make(made, vec3_at(L, lua_gettop(L)));
    return push_transform(L, made, 1);
}

static int rotate(lua_State *L)
{
    mat4 made;
    const float angle = argument_number(L, lua_gettop(L) - 1);
    glm_rotate_make(made, angle, vec3_at(L, lua_gettop(L)));
    return push_transform(L, made, 2);
}

static int scale(lua_State *L)
{
    mat4 made;
    glm_scale_make(made, vec3_at(L, lua_gettop(L)));
    return push_transform(L, made, 1);
}

static int look_at(lua_State *L)
{
    mat4 made;
    float *eye = vec3_at(L, 1), *center = vec3_at(L, 2), *up = vec3_at(L, 3);
    glm_lookat_rh(eye, center, up, made);
    return value_push_matrix(L, made);
}

static void read_numbers(lua_State *L, float *numbers, int count)
{
    for (int i = 0; i < count; i++)
        numbers[i] = argument_number(L, i + 1);
}

static int perspective(lua_State *L)
{
    mat4 made;
    float n[4];
    read_numbers(L, n, 4);
    glm_perspective_rh_no(n[0], n[1], n[2], n[3], made);
    return value_push_matrix(L, made);
}

static int ortho(lua_State *L)
{
    mat4 made;
    float n[6] = {[4] = -1, [5] = 1};
    read_numbers(L, n, lua_gettop(L) == 4 ? 4 : 6);
    glm_ortho_rh_no(n[0], n[1], n[2], n[3], n[4], n[5], made);
    return value_push_matrix(L, made);
}

static int frustum(lua_State *L)
{
    mat4 made;
    float n[6];
    read_numbers(L, n, 6);
    glm_frustum_rh_no(n[0], n[1], n[2], n[3], n[4], n[5], made);
    return value_push_matrix(L, made);
}

static int outer_product(lua_State *L)
{
    const Value *column = argument_vector(L, 1, 0), *row = argument_vector(L, 2, column->size);
    if (column->size == 2)
        argument_refuse(L, 1, "a vec3 or a vec4");
    Value matrix = value_identity(column->size);
    for (int i = 0; i < matrix.size; i++)
        glm_vec4_scale((float *)column->v, row->v[i], matrix.m.m[i]);
    return value_push_factor(L, matrix);
}

/* A vector is zero past its size, so cglm's functions of four components serve for all. */
static int dot(lua_State *L)
{
    const Value *a = argument_vector(L, 1, 0), *b = argument_vector(L, 2, a->size);
    return value_push_number(L, glm_vec4_dot((float *)a->v, (float *)b->v));
}

static int length(lua_State *L)
{
    return value_push_number(L, glm_vec4_norm((float *)argument_vector(L, 1, 0)->v));
}

static int normalize(lua_State *L)
{
    Value unit = *argument_vector(L, 1, 0);
    glm_vec4_normalize(unit.v);
    return value_push(L, &unit);
}

static int cross(lua_State *L)
{
    vec3 across;
    float *a = vec3_at(L, 1), *b = vec3_at(L, 2);
    glm_vec3_cross(a, b, across);
    return value_push_vector(L, across, 3);
}

static const Word words[] = {
    FUNCTION("glm.translate", "[m,] v", translate, "A move by v. With a first matrix, m times that."),
    FUNCTION("glm.rotate", "[m,] angle, axis", rotate, "A turn, anticlockwise as seen from the axis's tip."),
    FUNCTION("glm.scale", "[m,] v", scale, "A stretch by v's three numbers."),
    FUNCTION("glm.lookAt", "eye, center, up", look_at, "The view from the eye, which looks along its own -z."),
    FUNCTION("glm.perspective", "fovy, aspect, near, far", perspective, "A lens; near and far are distances."),
    FUNCTION("glm.frustum", "left, right, bottom, top, near, far", frustum,
             "The same, by its window on the near plane."),
    FUNCTION("glm.ortho", "left, right, bottom, top [, near, far]", ortho, "A box, with no perspective."),
    FUNCTION("glm.radians", "degrees", numbers_radians, "The angle in radians."),
    FUNCTION("glm.degrees", "radians", numbers_degrees, "The angle in degrees."),
    FUNCTION("glm.inverse", "m", values_inverse, "The matrix that undoes m."),
    FUNCTION("glm.transpose", "m", values_transpose, "Rows for columns."),
    FUNCTION("glm.determinant", "m", values_determinant, "By how much m multiplies volumes; negative for a mirror."),
    FUNCTION("glm.outerProduct", "column, row", outer_product, "The column times the row."),
    FUNCTION("glm.dot", "a, b", dot, "The dot product."),
    FUNCTION("glm.cross", "a, b", cross, "The cross product."),
    FUNCTION("glm.length", "v", length, "The length."),
    FUNCTION("glm.normalize", "v", normalize, "The same direction, one unit long."),
    {0},
};

const Topic topic_glm = {.title = "GLM", .words = words, .has_notation = true, .notation = NOTATION_OPENGL};
