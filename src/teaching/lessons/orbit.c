/* orbit.c: order matters. Turn and then move is a spin on the spot; move and then turn is an orbit. */
#include "lessons/props/props.h"

enum { STEPS, SIZE, SPIN_RATE, X, Y, Z, CIRCLE_RATE, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [STEPS] = NUMBER("steps", 4, 0, 4, "How many of the factors have acted so far", TYPED(0, 4), .control = true),
    [SIZE] = NUMBER("size", 0.3f, 0.1f, 2, "The small cube's scale"),
    [SPIN_RATE] = NUMBER("spin_rate", -1, -5, 5, "About z, in radians a second"),
    [X] = NUMBER("x", -4, -6, 6, "Move along x"),
    [Y] = NUMBER("y", 0, -6, 6, "Move along y"),
    [Z] = NUMBER("z", 0, -6, 6, "Move along z"),
    [CIRCLE_RATE] = NUMBER("circle_rate", -2, -5, 5, "About y, in radians a second"),
};

enum { SCALE, SPIN, MOVE, CIRCLE, ROW_COUNT };
static const char *const row_names[ROW_COUNT] = {"scale", "spin", "move", "circle"};

static void make_world(const float *values, const Rows *rows, D3DXMATRIX *world, float t)
{
    D3DXMATRIX S, Rz, T, Ry;
    D3DXMatrixScaling(&S, values[SIZE], values[SIZE], values[SIZE]);
    D3DXMatrixRotationZ(&Rz, values[SPIN_RATE] * t);
    D3DXMatrixTranslation(&T, values[X], values[Y], values[Z]);
    D3DXMatrixRotationY(&Ry, values[CIRCLE_RATE] * t);
    MULTIPLY(world, rows, S, Rz, T, Ry);
}

/* The factor in each place is the product with all the others switched off. */
static void find_factors(const Studio *studio, D3DXMATRIX factors[ROW_COUNT])
{
    for (int place = 0; place < studio->rows.count; place++) {
        Rows alone = {.count = 1};
        for (int row = 0; row < LESSON_MAX_ROWS; row++)
            alone.place[row] = studio->rows.place[row] != place;
        make_world(studio->values, &alone, &factors[place], studio->input->seconds);
    }
}

/* The product of the first `steps` factors. A fraction of a factor is that much of its scale, turn and move. */
static D3DXMATRIX partial_product(const D3DXMATRIX *factors, float steps)
{
    D3DXMATRIX product, part;
    D3DXMatrixIdentity(&product);
    for (int i = 0; (float)i < steps; i++) {
        const float fraction = saturate(steps - (float)i);
        D3DXVECTOR3 scale, move;
        D3DXQUATERNION none, turn;
        D3DXMatrixDecompose(&scale, &turn, &move, &factors[i]);
        if (D3DXMatrixDeterminant(&factors[i]) <= 0) { /* a size of 0 or less, which decomposing takes for a turn */
            scale.x = factors[i]._11;
            move = xyz(0, 0, 0);
            D3DXQuaternionIdentity(&turn);
        }
        D3DXQuaternionSlerp(&turn, D3DXQuaternionIdentity(&none), &turn, fraction);
        move = xyz_scale(move, fraction);
        D3DXMatrixAffineTransformation(&part, 1 + fraction * (scale.x - 1), NULL, &turn, &move);
        D3DXMatrixMultiply(&product, &product, &part);
    }
    return product;
}

/* Where the small cube's centre goes in the seconds ahead. */
static void draw_path(Studio *studio)
{
    enum { DASHES = 48 };
    Sketch *sketch = studio_sketch(studio, SILVER);
    for (int dash = 0; dash < DASHES; dash++) {
        D3DXMATRIX ends[2];
        for (int end = 0; end < 2; end++) {
            const float t = ((float)dash + 0.5f * (float)end) * D3DX_PI / DASHES;
            make_world(studio->values, &studio->rows, &ends[end], t);
        }
        sketch_rod(sketch, xyz_row(&ends[0], 3), xyz_row(&ends[1], 3), 0.02f);
    }
    studio_place(studio, NULL);
    studio_draw_sketch(studio);
}

static void sketch_cube_edges(Sketch *sketch, int variant)
{
    (void)variant;
    for (int edge = 0; edge < 12; edge++) {
        const int axis = edge / 4;
        const D3DXVECTOR3 middle =
            xyz_add(face_normal((axis + 1) % 3 * 2 + edge % 2), face_normal((axis + 2) % 3 * 2 + edge / 2 % 2));
        sketch_rod(sketch, xyz_add(middle, face_normal(2 * axis)), xyz_sub(middle, face_normal(2 * axis)), 0.04f);
    }
}

/* A ghost after each factor but the last. While the steps are scrubbed, those inside the big cube show through it. */
static void draw_ghosts(Studio *studio, const D3DXMATRIX *factors, float steps)
{
    for (int step = 1; (float)step < steps; step++) {
        const D3DXMATRIX world = partial_product(factors, (float)step);
        studio_place(studio, &world);
        studio_paint(studio, color_with_alpha(TEAL, 0.5f));
        draw_plain_cube(studio);
        if (steps >= (float)studio->rows.count)
            continue;
        studio_paint(studio, color_with_alpha(WHITE, 0.6f));
        studio_swap_state(studio, D3DRS_ZENABLE, FALSE);
        studio_draw(studio, sketch_cube_edges, 0);
        studio_swap_state(studio, D3DRS_ZENABLE, TRUE);
    }
}

static void draw(Studio *studio)
{
    D3DXMATRIX world, factors[ROW_COUNT] = {0};
    SHOW(studio, make_world)(studio->values, &studio->rows, &world, studio->input->seconds);
    find_factors(studio, factors);
    const float steps = fminf(studio->values[STEPS], (float)studio->rows.count);
    if (steps < (float)studio->rows.count)
        world = partial_product(factors, steps);

    studio_camera(studio, 56);
    studio_fog(studio, studio->input->camera.distance - 3, studio->input->camera.distance + 16);
    note_subject(studio, "the small cube");
    studio_place(studio, &world);
    draw_lettered_cube(studio);
    note_subject(studio, "the big cube");
    studio_place(studio, NULL);
    draw_lettered_cube(studio);
    note_guides(studio);
    draw_floor(studio, -1.5f);
    draw_path(studio);

    draw_legend(studio, xyz(-2.6f, -1.5f, -3.4f));
    draw_ghosts(studio, factors, steps);
}

const Lesson lesson_orbit = {
    .name = "orbit",
    .title = "Order matters",
    .idea = "With row vectors the left factor acts first, and every turn is about the origin. Turn and then move, and "
            "the cube spins on the spot. Move and then turn, and it orbits.",
    .tries = {"Drag RotationY above Translation. Predict the picture first.",
              "Drag it back, then put Scaling last. Why does the orbit shrink?",
              "Press H, M, V and Z: the numbers change, the picture does not."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .rows = row_names,
    .row_count = ROW_COUNT,
    .camera = {.pitch = 20.556045f, .distance = 8.544004f}, /* the eye is at (0, 3, -8) */
    .panels = {.matrices = true},
    .period = 2 * D3DX_PI,
    .draw = draw,
};
