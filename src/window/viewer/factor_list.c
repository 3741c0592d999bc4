#include "viewer/factor_list.h"

#include <stdio.h>

#include "ui/matrix.h"
#include "viewer/matrix_panel.h"

bool factor_list_step(SlideLayout *layout, const SceneRunner *runner, int draw, int by)
{
    if (!runner || !factor_list_is_open(layout))
        return false;
    SceneFactor factors[SCENE_MAX_FACTORS];
    const int stops = scene_draw_factors(runner, draw, factors) + 1;
    layout->factors = 1 + (LESSER(layout->factors, stops) - 1 - by + stops) % stops;
    return true;
}

/* In OpenGL's notation the switches respell it. */
static Conversion spelling_of(const Shown *shown)
{
    const Convention direct3d = {.left_handed = true, .row_vectors = true};
    return conversion_create(shown->wording.notation == NOTATION_OPENGL ? shown->conversion->convention : direct3d, 0);
}

static void show_matrix(const Conversion *spelling, const D3dMatrix *matrix)
{
    const GlMatrix written = conversion_step(spelling, MATRIX_WORLD, matrix, STEP_OPENGL);
    UiMatrix cells = {.compact = true};
    for (int i = 0; i < 16; i++)
        cells.cells[i / 4][i % 4] = written.m[i / 4][i % 4];
    ui_matrix(&cells);
}

/* The factor, counted in the order of acting, that is written at this place. */
static int written_at(const Conversion *spelling, int place, int count)
{
    return spelling->convention.row_vectors ? place : count - 1 - place;
}

/* "translate" for glm.translate, and "RotationY" for D3DXMatrixRotationY. */
static const char *short_name(const char *name)
{
    static const char *const prefixes[] = {"glm.", "D3DXMatrix"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0)
            return name + strlen(prefixes[i]);
    return name;
}

static void show_product(const Conversion *spelling, const SceneFactor *factors, int count)
{
    Text text = {0};
    text_append(&text, spelling->convention.row_vectors ? "v" : "");
    for (int place = 0; place < count; place++)
        text_printf(&text, spelling->convention.row_vectors ? " · %s" : "%s · ",
                    short_name(factors[written_at(spelling, place, count)].name));
    text_append(&text, spelling->convention.row_vectors ? "" : "v");
    ui_text(UI_FONT_BODY, UI_TEXT, text.bytes);
    text_free(&text);
}

static void stepper(const Shown *shown, int draw, int acted, int count)
{
    UiRect line = ui_reserve(0, ui_control_height());
    const int by = (int)ui_button_at("next factor", ui_cut_right(&line, 1.8f * ui_em()), "›", UI_BUTTON_PLAIN) -
                   (int)ui_button_at("previous factor", ui_cut_left(&line, 1.8f * ui_em()), "‹", UI_BUTTON_PLAIN);
    char text[48];
    snprintf(text, sizeof text, "%d of %d applied (N)", acted, count);
    ui_draw_text(ui_rect_at(line, 0.5f, 0.5f), ui_point(0.5f, 0.5f), UI_FONT_BODY,
                 ui_color(acted < count ? UI_CHANGED : UI_TEXT), text);
    if (by) {
        factor_list_step(shown->layout, shown->runner, draw, by);
        ui_request_frame();
    }
}

void factor_list(const Shown *shown)
{
    const int draw = shown->choices->draw = (int)(shown->draw - shown->frame->draws);
    const Conversion spelling = spelling_of(shown);
    SceneFactor factors[SCENE_MAX_FACTORS];
    const int count = scene_draw_factors(shown->runner, draw, factors);
    const int acted = GREATER(count - factor_list_left_out(shown->layout), 0);
    shown->layout->factors = 1 + count - acted;
    if (count) {
        show_product(&spelling, factors, count);
        stepper(shown, draw, acted, count);
    } else {
        ui_text(UI_FONT_SMALL, UI_MUTED, "This draw's matrix has no factors to show.");
    }
    for (int place = 0; place < count; place++) {
        const int index = written_at(&spelling, place, count);
        char remark[32], line[24];
        snprintf(remark, sizeof remark, "%s", index >= acted ? "not yet" : index == 0 && count > 1 ? "acts first" : "");
        snprintf(line, sizeof line, "line %d", factors[index].line);
        matrix_title(index >= acted                        ? UI_FAINT
                     : index == acted - 1 && acted < count ? UI_CHANGED
                                                           : UI_TEXT,
                     short_name(factors[index].name), remark, line);
        show_matrix(&spelling, &factors[index].matrix);
    }
    matrix_title(shown->wording.notation == NOTATION_OPENGL ? UI_GL : UI_D3D, acted < count ? "So far" : "The product",
                 "", "");
    show_matrix(&spelling, &shown->draw->world);
}
