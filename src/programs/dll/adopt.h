/* adopt.h: the program's own window, as a device sees one. */
#pragma once
#include "host/screen.h"

ScreenAdopter adopt_window;
