#include "ui/names.h"

#include <string.h>

#include "base/text.h"
#include "platform/page.h"

static Text noted, published;

void ui_names_note(const char *name, UiRect visible)
{
    if (!ui_rect_is_empty(visible))
        text_printf(&noted, "%d %d %d %d %.*s\n", (int)visible.x, (int)visible.y, (int)visible.width,
                    (int)visible.height, (int)strcspn(name, "\n"), name);
}

void ui_names_end_frame(void)
{
    if (strcmp(text_string(&noted), ui_names()) != 0) {
        text_clear(&published);
        text_append(&published, text_string(&noted));
        page_publish_controls(ui_names());
    }
    text_clear(&noted);
}

void ui_names_release(void)
{
    text_free(&noted);
    text_free(&published);
}

const char *ui_names(void)
{
    return text_string(&published);
}
