/* southpaw_interface.h: COM's look without COM's machinery.
 *
 * Every method is a plain C function, such as IDirect3DDevice9_SetFVF(device, fvf). There is no vtable. An interface
 * lists its methods once, in a macro named INTERFACE_METHODS:
 *
 *     #define IShape_METHODS(METHOD, METHOD0, I)                                    \
 *         METHOD(I, HRESULT, Resize, (float width, float height), (width, height))  \
 *         METHOD0(I, float, GetArea)
 *     SOUTHPAW_INTERFACE(IShape, IUnknown)
 *
 * C gets IShape_Resize, IShape_GetArea, IShape_AddRef and IShape_Release. C++ also gets shape->Resize(2, 3), an inline
 * call of the same function. */
#pragma once
#include "southpaw_export.h"
#include "southpaw_wintypes.h"

/* clang-format off */
#define SOUTHPAW_UNPACK(...)      __VA_ARGS__
#define SOUTHPAW_CALL(macro, ...) macro(__VA_ARGS__)

#ifdef __cplusplus
#define SOUTHPAW_C_FUNCTION extern "C" SOUTHPAW_API
#else
#define SOUTHPAW_C_FUNCTION SOUTHPAW_API
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types and parameter lists. */

/* The C function. */
#define SOUTHPAW_PROTOTYPE(I, Result, Name, parameters, arguments) \
    SOUTHPAW_C_FUNCTION Result I##_##Name(I *self, SOUTHPAW_UNPACK parameters);
#define SOUTHPAW_PROTOTYPE0(I, Result, Name) SOUTHPAW_C_FUNCTION Result I##_##Name(I *self);

/* An ancestor's C function under the descendant's name. `pair` is (Descendant, Ancestor). */
#define SOUTHPAW_ALIAS(pair, ...)  SOUTHPAW_CALL(SOUTHPAW_ALIAS_OF, SOUTHPAW_UNPACK pair, __VA_ARGS__)
#define SOUTHPAW_ALIAS0(pair, ...) SOUTHPAW_CALL(SOUTHPAW_ALIAS0_OF, SOUTHPAW_UNPACK pair, __VA_ARGS__)
#define SOUTHPAW_ALIAS_OF(I, Ancestor, Result, Name, parameters, arguments)            \
    __extension__ static inline Result I##_##Name(I *self, SOUTHPAW_UNPACK parameters) \
    { return Ancestor##_##Name((Ancestor *)self, SOUTHPAW_UNPACK arguments); }
#define SOUTHPAW_ALIAS0_OF(I, Ancestor, Result, Name) \
    __extension__ static inline Result I##_##Name(I *self) { return Ancestor##_##Name((Ancestor *)self); }

/* The C++ method. */
#define SOUTHPAW_FORWARDER(I, Result, Name, parameters, arguments) \
    Result Name parameters { return I##_##Name(this, SOUTHPAW_UNPACK arguments); }
#define SOUTHPAW_FORWARDER0(I, Result, Name) Result Name() { return I##_##Name(this); }

#ifdef __cplusplus
#define SOUTHPAW_CLASS(I, Base) struct I : Base { I##_METHODS(SOUTHPAW_FORWARDER, SOUTHPAW_FORWARDER0, I) };
#else
#define SOUTHPAW_CLASS(I, Base)
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

/* Gives I the C names of an ancestor's methods. SOUTHPAW_INTERFACE does so for IUnknown; repeat it for the others. */
#define SOUTHPAW_INHERIT(I, Ancestor) Ancestor##_METHODS(SOUTHPAW_ALIAS, SOUTHPAW_ALIAS0, (I, Ancestor))

/* Declares I's methods. `typedef struct I I;` must come first. */
#define SOUTHPAW_INTERFACE(I, Base)                         \
    I##_METHODS(SOUTHPAW_PROTOTYPE, SOUTHPAW_PROTOTYPE0, I) \
    SOUTHPAW_INHERIT(I, IUnknown)                           \
    SOUTHPAW_CLASS(I, Base)

/* Every object starts with one reference. Both calls return the new count. */
typedef struct IUnknown IUnknown, *LPUNKNOWN;
#define IUnknown_METHODS(METHOD, METHOD0, I) \
    METHOD0(I, ULONG, AddRef)                \
    METHOD0(I, ULONG, Release)
IUnknown_METHODS(SOUTHPAW_PROTOTYPE, SOUTHPAW_PROTOTYPE0, IUnknown)

#ifdef __cplusplus
struct IUnknown {
    IUnknown_METHODS(SOUTHPAW_FORWARDER, SOUTHPAW_FORWARDER0, IUnknown)
    IUnknown(const IUnknown &) = delete; /* Objects come from Create calls and end with Release. */
    void operator delete(void *) = delete;
};
#endif
/* clang-format on */
