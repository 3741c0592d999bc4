/* "Try this" in the lessons that are scenes. tests/lessons/scene_lessons.c checks their numbers. */
#include "viewer/student.h"

TRY("plane", "Drag the y axis's tip sideways. That is a shear: the shape leans, and its area stays 3.")
{
    student_drag_handle("y_axis", -1, 1.5f, 0);
    assert_picture_changed();
    assert_near(student_number("determinant", 0), 3, 0.0001);
}

TRY("plane", "Drag it down through the x axis. The area passes 0 and turns negative, and the F is mirrored.")
{
    student_drag_handle("y_axis", -1, -1, 0);
    assert_near(student_number("determinant", 0), -2, 0.0001);
    assert_near(student_number("(0, 0) goes to", 0), 0, 0.0001);
}

TRY("plane", "No drag moved the origin. Tick Third coordinate: now the third column is added to every point.")
{
    student_set("third_coordinate", "on");
    assert_picture_changed();
    assert_near(student_number("(0, 0) goes to", 0), -2, 0.0001);
}

TRY("hierarchy", "Drag shoulder. The wrist moves through the world, but its place from the elbow stays (0, 2, 0).")
{
    student_drag("shoulder", 0);
    assert_picture_changed();
    assert_near(student_number("wrist in world", 1), 4, 0.3);
    assert_near(student_number("wrist from elbow", 1), 2, 0.0001);
}

TRY("hierarchy", "Untick pop. The second finger starts where the first one ended.")
{
    student_set("pop", "off");
    assert_picture_changed();
}

TRY("hierarchy", "Choose planets: the second one circles the first one's moon. Tick pop to give it back to the sun.")
{
    student_set("subject", "planets");
    assert_picture_changed();
    student_set("pop", "on");
    assert_picture_changed();
}

TRY("raster", "Drag the white sample across an edge. That edge's function changes sign, and the other two do not.")
{
    student_drag_handle("sample", 11.5f, 4.5f, 0);
    assert_near(student_number("edges ab, bc, ca", 0), 34.5, 0.0001);
    assert_near(student_number("edges ab, bc, ca", 1), -7, 0.0001);
    assert_near(student_number("edges ab, bc, ca", 2), 49.5, 0.0001);
}

TRY("raster", "Choose two triangles. With ties on keep, the shared edge is drawn twice, in pink; with drop, it cracks.")
{
    student_set("shape", "two triangles");
    student_set("ties", "keep");
    assert_picture_changed();
    assert_near(student_number("drawn twice", 0), 8, 0.0001);
    student_set("ties", "drop");
    assert_picture_changed();
    assert_near(student_number("drawn twice", 0), 0, 0.0001);
}

TRY("raster",
    "Choose lines and top-left, and drag a corner. A shallow line has one pixel a column, and a steep one a row.")
{
    student_set("shape", "lines");
    student_set("ties", "top-left");
    student_drag_handle("c", 11.5f, 8.5f, 0);
    assert_near(student_number("pixels drawn", 0), 12 + 7, 0.0001);
}

TRY("interpolation", "Drag the white point to a corner, to an edge and outside. The shares always add up to 1.")
{
    student_drag_handle("p", 2, 4, 0);
    assert_near(student_number("shares of area", 2), 1, 0.02);
    student_drag_handle("p", 2, 0, 0);
    assert_near(student_number("shares of area", 0), 0.5, 0.02);
    student_drag_handle("p", 4, 4, 0);
    assert_near(student_number("shares of area", 0), -0.5, 0.02);
}

TRY("interpolation",
    "Put it back inside and drag Far w to 3. The outline stays, but the blue draws back towards its corner.")
{
    student_drag_handle("p", 2, 2, 0);
    student_change();
    student_drag("far_w", 3);
    assert_picture_changed();
    assert_near(student_number("weights", 2), 0.25, 0.02);
}

TRY("interpolation",
    "Choose floor. Without the divide the squares do not shrink with distance, and bend at the diagonal.")
{
    student_set("subject", "floor");
    assert_picture_changed();
    assert_near(student_number("v halfway, divided", 0), 0.25, 0.02);
}

TRY("antialiasing", "Drag lift slowly. Above, whole pixels pop in and out; below, they fade.")
{
    student_drag("lift", 1.1f);
    assert_picture_changed();
}

TRY("antialiasing",
    "Set rise to 0, lift to 0.6 and thickness to 0.8. The triangle falls between the centres, and is gone above.")
{
    student_set("rise", "0");
    student_set("lift", "0.6");
    student_set("thickness", "0.8");
    assert_near(student_number("one sample", 0), 0, 0.0001);
    assert_near(student_number("4 samples", 0), 8, 0.0001);
}

TRY("antialiasing",
    "Choose 4 in a square. Along these level edges its samples switch in pairs, so it has fewer shades.")
{
    student_set("pattern", "4 in a square");
    assert_picture_changed();
}

TRY("blending", "Drag alpha towards 1. On the right, the far pane comes to hide the near one.")
{
    student_drag("alpha", 1);
    assert_picture_changed();
    assert_near(student_number("overlap, right", 2), 1, 0.05);
}

TRY("blending",
    "Put alpha back to 0.6 and tick Depth writes. The far pane fails the depth test, and is missing behind glass.")
{
    student_set("alpha", "0.6");
    student_set("depth_writes", "on");
    assert_picture_changed();
    assert_near(student_number("overlap, right", 0), 1, 0.0001);
}

TRY("blending",
    "Choose sprite. Its rim is grey on the left, where filtered colours are multiplied by alpha a second time.")
{
    student_set("subject", "sprite");
    assert_picture_changed();
    assert_near(student_number("rim, left", 0), 0.75, 0.0001);
}

TRY("mirror",
    "Untick Mask mirror, and drag the picture to look round. The reflection is a second room behind the glass.")
{
    student_set("mask_mirror", "off");
    assert_picture_changed();
    student_drag_picture(0.1f, 0);
    assert_picture_changed();
}

TRY("mirror", "Drag sun down to 30. A post 1 unit high now casts a shadow 1.73 long.")
{
    student_drag("sun", 30);
    assert_picture_changed();
    assert_near(student_number("shadow of 1 unit", 0), 1.73, 0.2);
}

TRY("mirror", "Untick Shadow once. Where several flattened faces land on one pixel, each darkens it again.")
{
    student_set("shadow_once", "off");
    assert_picture_changed();
}

TRY("shading",
    "Drag light. Gouraud's highlight flares as it crosses a vertex, at 0 and at 60, and all but dies between.")
{
    student_drag("light", 0);
    assert_picture_changed();
    student_drag("light", 60);
    assert_near(student_number("Lambert N.L", 0), 0.5, 0.06);
}

TRY("shading", "Choose phong: the highlight shrinks. Blinn's needs about four times the power to match it.")
{
    student_set("highlight", "phong");
    assert_picture_changed();
}

TRY("shading", "Choose the fine mesh. Gouraud catches up, with sixteen times the triangles.")
{
    student_set("mesh", "fine");
    assert_picture_changed();
}

TRY("mipmaps",
    "Watch the horizon as the floor glides. The left side crawls, though it too is filtered; the right is still.")
{
    student_set_time(10);
    assert_picture_changed();
}

TRY("mipmaps", "Tick Tint levels, then choose bilinear. Each band is one level, and trilinear had blended the seams.")
{
    student_set("tint_levels", "on");
    assert_picture_changed();
    student_set("filter", "bilinear");
    assert_picture_changed();
}

TRY("mipmaps", "Drag squares up. Texels get smaller, so every level comes nearer.")
{
    student_drag("squares", 8);
    assert_picture_changed();
}

TRY("gl-world", "Drag x. Only m[3], the last column, changes; a direction, with w = 0, does not feel it.")
{
    student_drag("x", 3);
    assert_picture_changed();
    assert_near(student_number("m[3], the origin", 0), 3, 0.3);
    assert_near(student_number("m * (1, 0, 0, 0)", 0), 0.75, 0.0001);
}

TRY("gl-world", "Write rotate first, and drag angle. The turn now acts last, so the letter swings round the origin.")
{
    student_set("calls", "rotate translate scale");
    assert_picture_changed();
    student_drag("angle", 30);
    assert_picture_changed();
    assert_near(student_number("m[3], the origin", 1), 1.5, 0.4);
}

TRY("gl-world", "Write scale first. The stretch acts on a letter that has been turned, and shears it.")
{
    student_set("calls", "scale translate rotate");
    assert_picture_changed();
}

TRY("gl-camera", "Drag Eye x. In view space the eye stays at (0, 0, 0), and the center stays on the -z axis.")
{
    student_drag("eye_x", -3);
    assert_picture_changed();
    assert_near(student_number("eye in view", 0), 0, 0.0001);
    assert_near(student_number("center in view", 0), 0, 0.0001);
}

TRY("gl-camera", "Drag lean. The camera rolls one way, and the picture the other.")
{
    student_drag("lean", 20);
    assert_picture_changed();
}

TRY("gl-camera",
    "Choose inverse of pose: nothing changes. Choose pose, which forgets the inverse, and the scene is lost.")
{
    student_set("view", "inverse of pose");
    assert_true(student_change() < 0.0005);
    student_set("view", "pose");
    assert_picture_changed();
}

TRY("gl-projection",
    "The ball is halfway from near to far, yet its depth is 0.8. Drag distance to 3.6 to find depth 0.")
{
    assert_true(student_sees_label("depth 0.8"));
    student_drag("distance", 3.6f);
    assert_picture_changed();
    assert_near(student_number("divided by w", 2), 0, 0.1);
}

TRY("gl-projection",
    "Put distance back to 10, and drag near to 0.1. The picture hardly changes, but the depth goes to 0.99.")
{
    student_set("distance", "10");
    student_set("near", "0.1");
    assert_true(student_sees_label("depth 0.99"));
}

TRY("gl-projection", "Choose ortho. Now w stays 1: nothing shrinks, and depth grows evenly.")
{
    student_set("lens", "ortho");
    assert_picture_changed();
    assert_near(student_number("in clip space", 3), 1, 0.0001);
}
