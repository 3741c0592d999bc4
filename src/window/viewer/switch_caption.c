/* switch_caption.c: a switch leaves the picture alone, so this says what it did do, and shows what would be drawn
 * without the conversion. */
#include <stdio.h>

#include "viewer/caption_box.h"
#include "viewer/state.h"

UiRect switch_caption_inset(const Viewer *viewer)
{
    const UiRect picture = viewer->layout.pictures[0];
    const float width = CLAMPED(0.22f * viewer->layout.camera.width, 6 * ui_em(), 12 * ui_em());
    return ui_rect(0, 0, roundf(width), roundf(width * CLAMPED(picture.height / picture.width, 0.6f, 0.85f)));
}

/* A scene stands on a floor, so its sky is the best place, if the axes' legend can still be seen beside it. Empty if
 * the picture is too small for that. */
static UiRect sky_of(const Viewer *viewer)
{
    UiRect sky = ui_rect_inset(viewer->layout.pictures[0], ui_spacing(), ui_spacing());
    sky.width = fminf(sky.width - 7 * ui_em(), 44 * ui_em());
    return sky.width >= 26 * ui_em() && sky.height >= 20 * ui_em() ? sky : (UiRect){0};
}

static void compose(const Viewer *viewer, Caption *caption, float width, bool explains)
{
    static const char *const unconverted[SWITCH_COUNT] = {
        [SWITCH_HANDEDNESS] = "the mirror image",
        [SWITCH_MAJORNESS] = "every matrix transposed",
        [SWITCH_VECTORS] = "the product in the wrong order",
        [SWITCH_DEPTH] = "the same colours, the wrong depths",
    };
    const Switch which = viewer->caption.which;
    const bool value = switch_get(viewer->slide.convention, which);
    const bool held = value != switch_get(showing_conversion(viewer)->convention, which);
    *caption = (Caption){.closable = true, .inset = switch_caption_inset(viewer)};
    caption_add(caption, UI_FONT_BOLD, UI_GL, NULL,
                held                    ? "Held by a mistake"
                : width >= 26 * ui_em() ? "New numbers, same picture"
                                        : "Same picture");
    if (explains)
        caption_add(
            caption, width >= 36 * ui_em() ? UI_FONT_BODY : UI_FONT_SMALL, UI_TEXT, NULL,
            held ? "The mistake is in a step that this setting leaves out. The switch will act once it is mended."
                 : switch_info(which)->captions[value]);
    snprintf(caption->texts[0], sizeof caption->texts[0], "← Unconverted (Shift+%c): %s", switch_info(which)->key,
             unconverted[which]);
    caption_add(caption, UI_FONT_SMALL, UI_WRONG, NULL, caption->texts[0]);
}

static void draw(Viewer *viewer, const Caption *caption, UiRect rect, UiRole fill)
{
    if (caption_draw("switch", caption, rect, fill) == CAPTION_CLOSED)
        viewer->caption.until = 0;
    const UiRect inset = caption_inset_rect(caption, rect);
    const UiImage image = viewer->caption.inset;
    ui_fill_rect(inset, ui_theme_color(UI_THEME_DARK, UI_CARD), 0);
    if (image.texture) /* a frozen frame has a shape of its own */
        ui_draw_image(image, layout_letterbox(inset, image.width, image.height), (UiRect){0, 0, 1, 1});
    ui_draw_rect(inset, ui_color(UI_WRONG), 0, ui_em() / 14);
}

void switch_caption_in_panel(Viewer *viewer)
{
    if (viewer->caption.until == 0 || !ui_rect_is_empty(sky_of(viewer)))
        return;
    viewer->caption.until = INFINITY; /* going by itself, it would move the code from under the mouse */
    Caption caption;
    compose(viewer, &caption, ui_room().width, true);
    draw(viewer, &caption, ui_reserve(0, caption_height(&caption, ui_room().width)), UI_CARD);
}

void switch_caption_over_picture(Viewer *viewer, UiRect *room)
{
    UiRect sky = sky_of(viewer);
    Caption caption;
    if (viewer->caption.until == 0)
        return;
    if (!ui_rect_is_empty(sky)) {
        compose(viewer, &caption, sky.width, true);
        draw(viewer, &caption, ui_cut_top(&sky, caption_height(&caption, sky.width)), UI_PANEL);
    } else if (!side_shows_lesson(viewer)) {
        compose(viewer, &caption, room->width, room->width >= 30 * ui_em() || room->height >= 26 * ui_em());
        draw(viewer, &caption, caption_take_bottom(&caption, room), UI_PANEL);
    }
}
