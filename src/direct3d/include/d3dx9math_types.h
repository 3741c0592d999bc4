/* d3dx9math_types.h: the types that d3dx9math.h works on. Each is a run of floats, the same in C and C++; C++ adds
 * constructors and operators. */
#pragma once
#include "d3d9.h"

#ifndef __cplusplus

typedef struct D3DXVECTOR2 {
    FLOAT x, y;
} D3DXVECTOR2;

typedef D3DVECTOR D3DXVECTOR3;

typedef struct D3DXVECTOR4 {
    FLOAT x, y, z, w;
} D3DXVECTOR4;

typedef D3DMATRIX D3DXMATRIX;

typedef struct D3DXQUATERNION {
    FLOAT x, y, z, w;
} D3DXQUATERNION;

typedef struct D3DXPLANE {
    FLOAT a, b, c, d;
} D3DXPLANE;

typedef D3DCOLORVALUE D3DXCOLOR;

#else
extern "C++" {
#include <type_traits>

/* Any kind of number scales. A plain FLOAT parameter would leave `color * 0.5` torn between this and DWORD's `*`. */
#define SOUTHPAW_ANY_NUMBER                                                                                            \
    template <class Number, class = typename std::enable_if<std::is_arithmetic<Number>::value>::type>

/* What every type has, component by component. The member `operator&` makes `&D3DXVECTOR3(0, 1, 0)` legal: textbooks
 * take the address of a temporary, which only Microsoft's compiler allows of other types. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define SOUTHPAW_COMPONENTWISE(Type, count)                                                                            \
    Type() = default;                                                                                                  \
    Type(const FLOAT *floats) { for (int i = 0; i < count; i++) (*this)[i] = floats[i]; }                              \
    operator FLOAT *() { return reinterpret_cast<FLOAT *>(this); }                                                     \
    operator const FLOAT *() const { return reinterpret_cast<const FLOAT *>(this); }                                   \
    Type *operator&() { return this; }                                                                                 \
    const Type *operator&() const { return this; }                                                                     \
                                                                                                                       \
    Type &operator+=(const Type &other) { for (int i = 0; i < count; i++) (*this)[i] += other[i]; return *this; }      \
    Type &operator-=(const Type &other) { for (int i = 0; i < count; i++) (*this)[i] -= other[i]; return *this; }      \
    Type &operator*=(FLOAT s) { for (int i = 0; i < count; i++) (*this)[i] *= s; return *this; }                       \
    Type &operator/=(FLOAT s) { for (int i = 0; i < count; i++) (*this)[i] /= s; return *this; }                       \
                                                                                                                       \
    Type operator+() const { return *this; }                                                                           \
    Type operator-() const { return Type(*this) *= -1.0f; }                                                            \
    Type operator+(const Type &other) const { return Type(*this) += other; }                                           \
    Type operator-(const Type &other) const { return Type(*this) -= other; }                                           \
    SOUTHPAW_ANY_NUMBER Type operator*(Number s) const { return Type(*this) *= static_cast<FLOAT>(s); }                \
    SOUTHPAW_ANY_NUMBER Type operator/(Number s) const { return Type(*this) /= static_cast<FLOAT>(s); }                \
    SOUTHPAW_ANY_NUMBER friend Type operator*(Number s, const Type &value) { return value * s; }                       \
                                                                                                                       \
    bool operator!=(const Type &other) const { return !(*this == other); }                                             \
    bool operator==(const Type &other) const                                                                           \
    {                                                                                                                  \
        for (int i = 0; i < count; i++)                                                                                \
            if ((*this)[i] != other[i])                                                                                \
                return false;                                                                                          \
        return true;                                                                                                   \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* NOLINTBEGIN(clang-analyzer-core.*): it cannot follow a structure that is also used as an array. */
struct D3DXVECTOR2 {
    FLOAT x, y;
    D3DXVECTOR2(FLOAT x_, FLOAT y_) : x(x_), y(y_) {}
    SOUTHPAW_COMPONENTWISE(D3DXVECTOR2, 2)
};

struct D3DXVECTOR3 : D3DVECTOR {
    D3DXVECTOR3(FLOAT x_, FLOAT y_, FLOAT z_) : D3DVECTOR{x_, y_, z_} {}
    D3DXVECTOR3(const D3DVECTOR &v) : D3DVECTOR(v) {}
    SOUTHPAW_COMPONENTWISE(D3DXVECTOR3, 3)
};

struct D3DXVECTOR4 {
    FLOAT x, y, z, w;
    D3DXVECTOR4(FLOAT x_, FLOAT y_, FLOAT z_, FLOAT w_) : x(x_), y(y_), z(z_), w(w_) {}
    D3DXVECTOR4(const D3DVECTOR &v, FLOAT w_) : x(v.x), y(v.y), z(v.z), w(w_) {}
    SOUTHPAW_COMPONENTWISE(D3DXVECTOR4, 4)
};

struct D3DXMATRIX : D3DMATRIX {
    D3DXMATRIX(const D3DMATRIX &matrix) : D3DMATRIX(matrix) {}
    D3DXMATRIX(FLOAT f11, FLOAT f12, FLOAT f13, FLOAT f14,
               FLOAT f21, FLOAT f22, FLOAT f23, FLOAT f24,
               FLOAT f31, FLOAT f32, FLOAT f33, FLOAT f34,
               FLOAT f41, FLOAT f42, FLOAT f43, FLOAT f44)
    {
        _11 = f11; _12 = f12; _13 = f13; _14 = f14;
        _21 = f21; _22 = f22; _23 = f23; _24 = f24;
        _31 = f31; _32 = f32; _33 = f33; _34 = f34;
        _41 = f41; _42 = f42; _43 = f43; _44 = f44;
    }
    SOUTHPAW_COMPONENTWISE(D3DXMATRIX, 16)

    FLOAT &operator()(UINT row, UINT column) { return m[row][column]; }
    FLOAT operator()(UINT row, UINT column) const { return m[row][column]; }
    inline D3DXMATRIX operator*(const D3DXMATRIX &second) const;
    D3DXMATRIX &operator*=(const D3DXMATRIX &second) { return *this = *this * second; }
};

struct D3DXQUATERNION {
    FLOAT x, y, z, w;
    D3DXQUATERNION(FLOAT x_, FLOAT y_, FLOAT z_, FLOAT w_) : x(x_), y(y_), z(z_), w(w_) {}
    SOUTHPAW_COMPONENTWISE(D3DXQUATERNION, 4)

    inline D3DXQUATERNION operator*(const D3DXQUATERNION &second) const;
    D3DXQUATERNION &operator*=(const D3DXQUATERNION &second) { return *this = *this * second; }
};

struct D3DXPLANE {
    FLOAT a, b, c, d;
    D3DXPLANE(FLOAT a_, FLOAT b_, FLOAT c_, FLOAT d_) : a(a_), b(b_), c(c_), d(d_) {}
    SOUTHPAW_COMPONENTWISE(D3DXPLANE, 4)
};

struct D3DXCOLOR : D3DCOLORVALUE {
    D3DXCOLOR(FLOAT r_, FLOAT g_, FLOAT b_, FLOAT a_) : D3DCOLORVALUE{r_, g_, b_, a_} {}
    D3DXCOLOR(const D3DCOLORVALUE &value) : D3DCOLORVALUE(value) {}
    D3DXCOLOR(DWORD argb) : D3DCOLORVALUE{unpack(argb >> 16), unpack(argb >> 8), unpack(argb), unpack(argb >> 24)} {}
    operator DWORD() const { return pack(a) << 24 | pack(r) << 16 | pack(g) << 8 | pack(b); }
    SOUTHPAW_COMPONENTWISE(D3DXCOLOR, 4)

private:
    static FLOAT unpack(DWORD bits) { return static_cast<FLOAT>(bits & 255) / 255; }
    /* NOLINTNEXTLINE(bugprone-incorrect-roundings): the channel is positive, and this is how D3DX rounds. */
    static DWORD pack(FLOAT channel) { return channel >= 1 ? 255 : channel > 0 ? DWORD(channel * 255 + 0.5f) : 0; }
};
/* NOLINTEND(clang-analyzer-core.*) */
/* clang-format on */
}
#endif

/* Aligned to 16 bytes in Microsoft's library, for its own SSE code. Nothing here needs that. */
typedef D3DXMATRIX D3DXMATRIXA16, *LPD3DXMATRIXA16;

typedef D3DXVECTOR2 *LPD3DXVECTOR2;
typedef D3DXVECTOR3 *LPD3DXVECTOR3;
typedef D3DXVECTOR4 *LPD3DXVECTOR4;
typedef D3DXMATRIX *LPD3DXMATRIX;
typedef D3DXQUATERNION *LPD3DXQUATERNION;
typedef D3DXPLANE *LPD3DXPLANE;
typedef D3DXCOLOR *LPD3DXCOLOR;
