/* texture.c: textures that a scene writes out or computes, since it can read no file. */
#include "frame/texture_state.h"
#include "scenes/words/budget.h"

enum { LARGEST_SIDE = 256, MOST_TINTS = 9, CHECKER_SIDE = 64, CHECKER_SQUARES = 8, LOOK_TEXTURED = 1 << 17 };

/* Row 0 is at v = 0. The texels are Lua's, so that an error frees them. After them comes a tint for each level. */
typedef struct Picture {
    D3DCOLOR *texels;
    int width, height;
} Picture;

static size_t picture_bytes(Picture picture)
{
    return (size_t)(picture.width * picture.height + MOST_TINTS) * sizeof(D3DCOLOR);
}

static D3DCOLOR *picture_tints(Picture picture)
{
    return picture.texels + picture.width * picture.height;
}

static Picture picture_create(lua_State *L, int width, int height)
{
    if (width < 1 || height < 1 || width > LARGEST_SIDE || height > LARGEST_SIDE)
        sandbox_fail(L, "scene-texture", "this texture is %d x %d; make it 1 to %d each way", width, height,
                     LARGEST_SIDE);
    sandbox_spend(L, width * height);
    Picture picture = {.width = width, .height = height};
    picture.texels = lua_newuserdatauv(L, picture_bytes(picture), 0);
    return picture;
}

/* The top row on paper is at v = 0 in Direct3D, and at v = 1 in OpenGL. */
static D3DCOLOR *paper_row(lua_State *L, Picture picture, int row)
{
    return picture.texels + picture.width * (run_of(L)->notation == NOTATION_OPENGL ? picture.height - 1 - row : row);
}

static Picture read_rows(lua_State *L, int height)
{
    lua_rawgeti(L, 1, 1);
    const Picture picture = picture_create(L, list_length(L, -1), height);
    for (int y = 0; y < height; y++) {
        lua_rawgeti(L, 1, y + 1);
        if (list_length(L, -1) != picture.width)
            sandbox_fail(L, "scene-texture", "row %d of the texture is not as long as the first; give each %d colours",
                         y + 1, picture.width);
        for (int x = 0; x < picture.width; x++) {
            lua_rawgeti(L, -1, x + 1);
            paper_row(L, picture, y)[x] = color_pack(argument_color(L, -1));
            lua_pop(L, 1);
        }
        lua_pop(L, 1);
    }
    return picture;
}

static int read_size(lua_State *L)
{
    const int field = field_push(L, "size");
    return field ? argument_whole(L, field, 1, LARGEST_SIDE) : CHECKER_SIDE;
}

static Picture call_painter(lua_State *L, int side)
{
    const Word *word = run_of(L)->word;
    const Picture picture = picture_create(L, side, side);
    const int painter = field_push(L, "paint");
    if (!lua_isfunction(L, painter))
        argument_refuse(L, painter, "a function of u and v");
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            lua_pushvalue(L, painter);
            lua_pushnumber(L, (x + 0.5) / side);
            lua_pushnumber(L, (y + 0.5) / side);
            lua_call(L, 2, 1);
            run_of(L)->word = word;
            picture.texels[y * side + x] = color_pack(argument_color(L, -1));
            lua_pop(L, 1);
        }
    }
    return picture;
}

/* Its top left square is red, so that it shows which way up it is. */
static Picture make_checker(lua_State *L, int side)
{
    const Picture picture = picture_create(L, side, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const int squares = x * CHECKER_SQUARES / side + y * CHECKER_SQUARES / side;
            paper_row(L, picture, y)[x] = squares == 0 ? RED : squares % 2 ? SLATE : WHITE;
        }
    }
    return picture;
}

static void read_tints(lua_State *L, Picture picture)
{
    const int list = field_push(L, "tints"), count = list ? list_length(L, list) : 0;
    for (int level = 0; level < MOST_TINTS; level++)
        picture_tints(picture)[level] = WHITE;
    for (int level = 0; level < count && level < MOST_TINTS; level++) {
        lua_rawgeti(L, list, level + 1);
        picture_tints(picture)[level] = color_pack(argument_color(L, -1));
        lua_pop(L, 1);
    }
}

static void tint_level(IDirect3DTexture9 *texture, UINT level, Color tint)
{
    D3DSURFACE_DESC size;
    D3DLOCKED_RECT locked;
    IDirect3DTexture9_GetLevelDesc(texture, level, &size);
    IDirect3DTexture9_LockRect(texture, level, &locked, NULL, 0);
    for (UINT y = 0; y < size.Height; y++) {
        D3DCOLOR *row = (D3DCOLOR *)((char *)locked.pBits + y * (UINT)locked.Pitch);
        for (UINT x = 0; x < size.Width; x++) {
            const Color texel = color_unpack(row[x]);
            row[x] = color_pack((Color){texel.r * tint.r, texel.g * tint.g, texel.b * tint.b, texel.a * tint.a});
        }
    }
    IDirect3DTexture9_UnlockRect(texture, level);
}

static IDirect3DTexture9 *upload(IDirect3DDevice9 *device, Picture picture)
{
    IDirect3DTexture9 *texture = NULL;
    IDirect3DDevice9_CreateTexture(device, (UINT)picture.width, (UINT)picture.height, 0, 0, D3DFMT_A8R8G8B8,
                                   D3DPOOL_MANAGED, &texture, NULL);
    D3DLOCKED_RECT locked;
    IDirect3DTexture9_LockRect(memory_require(texture), 0, &locked, NULL, 0);
    for (int y = 0; y < picture.height; y++)
        memcpy((char *)locked.pBits + y * locked.Pitch, picture.texels + y * picture.width,
               (size_t)picture.width * sizeof(D3DCOLOR));
    IDirect3DTexture9_UnlockRect(texture, 0);
    D3DXFilterTexture((IDirect3DBaseTexture9 *)texture, NULL, 0, D3DX_FILTER_BOX);
    for (UINT level = 0; level < IDirect3DTexture9_GetLevelCount(texture); level++)
        if (picture_tints(picture)[level] != WHITE)
            tint_level(texture, level, color_unpack(picture_tints(picture)[level]));
    return texture;
}

/* The last run's texture serves again if its texels are the same, and then so do both paths' copies of it. */
static IDirect3DTexture9 *keep(lua_State *L, Picture picture)
{
    Run *run = run_of(L);
    const size_t size = picture_bytes(picture);
    KeptTexture *kept = run->runner->textures;
    for (int i = 0; i < MOST_TEXTURES && i <= run->spent.textures; i++) {
        if (kept[i].width == picture.width && kept[i].height == picture.height &&
            memcmp(kept[i].texels, picture.texels, size) == 0) {
            run->spent.textures += i == run->spent.textures;
            return kept[i].texture;
        }
    }
    if (run->spent.textures == MOST_TEXTURES)
        sandbox_fail(L, "scene-too-many-textures", "the scene has over %d textures; use fewer", MOST_TEXTURES);
    kept += run->spent.textures++;
    IUnknown_Release((IUnknown *)kept->texture);
    *kept = (KeptTexture){upload(run->device, picture), memcpy(memory_resize(kept->texels, size), picture.texels, size),
                          picture.width, picture.height};
    return kept->texture;
}

static void bind(Run *run, DWORD stage, IDirect3DTexture9 *texture)
{
    const unsigned stages = texture ? run->textured_stages | 1u << stage : run->textured_stages & ~(1u << stage);
    budget_change_look(run, LOOK_TEXTURED, run->textured_stages, stages);
    run->textured_stages = stages;
    IDirect3DDevice9_SetTexture(run->device, stage, (IDirect3DBaseTexture9 *)texture);
}

static void set_sampler(lua_State *L, DWORD stage)
{
    static const D3DTEXTUREADDRESS wraps[] = {D3DTADDRESS_WRAP, D3DTADDRESS_MIRROR, D3DTADDRESS_CLAMP};
    Run *run = run_of(L);
    const DWORD filter = field_choice(L, "filter", NAMES("nearest", "linear"), 1) ? D3DTEXF_LINEAR : D3DTEXF_POINT;
    const DWORD mipmaps = (DWORD)field_choice(L, "mipmaps", NAMES("none", "nearest", "linear"), D3DTEXF_NONE);
    const DWORD wrap = wraps[field_choice(L, "wrap", NAMES("repeat", "mirror", "clamp"), 0)];
    state_set_sampler(run, stage, D3DSAMP_MINFILTER, filter);
    state_set_sampler(run, stage, D3DSAMP_MAGFILTER, filter);
    state_set_sampler(run, stage, D3DSAMP_MIPFILTER, mipmaps);
    state_set_sampler(run, stage, D3DSAMP_ADDRESSU, wrap);
    state_set_sampler(run, stage, D3DSAMP_ADDRESSV, wrap);
}

static int set_texture(lua_State *L)
{
    Run *run = run_of(L);
    if (lua_gettop(L) == 0) {
        for (DWORD stage = 0; stage < MOST_STAGES; stage++)
            bind(run, stage, NULL);
        return 0;
    }
    fields_allow(L, NAMES("paint", "size", "filter", "mipmaps", "tints", "wrap", "stage"));
    const int rows = list_length(L, 1);
    const Picture picture = rows                     ? read_rows(L, rows)
                            : field_push(L, "paint") ? call_painter(L, read_size(L))
                                                     : make_checker(L, read_size(L));
    read_tints(L, picture);
    const int field = field_push(L, "stage");
    const DWORD stage = field ? (DWORD)argument_whole(L, field, 0, MOST_STAGES - 1) : 0;
    bind(run, stage, keep(L, picture));
    set_sampler(L, stage);
    state_set_stage(run, stage, D3DTSS_COLOROP, D3DTOP_MODULATE);
    state_set_stage(run, stage, D3DTSS_ALPHAOP, D3DTOP_MODULATE);
    state_set_stage(run, stage, D3DTSS_TEXCOORDINDEX, 0);
    return 0;
}

static const Word words[] = {
    FUNCTION(
        "texture", "[fields]", set_texture,
        "Multiplies colours by a texture: rows of colours from the top, as in {{RED, GREEN}, {BLUE, WHITE}}; or "
        "paint = function(u, v) with a size; or else a checkerboard. Also filter \"nearest\" or \"linear\", mipmaps "
        "\"none\", \"nearest\" or \"linear\", wrap \"repeat\", \"mirror\" or \"clamp\", stage, and tints: a list of "
        "colours that multiply the mip levels, from the largest on. texture() ends it."),
    {0},
};

const Topic topic_texture = {.title = "Textures", .words = words};
