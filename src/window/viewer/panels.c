/* panels.c: puts each panel in its place. */
#include "ui/widgets.h"
#include "viewer/state.h"

static bool begin(const char *id, UiRect rect, UiPanelStyle style)
{
    if (ui_rect_is_empty(rect))
        return false;
    ui_begin_panel(id, rect, style);
    return true;
}

static void curtain(Viewer *viewer)
{
    const Layout *layout = &viewer->layout;
    UiRect rect = layout->camera;
    if (!ui_rect_is_empty(layout->observer)) {
        const UiPoint corner = ui_rect_at(layout->observer, 1, 1);
        rect = ui_rect(rect.x, rect.y, corner.x - rect.x, corner.y - rect.y);
    }
    if (!begin("curtain", rect, UI_PANEL_BARE))
        return;
    ui_fill_rect(rect, ui_color(UI_PANEL), ui_rounding());
    const UiPoint centre = ui_rect_at(rect, 0.5f, 0.45f);
    ui_draw_text(centre, ui_point(0.5f, 1), UI_FONT_TITLE, ui_color(UI_TEXT), "What will it look like?");
    const float width = ui_button_width("Show it  (B)");
    if (ui_button_at("lift",
                     ui_rect(roundf(centre.x - width / 2), roundf(centre.y + ui_em()), width, ui_control_height()),
                     "Show it  (B)", UI_BUTTON_PRIMARY))
        viewer->slide.layout.curtain = false;
    captions_news(viewer, ui_rect_inset(rect, ui_spacing(), ui_spacing()));
    ui_end_panel();
}

static void views(Viewer *viewer)
{
    const Layout *layout = &viewer->layout;
    if (viewer->slide.layout.curtain) {
        curtain(viewer);
        return;
    }
    if (begin("camera", layout->camera, UI_PANEL_BARE)) {
        picture_panel(viewer);
        ui_end_panel();
    }
    if (viewer->showing.frame && begin("observer", layout->observer, UI_PANEL_BARE)) {
        if (inspector_observer(viewer->inspector, viewer->slide.layout.tool, layout->observer))
            viewer->slide.layout.tool = TOOL_VERTEX;
        ui_end_panel();
    }
}

static void dock(Viewer *viewer, SlideTool tool)
{
    const UiRect rect = viewer->layout.dock;
    if (tool == TOOL_NONE || !viewer->showing.frame || !begin("dock", rect, UI_PANEL_BARE))
        return;
    ui_fill_rect(rect, ui_color(UI_PANEL), ui_rounding());
    inspector_tool(viewer->inspector, tool, ui_rect_inset(rect, ui_padding(), ui_card_padding()));
    ui_end_panel();
}

/* A change that a panel makes to the slide shows in the next frame, which the click has already asked for. */
void panels_describe(Viewer *viewer)
{
    const Layout *layout = &viewer->layout;
    Presenter *presenter = viewer->options.presenter;
    dock(viewer, viewer->slide.layout.tool);
    views(viewer);
    if (begin("picture bar", layout->picture_bar, UI_PANEL_BARE)) {
        picture_bar(viewer, layout->picture_bar);
        ui_end_panel();
    }
    if (viewer->showing.take && begin("figures", layout->figures, UI_PANEL_SCROLLING)) {
        figures(&viewer->showing.take->output);
        ui_end_panel();
    }
    if (begin("matrices", layout->matrices, UI_PANEL_BARE)) {
        ui_fill_rect(layout->matrices, ui_color(UI_PANEL), ui_rounding());
        ui_begin_page("page", ui_rect_inset(layout->matrices, ui_padding(), ui_card_padding()));
        matrix_panel(viewer);
        ui_end_region();
        ui_end_panel();
    }
    const bool pasting = paste_is_open(viewer->paste);
    if (begin(pasting ? "paste" : "side", layout->side, pasting ? UI_PANEL_SCROLLING : UI_PANEL_BARE)) {
        if (pasting)
            paste_panel(viewer->paste);
        else if (presenter)
            side_panel(viewer);
        ui_end_panel();
    }
    if (begin("status", layout->status_bar, UI_PANEL_BAR)) {
        status_bar(viewer, ui_room());
        ui_end_panel();
    }
    ui_begin_panel("top", layout->top_bar, UI_PANEL_BAR);
    top_bar(viewer, ui_room());
    help_dialog(viewer);
    if (presenter) {
        presenter_follow(presenter, &viewer->slide);
        viewer->presenter_asks = presenter_dialogs(presenter);
    }
    ui_end_panel();
}
