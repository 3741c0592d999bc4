/* scenes.c: one program for all the tests of typed scenes. */
#include "scenes/rig.h"

int main(void)
{
    if (rig_open(NULL))
        return 1;
    const int failures = test_language() + test_limits() + test_notations() + test_slides() + test_homework() +
                         test_marks() + test_manual();
    return rig_close(NULL) || failures;
}
