/* font.c: where text goes. In DejaVu Sans Mono a letter is 1233/2048 of the em wide and a line 2384/2048 high, so an
 * em of 20 pixels gives cells of 12 by 23. */
#include "base/memory.h"
#include "base/number.h"
#include "fixture.h"

enum { CELL_WIDTH = 12, CELL_HEIGHT = 23 };

static ID3DXFont *create_font(INT height, BOOL italic, const char *face)
{
    ID3DXFont *font;
    assert_ok(D3DXCreateFont(device, height, 0, FW_NORMAL, 1, italic, DEFAULT_CHARSET, OUT_DEFAULT_PRECIS,
                             DEFAULT_QUALITY, DEFAULT_PITCH, face, &font));
    return font;
}

static void check_cells(ID3DXFont *font, const char *text, DWORD format, LONG room, LONG columns, LONG rows)
{
    RECT area = {5, 7, 5 + room * CELL_WIDTH, 7};
    assert_int_equal(ID3DXFont_DrawTextA(font, NULL, text, -1, &area, format | DT_CALCRECT, WHITE), rows * CELL_HEIGHT);
    assert_memory_equal(&area, (&(RECT){5, 7, 5 + columns * CELL_WIDTH, 7 + rows * CELL_HEIGHT}), sizeof area);
}

/* The box round all that is not black. Clears the target. */
static RECT take_ink(void)
{
    const Image *picture = read_back_buffer();
    RECT ink = {WIDTH, HEIGHT, 0, 0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (*image_at(picture, x, y) != BLACK)
                ink = (RECT){LESSER(ink.left, x), LESSER(ink.top, y), GREATER(ink.right, x + 1), y + 1};
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, BLACK, 1, 0);
    return ink;
}

TEST(text_is_measured_in_lines_words_and_characters)
{
    ID3DXFont *font = create_font(-20, FALSE, "Courier New");
    check_cells(font, "Score: 100%", 0, 0, 11, 1);
    check_cells(font, "one\r\n\nthree", 0, 0, 5, 3);
    check_cells(font, "one\ntwo", DT_SINGLELINE, 0, 6, 1);
    check_cells(font, "one two  three", DT_WORDBREAK, 8, 7, 2);
    check_cells(font, "unbreakable a", DT_WORDBREAK, 4, 11, 2);
    check_cells(font, "a\tb", DT_EXPANDTABS, 0, 9, 1);
    check_cells(font, "90\xC2\xB0 or 90\xB0", 0, 0, 10, 1);
    check_cells(font, "", 0, 0, 0, 0);
    ID3DXFont_Release(font);
}

TEST(text_is_aligned_and_clipped_in_its_rectangle)
{
    ID3DXFont *font = create_font(-20, FALSE, "Consolas");
    RECT area = {10, 20, 110, 81};
    assert_int_equal(ID3DXFont_DrawTextW(font, NULL, L"HH and more", 2, &area, DT_LEFT, WHITE), CELL_HEIGHT);
    const RECT ink = take_ink();
    assert_true(ink.left >= 10 && ink.right <= 10 + 2 * CELL_WIDTH && ink.right > 10 + CELL_WIDTH);
    assert_int_equal(ink.bottom, 20 + 19); /* the baseline, 1901/2048 of the em down */

    assert_int_equal(ID3DXFont_DrawTextA(font, NULL, "HH", -1, &area, DT_RIGHT | DT_BOTTOM, WHITE), 61);
    RECT moved = take_ink();
    assert_true(moved.left == ink.left + 76 && moved.top == ink.top + 38);
    ID3DXFont_DrawTextA(font, NULL, "HH", -1, &area, DT_CENTER | DT_VCENTER, WHITE);
    moved = take_ink();
    assert_true(moved.left == ink.left + 38 && moved.top == ink.top + 19);

    area = (RECT){10, 20, 25, 33};
    ID3DXFont_DrawTextA(font, NULL, "HH", -1, &area, 0, WHITE);
    moved = take_ink();
    assert_memory_equal(&moved, (&(RECT){ink.left, ink.top, 25, 33}), sizeof moved);
    ID3DXFont_DrawTextA(font, NULL, "HH", -1, &area, DT_NOCLIP, WHITE);
    moved = take_ink();
    assert_memory_equal(&moved, &ink, sizeof ink);
    ID3DXFont_Release(font);
}

TEST(a_letter_has_its_color_and_an_italic_one_leans_right)
{
    RECT inks[2];
    for (BOOL italic = 0; italic < 2; italic++) {
        ID3DXFont *font = create_font(80, italic, "Arial");
        assert_ok(ID3DXFont_PreloadCharacters(font, 32, 600)); /* several pages */
        assert_int_equal(ID3DXFont_DrawTextA(font, NULL, "I", -1, NULL, 0, 0xFF20C040), 80);
        assert_int_equal(*image_at(read_back_buffer(), 10, 60), 0xFF20C040);
        inks[italic] = take_ink();
        ID3DXFont_Release(font);
    }
    assert_near(inks[1].right - inks[0].right, 0.2 * (inks[0].bottom - inks[0].top), 1.5);
}

TEST(drawing_leaves_the_state_alone_and_a_font_survives_a_reset)
{
    ID3DXFont *font = create_font(16, FALSE, NULL);
    DWORD lighting;
    ID3DXFont_DrawTextA(font, NULL, "x", -1, NULL, 0, WHITE);
    const RECT before = take_ink();
    IDirect3DDevice9_GetRenderState(device, D3DRS_LIGHTING, &lighting);
    assert_true(lighting);

    D3DPRESENT_PARAMETERS parameters = {WIDTH, HEIGHT, .SwapEffect = D3DSWAPEFFECT_DISCARD, .Windowed = TRUE};
    assert_ok(ID3DXFont_OnLostDevice(font));
    assert_ok(IDirect3DDevice9_Reset(device, &parameters));
    assert_ok(ID3DXFont_OnResetDevice(font));
    IDirect3DDevice9_BeginScene(device);
    take_ink();
    ID3DXFont_DrawTextA(font, NULL, "x", -1, NULL, 0, WHITE);
    const RECT after = take_ink();
    assert_true(before.left < before.right);
    assert_memory_equal(&before, &after, sizeof after);
    ID3DXFont_Release(font);
}

TEST(a_font_that_was_never_made_is_blamed_under_the_name_that_was_called)
{
    assert_int_equal(ID3DXFont_DrawTextW(NULL, NULL, L"x", -1, NULL, 0, WHITE), 0);
    assert_logged("null-object");
    assert_contains(logged(), "DrawText");
}

typedef struct Solid {
    float low[3], high[3], front_area, misturned_area;
    double volume;
    size_t open_edges;
} Solid;

static Solid measure_text(const char *text, D3DXFONT_DESCA font, GLYPHMETRICSFLOAT *metrics)
{
    ID3DXMesh *mesh;
    ID3DXBuffer *adjacency;
    D3DXVECTOR3(*vertices)[2]; /* a position and a normal */
    WORD *indices;
    assert_ok(D3DXCreateText(device, &(struct SouthpawContext){.font = font}, text, 0.001f, 0.5f, &mesh, &adjacency,
                             metrics));
    assert_ok(ID3DXMesh_LockVertexBuffer(mesh, D3DLOCK_READONLY, (void **)&vertices));
    assert_ok(ID3DXMesh_LockIndexBuffer(mesh, D3DLOCK_READONLY, (void **)&indices));
    Solid solid = {0};
    D3DXComputeBoundingBox(*vertices, ID3DXMesh_GetNumVertices(mesh), sizeof *vertices, (D3DXVECTOR3 *)solid.low,
                           (D3DXVECTOR3 *)solid.high);
    for (size_t i = 0; i < 3 * (size_t)ID3DXMesh_GetNumFaces(mesh); i++) {
        solid.open_edges += ((const DWORD *)ID3DXBuffer_GetBufferPointer(adjacency))[i] == 0xFFFFFFFF;
        if (i % 3)
            continue;
        const D3DXVECTOR3 *a = vertices[indices[i]], *normal = a + 1;
        D3DXVECTOR3 ab, ac, twice_area;
        D3DXVec3Cross(&twice_area, D3DXVec3Subtract(&ab, vertices[indices[i + 1]], a),
                      D3DXVec3Subtract(&ac, vertices[indices[i + 2]], a));
        solid.volume += D3DXVec3Dot(a, &twice_area) / 6;
        solid.front_area += normal->z < 0 ? D3DXVec3Length(&twice_area) / 2 : 0;
        solid.misturned_area += D3DXVec3Dot(normal, &twice_area) < 0 ? D3DXVec3Length(&twice_area) / 2 : 0;
    }
    ID3DXBuffer_Release(adjacency);
    ID3DXMesh_Release(mesh);
    return solid;
}

/* A prism's volume is its front's area times its depth, which fails if a hole is covered or a face is lost. */
TEST(solid_text_is_a_closed_prism_that_faces_outwards)
{
    const D3DXFONT_DESCA fonts[] = {
        {.Weight = FW_NORMAL}, {.Weight = FW_BOLD, .Italic = TRUE}, {.FaceName = "Courier"}};
    for (size_t i = 0; i < COUNT_OF(fonts); i++)
        for (char letter[2] = "!"; *letter <= '~'; ++*letter) {
            const Solid solid = measure_text(letter, fonts[i], NULL);
            if (solid.open_edges || solid.misturned_area > 1e-6f || fabs(solid.volume - 0.5 * solid.front_area) > 1e-5)
                fail_msg("%s in font %zu has %zu open edges, volume %g and front %g", letter, i, solid.open_edges,
                         solid.volume, (double)solid.front_area);
        }

    /* DejaVu Sans's I is a bar from 201 to 403 and 1493 high, in a cell of 604; a space is 651, and the em 2048. */
    GLYPHMETRICSFLOAT metrics[3];
    const Solid bars = measure_text("I I", fonts[0], metrics);
    assert_near(bars.front_area, 2 * 202 * 1493 / (2048.0 * 2048), 1e-6);
    assert_near(bars.high[0], (604 + 651 + 403) / 2048.0, 1e-6);
    assert_true(bars.low[2] == -0.5f && bars.high[2] == 0 && bars.low[1] == 0 &&
                metrics[1].gmfCellIncX == 651 / 2048.0f);

    ID3DXMesh *mesh;
    char many[400] = "";
    assert_true(FAILED(D3DXCreateTextW(device, &(struct SouthpawContext){0}, L" ", 0, 1, &mesh, NULL, NULL)));
    assert_logged("text-blank");
    assert_true(
        FAILED(D3DXCreateText(device, &(struct SouthpawContext){0}, memset(many, 'S', 399), 0, 1, &mesh, NULL, NULL)));
    assert_logged("shape-too-fine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DEVICE_TEST(text_is_measured_in_lines_words_and_characters),
        DEVICE_TEST(text_is_aligned_and_clipped_in_its_rectangle),
        DEVICE_TEST(a_letter_has_its_color_and_an_italic_one_leans_right),
        DEVICE_TEST(drawing_leaves_the_state_alone_and_a_font_survives_a_reset),
        DEVICE_TEST(a_font_that_was_never_made_is_blamed_under_the_name_that_was_called),
        DEVICE_TEST(solid_text_is_a_closed_prism_that_faces_outwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
