/* lighting.c: each vertex gets emissive + ambient + diffuse + specular; the pixels between only interpolate. */
#include "lessons/props/props.h"

static const ParameterChoice types[] = {{"point", NULL}, {"spot", NULL}, {"directional", NULL}};

/* clang-format off */
enum {
    TYPE, SLICES, STRETCH, NORMALS_AS_POINTS, R, G, B, EMISSIVE, AMBIENT, DIFFUSE, SPECULAR, POWER,
    X, Y, Z, RANGE, ATTENUATION, THETA, PHI, FALLOFF, PARAMETER_COUNT
};
/* clang-format on */
static const Parameter parameters[PARAMETER_COUNT] = {
    [TYPE] = CHOICE("type", D3DLIGHT_POINT, D3DLIGHT_POINT, types, "The kind of light", .control = true),
    [SLICES] = WHOLE("slices", 64, 4, 96, "How finely the sphere is divided", .control = true),
    [STRETCH] = NUMBER("stretch", 1, 0.25f, 4, "The sphere's width over its height", POSITIVE, .control = true,
                       .logarithmic = true),
    [NORMALS_AS_POINTS] = TOGGLE("normals_as_points", 0, "Stretch the normals as if they were points", .control = true),
    [R] = NUMBER("r", 1, 0, 1, "Red of the sphere's paint"),
    [G] = NUMBER("g", 0.5f, 0, 1, "Green of the paint"),
    [B] = NUMBER("b", 0.1f, 0, 1, "Blue of the paint"),
    [EMISSIVE] = TOGGLE("emissive", 0, "A glow that needs no light", .control = true),
    [AMBIENT] = TOGGLE("ambient", 1, "Light that comes from everywhere", .control = true),
    [DIFFUSE] = TOGGLE("diffuse", 1, "Light scattered by N·L", .control = true),
    [SPECULAR] = TOGGLE("specular", 1, "The highlight, (N·H) to the power", .control = true),
    [POWER] = NUMBER("power", 60, 1, 300, "The higher, the smaller the highlight", NOT_NEGATIVE, .logarithmic = true),
    [X] = NUMBER("x", -2, -6, 6, "x of the lamp"),
    [Y] = NUMBER("y", 3.1f, 0.2f, 6, "y of the lamp"),
    [Z] = NUMBER("z", -2.2f, -6, 6, "z of the lamp"),
    [RANGE] = NUMBER("range", 20, 1, 20, "Beyond this the light stops dead", NOT_NEGATIVE),
    [ATTENUATION] =
        NUMBER("attenuation", 0.03f, 0, 0.5f, "How fast it fades with the square of distance", NOT_NEGATIVE),
    [THETA] = ANGLE("theta", 30, 0, 50, "The whole angle of the bright inner cone", TYPED(0, 180)),
    [PHI] = ANGLE("phi", 60, 51, 170, "The whole angle of the outer cone", TYPED(0, 180)),
    [FALLOFF] = NUMBER("falloff", 1, 0.2f, 5, "The shape of the fade between the cones", NOT_NEGATIVE),
};

static void make_material(const float *values, D3DMATERIAL9 *m, D3DCOLORVALUE black, D3DCOLORVALUE white,
                          D3DCOLORVALUE glow)
{
    D3DCOLORVALUE paint = {values[R], values[G], values[B], 1};
    m->Emissive = (BOOL)values[EMISSIVE] ? glow : black;
    m->Ambient = (BOOL)values[AMBIENT] ? paint : black;
    m->Diffuse = (BOOL)values[DIFFUSE] ? paint : black;
    m->Specular = (BOOL)values[SPECULAR] ? white : black;
    m->Power = values[POWER];
}

/* The lamp shines towards the origin. */
static void place_lamp(const float *values, D3DLIGHT9 *light)
{
    D3DXVECTOR3 lamp = {values[X], values[Y], values[Z]};
    light->Position = lamp;
    D3DXVec3Scale(&lamp, &lamp, -1);
    light->Direction = lamp;
}

static void set_reach(const float *values, D3DLIGHT9 *light)
{
    light->Range = values[RANGE];
    light->Attenuation2 = values[ATTENUATION];
}

static void set_cone(const float *values, D3DLIGHT9 *light)
{
    light->Theta = D3DXToRadian(values[THETA]);
    light->Phi = D3DXToRadian(values[PHI]);
    light->Falloff = values[FALLOFF];
}

static D3DLIGHT9 set_light(Studio *studio)
{
    D3DLIGHT9 light = {.Type = (D3DLIGHTTYPE)studio->values[TYPE],
                       .Diffuse = color_value(WHITE),
                       .Specular = color_value(WHITE),
                       .Attenuation0 = 0.7f};
    SHOW(studio, place_lamp)(studio->values, &light);
    if (light.Type != D3DLIGHT_DIRECTIONAL)
        SHOW(studio, set_reach)(studio->values, &light);
    if (light.Type == D3DLIGHT_SPOT)
        SHOW(studio, set_cone)(studio->values, &light);
    IDirect3DDevice9_SetLight(studio->device, 0, &light);
    IDirect3DDevice9_LightEnable(studio->device, 1, FALSE);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_AMBIENT, 0xFF4C4E58);
    return light;
}

static void sketch_sphere(Sketch *sketch, int slices)
{
    sketch_ball(sketch, xyz(0, 0, 0), 1, (UINT)slices);
}

/* Pins that stand on the sphere's outline along the normals that it is lit with. */
static void draw_normals(Studio *studio, const D3DXMATRIX *world, const D3DXMATRIX *normal_matrix)
{
    enum { PINS = 24 };
    Sketch *sketch = studio_sketch(studio, TEAL);
    for (int pin = 0; pin < PINS; pin++) {
        const float angle = 2 * D3DX_PI * (float)pin / PINS;
        const D3DXVECTOR3 out = xyz(cosf(angle), sinf(angle), 0), foot = xyz_point(out, world);
        sketch_arrow(sketch, foot, xyz_step(foot, 0.55f, xyz_unit(xyz_direction(out, normal_matrix))), 0.02f);
    }
    studio_place(studio, NULL);
    studio_draw_unlit(studio);
}

static void draw_sphere(Studio *studio)
{
    const float *values = studio->values, root = sqrtf(values[STRETCH]);
    D3DXMATRIX world, normal_matrix;
    D3DXMatrixScaling(&world, 1.3f * root, 1.3f / root, 1.3f);
    world._42 = world._22;
    note_subject(studio, "the sphere");
    studio_place(studio, &world);
    if (values[NORMALS_AS_POINTS] == 0) {
        D3DXMatrixTranspose(&normal_matrix, D3DXMatrixInverse(&normal_matrix, NULL, &world));
        studio_draw(studio, sketch_sphere, (int)values[SLICES]);
    } else {
        /* The device will undo the stretch once, so stretching the normals twice leaves them stretched like points. */
        normal_matrix = world;
        Sketch *sketch = studio_sketch(studio, WHITE);
        sketch_sphere(sketch, (int)values[SLICES]);
        for (SketchVertex *vertex = sketch->vertices; vertex < sketch->vertices + sketch->vertex_count; vertex++)
            vertex->normal = xyz_direction(xyz_direction(vertex->normal, &world), &world);
        studio_draw_sketch(studio);
    }
    note_guides(studio);
    if (root == 1)
        return;
    draw_normals(studio, &world, &normal_matrix);
    note_readout(studio, "normal", "(0.71, 0.71, 0) becomes");
    note_vector(studio, "", xyz_unit(xyz_direction(xyz(1, 1, 0), &normal_matrix)));
}

/* A round table, finely divided so that a spot's cone shows on it. */
static void sketch_table(Sketch *sketch, int rings)
{
    for (int ring = rings; ring >= 0; ring--) {
        for (int side = 0; side <= 3 * rings; side++) {
            const float angle = 2 * D3DX_PI * (float)(side % (3 * rings)) / (float)(3 * rings);
            const float radius = 3.3f * (float)ring / (float)rings;
            sketch_vertex(sketch, xyz(radius * sinf(angle), -0.01f, radius * cosf(angle)), xyz(0, 1, 0));
        }
    }
    sketch_join(sketch, (UINT)rings + 1, 3 * (UINT)rings + 1);
}

static void draw(Studio *studio)
{
    D3DMATERIAL9 material = {0};
    SHOW(studio, make_material)
    (studio->values, &material, (D3DCOLORVALUE){0}, color_value(WHITE), color_value(0xFF401808));
    const D3DLIGHT9 light = set_light(studio);
    studio_paint(studio, WHITE);
    IDirect3DDevice9_SetMaterial(studio->device, &material);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_SPECULARENABLE, TRUE);
    draw_sphere(studio);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_SPECULARENABLE, FALSE);

    studio_paint(studio, 0xFF7F95C4);
    studio_place(studio, NULL);
    note_subject(studio, "the table");
    studio_draw(studio, sketch_table, 24);
    studio_paint(studio, OWN_COLORS);
    studio_place_at(studio, xyz(1.7f, 0, 0), 0.6f);
    note_subject(studio, "the letter");
    draw_letter_f(studio);

    note_guides(studio);
    Sketch *sketch = studio_sketch(studio, 0xFFFFF4C8);
    if (light.Type != D3DLIGHT_DIRECTIONAL)
        sketch_ball(sketch, light.Position, 0.14f, 12);
    if (light.Type != D3DLIGHT_POINT)
        sketch_arrow(sketch, light.Position, xyz_add(light.Position, xyz_unit(light.Direction)), 0.035f);
    studio_place(studio, NULL);
    studio_draw_unlit(studio);
    note_handle(studio, "lamp", light.Position, (const int[]){X, Y, Z});
    note_label(studio, xyz_add(light.Position, xyz(0, 0.35f, 0)), WHITE, "%s", types[light.Type - D3DLIGHT_POINT].name);
    if (light.Type != D3DLIGHT_POINT && xyz_length(light.Direction) == 0)
        note_notice(studio, "The lamp shines towards the origin, and from the origin that is no direction.");
    else if (light.Theta > light.Phi)
        note_notice(studio, "The inner cone is wider than the outer. Direct3D asks that theta be at most phi.");
    else if (studio->values[NORMALS_AS_POINTS] != 0 && studio->values[STRETCH] == 1)
        note_notice(studio, "Under an even scale the slip does no harm. Stretch the sphere.");
}

const Lesson lesson_lighting = {
    .name = "lighting",
    .title = "Lighting",
    .idea = "A vertex's colour is emissive + ambient + diffuse + specular, and the pixels between only blend those "
            "colours. Normals must stay at right angles to the surface, so they take the inverse transpose.",
    .tries = {"Switch the four terms off, then on one at a time.", "Lower the slices. Where does the highlight go?",
              "Raise them again. Stretch the sphere, then treat its normals as points."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -10, .pitch = 16, .distance = 8.8f, .target = {0, 1.4f, 0}},
    .draw = draw,
};
