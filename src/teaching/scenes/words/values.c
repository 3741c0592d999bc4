/* values.c: making vectors and matrices. */
#include "scenes/words/words.h"

/* As in GLSL, the arguments are numbers and vectors, laid end to end. Returns how many there are, up to 17. */
static int gather(lua_State *L, float numbers[20])
{
    int count = 0;
    for (int i = 1, last = lua_gettop(L); i <= last && count <= 16; i++) {
        if (lua_type(L, i) != LUA_TUSERDATA) {
            numbers[count++] = argument_number(L, i);
            continue;
        }
        const Value *vector = argument_vector(L, i, 0);
        for (int j = 0; j < vector->size; j++)
            numbers[count++] = vector->v[j];
    }
    return count;
}

static _Noreturn void refuse_count(lua_State *L, int count, const char *wanted)
{
    sandbox_fail(L, "scene-argument-count", "%s was given %s%d numbers; it takes %s, with a point in any decimal",
                 run_of(L)->word->name, count > 16 ? "over " : "", count > 16 ? 16 : count, wanted);
}

static int make_vector(lua_State *L, int size)
{
    float numbers[20] = {0};
    const int count = gather(L, numbers);
    const bool is_cut_short = lua_gettop(L) == 1 && count > size; /* vec3(v4) */
    if (count > 1 && count != size && !is_cut_short)
        refuse_count(L, count, (const char *[]){"2", "3", "4"}[size - 2]);
    for (int i = 1; count == 1 && i < size; i++)
        numbers[i] = numbers[0];
    return value_push_vector(L, numbers, size);
}

int values_vec2(lua_State *L)
{
    return make_vector(L, 2);
}

int values_vec3(lua_State *L)
{
    return make_vector(L, 3);
}

int values_vec4(lua_State *L)
{
    return make_vector(L, 4);
}

static Value matrix_from_paper(lua_State *L, const float *numbers, int size, bool by_columns)
{
    Value matrix = value_identity(size);
    for (int i = 0; i < size * size; i++)
        *(by_columns ? &matrix.m.m[i % size][i / size] : &matrix.m.m[i / size][i % size]) = numbers[i];
    matrix.m = notation_paper(run_of(L)->notation, &matrix.m);
    return matrix;
}

int values_rows(lua_State *L)
{
    float numbers[20];
    const int count = gather(L, numbers);
    if (count != 9 && count != 16)
        refuse_count(L, count, "16, or 9 in 2D");
    Value matrix = matrix_from_paper(L, numbers, count == 9 ? 3 : 4, false);
    matrix.type = count == 9 ? TYPE_PLANE_MATRIX : TYPE_MATRIX;
    return value_push_factor(L, matrix);
}

/* A copy, cut down to its top left or filled up from the identity. */
static int resize(lua_State *L, const Value *given, int size)
{
    Value matrix = *given;
    matrix.type = TYPE_MATRIX;
    matrix.size = size;
    for (int i = 0; size == 3 && i < 3; i++)
        matrix.m.m[i][3] = matrix.m.m[3][i] = 0;
    matrix.m.m[3][3] = size == 3 ? 1 : matrix.m.m[3][3];
    const bool means_the_same = given->type == TYPE_MATRIX && size >= given->size;
    return means_the_same ? value_push(L, &matrix) : value_push_factor(L, matrix);
}

static int make_matrix(lua_State *L, int size)
{
    if (lua_gettop(L) == 1 && value_at(L, 1) && value_is_matrix(value_at(L, 1)))
        return resize(L, value_at(L, 1), size);
    float numbers[20] = {1};
    const int count = gather(L, numbers);
    if (count == size * size)
        return value_push_factor(L, matrix_from_paper(L, numbers, size, true));
    if (count > 1)
        refuse_count(L, count, size == 3 ? "1 or 9" : "1 or 16");
    Value matrix = value_identity(size);
    for (int i = 0; i < size; i++)
        matrix.m.m[i][i] = numbers[0];
    return numbers[0] == 1 ? value_push(L, &matrix) : value_push_factor(L, matrix);
}

static int make_mat3(lua_State *L)
{
    return make_matrix(L, 3);
}

static int make_mat4(lua_State *L)
{
    return make_matrix(L, 4);
}

int values_inverse(lua_State *L)
{
    Value inverse = *argument_matrix(L, 1);
    if (!matrix_invert(&value_at(L, 1)->m, &inverse.m))
        sandbox_fail(L, "scene-no-inverse",
                     "this matrix has no inverse, since it flattens space; look for a scale of 0");
    return value_push_factor(L, inverse);
}

int values_transpose(lua_State *L)
{
    Value transpose = *argument_matrix(L, 1);
    transpose.m = matrix_transpose(&transpose.m);
    return value_push_factor(L, transpose);
}

int values_determinant(lua_State *L)
{
    return value_push_number(L, matrix_determinant(&argument_matrix(L, 1)->m));
}

static const Word words[] = {
    FUNCTION("vec2", "...", values_vec2, "A vector, with .x and .y."),
    FUNCTION("vec3", "...", values_vec3, "The same with .z. As in GLSL, vec3(1) is all ones, and v.xy is a vec2."),
    FUNCTION("vec4", "...", values_vec4, "The same with .w; vec4(v, 1) makes a point of a vec3."),
    FUNCTION("rows", "...", values_rows, "A matrix, line by line as on paper: 16 numbers, or 9 for (x, y, w) in 2D."),
    FUNCTION("mat4", "...", make_mat4, "As in GLM: mat4(1), a copy of a matrix, or column after column."),
    FUNCTION("mat3", "...", make_mat3, "The same for (x, y, z); mat3(m) is the top left of m."),
    {0},
};

const Topic topic_values = {.title = "Vectors and matrices", .words = words, .prefix = "glm"};
