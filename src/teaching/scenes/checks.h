/* checks.h: holds a submission's functions against a reference's, as that one's `check` calls ask. */
#pragma once
#include "scenes/scene.h"

int checks_count(const Scene *reference);

typedef enum CheckResult {
    CHECK_RIGHT,
    CHECK_WRONG,      /* the reason names the call, what was expected and what came */
    CHECK_NOT_RUN,    /* the submission is broken, or the clock stopped it; the reason has the line */
    CHECK_UNMARKABLE, /* the fault is the reference's */
} CheckResult;

/* Calls it in both with the same seeded arguments, with each scene's controls as it opens. */
CheckResult checks_try(const Scene *submission, const Scene *reference, int index, Problem *reason);
