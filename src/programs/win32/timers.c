/* timers.c: WM_TIMER, on the program's clock. As on Windows, a timer that is late comes once, however late. */
#include "win32/layer.h"

enum { MOST_TIMERS = 32, LEAST_MILLISECONDS = 10 };

typedef struct Timer {
    HWND window;
    UINT_PTR number;
    TIMERPROC procedure;
    double period, due; /* in seconds; a period of 0 marks a free place */
} Timer;

static Timer timers[MOST_TIMERS];

BOOL KillTimer(HWND window, UINT_PTR number)
{
    for (Timer *timer = timers; timer < timers + MOST_TIMERS; timer++)
        if (timer->period > 0 && timer->window == window && timer->number == number) {
            timer->period = 0;
            return TRUE;
        }
    return fail(ERROR_INVALID_PARAMETER);
}

void southpaw_win32_kill_timers(HWND window)
{
    for (Timer *timer = timers; timer < timers + MOST_TIMERS; timer++)
        if (timer->window == window)
            timer->period = 0;
}

/* A new timer that has no window is given a number: its place, counted from 1. */
UINT_PTR SetTimer(HWND window, UINT_PTR number, UINT milliseconds, TIMERPROC procedure)
{
    const bool keeps_number = KillTimer(window, number) || window;
    const double period = fmax(milliseconds, LEAST_MILLISECONDS) / 1000;
    for (UINT_PTR i = 0; i < MOST_TIMERS && (!window || is_open(window)); i++)
        if (timers[i].period == 0) {
            timers[i] = (Timer){window, keeps_number ? number : i + 1, procedure, period, southpaw_seconds() + period};
            return timers[i].number ? timers[i].number : 1;
        }
    return (UINT_PTR)fail(ERROR_INVALID_PARAMETER);
}

static Timer *next_timer(void)
{
    Timer *next = NULL;
    for (Timer *timer = timers; timer < timers + MOST_TIMERS; timer++)
        if (timer->period > 0 && (!next || timer->due < next->due))
            next = timer;
    return next;
}

double southpaw_win32_seconds_to_timer(void)
{
    const Timer *next = next_timer();
    return next ? fmax(next->due - southpaw_seconds(), 0) : (double)INFINITY;
}

bool southpaw_win32_take_timer(MSG *message, bool removes)
{
    Timer *next = next_timer();
    if (southpaw_win32_seconds_to_timer() > 0)
        return false;
    *message = (MSG){next->window, WM_TIMER, next->number, (LPARAM)next->procedure, timeGetTime(), {0, 0}};
    if (removes)
        next->due += next->period * (1 + floor((southpaw_seconds() - next->due) / next->period));
    return true;
}
