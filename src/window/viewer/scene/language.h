/* language.h: what the editor knows of a scene's Lua. */
#pragma once
#include "scenes/vocabulary.h"
#include "ui/code_edits.h"

/* Its context is a Notation. */
extern const CodeLanguage SCENE_LANGUAGE;

/* The name at `at`, or else the function between whose brackets that lies. NULL if the vocabulary has neither. */
const Word *scene_word_near(const char *text, const CodeSpan *spans, size_t at);
