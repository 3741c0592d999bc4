/* link.c: `southpaw link`, a slide as the end of a web address. */
#include <stdio.h>

#include "app/command.h"
#include "app/exhibit.h"
#include "classroom/link.h"

Status command_link(const Options *options, Problem *problem)
{
    Exhibit exhibit;
    const bool good = exhibit_choose(&exhibit, options->arguments[0], options, problem) &&
                      exhibit_check_scene(&exhibit, problem) && link_can_carry(&exhibit.slide, problem);
    if (good) {
        Text fragment = {0};
        link_write(&exhibit.slide, &fragment);
        printf("#%s\n", fragment.bytes);
        text_free(&fragment);
    }
    exhibit_close(&exhibit);
    return status_of(good);
}
