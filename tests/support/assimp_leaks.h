/* assimp_leaks.h: for a program that hands assimp damaged files. Include it once in the program. */
#pragma once

/* assimp does not free all that it has built when it gives up on a file. LeakSanitizer reads this. */
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void)
{
    return "leak:libassimp";
}
