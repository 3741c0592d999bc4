/* no_alert.c: alert.h on Linux and macOS, where standard error is enough. */
#include "platform/alert.h"

void alert_close_own_console(void)
{
}

void alert_show(const char *message)
{
    (void)message;
}
