/* answer_json.h: the answers of `explain` and `convert` for programs. docs/porting.md lists the keys. */
#pragma once
#include "base/json.h"
#include "explain/chain.h"

cJSON *analysis_json(const Analysis *analysis);

/* These two take their "warnings" and "slips" from the report that went with the answer. */
cJSON *journey_json(const Chain *chain, const Journey *journey, const Report *report);
cJSON *porting_json(Porting porting, Value result, const Report *report);
