/* mark.h: `southpaw compare SUBMISSION --against REFERENCE`. Either side is a subject or a PNG. */
#pragma once
#include "app/verdicts.h"

/* Appends a verdict for each pair of pictures. Only colours count, since a PNG has nothing else. */
bool mark_submission(const Options *options, Verdict **verdicts, Problem *problem);
