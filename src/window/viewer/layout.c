/* layout.c: see layout.h. Lengths are in ems; the window has 80 x 45 at 1280 x 720, and 60 x 34 at twice the text size
 * on 1920 x 1080. */
#include "viewer/layout.h"

#include "base/number.h"

#define LEAST_COLUMN         19.5f
#define LEAST_DOCK_WIDTH     48.0f /* or it takes the whole width, as two files of code always do */
#define LEAST_PICTURE_WIDTH  19.0f
#define LEAST_PICTURE_HEIGHT 15.0f
#define LEAST_OBSERVER       15.5f
#define FINGER_BAR           2.5f
#define LEAST_ROOM_TO_TYPE   32.0f /* with all of a handheld's bars */

/* Two equal halves, beside or above each other, whichever leaves them nearer to square. */
static void halve(UiRect whole, float gap, UiRect *first, UiRect *second)
{
    *first = *second = whole;
    if (whole.width >= 0.95f * whole.height) {
        first->width = second->width = fmaxf(floorf((whole.width - gap) / 2), 0);
        second->x += whole.width - second->width;
    } else {
        first->height = second->height = fmaxf(floorf((whole.height - gap) / 2), 0);
        second->y += whole.height - second->height;
    }
}

static void arrange_views(Layout *layout, UiRect room, SlideLayout slide, float gap)
{
    layout->camera = room;
    if (slide.observer)
        halve(room, gap, &layout->camera, &layout->observer);
    layout->pictures[0] = layout->camera;
    if (slide.path == PATH_SIDE_BY_SIDE)
        halve(layout->camera, gap, &layout->pictures[0], &layout->pictures[1]);
}

static void arrange_middle(Layout *layout, UiRect room, const LayoutWishes *wishes, float gap)
{
    const float em = wishes->em;
    layout->picture_bar = ui_cut_top(&room, wishes->picture_bar_is_out ? 0 : 1.6f * em);
    ui_cut_top(&room, wishes->picture_bar_is_out ? 0 : gap);
    const bool crowded = wishes->dock_ems > 0 && wishes->slide.lesson_panel; /* the lesson's panel can hold them */
    const bool nowhere_else = wishes->presenting && !wishes->slide.lesson_panel;
    const float least_height = (nowhere_else ? 0.5f : crowded ? 1.7f : 1) * LEAST_PICTURE_HEIGHT;
    if (wishes->figures_ems > 0 && room.height >= (wishes->figures_ems + least_height) * em) {
        layout->figures = ui_cut_bottom(&room, wishes->figures_ems * em);
        ui_cut_bottom(&room, gap);
    }
    arrange_views(layout, room, wishes->slide, gap);
}

static void cut_dock(Layout *layout, UiRect *room, const LayoutWishes *wishes, float gap)
{
    if (wishes->dock_ems > 0) {
        layout->dock = ui_cut_bottom(room, fminf(wishes->dock_ems * wishes->em, 0.55f * room->height));
        ui_cut_bottom(room, gap);
    }
}

static float side_share(const LayoutWishes *wishes)
{
    const bool shares = wishes->slide.matrix_panel || wishes->slide.observer;
    if (wishes->has_editor)
        return wishes->pasting ? 0.33f : shares ? 0.42f : 0.48f;
    return shares ? 0.28f : 0.34f;
}

float layout_gap(float em)
{
    return roundf(0.3f * em);
}

/* ---- Phones and tablets ---- */

/* The observer needs more than half of a phone's width, for the names on its slider. */
static void arrange_handheld_middle(Layout *layout, UiRect room, LayoutWishes wishes, float gap)
{
    layout->picture_height = room.height;
    wishes.picture_bar_is_out = true;
    wishes.dock_ems = 0;
    if (wishes.slide.observer && room.width < 2 * LEAST_OBSERVER * wishes.em && room.width > 1.2f * room.height) {
        layout->observer = ui_cut_right(&room, fminf(LEAST_OBSERVER * wishes.em, 0.7f * room.width));
        ui_cut_right(&room, gap);
        wishes.slide.observer = false;
    }
    arrange_middle(layout, room, &wishes, gap);
    UiRect *picture = &layout->pictures[0];
    if (layout->observer.width > layout->camera.width && wishes.slide.path != PATH_SIDE_BY_SIDE) /* or it is a slit */
        *picture = ui_rect_inset(*picture, 0, fmaxf(floorf((picture->height - picture->width) / 2), 0));
}

static UiRect cut_bar(UiRect *room, bool is_wanted, float em, float gap)
{
    const UiRect bar = ui_cut_bottom(room, is_wanted ? FINGER_BAR * em : 0);
    ui_cut_bottom(room, is_wanted ? gap : 0);
    return bar;
}

static Layout arrange_handheld(const LayoutWishes *wishes)
{
    const float em = wishes->em, gap = layout_gap(em);
    const SlideLayout slide = wishes->slide;
    UiRect room = ui_rect_inset(wishes->window, gap, gap);
    const bool has_panel = slide.lesson_panel || slide.matrix_panel || slide.tool != TOOL_NONE;
    const bool is_cramped = wishes->typing && room.height < LEAST_ROOM_TO_TYPE * em;
    const bool is_sideways = has_panel && room.width > 1.25f * room.height && room.width > 1.6f * LEAST_COLUMN * em;
    Layout layout = {0};
    if (is_sideways) {
        layout.panel = ui_cut_right(&room, CLAMPED(0.5f * room.width, LEAST_COLUMN * em, 34 * em));
        ui_cut_right(&room, gap);
    }
    layout.tab_bar = cut_bar(is_sideways && !is_cramped ? &layout.panel : &room, true, em, gap);
    layout.top_bar = ui_cut_top(&room, is_cramped ? 0 : FINGER_BAR * em);
    ui_cut_top(&room, is_cramped ? 0 : gap);

    const bool has_switch_bar = wishes->has_switch_bar && !is_cramped;
    const float divide = is_cramped ? (is_sideways ? 0 : gap) : roundf(1.5f * em);
    if (has_panel && !is_sideways) {
        const float shared = room.height - divide - (has_switch_bar ? roundf(FINGER_BAR * em) + gap : 0);
        const float usual = shared > 45 * em ? 0.54f : 0.46f; /* a tablet's has the figures too */
        const float share = is_cramped ? 0.33f : wishes->picture_share > 0 ? wishes->picture_share : usual;
        layout.panel = ui_cut_bottom(&room, (1 - share) * shared);
    }
    layout.divide = ui_cut_bottom(&room, divide);
    layout.switch_bar = cut_bar(&room, has_switch_bar, em, gap);
    *(slide.lesson_panel ? &layout.side : slide.matrix_panel ? &layout.matrices : &layout.dock) = layout.panel;
    arrange_handheld_middle(&layout, room, *wishes, gap);
    return layout;
}

/* ---- Desktops ---- */

Layout layout_arrange(const LayoutWishes *wishes)
{
    if (wishes->handheld)
        return arrange_handheld(wishes);
    const float em = wishes->em, gap = layout_gap(em);
    Layout layout = {0};
    UiRect room = wishes->window;
    layout.top_bar = ui_cut_top(&room, 2.4f * em);
    layout.note = ui_cut_top(&room, wishes->note_height);
    layout.status_bar = ui_cut_bottom(&room, wishes->presenting ? 0 : 2 * em);
    room = ui_rect_inset(room, gap, gap);
    layout.controls = ui_cut_bottom(&room, wishes->controls_height);
    ui_cut_bottom(&room, wishes->controls_height > 0 ? gap : 0);

    const float side_width =
        CLAMPED(side_share(wishes) * room.width, LEAST_COLUMN * em, (wishes->has_editor ? 52 : 28) * em);
    const float matrices_width = wishes->pasting ? CLAMPED(0.31f * room.width, LEAST_COLUMN * em, 28 * em)
                                                 : CLAMPED(0.255f * room.width, LEAST_COLUMN * em, 23 * em);
    const bool two_pictures = wishes->slide.observer || wishes->slide.path == PATH_SIDE_BY_SIDE;
    const float picture_width = (two_pictures ? 1.6f : 1) * LEAST_PICTURE_WIDTH * em;
    const bool crowded = room.width < side_width + matrices_width + picture_width;
    const bool has_side = wishes->slide.lesson_panel && !(wishes->pasting && crowded);
    layout.matrices_in_side = has_side && wishes->slide.matrix_panel && crowded && !wishes->presenting;

    const bool wide_dock = wishes->slide.tool == TOOL_SHADER || room.width - side_width < LEAST_DOCK_WIDTH * em;
    if (wide_dock)
        cut_dock(&layout, &room, wishes, gap);
    if (has_side) {
        layout.side = ui_cut_left(&room, fminf(side_width, 0.6f * room.width));
        ui_cut_left(&room, gap);
    }
    if (!wide_dock)
        cut_dock(&layout, &room, wishes, gap);
    if (wishes->slide.matrix_panel && !layout.matrices_in_side) {
        layout.matrices = ui_cut_right(&room, fminf(matrices_width, 0.6f * room.width));
        ui_cut_right(&room, gap);
    }
    arrange_middle(&layout, room, wishes, gap);
    return layout;
}

/* The plots go beside a single picture if the figure is wide, and otherwise below. */
Layout layout_figure(UiRect whole, float em, SlideLayout slide, int plot_count)
{
    const bool is_single = !slide.observer && slide.path != PATH_SIDE_BY_SIDE;
    Layout layout = {0};
    if (plot_count > 0)
        layout.figures = is_single && whole.width > 1.5f * whole.height
                             ? ui_cut_right(&whole, floorf(0.4f * whole.width))
                             : ui_cut_bottom(&whole, floorf(0.34f * whole.height));
    arrange_views(&layout, whole, slide, layout_gap(em));
    return layout;
}

UiRect layout_letterbox(UiRect room, int width, int height)
{
    float scale = fminf(room.width / (float)width, room.height / (float)height);
    if (scale >= 1 && scale < 1.2f)
        scale = 1;
    const float shown_width = roundf(scale * (float)width), shown_height = roundf(scale * (float)height);
    return ui_rect(room.x + floorf((room.width - shown_width) / 2), room.y + floorf((room.height - shown_height) / 2),
                   shown_width, shown_height);
}
