/* option_values.h: what each option's value may be. */
#pragma once
#include "app/options.h"

/* Stores the value in its field of `options`. A refusal does not name the option. */
bool option_read_value(Option option, const char *typed, Options *options, Problem *problem);
