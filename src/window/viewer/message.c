#include "viewer/message.h"

#include <stdio.h>

#include "base/system.h"

enum { MESSAGE_SECONDS = 5, ERROR_SECONDS = 20 };

void message_say(Message *message, const char *format, ...)
{
    char text[sizeof message->line.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    *message = (Message){.until = system_seconds() + MESSAGE_SECONDS};
    problem_reword(&message->line, "%s", text);
}

void message_complain(Message *message, const Problem *problem)
{
    *message = (Message){.line = *problem, .is_error = true, .until = system_seconds() + ERROR_SECONDS};
}
