/* alert.h: the last words of a program that was not started from a terminal. */
#pragma once

/* Closes the console that Windows opens for such a program. */
void alert_close_own_console(void);

/* Shows the sentence where standard error would go unseen: in a message box, or in place of the web page's window. */
void alert_show(const char *message);
