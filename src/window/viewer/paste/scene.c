/* The letter F and the point. Both are in object space, so matrices that lose them leave nothing else to see. */
#include "viewer/paste/scene.h"

#include "lessons/props/props.h"

/* The program's own window had the projection's shape. */
static void fit_viewport(Studio *studio, float aspect)
{
    const D3DVIEWPORT9 whole = studio_viewport(studio);
    D3DVIEWPORT9 part = whole;
    part.Width = (DWORD)ceilf(fminf((float)whole.Width, (float)whole.Height * aspect));
    part.Height = (DWORD)ceilf(fminf((float)whole.Height, (float)whole.Width / aspect));
    part.X = (whole.Width - part.Width) / 2;
    part.Y = (whole.Height - part.Height) / 2;
    IDirect3DDevice9_Clear(studio->device, 0, NULL, D3DCLEAR_TARGET, 0xFF000000, 0, 0);
    IDirect3DDevice9_SetViewport(studio->device, &part);
    IDirect3DDevice9_Clear(studio->device, 0, NULL, D3DCLEAR_TARGET, BACKDROP, 0, 0);
}

static void leave_empty(Studio *studio)
{
    (void)studio;
}

void pasted_draw(const PastedInput *input, Studio *studio, const LessonInput *size, LessonOutput *output)
{
    lesson_draw(&(Lesson){.name = "pasted", .draw = leave_empty}, studio, size, output); /* the backdrop and lights */
    IDirect3DDevice9_BeginScene(studio->device);
    if (input->reversed_depth) {
        IDirect3DDevice9_Clear(studio->device, 0, NULL, D3DCLEAR_ZBUFFER, 0, 0, 0);
        IDirect3DDevice9_SetRenderState(studio->device, D3DRS_ZFUNC, D3DCMP_GREATEREQUAL);
    }
    if (input->aspect > 0)
        fit_viewport(studio, fminf(fmaxf(input->aspect, 0.25f), 4));
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_VIEW, &input->view);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_PROJECTION, &input->projection);
    studio_place(studio, &input->world);
    draw_letter_f(studio);
    sketch_ball(studio_sketch(studio, WHITE), input->point, 0.1f, 12);
    studio_draw_sketch(studio);
    note_label(studio, xyz_point(xyz_add(input->point, xyz(0, -0.4f, 0)), &input->world), WHITE, "the point");
    IDirect3DDevice9_EndScene(studio->device);
}
