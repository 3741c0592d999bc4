/* message.h: the one sentence of news that lies over the picture for a while. */
#pragma once
#include "base/problem.h"

/* All zero is none. */
typedef struct Message {
    Problem line;
    bool is_error;
    double until; /* on the wall clock */
} Message;

void message_say(Message *message, const char *format, ...) __attribute__((format(printf, 2, 3)));
void message_complain(Message *message, const Problem *problem);
