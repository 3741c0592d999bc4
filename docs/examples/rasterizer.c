/* rasterizer.c: the graphics pipeline from vertices to pixels, one number at a time. It needs nothing but C:
 *
 *     cc rasterizer.c -lm -o rasterizer && ./rasterizer > picture.ppm
 *
 *   for each vertex     transform it to clip space, and light it
 *   for each triangle   clip it at the near plane, divide by w, and cull it if it faces away
 *   for each pixel      is it covered? is it the nearest so far? then interpolate, texture and fog it
 *
 * The conventions are Direct3D 9's: row vectors, an eye that looks along +z, depth from 0 to 1, and y down the screen.
 * Southpaw's CPU path follows the same rules for eight pixels at once, and a test holds its pictures against these. */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

/* A point (w = 1), a direction (w = 0), a colour (red, green, blue), or texture coordinates (u, v). */
typedef struct Vector {
    double x, y, z, w;
} Vector;

typedef struct Matrix {
    Vector rows[4];
} Matrix;

typedef struct Vertex {
    Vector position, normal, color, uv;
} Vertex;

/* What stays the same for a whole mesh. */
typedef struct Scene {
    Matrix object_to_view, view_to_clip;
    Matrix normal_to_view; /* the inverse transpose of object_to_view, which keeps normals square to their surface */
    Vector to_light;       /* in view space: a white light, infinitely far away */
    double ambient, shininess;
    const Vector *texels; /* row by row, from the top left */
    int texture_size;
    double fog_start, fog_end;
    Vector fog_color;
} Scene;

/* The picture and its z-buffer. Pixel (x, y) is element y * width + x of each. */
typedef struct Screen {
    int width, height;
    Vector *colors;
    double *depths;
} Screen;

/* ---- Vectors */

static Vector add(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}

static Vector scale(Vector v, double k)
{
    return (Vector){k * v.x, k * v.y, k * v.z, k * v.w};
}

static double dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vector normalize(Vector v)
{
    return scale(v, 1 / sqrt(dot(v, v)));
}

/* Linear interpolation: a at t = 0, and b at t = 1. */
static Vector mix(Vector a, Vector b, double t)
{
    return add(scale(a, 1 - t), scale(b, t));
}

static double saturate(double x)
{
    return fmin(fmax(x, 0), 1);
}

static Vector saturate_color(Vector c)
{
    return (Vector){saturate(c.x), saturate(c.y), saturate(c.z), 0};
}

/* ---- For each vertex */

/* v M. The rows of M are where the three axes and the origin go, and v says how much to take of each. */
static Vector transform(Vector v, const Matrix *M)
{
    return add(add(scale(M->rows[0], v.x), scale(M->rows[1], v.y)),
               add(scale(M->rows[2], v.z), scale(M->rows[3], v.w)));
}

/* Lambert's law: a matt surface is as bright as the cosine of the angle between its normal N and the light L. */
static double lambert_diffuse(Vector N, Vector L)
{
    return fmax(dot(N, L), 0);
}

/* Blinn's highlight: a mirror would send the light L to the eye E if its normal were H, halfway between the two. */
static double blinn_specular(Vector N, Vector L, Vector E, double shininess)
{
    Vector H = normalize(add(L, E));
    return dot(N, L) > 0 ? pow(fmax(dot(N, H), 0), shininess) : 0;
}

/* A corner of a triangle: its place in clip space, and the values that vary across the triangle. */
typedef struct Corner {
    Vector clip, diffuse, specular, uv;
} Corner;

/* The work of a vertex shader. Lighting is done in view space, where the eye is at the origin. */
static Corner shade_vertex(const Scene *scene, Vertex vertex)
{
    Vector view_position = transform(vertex.position, &scene->object_to_view);
    Vector N = normalize(transform(vertex.normal, &scene->normal_to_view));
    Vector L = normalize(scene->to_light);
    Vector E = normalize(scale(view_position, -1));
    return (Corner){
        .clip = transform(view_position, &scene->view_to_clip),
        .diffuse = saturate_color(scale(vertex.color, scene->ambient + lambert_diffuse(N, L))),
        .specular = scale((Vector){1, 1, 1, 0}, blinn_specular(N, L, E, scene->shininess)),
        .uv = vertex.uv,
    };
}

/* ---- For each triangle */

/* Clipping must come before the divide by w, which would bring a corner from behind the eye to the wrong side of the
 * screen. This is Sutherland and Hodgman's walk round the edges: keep each corner that is inside the near plane, z = 0,
 * and add one wherever an edge crosses it. It returns how many there are: 0, 3 or 4. */
static int clip_to_near_plane(const Corner triangle[3], Corner polygon[4])
{
    int count = 0;
    for (int i = 0; i < 3; i++) {
        Corner from = triangle[i], to = triangle[(i + 1) % 3];
        bool from_is_inside = from.clip.z >= 0, to_is_inside = to.clip.z >= 0;
        if (from_is_inside)
            polygon[count++] = from;
        if (from_is_inside != to_is_inside) {
            double t = from.clip.z / (from.clip.z - to.clip.z); /* in clip space, every value is still linear */
            polygon[count++] = (Corner){mix(from.clip, to.clip, t), mix(from.diffuse, to.diffuse, t),
                                        mix(from.specular, to.specular, t), mix(from.uv, to.uv, t)};
        }
    }
    return count;
}

/* The perspective divide makes far things small, and leaves x and y between -1 and 1. The viewport stretches that over
 * the pixels. Like hardware, we then snap to 1/256 of a pixel, so that edge_function has nothing to round. */
static Vector project_to_screen(const Screen *screen, Vector clip)
{
    Vector ndc = scale(clip, 1 / clip.w);
    double x = (1 + ndc.x) / 2 * screen->width;
    double y = (1 - ndc.y) / 2 * screen->height;
    return (Vector){round(256 * x) / 256, round(256 * y) / 256, ndc.z, clip.w};
}

/* Twice the signed area of the triangle (a, b, p): positive if it runs clockwise on screen, and 0 if p is on the line
 * through a and b. So its sign tells on which side of the edge p lies. */
static double edge_function(Vector a, Vector b, Vector p)
{
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

/* Back-face culling: the front of a triangle is the side from which its corners run clockwise. */
static bool faces_the_eye(const Vector p[3])
{
    return edge_function(p[0], p[1], p[2]) > 0;
}

/* ---- For each pixel */

/* The top-left rule: a pixel centre exactly on an edge is inside only if that is a left edge, or a level top one. So of
 * two triangles that share the edge, just one draws the pixel. Going clockwise, left edges run up and top ones right.
 */
static bool is_inside_edge(Vector a, Vector b, Vector pixel)
{
    bool is_left = b.y < a.y, is_top = b.y == a.y && b.x > a.x;
    double side = edge_function(a, b, pixel);
    return side > 0 || (side == 0 && (is_top || is_left));
}

static bool covers_pixel(const Vector p[3], Vector pixel)
{
    return is_inside_edge(p[0], p[1], pixel) && is_inside_edge(p[1], p[2], pixel) && is_inside_edge(p[2], p[0], pixel);
}

/* How much of each of the three corners to take. They add up to 1. */
typedef struct Weights {
    double of[3];
} Weights;

/* Barycentric coordinates: the pixel cuts the triangle in three, and each corner gets the share that lies opposite. */
static Weights barycentric_weights(const Vector p[3], Vector pixel)
{
    double whole = edge_function(p[0], p[1], p[2]);
    return (Weights){{edge_function(p[1], p[2], pixel) / whole, edge_function(p[2], p[0], pixel) / whole,
                      edge_function(p[0], p[1], pixel) / whole}};
}

/* Perspective correction. Halfway across the screen is less than halfway along a surface that recedes, because the far
 * half looks smaller. What is linear on screen is any value over w. So divide each weight by its corner's w, and scale
 * them to add up to 1 again. Without this, textures bend along the diagonals of every quadrilateral. */
static Weights perspective_correct(const Vector p[3], Weights on_screen)
{
    double a = on_screen.of[0] / p[0].w, b = on_screen.of[1] / p[1].w, c = on_screen.of[2] / p[2].w;
    return (Weights){{a / (a + b + c), b / (a + b + c), c / (a + b + c)}};
}

static Vector interpolate(Vector a, Vector b, Vector c, Weights weights)
{
    return add(scale(a, weights.of[0]), add(scale(b, weights.of[1]), scale(c, weights.of[2])));
}

/* The z-buffer holds the depth of the nearest surface so far at each pixel, so triangles may come in any order. It
 * starts at 1, which also removes whatever lies beyond the far plane. Of two at one depth, the later wins. */
static bool z_buffer_test(double *nearest, double depth)
{
    depth = round(depth * 0xFFFFFF) / 0xFFFFFF; /* it has 24 bits; surfaces too close for them fight over the pixels */
    if (depth > *nearest)
        return false;
    *nearest = depth;
    return true;
}

/* The texture repeats in both directions. */
static Vector texel_at(const Scene *scene, int column, int row)
{
    int size = scene->texture_size;
    return scene->texels[(row % size + size) % size * size + (column % size + size) % size];
}

/* Bilinear filtering mixes the four texels whose centres surround the point. Texel i is centred at (i + 1/2) / size. */
static Vector sample_bilinear(const Scene *scene, Vector uv)
{
    double x = uv.x * scene->texture_size - 0.5, y = uv.y * scene->texture_size - 0.5;
    int left = (int)floor(x), top = (int)floor(y);
    Vector upper = mix(texel_at(scene, left, top), texel_at(scene, left + 1, top), x - left);
    Vector lower = mix(texel_at(scene, left, top + 1), texel_at(scene, left + 1, top + 1), x - left);
    return mix(upper, lower, y - top);
}

/* Linear fog: how much of a colour survives the air, from all of it at fog_start to none at fog_end. */
static double fog_factor(const Scene *scene, double distance)
{
    return saturate((scene->fog_end - distance) / (scene->fog_end - scene->fog_start));
}

/* The work of a fragment shader. This is Gouraud shading: only the corners were lit, and their colours are mixed.
 * (Phong shading would mix their normals, and light each pixel.) A perspective projection leaves the view's z in w. */
static Vector shade_pixel(const Scene *scene, const Corner c[3], Weights weights)
{
    Vector diffuse = interpolate(c[0].diffuse, c[1].diffuse, c[2].diffuse, weights);
    Vector specular = interpolate(c[0].specular, c[1].specular, c[2].specular, weights);
    Vector texel = sample_bilinear(scene, interpolate(c[0].uv, c[1].uv, c[2].uv, weights));
    double distance = interpolate(c[0].clip, c[1].clip, c[2].clip, weights).w;

    Vector textured = {texel.x * diffuse.x, texel.y * diffuse.y, texel.z * diffuse.z, 0};
    Vector color = saturate_color(add(textured, specular)); /* added last, so that a dark texture can still shine */
    return mix(scene->fog_color, color, fog_factor(scene, distance));
}

/* ---- All together */

/* Tries each pixel that is in both the triangle's bounding box and the screen, so the sides need no clipping. */
static void rasterize(const Screen *screen, const Scene *scene, const Corner corners[3])
{
    Vector p[3];
    for (int i = 0; i < 3; i++)
        p[i] = project_to_screen(screen, corners[i].clip);
    if (!faces_the_eye(p))
        return;

    int left = (int)fmax(fmin(p[0].x, fmin(p[1].x, p[2].x)), 0);
    int top = (int)fmax(fmin(p[0].y, fmin(p[1].y, p[2].y)), 0);
    int right = (int)fmin(fmax(p[0].x, fmax(p[1].x, p[2].x)), screen->width - 1);
    int bottom = (int)fmin(fmax(p[0].y, fmax(p[1].y, p[2].y)), screen->height - 1);
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            Vector pixel = {x, y, 0, 0}; /* its centre; in OpenGL and Direct3D 10 that is (x + 0.5, y + 0.5) */
            if (!covers_pixel(p, pixel))
                continue;
            Weights on_screen = barycentric_weights(p, pixel);
            double depth = interpolate(p[0], p[1], p[2], on_screen).z; /* z / w is linear on screen already */
            int index = y * screen->width + x;
            if (z_buffer_test(&screen->depths[index], depth))
                screen->colors[index] = shade_pixel(scene, corners, perspective_correct(p, on_screen));
        }
}

static void draw_triangle(const Screen *screen, const Scene *scene, Vertex a, Vertex b, Vertex c)
{
    Corner triangle[3] = {shade_vertex(scene, a), shade_vertex(scene, b), shade_vertex(scene, c)}, polygon[4];
    int count = clip_to_near_plane(triangle, polygon);
    for (int i = 2; i < count; i++)
        rasterize(screen, scene, (Corner[3]){polygon[0], polygon[i - 1], polygon[i]});
}

static void clear_screen(const Screen *screen, Vector color)
{
    for (int i = 0; i < screen->width * screen->height; i++) {
        screen->colors[i] = color;
        screen->depths[i] = 1;
    }
}

/* A chequered floor that runs from behind the eye into the fog, and a triangle that pierces it. */
int main(void)
{
    enum { SIZE = 512 };
    static Vector colors[SIZE * SIZE];
    static double depths[SIZE * SIZE];
    const Screen screen = {SIZE, SIZE, colors, depths};

    const Vector white = {1, 1, 1, 0}, grey = {0.4, 0.4, 0.4, 0}, up = {0, 1, 0, 0}, back = {0, 0, -1, 0};
    const Matrix identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    const double zoom = 1.5, near_z = 1, far_z = 100, q = far_z / (far_z - near_z); /* zoom is cot(field of view / 2) */
    const Scene scene = {
        .object_to_view = identity,
        .view_to_clip = {{{zoom, 0, 0, 0}, {0, zoom, 0, 0}, {0, 0, q, 1}, {0, 0, -q * near_z, 0}}},
        .normal_to_view = identity,
        .to_light = {0.2, 1, -1, 0},
        .ambient = 0.3,
        .shininess = 30,
        .texels = (Vector[]){white, grey, grey, white},
        .texture_size = 2,
        .fog_start = 4,
        .fog_end = 20,
        .fog_color = {0.6, 0.7, 0.9, 0},
    };
    clear_screen(&screen, scene.fog_color);
    draw_triangle(&screen, &scene, (Vertex){{-40, -1, 30, 1}, up, white, {-40, 30, 0, 0}},
                  (Vertex){{40, -1, 30, 1}, up, white, {40, 30, 0, 0}},
                  (Vertex){{0, -1, -9, 1}, up, white, {0, -9, 0, 0}});
    draw_triangle(&screen, &scene, (Vertex){{-1.5, -1.5, 3, 1}, back, {1, 0, 0, 0}, {0.25, 0.25, 0, 0}},
                  (Vertex){{0, 1.8, 4, 1}, back, {0, 1, 0, 0}, {0.25, 0.25, 0, 0}},
                  (Vertex){{2, -0.6, 4, 1}, back, {0, 0, 1, 0}, {0.25, 0.25, 0, 0}});

    printf("P3 %d %d 255\n", SIZE, SIZE);
    for (int i = 0; i < SIZE * SIZE; i++)
        printf("%ld %ld %ld\n", lround(255 * colors[i].x), lround(255 * colors[i].y), lround(255 * colors[i].z));
    return 0;
}
