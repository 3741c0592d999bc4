#include "dll/call.h"

#include <pthread.h>
#include <xmmintrin.h>

/* Round to nearest, trap nothing, keep denormals, and give the x87 the 64 bits that MinGW's maths library counts on. */
static const FloatModes own_modes = {.x87 = 0x037F, .sse = 0x1F80};
enum { SSE_STATUS_BITS = 0x3F };

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER;
static Call *innermost;

/* Returns those that were set. Setting is slow and reading is not. */
static FloatModes swap_modes(FloatModes modes)
{
    FloatModes before = {.sse = _mm_getcsr()};
    __asm__ volatile("fnstcw %0" : "=m"(before.x87));
    if (before.x87 != modes.x87) /* An exception that is noted but masked would trap once it was unmasked. */
        __asm__ volatile("fnclex; fldcw %0" : : "m"(modes.x87));
    if ((before.sse ^ modes.sse) & ~(uint32_t)SSE_STATUS_BITS)
        _mm_setcsr(modes.sse);
    return before;
}

void call_enter(Call *call)
{
    pthread_mutex_lock(&lock);
    call->program_modes = swap_modes(own_modes);
    call->outer = innermost;
    call->conclude = NULL;
    innermost = call;
    escape_open(&call->escape);
}

void call_conclude_with(void (*conclude)(bool has_escaped))
{
    innermost->conclude = conclude;
}

void call_leave(Call *call)
{
    escape_close(&call->escape);
    if (call->conclude)
        call->conclude(call->escape.was_taken);
    innermost = call->outer;
    swap_modes(call->program_modes);
    pthread_mutex_unlock(&lock);
}
