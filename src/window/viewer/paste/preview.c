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

static PastedInput make_input(const Slots *slots, int width, int height)
{
    const Analysis *projection = &slots->chain.slots[MATRIX_PROJECTION];
    const Lens *lens = matrix_kind_is_projection(projection->kind) ? &projection->readings[0].lens : NULL;
    Value point = {{slots->point[0], slots->point[1], slots->point[2]}};
    point = convert((Porting){slots->chain.program, SYSTEM_DIRECT3D, QUANTITY_POINT}, point);
    return (PastedInput){.lesson = lesson_initial_input(&lesson_pasted, width, height),
                         .world = direct3d_matrix(slots, MATRIX_WORLD),
                         .view = direct3d_matrix(slots, MATRIX_VIEW),
                         .projection = direct3d_matrix(slots, MATRIX_PROJECTION),
                         .point = {(float)point.at[0], (float)point.at[1], (float)point.at[2]},
                         .aspect = lens ? (float)lens->aspect.value : 0,
                         .reversed_depth = lens && lens->depths[0].reversed};
}

PastedScene preview_record(Preview *preview, const Slots *slots, int width, int height)
{
    if (!preview->device)
        preview->device = recorder_create(width, height, D3DFMT_D24S8);
    if (preview->device && !preview->studio)
        preview->studio = studio_create(preview->device);
    if (!preview->studio)
        return (PastedScene){0};

    if (preview->slots_version != slots->version || preview->width != width || preview->height != height) {
        if (!recorder_restart(preview->device, width, height, D3DFMT_D24S8))
            return (PastedScene){0};
        PastedInput input = make_input(slots, width, height);
        lesson_draw(&lesson_pasted, preview->studio, &input.lesson, &preview->output);
        preview->slots_version = slots->version;
        preview->width = width;
        preview->height = height;
        preview->version++;
    }
    return (PastedScene){recorder_frame(preview->device), &preview->output, preview->version};
}

void preview_free(Preview *preview)
{
    studio_destroy(preview->studio);
    if (preview->device)
        IDirect3DDevice9_Release(preview->device);
}
