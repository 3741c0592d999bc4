/* What each try of the lessons in C asks for, and what it promises. */
#include <string.h>

#include "lessons/props/palette.h"
#include "viewer/student.h"

static const Slide *slide(void)
{
    return &seat.viewer->slide;
}

static const D3dMatrix *world(int draw)
{
    return &student_take()->frame->draws[draw].world;
}

static const Difference *verdict(void)
{
    return &seat.viewer->showing.pictures.verdict.difference;
}

static void expect_numbers(const char *readout, double x, double y, double z)
{
    assert_near(student_number(readout, 0), x, 0.011);
    assert_near(student_number(readout, 1), y, 0.011);
    assert_near(student_number(readout, 2), z, 0.011);
}

static void expect_whole_letter(int draw)
{
    for (int corner = 0; corner < 4; corner++)
        student_find(draw, corner & 1 ? 1.5f : 0, corner & 2 ? 2.5f : 0, 0);
}

static void set_and_see(const char *parameter, const char *value)
{
    student_set(parameter, value);
    if (student_change() <= 0.0005)
        fail_msg("setting %s to %s changed nothing in the picture", parameter, value);
}

/* Pixels of about that hue, at any brightness but the dimmest, between two fractions of the picture's size. */
static int count_hue(Argb color, UiRect part)
{
    const Image *picture = student_picture();
    const float width = (float)picture->width, height = (float)picture->height;
    const Color wanted = color_unpack(color);
    int count = 0;
    for (int y = (int)(part.y * height); y < (int)((part.y + part.height) * height); y++) {
        for (int x = (int)(part.x * width); x < (int)((part.x + part.width) * width); x++) {
            const Color c = color_unpack(*image_at(picture, x, y));
            const float scale = (c.r + c.g + c.b) / (wanted.r + wanted.g + wanted.b);
            count += scale > 0.4f &&
                     fabsf(c.r - scale * wanted.r) + fabsf(c.g - scale * wanted.g) + fabsf(c.b - scale * wanted.b) <
                         0.12f * scale;
        }
    }
    return count;
}

static const UiRect all = {0, 0, 1, 1};

/* ---- Transforms ---- */

TRY("axes", "Choose Unreal, then Blender. Which way is up, and which hand is it?")
{
    const UiRect left = {0, 0, 0.52f, 1}, right = {0.52f, 0, 0.48f, 1};
    static const char *const systems[][2] = {{"Unreal", "left hand, z up"}, {"Blender", "right hand, z up"}};
    for (size_t i = 0; i < COUNT_OF(systems); i++) {
        set_and_see("system", systems[i][0]);
        assert_true(student_sees_label(systems[i][1]));
        for (int axis = 0; axis < 3; axis++) /* nothing hides an axis, or the ring that shows the turn */
            assert_true(3 * count_hue(axis_color(axis), right) > count_hue(RED, left));
        assert_true(2 * count_hue(PINK, right) > count_hue(PINK, left));
    }
}

TRY("axes", "Negate the sines. Did either letter become a mirror image?")
{
    const float sine = world(0)->m[2][0];
    set_and_see("negate_sines", "on");
    assert_near(world(0)->m[2][0], -sine, 1e-6);
    assert_true(student_is_told("no hand changes"));
}

TRY("axes", "Untick that. Make a = (1, 0, 0) and b = (0, 1, 0), to turn about z.")
{
    student_set("negate_sines", "off");
    student_set("ax", "1");
    student_set("az", "0");
    student_set("bx", "0");
    student_set("by", "1");
    expect_numbers("a × b", 0, 0, 1);
    assert_true(world(0)->m[0][1] > 0); /* x has turned towards y */
    expect_whole_letter(0);
}

TRY("world", "Drag an angle and watch three arrows and three rows change together.")
{
    student_drag("angle_x", 45);
    assert_picture_changed();
    expect_numbers("up", 0.24, 0.71, 0.66); /* sin 45° sin 20°, cos 45°, sin 45° cos 20° */
    assert_true(student_sees_label("row 1") && student_sees_label("row 2") && student_sees_label("row 3"));
}

TRY("world", "Set w to 0. Why does the pink vector ignore the translation?")
{
    const double x = student_number("pink", 0), y = student_number("pink", 1), z = student_number("pink", 2);
    set_and_see("w", "0");
    expect_numbers("pink", x - 2, y - 1, z - 1);
}

TRY("world", "Drag a scale to 0, then below. What is lost at 0?")
{
    student_drag("scale_x", 0);
    assert_true(student_is_told("determinant is 0"));
    student_drag("scale_x", -1);
    assert_true(student_is_told("mirror"));
}

TRY("orbit", "Drag RotationY above Translation. Predict the picture first.")
{
    student_move_row("circle", 2);
    assert_true(student_reads_code("*world = S * Rz * Ry * T;"));
    assert_near(world(0)->m[3][0], -4, 1e-5);
    student_find(0, 0, 0, 0);
}

TRY("orbit", "Drag it back, then put Scaling last. Why does the orbit shrink?")
{
    student_move_row("circle", 3);
    student_move_row("scale", 3);
    assert_near(world(0)->m[3][0], -1.2 * cos(2), 1e-5); /* after a second at 2 radians a second */
    assert_near(world(0)->m[3][2], -1.2 * sin(2), 1e-5);
}

TRY("orbit", "Press H, M, V and Z: the numbers change, the picture does not.")
{
    for (const char *key = "HMVZ"; *key; key++) {
        seat_key(*key, 0);
        assert_true(seat_says("Same picture") || seat_says("same picture"));
        assert_true(verdict()->agree);
    }
    const Convention convention = slide()->convention;
    assert_true(convention.left_handed && convention.row_major && convention.row_vectors &&
                convention.depth_zero_to_one);
    assert_true(seat_says("The 16 floats sent, row-major"));
}

TRY("pivot", "Switch the slip on. Why do the copies collapse?")
{
    set_and_see("reuse", "on");
    assert_true(student_reads_code("v->y = y * cosf(a) + v->x * sinf(a);"));
    assert_near(student_number("det", 0), 0.587, 0.006); /* cos² 40° */
}

TRY("pivot", "Switch it off, and choose y. Where did the minus sign go?")
{
    student_set("reuse", "off");
    set_and_see("axis", "y");
    assert_true(student_reads_code("v->z = z * cosf(a) - x * sinf(a);"));
    for (int copy = 0; copy < 8; copy++)
        expect_whole_letter(copy);
}

TRY("pivot", "Drag the pivot to the origin. What happens to row 4?")
{
    const LessonCamera camera = slide()->camera;
    student_drag_handle("pivot", 0, 0, 0);
    expect_numbers("row 4", 0, 0, 0);
    assert_true(student_value("x") == 0 && student_value("y") == 0 && student_value("z") == 0);
    assert_memory_equal(&slide()->camera, &camera, sizeof camera);
}

TRY("majorness", "Press V, then M. When does the translation return to floats 12 to 14?")
{
    seat_key('V', 0);
    assert_true(seat_says("its floats are transposed too"));
    seat_key('M', 0);
    assert_true(seat_says("puts its floats back"));
}

TRY("majorness", "Add 0.5 instead of 3. Which m[row][column] moves the letter up, and which shears it?")
{
    student_set("amount", "0.5");
    set_and_see("column", "1");
    assert_near(world(0)->m[3][1], 0.5, 0);
    expect_whole_letter(0);
    set_and_see("row", "0");
    assert_near(world(0)->m[0][1], 0.5, 0);
    expect_whole_letter(0);
}

TRY("majorness", "Press Shift+M to transpose once too often.")
{
    seat_key('M', MODIFIER_SHIFT);
    assert_true(seat_says("Every matrix transposed"));
    assert_false(verdict()->agree);
}

TRY("rotations", "Set pitch to 90°, then drag yaw and roll.")
{
    student_set("pitch", "90");
    assert_true(student_is_told("Gimbal lock"));
    const D3dMatrix before = *world(0);
    student_drag("yaw", 160);
    assert_true(fabsf(world(0)->m[0][0] - before.m[0][0]) > 0.02f);
    student_drag("roll", 0); /* as far again, which undoes it */
    assert_near(world(0)->m[0][0], before.m[0][0], 1e-3);
    assert_near(world(0)->m[0][2], before.m[0][2], 1e-3);
}

TRY("rotations", "Set pitch to 100°. Which angles are read back?")
{
    student_set("pitch", "100");
    assert_near(student_number("read back", 0), 160 - 180, 0);
    assert_near(student_number("read back", 1), 80, 0);
}

TRY("rotations", "Show the other hand. Which quaternion gives the mirror image?")
{
    set_and_see("subject", "other hand");
    expect_numbers("mirrored", -student_number("q", 0), -student_number("q", 1), student_number("q", 2));
    assert_true(student_sees_label("(−x, −y, z, w)") && student_sees_label("(x, y, −z, w)"));
}

TRY("model", "Read it in the other hand. Can you tell, without lettering?")
{
    student_set("hand", "right");
    assert_true(student_is_told("mirror image"));
    assert_true(world(0)->m[2][2] < 0);
}

TRY("model", "Take z to be up, as Blender does.")
{
    set_and_see("up", "z");
    assert_string_equal(student_readout("read as"), "right-handed, z up");
}

TRY("model", "Press H, then Shift+H.")
{
    seat_key('H', 0);
    assert_true(verdict()->agree);
    seat_key('H', MODIFIER_SHIFT);
    assert_false(verdict()->agree);
}

/* ---- The camera ---- */

TRY("camera", "Drag the ring, which is the point looked at. Does the world slide, or the camera turn?")
{
    student_drag_handle("at", 1.5f, 1.5f, 0);
    assert_near(student_value("at_x"), 1.5, 1e-6);
    assert_near(student_value("at_y"), 1.5, 1e-6);
    expect_numbers("eye", 3, 4, -7);
    assert_picture_changed();
}

TRY("camera", "Move the world instead. Which view changes?")
{
    student_set("move_world", "on");
    assert_true(student_change() < 0.002);
    assert_near(student_take()->frame->draws[0].camera->view.m[3][2], 0, 0);
    assert_false(ui_rect_is_empty(seat.viewer->panels.layout.observer));
}

TRY("camera", "Go right-handed one box at a time, and explain each picture.")
{
    set_and_see("look_at_rh", "on");
    assert_true(student_is_told("different hands"));
    set_and_see("perspective_rh", "on");
    assert_true(student_is_told("inside out"));
    set_and_see("reverse_culling", "on");
    assert_true(student_is_told("mirrored"));
}

TRY("projection", "Slide the observer from view space to NDC.")
{
    const UiRect slider = seat_control("space");
    seat_drag(ui_rect_at(slider, 0.42f, 0.5f), ui_rect_at(slider, 0.73f, 0.5f), MOUSE_LEFT);
    assert_near(slide()->inspector.observer.space, SPACE_NDC, 0.3);
}

TRY("projection", "Switch the slip on. Why does 45 look almost right, and 60 not?")
{
    student_set("as_degrees", "on");
    assert_true(student_is_told("58.3°")); /* 45 - 14 pi radians */
    set_and_see("fov", "60");
    assert_true(student_is_told("upside down"));
}

TRY("projection", "Switch it off and dolly on, then drag the field of view.")
{
    student_set("as_degrees", "off");
    student_set("dolly", "on");
    const float height = student_find(0, 0, 0, 0).y - student_find(0, 0, 2.5f, 0).y;
    student_change();
    student_drag("fov", 25);
    assert_picture_changed();
    assert_near(student_find(0, 0, 0, 0).y - student_find(0, 0, 2.5f, 0).y, height, 0.1f * height);
}

/* Whether the posters have stripes: gold that would be there if the walls were far behind. */
static bool posters_fight(void)
{
    const int gold = count_hue(GOLD, all);
    const float gap = student_value("gap");
    float *value = &seat.viewer->slide.code.values[lesson_find_parameter(slide()->lesson, "gap")];
    int whole = 0;
    for (int far = 1; far >= 0; far--) {
        *value = far ? 15 : gap;
        seat_key(KEY_LEFT_SHIFT, 0);
        whole = far ? count_hue(GOLD, all) : whole;
    }
    return gold < whole * 0.98;
}

TRY("depth", "Try to cure the stripes with the far plane. Then try the near plane.")
{
    student_drag("far_z", 100);
    assert_true(posters_fight());
    student_drag("near_z", 5);
    assert_false(posters_fight());
}

TRY("depth", "At near 0.001, compare 24 bits, float, and float reversed.")
{
    student_set("near_z", "0.001");
    student_set("format", "24 bits");
    assert_true(student_sees_label("80: step 0.38")); /* 80² / (0.001 × 2²⁴) */
    student_set("format", "float");
    assert_true(student_sees_label("80: step 0.38"));
    assert_true(posters_fight());
    student_set("reversed", "on");
    assert_false(posters_fight());
}

TRY("clipping", "Skip clipping. Where does the floor behind you go?")
{
    const UiRect sky = {0, 0, 1, 0.2f};
    assert_int_equal(count_hue(0xFFD9952F, sky), 0);
    student_set("skip_clipping", "on");
    assert_true(count_hue(0xFFD9952F, sky) > 100);
    assert_true(student_is_told("into the sky"));
}

TRY("clipping", "Clip again, and tilt the user plane that cuts the teapot.")
{
    set_and_see("skip_clipping", "off");
    student_drag("a", 0.5f);
    assert_picture_changed();
}

TRY("clipping", "Drag the near plane through the floor and into the teapot.")
{
    const double rejected = student_number("rejected", 0);
    const int inside = count_hue(TEAL, all);
    student_drag("near_z", 6.3f);
    assert_true(student_number("rejected", 0) > rejected);
    assert_true(count_hue(TEAL, all) > inside);
}

static void point_at_picture(float across, float down)
{
    const UiPoint at = ui_rect_at(seat_control("gl"), across, down);
    window_post_event(seat.window, (Event){.kind = EVENT_MOUSE_MOVE, .x = at.x, .y = at.y});
    seat_settle();
}

TRY("picking", "Move the mouse over the picture and watch the ray in the observer.")
{
    point_at_picture(0.5f, 0.5f);
    assert_contains(student_readout("on"), "teapot");
    const LessonLine first = student_take()->output.lines[0];
    point_at_picture(0.1f, 0.9f);
    assert_contains(student_readout("on"), "plane");
    assert_true(student_take()->output.lines[0].to.x < first.to.x - 1);
    assert_near(student_take()->output.lines[0].from.x, first.from.x, 0);
    assert_false(ui_rect_is_empty(seat.viewer->panels.layout.observer));
}

TRY("picking", "Go orthographic. Where does the ray start now?")
{
    set_and_see("orthographic", "on");
    point_at_picture(0.2f, 0.5f);
    const double from = student_number("from", 0), along = student_number("along", 0);
    point_at_picture(0.8f, 0.5f);
    assert_true(student_number("from", 0) > from + 1);
    assert_near(student_number("along", 0), along, 0);
}

/* ---- Surfaces ---- */

TRY("culling", "Follow the gold triangle round. When does its area change sign?")
{
    const double area = student_number("2 × area", 0);
    student_set_time(1 + 2 * (float)M_PI); /* half a turn on */
    assert_true(area * student_number("2 × area", 0) < 0);
}

TRY("culling", "Drag one scale to −1, then a second.")
{
    student_drag("scale_x", -1);
    assert_true(student_is_told("reverses every winding"));
    student_drag("scale_y", -1);
    assert_near(student_number("det", 0), 1, 0);
    assert_false(student_is_told("reverses every winding"));
}

TRY("culling", "Press H. Why does flipping z leave the winding alone?")
{
    seat_key('H', 0);
    assert_true(slide()->convention.left_handed && verdict()->agree);
    assert_picture_same();
}

TRY("lighting", "Switch the four terms off, then on one at a time.")
{
    static const char *const terms[] = {"emissive", "ambient", "diffuse", "specular"};
    for (size_t i = 1; i < COUNT_OF(terms); i++) /* the first is off already */
        student_set(terms[i], "off");
    assert_true(student_reads_code("m->Diffuse = black;"));
    student_change();
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        set_and_see(terms[i], "on");
    assert_true(student_reads_code("m->Diffuse = paint;"));
}

/* The paint has little blue, so that is the highlight's. */
static float highlight(void)
{
    const UiRect picture = seat_control("gl");
    const UiPoint centre = student_find(0, 0, 0, 0), top = student_find(0, 0, 1, 0);
    const int reach = (int)(0.55f * (centre.y - top.y));
    const Image *image = student_picture();
    float most = 0;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++)
            most = fmaxf(
                most,
                color_unpack(*image_at(image, (int)(centre.x - picture.x) + x, (int)(centre.y - picture.y) + y)).b);
    return most;
}

TRY("lighting", "Lower the slices. Where does the highlight go?")
{
    const float fine = highlight();
    student_drag("slices", 8);
    assert_true(highlight() < fine / 2);
}

TRY("lighting", "Raise them again. Stretch the sphere, then treat its normals as points.")
{
    student_drag("slices", 64);
    student_drag("stretch", 2.5f);
    student_change();
    set_and_see("normals_as_points", "on");
}

TRY("fog", "Drag the picture to turn the camera, and watch one pillar. Then make range fog TRUE.")
{
    student_drag_picture(-0.3f, 0);
    assert_near(student_value("turn"), 27, 1);
    assert_picture_changed();
    set_and_see("range", "on");
    assert_string_equal(student_readout("ahead"), student_readout("40° aside"));
}

TRY("fog", "Click D3DFOG_LINEAR, and compare the three modes.")
{
    assert_true(student_reads_code("D3DFOG_LINEAR"));
    set_and_see("mode", "exp");
    assert_near(student_number("ahead", 1), exp(-1.2), 1e-4);
    set_and_see("mode", "exp2");
    assert_near(student_number("ahead", 1), exp(-1.44), 1e-4);
    assert_true(seat_says("How much shows through"));
}

TRY("fog", "Make the floor coarse. Which kind of fog survives it?")
{
    set_and_see("coarse_floor", "on");
    assert_true(student_is_told("four corners only"));
    set_and_see("kind", "table");
}

TRY("skinning", "Narrow the width to 0, then widen it.")
{
    student_drag("width", 0);
    assert_picture_changed();
    student_drag("width", 1.2f);
    assert_picture_changed();
}

TRY("skinning", "Twist the forearm to 180°.")
{
    student_drag("twist", 180);
    assert_picture_changed();
    assert_true(student_is_told("pinches"));
}

TRY("skinning", "Click a vertex at the elbow and read its weights.")
{
    seat_click_at(student_find(0, -0.2f, 0, 0));
    assert_int_equal(slide()->inspector.draw, 0);
    assert_true(seat_says("\nWeights\n"));
}

TRY("pipeline", "Step through the stages. What does each one add?")
{
    static const char *const stages[] = {"world", "vertex blend", "view", "fog", "lighting", "projection"};
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        set_and_see("stage", stages[i]);
}

TRY("pipeline", "Show all six, and put projection before fog and lighting.")
{
    set_and_see("stage", "all six");
    set_and_see("order", "projection before fog");
    assert_true(student_is_told("skewed"));
}

TRY("pipeline", "Drag the picture to turn the camera. Which stages ignore it?")
{
    const int last = (int)frame_draw_count(student_take()->frame) - 1; /* of the first stage */
    const UiPoint placed = student_find(last, 1, 0, 1), seen = student_find(0, 1, 0, 1);
    student_drag_picture(0.2f, 0);
    assert_near(student_find(last, 1, 0, 1).x, placed.x, 0);
    assert_true(fabsf(student_find(0, 1, 0, 1).x - seen.x) > 3);
}

TRY("textures", "Try each address mode, and the linear filter.")
{
    static const char *const modes[] = {"mirror", "clamp", "border"};
    for (size_t i = 0; i < COUNT_OF(modes); i++)
        set_and_see("address_u", modes[i]);
    set_and_see("filter", "linear");
}

TRY("textures", "Switch perspective off and find the two triangles.")
{
    set_and_see("perspective", "off");
    assert_true(student_take()->frame->draws[0].layout->pretransformed);
}

TRY("textures", "Show the cube map and click sign_z's 1, to negate z as a right-handed program would.")
{
    set_and_see("subject", "cube map");
    set_and_see("flip_z", "on");
    assert_true(student_reads_code("sign_z = -1;") && student_is_told("mirror image"));
}

TRY("targets", "Drag the size down to 32: the first pass has pixels of its own.")
{
    student_drag("size", 32);
    assert_picture_changed();
    assert_int_equal(student_take()->frame->draws[0].raster->viewport.width, (int)student_value("size"));
}

TRY("targets", "Press G to see the texture itself, and click a corner of the letter.")
{
    seat_key('G', 0);
    assert_true(seat_says("GL: target 1") && verdict()->agree);
    const int size = (int)student_value("size");
    assert_int_equal(verdict()->pixel_count, size * size);
    seat_click_at(ui_rect_at(seat_control("gl"), 0.37f, 0.25f)); /* just within the letter's top left corner */
    assert_int_equal(slide()->layout.tool, TOOL_VERTEX);
    assert_true(slide()->inspector.draw == 0 && slide()->inspector.render_target == 1 && seat_says("→ target 1"));
}

TRY("targets", "Press G again, and switch the naive port on. Then mend OpenGL by top_v.")
{
    seat_key('G', 0);
    assert_true(seat_says("→ back buffer"));
    student_set("naive_port", "on");
    assert_false(verdict()->agree);
    set_and_see("flip_v", "on");
    assert_true(student_reads_code("top_v = 1;") && student_is_told("mends OpenGL"));
}

/* ---- Porting ---- */

TRY("flat", "Step through the four ways. Does any pixel change?")
{
    static const char *const ways[] = {"sprite", "ortho", "xyzrhw", "rays"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        student_set("way", ways[i]);
        assert_picture_same();
    }
}

TRY("flat", "Drag the shift to 0 and watch the finest checks.")
{
    student_drag("shift", 0);
    assert_near(student_value("shift"), 0, 0);
    assert_picture_changed();
}

TRY("flat", "Put it back to −0.5, and load the image as a power of two.")
{
    student_drag("shift", -0.5f);
    assert_near(student_number("pixel 0", 0), 0.5, 0);
    student_change();
    set_and_see("power_of_two", "on");
    assert_true(student_is_told("512 × 256"));
}

TRY("port", "Press 6 to ask why it is black, then raise the step.")
{
    seat_key('6', 0);
    assert_int_equal(slide()->layout.tool, TOOL_WHY);
    assert_true(seat_says("transposed"));
    student_drag("step", 1);
    assert_contains(student_readout("last repair"), "World");
}

TRY("port", "At step 5, press C until you see the difference.")
{
    student_drag("step", 5);
    seat_type("cc");
    assert_true(seat_says("Where the paths differ"));
    assert_true(verdict()->color_pixels > 100);
}

TRY("port", "At step 6, press D for the depth buffer.")
{
    student_drag("step", 6);
    seat_key('D', 0);
    assert_int_equal(seat.viewer->showing.pictures.shown_view, VIEW_DEPTH);
    assert_true(seat_has_control("gl") && seat_has_control("cpu"));
    assert_false(seat_says("Where the paths differ"));
    assert_true(verdict()->depth_pixels > 10 * verdict()->color_pixels);
}
