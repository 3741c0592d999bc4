/* require.h: checks of a lesson's own code, for its author. They stay on in a release build. */
#pragma once

/* Unless the condition holds, prints the lesson's name and the sentence, which names the limit, and aborts. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : require_fail(__VA_ARGS__))

/* That one more can join `count` things. The sentence gives the limit by name and by value. */
#define REQUIRE_ROOM(count, limit, things)                                                                             \
    REQUIRE((count) < (limit), "it has more than %d %s; make fewer, or raise " #limit, limit, things)

/* Names the lesson that this thread's checks are about from now on. */
void require_about(const char *lesson);

_Noreturn void require_fail(const char *format, ...) __attribute__((cold, format(printf, 1, 2)));
