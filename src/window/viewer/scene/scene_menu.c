/* scene_menu.c: the chooser's rows for a new scene and for the assignments. */
#include "classroom/shipped_scenes.h"
#include "viewer/scene/scene_panel.h"

static bool is_chosen(const Slide *slide)
{
    const bool chosen = ui_selectable(slide_title(slide), NULL, false);
    ui_tooltip(slide->lesson->idea);
    if (chosen)
        ui_close_popup();
    return chosen;
}

void scene_menu(Presenter *presenter)
{
    ui_heading("New scene");
    for (int i = 0; i < scene_start_count(); i++) {
        const Slide slide = slide_for_scene(scene_start(i));
        if (is_chosen(&slide))
            presenter_add_scene(presenter, &slide);
    }
    ui_heading("Assignments");
    for (int i = 0; i < assignment_count(); i++) {
        const Slide slide = assignment_slide(i);
        if (is_chosen(&slide))
            presenter_show(presenter, &slide);
    }
}
