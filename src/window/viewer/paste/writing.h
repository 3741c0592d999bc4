/* writing.h: pasted matrices, written out as a scene that draws a letter with them. */
#pragma once
#include "viewer/paste/slots.h"

/* The numbers stand as they were printed, in the notation of the program that they came from. */
void slots_write_scene(const Slots *slots, Text *text);
