/* numbers.c: what a scene needs of Lua's math library, which is not opened. */
#include "base/number.h"
#include "scenes/words/words.h"

#define PI 3.14159265358979323846

static int push(lua_State *L, double number)
{
    lua_pushnumber(L, number);
    return 1;
}

/* As an integer if it is one, so that it joins a text as "3" and not as "3.0". */
static int push_tidy(lua_State *L, double number)
{
    if (!(fabs(number) < 1e15) || number != floor(number))
        return push(L, number);
    lua_pushinteger(L, (lua_Integer)number);
    return 1;
}

static int of_number(lua_State *L)
{
    return push(L, run_of(L)->word->of_number(argument_double(L, 1)));
}

static int to_whole(lua_State *L)
{
    return push_tidy(L, run_of(L)->word->of_number(argument_double(L, 1)));
}

int numbers_radians(lua_State *L)
{
    return push(L, argument_double(L, 1) * (PI / 180));
}

int numbers_degrees(lua_State *L)
{
    return push(L, argument_double(L, 1) * (180 / PI));
}

static int arc_tangent(lua_State *L)
{
    const double y = argument_double(L, 1);
    return push(L, atan2(y, lua_gettop(L) > 1 ? argument_double(L, 2) : 1));
}

static int round_to(lua_State *L)
{
    const double x = argument_double(L, 1), scale = pow(10, lua_gettop(L) > 1 ? argument_whole(L, 2, 0, 9) : 0);
    return push_tidy(L, round(x * scale) / scale);
}

static int fold(lua_State *L, double (*choose)(double, double))
{
    double chosen = argument_double(L, 1);
    for (int i = 2; i <= lua_gettop(L); i++)
        chosen = choose(chosen, argument_double(L, i));
    return push_tidy(L, chosen);
}

static int least(lua_State *L)
{
    return fold(L, fmin);
}

static int greatest(lua_State *L)
{
    return fold(L, fmax);
}

static int clamp(lua_State *L)
{
    const double x = argument_double(L, 1), low = argument_double(L, 2), high = argument_double(L, 3);
    return push_tidy(L, CLAMPED(x, low, high));
}

/* By Lua's own operators, so that it serves vectors and matrices too. */
static int mix(lua_State *L)
{
    lua_pushvalue(L, 1);
    lua_pushvalue(L, 2);
    lua_pushvalue(L, 1);
    lua_arith(L, LUA_OPSUB);
    lua_pushnumber(L, argument_double(L, 3));
    lua_arith(L, LUA_OPMUL);
    lua_arith(L, LUA_OPADD);
    return 1;
}

static int give_random(lua_State *L)
{
    return value_push_number(L, random_between(&run_of(L)->random, 0, 1));
}

static int give_pi(lua_State *L)
{
    return push(L, PI);
}

static int give_infinity(lua_State *L)
{
    return push(L, HUGE_VAL);
}

/* clang-format off */
#define OF_NUMBER(name_, call_, function, help_) \
    {.name = (name_), .parameters = "x", .call = (call_), .of_number = (function), .help = (help_)}
/* clang-format on */

static const Word words[] = {
    VALUE("pi", give_pi, "Half a turn. Each name here may also be written after math, as math.pi."),
    VALUE("huge", give_infinity, "Infinity."),
    FUNCTION("rad", "degrees", numbers_radians, "The angle in radians."),
    FUNCTION("deg", "radians", numbers_degrees, "The angle in degrees."),
    OF_NUMBER("sin", of_number, sin, "The sine of an angle in radians."),
    OF_NUMBER("cos", of_number, cos, "The cosine."),
    OF_NUMBER("tan", of_number, tan, "The tangent."),
    OF_NUMBER("asin", of_number, asin, "The angle with this sine."),
    OF_NUMBER("acos", of_number, acos, "The angle with this cosine."),
    FUNCTION("atan", "y [, x]", arc_tangent, "The angle of the point (x, y), as C's atan2; x is 1 if left out."),
    OF_NUMBER("sqrt", of_number, sqrt, "The square root. A power is x ^ y."),
    OF_NUMBER("exp", of_number, exp, "e to the power x."),
    OF_NUMBER("log", of_number, log, "The natural logarithm."),
    OF_NUMBER("abs", to_whole, fabs, "Without its sign."),
    OF_NUMBER("floor", to_whole, floor, "Rounded down."),
    OF_NUMBER("ceil", to_whole, ceil, "Rounded up."),
    FUNCTION("round", "x [, decimals]", round_to, "Rounded to the nearest."),
    FUNCTION("min", "x, ...", least, "The least."),
    FUNCTION("max", "x, ...", greatest, "The greatest."),
    FUNCTION("clamp", "x, low, high", clamp, "x, kept between the two."),
    FUNCTION("mix", "a, b, s", mix, "a + s (b - a), of numbers, vectors or matrices."),
    FUNCTION("random", "", give_random, "From 0 to 1. Every run gets the same numbers."),
    {0},
};

const Topic topic_numbers = {.title = "Numbers", .words = words, .prefix = "math"};
