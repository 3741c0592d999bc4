/* clock.c: the program's time, which leaves out the time spent in the inspector. */
#include <errno.h>
#include <time.h>

#include "base/system.h"
#include "guest/guest.h"
#include "host/capture.h"

static double origin;
static bool started;

void clock_leave_out(double seconds)
{
    origin += seconds;
}

double southpaw_seconds(void)
{
    if (capture_is_on())
        return (double)capture_milliseconds() / 1000;
    if (!started)
        origin = system_seconds();
    started = true;
    return system_seconds() - origin;
}

/* Like timeGetTime, it wraps round after 49 days. */
DWORD southpaw_milliseconds(void)
{
    return (DWORD)(capture_is_on() ? capture_milliseconds() : (uint64_t)(1000 * southpaw_seconds()));
}

void southpaw_sleep(double seconds)
{
    capture_poll();
    if (capture_is_on() || !(seconds > 0))
        return;
    double whole, fraction = modf(fmin(seconds, INT32_MAX), &whole);
    struct timespec left = {(time_t)whole, (long)(fraction * 1e9)};
    while (nanosleep(&left, &left) != 0 && errno == EINTR)
        ;
}
