#include "viewer/screenshot.h"

#include <stdlib.h>

#include "base/image.h"
#include "base/system.h"
#include "platform/page.h"
#include "ui/context.h"

ScreenshotName screenshot_free_name(const char *extension)
{
    ScreenshotName name;
    char *taken = NULL;
    int number = 0;
    do {
        free(taken);
        snprintf(name.text, sizeof name.text, "southpaw-%03d.%s", ++number, extension);
    } while ((taken = system_real_filename(name.text)));
    return name;
}

void screenshot_announce(const char *name, Message *message)
{
    page_download(name);
    char *filename = system_real_filename(name);
    message_say(message, "%s %s", page_is_present() ? "Downloading" : "Saved", filename ? filename : name);
    free(filename);
}

void screenshot_save(WindowSize size, Message *message)
{
    const ScreenshotName name = screenshot_free_name("png");
    Image picture = image_create(size.width, size.height);
    ui_read_pixels(picture.pixels);
    Problem problem;
    if (image_write_png(name.text, &picture, &problem))
        screenshot_announce(name.text, message);
    else
        message_complain(message, &problem);
    image_destroy(&picture);
    ui_request_frame();
}
