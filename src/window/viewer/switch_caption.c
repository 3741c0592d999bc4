/* switch_caption.c: a switch leaves the picture alone, so this says what it did do, and shows what would be drawn
 * without the conversion. */
#include <stdio.h>

#include "base/system.h"
#include "inspect/hand.h"
#include "viewer/caption_box.h"
#include "viewer/captions.h"

enum { CAPTION_SECONDS = 15 };

void switch_caption_open(Captions *captions, Switch which)
{
    captions->switched = which;
    captions->switch_until = system_seconds() + CAPTION_SECONDS;
    captions->wants_inset = false;
}

void switch_caption_end_frame(Captions *captions)
{
    if (captions->switch_until > 0 && !captions->wants_inset)
        ui_request_frame();
    captions->wants_inset = captions->switch_until > 0;
}

bool switch_caption_is_about(const Captions *captions, Switch which)
{
    return captions->switch_until > 0 && captions->switched == which;
}

MistakeSet switch_caption_forgotten(const Captions *captions)
{
    return captions->wants_inset ? mistakes_forgetting(captions->switched) : 0;
}

UiRect switch_caption_inset(const Layout *places)
{
    const UiRect picture = places->pictures[0];
    const float width = CLAMPED(0.22f * places->camera.width, 6 * ui_em(), 12 * ui_em());
    return ui_rect(0, 0, roundf(width), roundf(width * CLAMPED(picture.height / picture.width, 0.6f, 0.85f)));
}

/* A scene stands on a floor, so its sky is the best place, if the axes' legend can still be seen beside it. Empty if
 * the picture is too small for that. */
static UiRect sky_of(const Layout *places)
{
    UiRect sky = ui_rect_inset(places->pictures[0], ui_spacing(), ui_spacing());
    sky.width = fminf(sky.width - 7 * ui_em(), 44 * ui_em());
    return sky.width >= 26 * ui_em() && sky.height >= 20 * ui_em() ? sky : (UiRect){0};
}

/* For an OpenGL scene, whose own numbers are those of the textbook settings. */
static const char *const respellings[SWITCH_COUNT][2] = {
    [SWITCH_HANDEDNESS] = {"Right-handed, as the scene is written: z points at you.",
                           "Left-handed: z is negated in every vertex, light and matrix. The flips cancel in pairs."},
    [SWITCH_VECTORS] = {"Column vectors, as the scene is written: the product reads from right to left.",
                        "Row vectors: each matrix is transposed, and the product reads from left to right."},
    [SWITCH_DEPTH] = {"Depth −1..1, as the scene's projection gives it.",
                      "Depth 0..1: the projection now gives (z + w) / 2, and the shader applies z → 2z − w last."},
};

static const char *meaning_of(Switch which, bool value, const Shown *shown)
{
    const Draw *draw = shown->draw;
    const bool is_unusual = which == SWITCH_HANDEDNESS && draw && hand_is_right(draw, SPACE_VIEW);
    if (shown->wording.notation == NOTATION_OPENGL && respellings[which][value] && !is_unusual)
        return respellings[which][value];
    if (shown->wording.notation == NOTATION_OPENGL && is_unusual)
        return value ? "Right-handed: this scene's camera looks along +z, so z is negated in all its numbers."
                     : "Left-handed, as the scene is written: its camera looks along +z.";
    if (!is_unusual)
        return switch_info(which)->captions[value];
    return value ? "Right-handed: nothing is flipped, since this program's camera looks along −z already."
                 : "Left-handed: this program is right-handed, and z is negated in every vertex, light and matrix.";
}

/* The user's, and any that the lesson asks for. */
static MistakeSet mistakes_made(const Shown *shown)
{
    if (!shown->answers)
        return 0;
    MistakeSet made = shown->answers->mistakes;
    Mistake mistake;
    for (int i = 0; i < shown->notes->mistake_count; i++)
        if (mistake_find(shown->notes->mistakes[i], &mistake))
            made |= MISTAKE_BIT(mistake);
    return made;
}

/* Whether the mistakes give the same numbers at both settings of the switch. */
static bool is_held(Switch which, Convention switches, MistakeSet mistakes)
{
    const MistakeSet remaps = MISTAKE_BIT(MISTAKE_REMAP_LEFT_OUT) | MISTAKE_BIT(MISTAKE_REMAP_TWICE);
    switch_set(&switches, which, true);
    return !switch_get(conversion_create(switches, mistakes).convention, which) ||
           (which == SWITCH_DEPTH && (mistakes & remaps));
}

static void compose(Switch which, const Shown *shown, Caption *caption, float width, bool explains)
{
    static const char *const unconverted[SWITCH_COUNT] = {
        [SWITCH_HANDEDNESS] = "the mirror image",
        [SWITCH_MAJORNESS] = "every matrix transposed",
        [SWITCH_VECTORS] = "the product in the wrong order",
        [SWITCH_DEPTH] = "the same colours, the wrong depths",
    };
    const bool value = switch_get(shown->switches, which);
    const MistakeSet mistakes = mistakes_made(shown), forgetting = mistakes_forgetting(which);
    const bool held = is_held(which, shown->switches, mistakes), forgotten = (mistakes & forgetting) == forgetting;
    *caption = (Caption){.closable = true, .inset = switch_caption_inset(shown->places)};
    caption_add(caption, UI_FONT_BOLD, UI_GL, NULL,
                held                    ? "Held by a mistake"
                : width >= 26 * ui_em() ? "New numbers, same picture"
                                        : "Same picture");
    if (explains)
        caption_add(
            caption, width >= 36 * ui_em() ? UI_FONT_BODY : UI_FONT_SMALL, UI_TEXT, NULL,
            held ? "A mistake has taken this step over, so no number has changed. The switch acts once it is mended."
            : forgotten ? "The mistake is respelled along with the numbers, so the picture is as wrong as before."
                        : meaning_of(which, value, shown));
    snprintf(caption->texts[0], sizeof caption->texts[0], "← Unconverted (Shift+%c): %s", switch_info(which)->key,
             unconverted[which]);
    caption_add(caption, UI_FONT_SMALL, UI_WRONG, NULL, caption->texts[0]);
}

static void draw(Captions *captions, const Shown *shown, const Caption *caption, UiRect rect, UiRole fill)
{
    if (caption_draw("switch", caption, rect, fill) == CAPTION_CLOSED)
        captions->switch_until = 0;
    const UiRect inset = caption_inset_rect(caption, rect);
    const UiImage image = shown->unconverted;
    ui_fill_rect(inset, ui_color_over_picture(UI_CARD), 0);
    if (image.texture) /* a frozen frame has a shape of its own */
        ui_draw_image(image, layout_letterbox(inset, image.width, image.height), (UiRect){0, 0, 1, 1});
    ui_draw_rect(inset, ui_color(UI_WRONG), 0, ui_em() / 14);
}

void switch_caption_in_panel(Captions *captions, const Shown *shown)
{
    if (captions->switch_until == 0 || !ui_rect_is_empty(sky_of(shown->places)))
        return;
    captions->switch_until = INFINITY; /* going by itself, it would move the code from under the mouse */
    Caption caption;
    compose(captions->switched, shown, &caption, ui_room().width, true);
    draw(captions, shown, &caption, ui_reserve(0, caption_height(&caption, ui_room().width)), UI_CARD);
}

void switch_caption_over_picture(Captions *captions, const Shown *shown, UiRect *room)
{
    UiRect sky = sky_of(shown->places);
    Caption caption;
    if (captions->switch_until == 0)
        return;
    if (!ui_rect_is_empty(sky)) {
        compose(captions->switched, shown, &caption, sky.width, true);
        draw(captions, shown, &caption, ui_cut_top(&sky, caption_height(&caption, sky.width)), UI_PANEL);
    } else if (!captions->setting.has_lesson_tab) {
        compose(captions->switched, shown, &caption, room->width,
                room->width >= 30 * ui_em() || room->height >= 26 * ui_em());
        draw(captions, shown, &caption, caption_take_bottom(&caption, room), UI_PANEL);
    }
}
