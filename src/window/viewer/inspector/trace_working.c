/* trace_working.c: the row and the column that made a number, for the tooltip over it. */
#include "viewer/inspector/trace_cards.h"

#include "ui/matrix.h"
#include "ui/widgets.h"

static const char COMPONENTS[] = "xyzw";

static void append_number(Text *text, const char *before, double value)
{
    char number[UI_NUMBER_SIZE];
    text_printf(text, "%s%s", before, ui_format_number(number, value, 3, 9));
}

static void append_column(Text *text, const char *before, double value)
{
    char number[UI_NUMBER_SIZE];
    ui_format_number(number, value, 3, 8);
    const int minus_bytes = number[0] & 0x80 ? 2 : 0; /* a true minus sign takes three bytes and one column */
    text_printf(text, "%s%*s", before, 8 + minus_bytes, number);
}

/* For row vectors. With vertex blending, the world matrix is this vertex's own mix. */
static D3dMatrix step_matrix(const TracedPair *pair, RendererKind kind, MatrixRole role)
{
    const Skin *skin = pair->draw->skin;
    if (role != MATRIX_WORLD || !skin)
        return path_matrix(pair->paths[kind], pair->draw, role);
    const TracedVertex *vertex = &pair->traces[kind].vertex;
    D3dMatrix sum = {{{0}}};
    for (int i = 0; i <= skin->weight_count; i++) {
        const int j =
            CLAMPED(vertex->blend_indices[i], 0, skin->world_count - 1); /* an edited shader may say anything */
        const D3dMatrix world = path_convert(pair->paths[kind], role, &skin->worlds[j]);
        for (int cell = 0; cell < 16; cell++)
            sum.m[cell / 4][cell % 4] += vertex->blend_weights[i] * world.m[cell / 4][cell % 4];
    }
    return sum;
}

/* As it is written for the path's vector side. */
static void show_matrix(const D3dMatrix *matrix, bool row_vectors, int component)
{
    UiMatrix written = {0};
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++) {
            written.cells[row][column] = row_vectors ? matrix->m[row][column] : matrix->m[column][row];
            written.marks[row][column] = (row_vectors ? column : row) == component ? UI_MARK_FOCUS : UI_MARK_NONE;
        }
    }
    ui_matrix(&written);
}

static void show_product(const TracedPair *pair, RendererKind kind, Space space, int component, Text *working)
{
    const MatrixRole role = (MatrixRole)(space - SPACE_WORLD);
    const D3dMatrix matrix = step_matrix(pair, kind, role);
    const bool row_vectors = path_convention(pair->paths[kind]).row_vectors;
    const char *name = notation_role_name(pair->notation, role), *source = trace_space_name(space - 1);
    if (row_vectors)
        ui_textf(UI_FONT_BODY, UI_TEXT, "The %s position times column %d of the %s matrix:", source, component + 1,
                 name);
    else
        ui_textf(UI_FONT_BODY, UI_TEXT, "Row %d of the %s matrix times the %s position:", component + 1, name, source);
    show_matrix(&matrix, row_vectors, component);

    const float *from = pair->traces[kind].places[space - 1], *to = pair->traces[kind].places[space];
    double sum = 0, size = 0;
    for (int i = 0; i < 4; i++) {
        const double factor = matrix.m[i][component];
        append_column(working, i ? "\n+" : " ", row_vectors ? from[i] : factor);
        append_column(working, " ×", row_vectors ? factor : from[i]);
        sum += from[i] * factor;
        size += fabs(from[i] * factor);
    }
    append_number(working, "  = ", sum);
    const GlBackend *gl = pair->paths[kind].gl;
    if (space == SPACE_CLIP && component == 2 && gl && gl_conversion(gl)->shader_remaps_depth) {
        sum = conversion_remap((float)sum, to[3]);
        append_number(working, "\nThe shader takes 2z − w = ", sum);
    }
    if (!(fabs(sum - to[component]) <= 1e-3 * (size + 1)))
        append_number(working, "\nBut the shader gave ", to[component]);
}

static void show_viewport(const TracedPair *pair, RendererKind kind, int component, Text *working)
{
    const Viewport viewport = path_viewport(pair->paths[kind], pair->draw);
    const double ndc = pair->traces[kind].places[SPACE_NDC][component];
    const bool in_window = kind == RENDERER_GL && pair->notation == NOTATION_OPENGL,
               y_is_up = in_window && component == 1;
    const bool is_mirrored = component == 1 && path_mirrors_target(pair->paths[kind], pair->draw);
    const Frame *frame = pair->paths[kind].frame;
    const float screen = pair->traces[kind].places[SPACE_SCREEN][component];
    const char *const sentences[] = {
        viewport.center_x == 0 ? "The viewport spreads −1..1 over its width. Pixels are sampled at whole numbers."
                               : "The viewport spreads −1..1 over its width. Pixels are sampled at halves.",
        in_window || is_mirrored ? "The viewport spreads −1..1 over its height, from the bottom up."
                                 : "The viewport spreads −1..1 over its height, and turns y downwards.",
        in_window ? "The depth buffer holds 0 at the near plane and 1 at the far one."
                  : "The depth buffer holds MinZ at the near plane and MaxZ at the far one."};
    ui_text(UI_FONT_BODY, UI_TEXT, sentences[component]);
    if (component == 2) {
        text_printf(working, "%g + %g × ", (double)viewport.min_z, (double)(viewport.max_z - viewport.min_z));
        append_number(working, kind == RENDERER_GL ? "(" : "", ndc);
        text_append(working, kind == RENDERER_GL ? " + 1) / 2" : "");
    } else {
        const int bottom = pass_target(frame, pair->draw->pass).height - viewport.y - viewport.height;
        text_printf(working, "%d + (1", y_is_up ? bottom : component ? viewport.y : viewport.x);
        append_number(working, (component == 1 && !y_is_up && !is_mirrored) == (ndc >= 0) ? " − " : " + ", fabs(ndc));
        text_printf(working, ") × %d / 2", component ? viewport.height : viewport.width);
    }
    const GlBackend *gl = pair->paths[kind].gl;
    if (component < 2 && gl && !gl_conversion(gl)->shifts_half_pixel && viewport.center_x == 0)
        text_append(working, " − ½");
    else if (is_mirrored && viewport.center_y == 0)
        text_append(working, " − 1");
    append_number(working, " = ", y_is_up ? trace_window_y(frame, pair->draw, screen) : screen);
}

void trace_show_working(const TracedPair *pair, RendererKind kind, Space space, int row)
{
    const VertexTrace *trace = &pair->traces[kind];
    Text working = {0};
    ui_textf(UI_FONT_BOLD, kind == RENDERER_GL ? UI_GL : UI_D3D, "%s: %s %c",
             kind == RENDERER_GL ? "OpenGL" : "Direct3D", trace_space_name(space), COMPONENTS[row]);
    if (space == SPACE_OBJECT) {
        const float stored = pair->traces[RENDERER_CPU].places[space][row];
        const bool in_opengl = pair->notation == NOTATION_OPENGL;
        const bool negated = trace->places[space][row] != (in_opengl && row == 2 ? -stored : stored);
        ui_text(UI_FONT_BODY, UI_TEXT,
                row == 3    ? "A point has w = 1, which lets a matrix translate it."
                : in_opengl ? negated ? "The scene's own z, negated to change hands." : "As the scene gave it."
                : negated   ? "From the vertex buffer. The shader has negated it, to change hands."
                            : "Straight from the vertex buffer.");
    } else if (space == SPACE_CLIP && pair->draw->layout->pretransformed) {
        ui_text(UI_FONT_BODY, UI_TEXT,
                "An XYZRHW vertex is given in pixels. This is the viewport and the divide, undone.");
    } else if (space <= SPACE_CLIP) {
        show_product(pair, kind, space, row, &working);
    } else if (space == SPACE_NDC) {
        ui_textf(UI_FONT_BODY, UI_TEXT, "The perspective divide: clip %c / clip w.", COMPONENTS[row]);
        append_number(&working, "", trace->places[SPACE_CLIP][row]);
        append_number(&working, " / ", trace->places[SPACE_CLIP][3]);
        append_number(&working, " = ", trace->places[SPACE_NDC][row]);
    } else {
        show_viewport(pair, kind, row, &working);
    }
    if (working.length)
        ui_text(UI_FONT_MONO, UI_TEXT, text_string(&working));
    text_free(&working);
}
