/* A Frame is in Direct3D's conventions, so an OpenGL program's matrices are converted on the way in. The window's own
 * conversion then undoes that, and its OpenGL column shows the numbers that were pasted. */
#include "viewer/paste/preview.h"

#include "d3d9/recorder.h"
#include "viewer/paste/scene.h"

static D3DXMATRIX direct3d_matrix(const Slots *slots, MatrixRole slot)
{
    Porting porting = {slots->chain.program, SYSTEM_DIRECT3D, slot};
    Value value = convert(porting, value_of_matrix(&slots->journey.matrices[slot]));
    D3DXMATRIX matrix;
    for (int i = 0; i < 16; i++)
        matrix.m[i / 4][i % 4] = (float)value.at[i];
    return matrix;
}

static PastedInput make_input(const Slots *slots)
{
    const Analysis *projection = &slots->chain.slots[MATRIX_PROJECTION];
    const Lens *lens = matrix_kind_is_projection(projection->kind) ? &projection->readings[0].lens : NULL;
    Value point = {{slots->point[0], slots->point[1], slots->point[2]}};
    point = convert((Porting){slots->chain.program, SYSTEM_DIRECT3D, QUANTITY_POINT}, point);
    return (PastedInput){.world = direct3d_matrix(slots, MATRIX_WORLD),
                         .view = direct3d_matrix(slots, MATRIX_VIEW),
                         .projection = direct3d_matrix(slots, MATRIX_PROJECTION),
                         .point = {(float)point.at[0], (float)point.at[1], (float)point.at[2]},
                         .aspect = lens ? (float)lens->aspect.value : 0,
                         .reversed_depth = lens && lens->depths[0].reversed};
}

const Take *preview_record(Preview *preview, const Slots *slots, MistakeSet mistakes, PlayerView view, Problem *problem)
{
    if (!preview->device) {
        preview->device = memory_require(recorder_create(1, 1, D3DFMT_D24S8));
        preview->studio = memory_require(studio_create(preview->device));
    }
    if (!recorder_restart(preview->device, view.width, view.height, D3DFMT_D24S8)) {
        problem_refuse(problem, "picture-too-large", "cannot draw %dx%d pixels", view.width, view.height);
        return NULL;
    }
    Take *take = &preview->take;
    const PastedInput pasted = make_input(slots);
    take->input = lesson_initial_input(&NO_LESSON, view.width, view.height);
    pasted_draw(&pasted, preview->studio, &take->input, &take->output);
    take->frame = recorder_frame(preview->device);
    take->mistakes = mistakes;
    return take;
}

void preview_free(Preview *preview)
{
    studio_destroy(preview->studio);
    if (preview->device)
        IDirect3DDevice9_Release(preview->device);
}
