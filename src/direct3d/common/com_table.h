/* com_table.h: COM_TABLE(I) fills an interface's table from its list of methods, and defines I_kind. Each slot gets a
 * function that is called as COM calls, and passes the call on to the plain C function. */
#pragma once
#include "common/com.h"

/* The body of such a function. d3d9.dll has its own. */
#ifndef COM_PASS_ON
#define COM_PASS_ON(Result, call) return call;
#endif

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types and parameter lists. */
#define COM_ENTRIES(I, Owner) Owner##_METHODS(COM_ENTRY, COM_ENTRY0, I)
#define COM_ENTRY(I, Result, Name, parameters, arguments)                                   \
    static Result STDMETHODCALLTYPE enter_##I##_##Name(I *self, SOUTHPAW_UNPACK parameters) \
    { COM_PASS_ON(Result, I##_##Name(self, SOUTHPAW_UNPACK arguments)) }
#define COM_ENTRY0(I, Result, Name) \
    static Result STDMETHODCALLTYPE enter_##I##_##Name(I *self) { COM_PASS_ON(Result, I##_##Name(self)) }
/* NOLINTEND(bugprone-macro-parentheses) */

#define COM_FILL_SLOTS(I, Owner)            Owner##_METHODS(COM_FILL_SLOT, COM_FILL_SLOT0, I)
#define COM_FILL_SLOT(I, Result, Name, ...) COM_FILL_SLOT0(I, Result, Name)
#define COM_FILL_SLOT0(I, Result, Name)     .Name = enter_##I##_##Name,

#define COM_ID(I, Owner) &IID_##Owner,
#define IID_SouthpawNone IID_IUnknown

#define COM_TABLE(I)                                                                                \
    SOUTHPAW_ANCESTORS(COM_ENTRIES, I) COM_ENTRIES(I, I)                                            \
    static const I##Vtbl I##_table = {SOUTHPAW_ANCESTORS(COM_FILL_SLOTS, I) COM_FILL_SLOTS(I, I)};  \
    const ComKind I##_kind = {&I##_table, {SOUTHPAW_ANCESTORS(COM_ID, I) COM_ID(I, I)}}
/* clang-format on */
