/* southpaw_interface.h: one list of methods, and the three ways to call them.
 *
 * An interface names its base and lists its own methods:
 *
 *     #define IShape_BASE IUnknown
 *     #define IShape_METHODS(METHOD, METHOD0, I)                                    \
 *         METHOD(I, HRESULT, Resize, (float width, float height), (width, height))  \
 *         METHOD0(I, float, GetArea)
 *     SOUTHPAW_INTERFACE(IShape, 0x01234567, 0x89AB, 0xCDEF, 0x0123456789ABCDEF)
 *
 * Every method is a plain C function, IShape_Resize(shape, 2, 3), which is where to look for its code. C++ also gets
 * shape->Resize(2, 3), an inline call of that function. And as in COM, an object starts with a pointer to a table of
 * its methods, its ancestors' first: shape->lpVtbl->Resize(shape, 2, 3), in C or in C++ with CINTERFACE defined. The
 * numbers are IID_IShape, for QueryInterface. */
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

#if defined(__cplusplus) && !defined(CINTERFACE)
#define SOUTHPAW_CLASSES
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types and parameter lists. */

/* EACH(I, Ancestor) for I's ancestors, the eldest first. None has more than three; SouthpawNone fills the gaps. */
#define SOUTHPAW_BASE(I)    SOUTHPAW_BASE_OF(I)
#define SOUTHPAW_BASE_OF(I) I##_BASE
#define SOUTHPAW_ANCESTOR(EACH, I, Ancestor) EACH(I, Ancestor)
#define SOUTHPAW_ANCESTORS(EACH, I)                                            \
    SOUTHPAW_ANCESTOR(EACH, I, SOUTHPAW_BASE(SOUTHPAW_BASE(SOUTHPAW_BASE(I)))) \
    SOUTHPAW_ANCESTOR(EACH, I, SOUTHPAW_BASE(SOUTHPAW_BASE(I)))                \
    SOUTHPAW_ANCESTOR(EACH, I, SOUTHPAW_BASE(I))
#define SouthpawNone_BASE SouthpawNone
#define SouthpawNone_METHODS(METHOD, METHOD0, I)

/* The C function. */
#define SOUTHPAW_PROTOTYPE(I, Result, Name, parameters, arguments) \
    SOUTHPAW_C_FUNCTION Result I##_##Name(I *self, SOUTHPAW_UNPACK parameters);
#define SOUTHPAW_PROTOTYPE0(I, Result, Name) SOUTHPAW_C_FUNCTION Result I##_##Name(I *self);

/* An ancestor's C function under the descendant's name. `pair` is (Descendant, Ancestor). */
#define SOUTHPAW_ALIASES(I, Ancestor) Ancestor##_METHODS(SOUTHPAW_ALIAS, SOUTHPAW_ALIAS0, (I, Ancestor))
#define SOUTHPAW_ALIAS(pair, ...)     SOUTHPAW_CALL(SOUTHPAW_ALIAS_OF, SOUTHPAW_UNPACK pair, __VA_ARGS__)
#define SOUTHPAW_ALIAS0(pair, ...)    SOUTHPAW_CALL(SOUTHPAW_ALIAS0_OF, SOUTHPAW_UNPACK pair, __VA_ARGS__)
#define SOUTHPAW_ALIAS_OF(I, Ancestor, Result, Name, parameters, arguments)            \
    __extension__ static inline Result I##_##Name(I *self, SOUTHPAW_UNPACK parameters) \
    { return Ancestor##_##Name((Ancestor *)self, SOUTHPAW_UNPACK arguments); }
#define SOUTHPAW_ALIAS0_OF(I, Ancestor, Result, Name) \
    __extension__ static inline Result I##_##Name(I *self) { return Ancestor##_##Name((Ancestor *)self); }

/* The slot in the table. */
#define SOUTHPAW_SLOTS(I, Owner) Owner##_METHODS(SOUTHPAW_SLOT, SOUTHPAW_SLOT0, I)
#define SOUTHPAW_SLOT(I, Result, Name, parameters, arguments) \
    Result (STDMETHODCALLTYPE *Name)(I *self, SOUTHPAW_UNPACK parameters);
#define SOUTHPAW_SLOT0(I, Result, Name) Result (STDMETHODCALLTYPE *Name)(I *self);

/* The C++ method. */
#define SOUTHPAW_FORWARDER(I, Result, Name, parameters, arguments) \
    Result Name parameters { return I##_##Name(this, SOUTHPAW_UNPACK arguments); }
#define SOUTHPAW_FORWARDER0(I, Result, Name) Result Name() { return I##_##Name(this); }

/* What a program sees of an object. */
#if defined(SOUTHPAW_CLASSES)
#define SOUTHPAW_OBJECT(I) struct I : I##_BASE { I##_METHODS(SOUTHPAW_FORWARDER, SOUTHPAW_FORWARDER0, I) };
#elif defined(SOUTHPAW_DEFINES_OBJECTS) /* the library itself, which sees the rest too */
#define SOUTHPAW_OBJECT(I)
#else
#define SOUTHPAW_OBJECT(I) struct I { const I##Vtbl *lpVtbl; };
#endif

/* The identifier, the functions and the table's type. `typedef struct I I;` must come first. */
#define SOUTHPAW_BYTE(bits, n) (BYTE)((uint64_t)(bits) >> 8 * (n) & 0xFF)
#define SOUTHPAW_C_INTERFACE(I, id1, id2, id3, id4)                                                     \
    __attribute__((unused)) static const IID IID_##I = {id1, id2, id3, {                                \
        SOUTHPAW_BYTE(id4, 7), SOUTHPAW_BYTE(id4, 6), SOUTHPAW_BYTE(id4, 5), SOUTHPAW_BYTE(id4, 4),     \
        SOUTHPAW_BYTE(id4, 3), SOUTHPAW_BYTE(id4, 2), SOUTHPAW_BYTE(id4, 1), SOUTHPAW_BYTE(id4, 0)}};   \
    I##_METHODS(SOUTHPAW_PROTOTYPE, SOUTHPAW_PROTOTYPE0, I)                                             \
    SOUTHPAW_ANCESTORS(SOUTHPAW_ALIASES, I)                                                             \
    typedef struct I##Vtbl { SOUTHPAW_ANCESTORS(SOUTHPAW_SLOTS, I) SOUTHPAW_SLOTS(I, I) } I##Vtbl;

#define SOUTHPAW_INTERFACE(I, ...) SOUTHPAW_C_INTERFACE(I, __VA_ARGS__) SOUTHPAW_OBJECT(I)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Every object starts with one reference. AddRef and Release return the new count. QueryInterface gives the object
 * itself, with one more reference, if `id` is that of its interface or of an ancestor. */
typedef struct IUnknown IUnknown, *LPUNKNOWN;
#define IUnknown_BASE SouthpawNone
#define IUnknown_METHODS(METHOD, METHOD0, I)                                     \
    METHOD(I, HRESULT, QueryInterface, (REFIID id, void **object), (id, object)) \
    METHOD0(I, ULONG, AddRef)                                                    \
    METHOD0(I, ULONG, Release)
SOUTHPAW_C_INTERFACE(IUnknown, 0x00000000, 0x0000, 0x0000, 0xC000000000000046)

#ifdef SOUTHPAW_CLASSES
struct IUnknown {
    IUnknown_METHODS(SOUTHPAW_FORWARDER, SOUTHPAW_FORWARDER0, IUnknown)
    IUnknown(const IUnknown &) = delete; /* Objects come from Create calls and end with Release. */
    void operator delete(void *) = delete;
};
#else
SOUTHPAW_OBJECT(IUnknown)
#endif
/* clang-format on */
