/* no_page.c: page.h on a desktop. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "platform/page.h"

bool page_is_present(void)
{
    return false;
}

bool page_has_graphics(void)
{
    return true;
}

const char *page_address(void)
{
    return "";
}

void page_set_fragment(const char *fragment)
{
    (void)fragment;
}

void page_guard_unsaved(bool unsaved)
{
    (void)unsaved;
}

bool page_choose_files(void)
{
    return false;
}

void page_download(const char *filename)
{
    (void)filename;
}

void page_leave_keyboard(int direction)
{
    (void)direction;
}

void page_offer_text(PageText part, const char *text)
{
    (void)part;
    (void)text;
}

void page_publish_controls(const char *list)
{
    const char *filename = getenv("SOUTHPAW_CONTROLS");
    if (filename)
        file_write(filename, list, strlen(list), &(Problem){0});
}
