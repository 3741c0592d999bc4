/* page.c: page.h and alert.h in a browser. */
#include "platform/page.h"

#include <stdlib.h>

#include "platform/alert.h"
#include "platform/web/bridge.h"
#include "platform/web/webgl.h"

bool page_is_present(void)
{
    return true;
}

bool page_has_graphics(void)
{
    return webgl_is_usable();
}

const char *page_address(void)
{
    static char *address;
    free(address);
    return address = PAGE_STRING(address());
}

void page_set_fragment(const char *fragment)
{
    PAGE_DO(setFragment(UTF8ToString($0)), fragment);
}

void page_guard_unsaved(bool unsaved)
{
    PAGE_DO(guardUnsaved($0), unsaved);
}

bool page_choose_files(void)
{
    PAGE_DO(chooseFiles());
    return true;
}

void page_download(const char *filename)
{
    PAGE_DO(download(UTF8ToString($0)), filename);
}

void page_leave_keyboard(int direction)
{
    PAGE_DO(leaveKeyboard($0), direction);
}

void page_offer_text(PageText part, const char *text)
{
    PAGE_DO(offerText($0, UTF8ToString($1)), part, text);
}

void page_publish_controls(const char *list)
{
    PAGE_DO(canvas.dataset.controls = UTF8ToString($0), list);
}

void alert_close_own_console(void)
{
}

void alert_show(const char *message)
{
    PAGE_DO(alert(UTF8ToString($0)), message);
}
