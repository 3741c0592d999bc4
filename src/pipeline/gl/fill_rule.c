/* fill_rule.c: draws a triangle whose top and left edges pass through one pixel's sample, and looks at that pixel. */
#include "gl/fill_rule.h"

#include "gl/canvas.h"
#include "gl/compile.h"

/* The canvas is one pixel, so its sample is at (0, 0) in normalized device coordinates, and a pixel is 2 across. */
static bool covers_the_sample(GLuint program, float nudge)
{
    uint8_t pixel[4] = {0};
    glUniform2f(glGetUniformLocation(program, "corner"), 2 * nudge, 2 * nudge);
    glClear(GL_COLOR_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    return pixel[0] != 0;
}

float fill_rule_find_nudge(void)
{
    static const float nudges[] = {0, -1.0f / 256, -1.0f / 128, -1.0f / 64, -1.0f / 32, -1.0f / 16};
    GlCanvas canvas;
    Problem unheard; /* the first real picture will meet it again, and report it */
    if (!gl_canvas_create(&canvas, (Target){.width = 1, .height = 1}, &unheard))
        return 0;

    GLuint program = compile_chore("out vec4 pixel;\nvoid main() { pixel = vec4(1.0); }\n");
    glUseProgram(program);
    glViewport(0, 0, 1, 1);
    glClearColor(0, 0, 0, 0);
    size_t tried = 0;
    while (tried < COUNT_OF(nudges) && !covers_the_sample(program, nudges[tried]))
        tried++;

    glDeleteProgram(program);
    gl_canvas_destroy(&canvas);
    return tried < COUNT_OF(nudges) ? nudges[tried] : 0;
}
