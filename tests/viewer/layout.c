/* The panels' places, for any window and any choice of panels. */
#include "viewer/layout.h"

#include "base/memory.h"
#include "base/random.h"
#include "support/test.h"

static LayoutWishes all_open(float width, float height, float em)
{
    return (LayoutWishes){.window = {0, 0, width, height},
                          .em = em,
                          .slide = {.lesson_panel = true, .matrix_panel = true, .observer = true},
                          .dock_ems = 11,
                          .figures_ems = 11};
}

static bool is_within(UiRect inner, UiRect outer)
{
    return ui_rect_is_empty(inner) ||
           (inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width &&
            inner.y + inner.height <= outer.y + outer.height);
}

TEST(panels_never_overlap_or_leave_the_window)
{
    Random random = {1};
    for (int trial = 0; trial < 20000; trial++) {
        const uint32_t limit = trial % 2 ? 4000 : 200, flags = random_next(&random);
        LayoutWishes wishes =
            all_open((float)(1 + random_below(&random, limit)), (float)(1 + random_below(&random, limit)),
                     (float)(11 + random_below(&random, 60)));
        wishes.slide = (SlideLayout){.path = flags & 8 ? PATH_SIDE_BY_SIDE : PATH_GL,
                                     .lesson_panel = flags & 1,
                                     .matrix_panel = flags & 2,
                                     .observer = flags & 4};
        wishes.dock_ems = (float)(flags >> 4 & 31);
        wishes.figures_ems = (float)(flags >> 9 & 15);
        wishes.presenting = flags >> 13 & 1;
        wishes.picture_bar_is_out = wishes.presenting && flags >> 14 & 1;
        wishes.note_height = (float)(wishes.presenting * (flags >> 15 & 127));
        wishes.controls_height = (float)(wishes.presenting * (flags >> 22 & 127));
        if (trial % 3 == 0) {
            const uint32_t more = random_next(&random);
            wishes.handheld = true;
            wishes.slide.lesson_panel = more % 4 == 0;
            wishes.slide.matrix_panel = more % 4 == 1;
            wishes.slide.tool = more % 4 == 2 ? TOOL_VERTEX : TOOL_NONE;
            wishes.has_switch_bar = more & 4;
            wishes.typing = more & 8;
            wishes.picture_share = (float)(more >> 4 & 7) / 8;
        }
        const Layout layout = layout_arrange(&wishes);
        const UiRect rects[] = {layout.top_bar,     layout.status_bar,  layout.side,    layout.matrices,
                                layout.picture_bar, layout.observer,    layout.figures, layout.dock,
                                layout.pictures[0], layout.pictures[1], layout.note,    layout.controls,
                                layout.switch_bar,  layout.divide,      layout.tab_bar};
        for (size_t a = 0; a < COUNT_OF(rects); a++) {
            assert_true(is_within(rects[a], wishes.window));
            assert_true(rects[a].x == floorf(rects[a].x) && rects[a].height == floorf(rects[a].height));
            for (size_t b = 0; b < a; b++)
                assert_true(ui_rect_is_empty(rects[a]) || ui_rect_is_empty(rects[b]) ||
                            !ui_rects_overlap(rects[a], rects[b]));
        }
        if (wishes.slide.path == PATH_SIDE_BY_SIDE)
            assert_true(layout.pictures[0].width == layout.pictures[1].width &&
                        layout.pictures[0].height == layout.pictures[1].height);
    }
}

TEST(with_everything_open_the_picture_keeps_a_useful_size)
{
    const LayoutWishes laptop = all_open(1280, 720, 16), projector = all_open(1920, 1080, 32);
    const Layout roomy = layout_arrange(&laptop), crowded = layout_arrange(&projector);
    assert_false(roomy.matrices_in_side);
    assert_true(roomy.camera.width >= 280 && roomy.camera.height >= 280);
    assert_true(crowded.matrices_in_side);
    assert_true(crowded.camera.width >= 600 && crowded.camera.height >= 480);
}

TEST(a_frame_of_another_shape_is_centred_and_not_stretched)
{
    const UiRect small = layout_letterbox((UiRect){10, 10, 400, 400}, 800, 600);
    assert_true(small.x == 10 && small.y == 60 && small.width == 400 && small.height == 300);
    const UiRect exact = layout_letterbox((UiRect){0, 0, 700, 700}, 640, 480);
    assert_true(exact.x == 30 && exact.width == 640 && exact.height == 480);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(panels_never_overlap_or_leave_the_window),
        cmocka_unit_test(with_everything_open_the_picture_keeps_a_useful_size),
        cmocka_unit_test(a_frame_of_another_shape_is_centred_and_not_stretched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
