/* southpaw_export.h: marks the functions that the library offers. Its other names are hidden from your program. */
#pragma once

#define SOUTHPAW_API __attribute__((visibility("default")))
