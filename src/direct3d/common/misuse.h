/* misuse.h: what a program is told when it makes a mistake: one sentence that says what to change, and only once.
 * A frame loop repeats its mistakes sixty times a second; the log does not. */
#pragma once
#include <d3d9.h>

#include "base/problem.h"

/* Logs the sentence, unless this format has been logged about this topic before. The topic is a name with static
 * storage, such as a function's or a state's, and may be NULL. The arguments do not count: they are numbers, or
 * follow from the topic. */
void misuse_report(const char *topic, Refusal refusal, const char *format, ...)
    __attribute__((cold, format(printf, 3, 4)));

/* Logs a sentence that was made elsewhere, unless these very words have been logged before. */
void misuse_report_problem(const Problem *problem) __attribute__((cold));

/* A new device starts with a clean slate. */
void misuse_forget(void);

/* These take the refusal's name, then a format and its arguments. For what Direct3D tolerates: */
#define ADVISE(...) misuse_report(NULL, __VA_ARGS__)

/* For what it does not, and for what Southpaw lacks. Each is the code to return. */
#define REFUSE(...)      (ADVISE(__VA_ARGS__), D3DERR_INVALIDCALL)
#define UNSUPPORTED(...) (ADVISE(__VA_ARGS__), D3DERR_NOTAVAILABLE)

/* Returns D3DERR_INVALIDCALL from the calling function if one of the pointers is NULL. The object comes first. */
#define REQUIRE_POINTERS(...)                                                                                          \
    do {                                                                                                               \
        const void *const pointers[] = {__VA_ARGS__};                                                                  \
        for (size_t which = 0; which < sizeof pointers / sizeof *pointers; which++)                                    \
            if (!pointers[which]) {                                                                                    \
                misuse_report_null(__func__, #__VA_ARGS__, which);                                                     \
                return D3DERR_INVALIDCALL;                                                                             \
            }                                                                                                          \
    } while (0)

void misuse_report_null(const char *function, const char *names, size_t which) __attribute__((cold));

/* The same check of the object, for a method that returns no HRESULT. */
#define IS_PRESENT(self) ((self) || (misuse_report_null(__func__, "", 0), 0))
