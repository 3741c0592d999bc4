/* labels.c: long labels that would run together are written smaller; one that is still in the way moves up or down. */
#include "viewer/labels.h"

#include "base/number.h"
#include "ui/names.h"

enum { STEPS_PER_EM = 4, MOST_STEPS = 2 * STEPS_PER_EM };

typedef struct Placed {
    const LessonLabel *label;
    UiFont font;
    UiRect box;
} Placed;

/* Centred on its pixel, as far as the picture's edges allow. */
static Placed place(const LessonLabel *label, UiFont font, UiRect picture)
{
    const float width = ui_text_width(font, label->text) + 0.3f * ui_em(), height = ui_em();
    const float x = fmaxf(fminf(label->pixel[0] - width / 2, picture.width - width), 0);
    const float y = fmaxf(fminf(label->pixel[1] - height / 2, picture.height - height), 0);
    return (Placed){label, font, ui_rect(picture.x + x, picture.y + y, width, height)};
}

static bool is_clear(UiRect box, const UiRect *taken, int count)
{
    for (int i = 0; i < count; i++)
        if (!ui_rect_is_empty(taken[i]) && ui_rects_overlap(box, taken[i]))
            return false;
    return true;
}

static bool is_long(const Placed *placed)
{
    return placed->box.width > 4 * ui_em();
}

static bool run_together(const Placed *placed, int count)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (is_long(&placed[i]) && is_long(&placed[j]) &&
                ui_rects_overlap(ui_rect_inset(placed[i].box, -0.5f * ui_em(), 0), placed[j].box))
                return true;
    return false;
}

/* The nearest clear place in its column, or its own if there is none. */
static UiRect step_aside(UiRect box, UiRect picture, const UiRect *taken, int count)
{
    for (int step = 0; step <= MOST_STEPS; step++) {
        for (int sign = 1; sign >= -1; sign -= 2) {
            UiRect moved = box;
            moved.y += (float)(sign * step) * ui_em() / STEPS_PER_EM;
            if (moved.y >= picture.y && moved.y + moved.height <= picture.y + picture.height &&
                is_clear(moved, taken, count))
                return moved;
        }
    }
    return box;
}

void labels_draw(const LessonOutput *notes, UiRect picture, float split, const UiRect tags[MOST_TAGS])
{
    Placed placed[LESSON_MAX_LABELS];
    int count = 0;
    for (const LessonLabel *label = notes->labels; label < notes->labels + notes->label_count; label++)
        if (label->in_picture && label_is_on(label, label->pixel[0] < split * picture.width) &&
            ui_rect_contains(picture, ui_point(picture.x + label->pixel[0], picture.y + label->pixel[1])))
            placed[count++] = place(label, UI_FONT_BOLD, picture);

    const bool crowded = run_together(placed, count);
    UiRect taken[MOST_TAGS + LESSON_MAX_LABELS] = {tags[0], tags[1]};
    for (int i = 0; i < count; i++) {
        const LessonLabel *label = placed[i].label;
        const Placed wanted = crowded && is_long(&placed[i]) ? place(label, UI_FONT_SMALL, picture) : placed[i];
        const UiRect box = taken[MOST_TAGS + i] = step_aside(wanted.box, picture, taken, MOST_TAGS + i);
        if (box.y != wanted.box.y && is_long(&wanted)) /* it has left the dark that it was meant for */
            ui_fill_rect(box, ui_faded(ui_color_over_picture(UI_PANEL), 0.85f), ui_rounding());
        ui_draw_rimmed_text(ui_rect_at(box, 0.5f, 0.5f), wanted.font, label->color | 0xFF000000, label->text);
        ui_names_note("label", box);
    }
}
