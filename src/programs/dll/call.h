/* call.h: what stands between a program and each method that it calls. The program may call from any thread, may have
 * changed how floats are rounded or made their exceptions trap, and must outlive whatever goes wrong in here. */
#pragma once
#include <d3d9.h>

#include "base/escape.h"

typedef struct FloatModes {
    uint16_t x87;
    uint32_t sse;
} FloatModes;

/* Calls nest, because a window's procedure may be run in the middle of one. */
typedef struct Call {
    Escape escape;
    FloatModes program_modes;
    struct Call *outer;
    void (*conclude)(bool has_escaped);
} Call;

void call_enter(Call *call);
void call_leave(Call *call);

/* Has the call in progress end with this, however it ends. */
void call_conclude_with(void (*conclude)(bool has_escaped));

/* A function's whole body. After an escape an HRESULT is E_OUTOFMEMORY, and any other result zero. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define CALL_GUARDED(Result, expression)                                                                               \
    __attribute__((cleanup(call_leave))) Call call;                                                                    \
    call_enter(&call);                                                                                                 \
    if (setjmp(call.escape.place) != 0)                                                                                \
        return (Result) _Generic((Result *)0, HRESULT * : E_OUTOFMEMORY, default : 0);                                 \
    return expression;
/* NOLINTEND(bugprone-macro-parentheses) */
