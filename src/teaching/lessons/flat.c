/* flat.c: four ways to put an image on the screen texel for pixel, and the half pixel that three of them need. */
#include "lessons/props/props.h"

enum { SPRITE, ORTHO, RHW, RAYS };
static const ParameterChoice ways[] = {{"sprite", NULL}, {"ortho", NULL}, {"xyzrhw", NULL}, {"rays", NULL}};

enum { WAY, CORNER_COLOURS, POWER_OF_TWO, X, Y, ALPHA, SHIFT, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [WAY] = CHOICE("way", RHW, SPRITE, ways, "How the image is drawn", .control = true),
    [CORNER_COLOURS] = TOGGLE("corner_colours", 0, "Give each corner of the strip its own colour", .control = true),
    [POWER_OF_TWO] =
        TOGGLE("power_of_two", 0, "Stretch the image on loading, as D3DX does by default", .control = true),
    [X] = WHOLE("x", 0, -200, 200, "Pixels to the right", TYPED(-8192, 8192)),
    [Y] = WHOLE("y", 0, -200, 200, "Pixels down", TYPED(-8192, 8192)),
    [ALPHA] = WHOLE("alpha", 255, 0, 255, "How opaque the image is"),
    [SHIFT] = NUMBER("shift", -0.5f, -1, 1, "Added to every corner, in pixels", TYPED(-8, 8)),
};

/* The image has a margin, so that there is a source rectangle to choose. */
enum { IMAGE_WIDTH = 400, IMAGE_HEIGHT = 240, MARGIN = 20, WIDTH = 360, HEIGHT = 200, STRIPE_BAND = 24 };

typedef struct Corner {
    D3DXVECTOR4 position;
    D3DCOLOR color;
    float u, v;
} Corner;

static void place_image(const float *values, D3DXVECTOR3 *at, D3DCOLOR *tint)
{
    D3DXVECTOR3 offset = {values[X], values[Y], 0};
    D3DXVec3Add(at, at, &offset);
    int alpha = (int)values[ALPHA];
    *tint = D3DCOLOR_ARGB(alpha, 255, 255, 255);
}

static void by_sprite(ID3DXSprite *sprite, IDirect3DTexture9 *image, const RECT *source, const D3DXVECTOR3 *at,
                      D3DCOLOR tint)
{
    /* The half pixel is built in. */
    ID3DXSprite_Begin(sprite, D3DXSPRITE_ALPHABLEND);
    ID3DXSprite_Draw(sprite, image, source, NULL, at, tint);
    ID3DXSprite_End(sprite);
}

static void shift_corner(const float *values, D3DXVECTOR3 *corner)
{
    /* Pixel centres are whole numbers. */
    float shift = values[SHIFT];
    corner->x += shift;
    corner->y += shift;
}

static void by_ortho(IDirect3DDevice9 *device, float width, float height)
{
    /* One unit is one pixel, y down. */
    D3DXMATRIX p;
    D3DXMatrixOrthoOffCenterLH(&p, 0, width, height, 0, -1, 1);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, &p);
}

static void by_rhw(IDirect3DDevice9 *device, const void *strip, UINT stride)
{
    /* No matrix touches these. */
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX1);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, strip, stride);
}

static void by_ray(D3DXVECTOR3 *corner, const D3DVIEWPORT9 *port, const D3DXMATRIX *projection, const D3DXMATRIX *view,
                   const D3DXVECTOR3 *eye, const D3DXPLANE *facing)
{
    /* Where its ray meets a plane that faces the camera. */
    D3DXVec3Unproject(corner, corner, port, projection, view, NULL);
    D3DXPlaneIntersectLine(corner, facing, eye, corner);
}

static void cast_rays(Studio *studio, SketchVertex corners[4])
{
    const D3DXVECTOR3 eye = {1, 2, -4}, at = {0, 0, 0}, up = {0, 1, 0};
    const D3DVIEWPORT9 port = studio_viewport(studio);
    D3DXMATRIX view, projection;
    D3DXPLANE facing;
    D3DXMatrixLookAtLH(&view, &eye, &at, &up);
    D3DXMatrixPerspectiveFovLH(&projection, D3DX_PI / 3, studio_aspect(studio), 2, 8);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_VIEW, &view);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_PROJECTION, &projection);
    D3DXPlaneFromPointNormal(&facing, &at, &eye);
    studio->output->last_digit = 0.01f * 2 * xyz_length(eye) / (projection._22 * (float)port.Height); /* of a pixel */
    for (int i = 0; i < 4; i++) {
        SHOW(studio, by_ray)(&corners[i].position, &port, &projection, &view, &eye, &facing);
        note_line(studio, eye, corners[i].position, PINK);
    }
}

/* Stripes one texel wide turn grey at the least misalignment. */
static D3DCOLOR stripe_color(int x, int y)
{
    return (x + y) & 1 ? BACKDROP : WHITE;
}

static void paint_image(const Painting *painting)
{
    paint_rectangle(painting, 0, 0, IMAGE_WIDTH, IMAGE_HEIGHT, PINK);
    paint_rectangle(painting, MARGIN, MARGIN, WIDTH, HEIGHT, 0xFF3B6FD4);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const int scale = 1 << (x * 4 / WIDTH);
            if (y < STRIPE_BAND * 2)
                paint_rectangle(painting, MARGIN + x, MARGIN + y, 1, 1, stripe_color(x / scale, y / scale));
            else if (y >= HEIGHT - STRIPE_BAND)
                paint_rectangle(painting, MARGIN + x, MARGIN + y, 1, 1, stripe_color(x / scale, 0));
        }
    }
    paint_text(painting, "2D", 0.5f * IMAGE_WIDTH, 0.5f * (IMAGE_HEIGHT + STRIPE_BAND), 76, GOLD);
}

static IUnknown *make_stretched(Studio *studio, int variant)
{
    (void)variant;
    IDirect3DTexture9 *image = studio_texture(studio, paint_image, IMAGE_WIDTH, IMAGE_HEIGHT), *stretched;
    if (!image ||
        FAILED(D3DXCreateTexture(studio->device, 512, 256, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &stretched)))
        return NULL;
    IDirect3DSurface9 *from, *to;
    IDirect3DTexture9_GetSurfaceLevel(image, 0, &from);
    IDirect3DTexture9_GetSurfaceLevel(stretched, 0, &to);
    D3DXLoadSurfaceFromSurface(to, NULL, NULL, from, NULL, NULL, D3DX_DEFAULT, 0);
    IDirect3DSurface9_Release(from);
    IDirect3DSurface9_Release(to);
    return (IUnknown *)stretched;
}

static IUnknown *make_sprite(Studio *studio, int variant)
{
    (void)variant;
    ID3DXSprite *sprite;
    return SUCCEEDED(D3DXCreateSprite(studio->device, &sprite)) ? (IUnknown *)sprite : NULL;
}

static void draw_strip(Studio *studio, IDirect3DTexture9 *image, D3DXVECTOR3 at, D3DCOLOR tint)
{
    static const D3DCOLOR colors[] = {RED, GREEN, BLUE, WHITE};
    const float *values = studio->values;
    IDirect3DDevice9 *device = studio->device;
    D3DSURFACE_DESC size;
    IDirect3DTexture9_GetLevelDesc(image, 0, &size);
    SketchVertex *corners = sketch_quad(studio_sketch(studio, tint), at, xyz(WIDTH, 0, 0), xyz(0, HEIGHT, 0));
    Corner strip[4];
    for (int i = 0; i < 4; i++) {
        SketchVertex *corner = &corners[i];
        SHOW(studio, shift_corner)(values, &corner->position);
        corner->u = (MARGIN + corner->u * WIDTH) / (float)size.Width;
        corner->v = (MARGIN + corner->v * HEIGHT) / (float)size.Height;
        corner->color &= values[CORNER_COLOURS] != 0 ? colors[i] : WHITE;
        strip[i] = (Corner){{corner->position.x, corner->position.y, 0, 1}, corner->color, corner->u, corner->v};
    }
    studio_bind(studio, image);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHABLENDENABLE, TRUE);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_ALPHAOP, D3DTOP_MODULATE);
    if (values[WAY] == RHW) {
        SHOW(studio, by_rhw)(device, strip, sizeof *strip);
    } else {
        if (values[WAY] == ORTHO)
            SHOW(studio, by_ortho)(device, (float)studio->input->width, (float)studio->input->height);
        else
            cast_rays(studio, corners);
        IDirect3DDevice9_SetFVF(device, SKETCH_FVF);
        IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, corners, sizeof *corners);
    }
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHABLENDENABLE, FALSE);
    studio_bind(studio, NULL);
}

/* The image's top left corner, enlarged: its texels, and a dot for each pixel's sample in the colour that it reads. */
static void draw_loupe(Studio *studio, D3DXVECTOR3 origin, float size, float shift)
{
    enum { COLUMNS = 8, ROWS = 3 };
    Sketch *sketch = studio_sketch(studio, WHITE);
    const D3DXVECTOR3 corner = xyz_step(origin, size, xyz(shift, shift, 0));
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            sketch->color = color_mix(stripe_color(x, y), SLATE, 0.35f);
            sketch_quad(sketch, xyz_step(corner, size, xyz((float)x, (float)y, 0)), xyz(size, 0, 0), xyz(0, size, 0));
        }
    }
    sketch->color = GOLD;
    sketch_frame(sketch, corner, COLUMNS * size, ROWS * size, 0.06f * size);
    const float off_centre = fabsf(shift + 0.5f - roundf(shift + 0.5f)), nearest = roundf(-shift - 0.5f);
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            const D3DXVECTOR3 sample = xyz_step(origin, size, xyz((float)x, (float)y, 0));
            const int texel_x = x + (int)nearest, texel_y = y + (int)nearest;
            sketch->color = PINK;
            sketch_disc(sketch, sample, 0.24f * size);
            sketch->color = color_mix(stripe_color(texel_x, texel_y), stripe_color(texel_x + 1, texel_y),
                                      2 * off_centre * (1 - off_centre));
            sketch_disc(sketch, sample, 0.18f * size);
        }
    }
    studio_draw_overlay(studio);
    note_caption(studio, origin.x + 3.5f * size, origin.y + 3.6f * size, SILVER, "squares: texels   dots: pixels");
    note_readout(studio, "pixel 0", "is at texel %.2f", 0 - shift);
    note_readout(studio, "", "%s", off_centre == 0 ? "a centre: sharp" : "off centre: blurred");
}

static void draw(Studio *studio)
{
    studio->output->one_sample = studio->output->exact_colors = true;
    const float *values = studio->values;
    const float width = (float)studio->input->width, height = (float)studio->input->height;
    const float cell = floorf(fmaxf(4, fminf(width / 10, (height - HEIGHT) / 6.5f)));
    const float top = floorf(fmaxf(0, (height - HEIGHT - 5.2f * cell) / 2));
    D3DXVECTOR3 at = {floorf((width - WIDTH) / 2), top, 0};
    D3DCOLOR tint;
    SHOW(studio, place_image)(values, &at, &tint);
    IDirect3DTexture9 *image = values[POWER_OF_TWO] != 0
                                   ? (IDirect3DTexture9 *)studio_keep(studio, make_stretched, 0)
                                   : studio_texture(studio, paint_image, IMAGE_WIDTH, IMAGE_HEIGHT);
    ID3DXSprite *sprite = (ID3DXSprite *)studio_keep(studio, make_sprite, 0);
    if (!image || !sprite)
        return;
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_ZENABLE, FALSE);
    note_subject(studio, "the image");
    if (values[WAY] == SPRITE)
        SHOW(studio, by_sprite)(sprite, image, &(RECT){MARGIN, MARGIN, MARGIN + WIDTH, MARGIN + HEIGHT}, &at, tint);
    else
        draw_strip(studio, image, at, tint);
    note_guides(studio);
    draw_loupe(studio, xyz(floorf(width / 2 - 3.5f * cell), top + HEIGHT + 1.3f * cell, 0), cell,
               values[WAY] == SPRITE ? -0.5f : values[SHIFT]);

    if (values[POWER_OF_TWO] != 0)
        note_notice(studio,
                    "400 × 240 became 512 × 256: it is blurred, and the source rectangle cuts out the wrong part.");
    else if (values[WAY] == SPRITE && values[CORNER_COLOURS] != 0)
        note_notice(studio, "A sprite has one colour for all four corners.");
}

const Lesson lesson_flat = {
    .name = "flat",
    .title = "2D and the half pixel",
    .idea = "Direct3D 9 samples each pixel at whole coordinates, but a texel's centre is at a half. To copy an image "
            "exactly, move its corners half a pixel up and left. All four ways then give one picture.",
    .tries = {"Step through the four ways. Does any pixel change?", "Drag the shift to 0 and watch the finest checks.",
              "Put it back to −0.5, and load the image as a power of two."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .panels = {.matrix = D3DTS_PROJECTION, .no_legend = true},
    .draw = draw,
};
