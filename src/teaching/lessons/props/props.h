/* props.h: the one header that a lesson includes. Other code includes scenery.h, and has base's COUNT_OF. */
#pragma once
#include "lessons/props/notes.h"
#include "lessons/props/parameters.h"
#include "lessons/props/scenery.h"
#include "lessons/props/studio.h"
