#include "viewer/screenshot.h"

#include <stdlib.h>

#include "base/image.h"
#include "base/system.h"
#include "platform/page.h"
#include "ui/context.h"

void screenshot_save(WindowSize size, Message *message)
{
    char name[64];
    char *taken = NULL;
    int number = 0;
    do {
        free(taken);
        snprintf(name, sizeof name, "southpaw-%03d.png", ++number);
    } while ((taken = system_real_filename(name)));

    Image picture = image_create(size.width, size.height);
    ui_read_pixels(picture.pixels);
    Problem problem;
    if (image_write_png(name, &picture, &problem)) {
        page_download(name);
        char *filename = system_real_filename(name);
        message_say(message, "Saved %s", filename ? filename : name);
        free(filename);
    } else {
        message_complain(message, &problem);
    }
    image_destroy(&picture);
    ui_request_frame();
}
