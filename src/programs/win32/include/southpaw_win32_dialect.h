/* southpaw_win32_dialect.h: what C++ written for the Visual Studio of Direct3D 9's day takes for granted. */
#pragma once
#include <cmath>
#include <limits>
#include <type_traits>

/* It accepted all of these without a word. */
#pragma GCC diagnostic ignored "-Wnarrowing"
#pragma GCC diagnostic ignored "-Wwrite-strings"
#pragma GCC diagnostic ignored "-Wconversion-null"

/* Its math.h had no INFINITY, so textbooks declare their own, in a namespace. A constant leaves room for that. */
#undef INFINITY
constexpr float INFINITY = std::numeric_limits<float>::infinity();

/* Macros on Windows; as macros they would break the standard library here. */
#ifndef NOMINMAX
namespace southpaw_dialect
{
template <class A, class B> constexpr typename std::common_type<A, B>::type min(A a, B b)
{
    return b < a ? b : a;
}

template <class A, class B> constexpr typename std::common_type<A, B>::type max(A a, B b)
{
    return a < b ? b : a;
}
} // namespace southpaw_dialect
using namespace southpaw_dialect;
#endif
