/* link.c: `southpaw link`, a slide as the end of a web address. */
#include <stdio.h>

#include "app/command.h"
#include "app/scene.h"
#include "classroom/link.h"

Status command_link(const Options *options, Problem *problem)
{
    Scene scene;
    const bool good =
        scene_choose(&scene, options->arguments[0], options, problem) && link_can_carry(&scene.slide, problem);
    if (good) {
        Text fragment = {0};
        link_write(&scene.slide, &fragment);
        printf("#%s\n", fragment.bytes);
        text_free(&fragment);
    }
    scene_close(&scene);
    return status_of(good);
}
