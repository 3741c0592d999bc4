#include "cpu/surfaces.h"

typedef struct DrawnTexture {
    uint64_t version;
    TileGrid levels[CUBE_FACE_COUNT][MOST_LEVELS]; /* each made when first needed */
} DrawnTexture;

static void discard_texture(void *storage)
{
    DrawnTexture *texture = storage;
    for (int face = 0; face < CUBE_FACE_COUNT; face++)
        for (int level = 0; level < MOST_LEVELS; level++)
            grid_free(&texture->levels[face][level]);
    free(texture);
}

static void discard_depths(void *storage)
{
    grid_free(storage);
    free(storage);
}

void surfaces_reset_back_buffer(Surfaces *surfaces, Target target)
{
    surfaces->target = target;
    grid_reset_colors(&surfaces->back_buffer, target.width, target.height);
    grid_reset_depths(&surfaces->depth_buffer, target.width, target.height);
    surfaces->back_buffer_version++;
}

void surfaces_start_anew(Surfaces *surfaces)
{
    shelf_start_anew(&surfaces->textures);
    shelf_start_anew(&surfaces->depths);
}

void surfaces_tidy(Surfaces *surfaces)
{
    shelf_tidy(&surfaces->textures, discard_texture);
    shelf_tidy(&surfaces->depths, discard_depths);
}

void surfaces_free(Surfaces *surfaces)
{
    grid_free(&surfaces->back_buffer);
    grid_free(&surfaces->depth_buffer);
    shelf_free(&surfaces->textures, discard_texture);
    shelf_free(&surfaces->depths, discard_depths);
}

static void clear_texture(DrawnTexture *texture, const Texels *texels)
{
    for (int face = 0; face < texels->face_count; face++)
        for (TileGrid *grid = texture->levels[face]; grid < texture->levels[face] + texels->level_count; grid++)
            if (grid->count)
                grid_reset_colors(grid, grid->width, grid->height);
    texture->version = block_next_serial();
}

static DrawnTexture *find_texture(Surfaces *surfaces, const Texels *texels)
{
    Shelved *shelved = shelf_find(&surfaces->textures, texels->block);
    if (!shelved->storage)
        shelved->storage = memory_allocate(1, sizeof(DrawnTexture));
    if (shelved->needs_clearing)
        clear_texture(shelved->storage, texels);
    shelved->needs_clearing = false;
    return shelved->storage;
}

static const TileGrid *find_colors(Surfaces *surfaces, const Texels *texels, int face, int level)
{
    if (texels->source == TEXELS_BACK_BUFFER)
        return &surfaces->back_buffer;
    TileGrid *grid = &find_texture(surfaces, texels)->levels[face][level];
    if (!grid->count)
        grid_reset_colors(grid, texels_level_size(texels->width, level), texels_level_size(texels->height, level));
    return grid;
}

static const TileGrid *find_depths(Surfaces *surfaces, const Pass *pass)
{
    if (pass && pass->target.depth_format == DEPTH_NONE)
        return NULL;
    if (!pass || !pass->depths.block)
        return &surfaces->depth_buffer;
    Shelved *shelved = shelf_find(&surfaces->depths, pass->depths.block);
    if (!shelved->storage)
        shelved->storage = memory_allocate(1, sizeof(TileGrid));
    if (shelved->needs_clearing)
        grid_reset_depths(shelved->storage, pass->depths.width, pass->depths.height);
    shelved->needs_clearing = false;
    return shelved->storage;
}

Tiles surfaces_tiles(Surfaces *surfaces, const Pass *pass)
{
    if (!pass)
        return tiles_join(surfaces->target, &surfaces->back_buffer, &surfaces->depth_buffer);
    return tiles_join(pass->target, find_colors(surfaces, &pass->colors, pass->face, pass->level),
                      find_depths(surfaces, pass));
}

void surfaces_note_drawn(Surfaces *surfaces, const Pass *pass)
{
    if (pass_is_off_screen(pass))
        find_texture(surfaces, &pass->colors)->version = block_next_serial();
    else
        surfaces->back_buffer_version++;
}

uint64_t surfaces_version(Surfaces *surfaces, const Texels *texels)
{
    return texels->source == TEXELS_DRAWN ? find_texture(surfaces, texels)->version : surfaces->back_buffer_version;
}

typedef struct Reading {
    Tiles tiles;
    TexelRows rows;
} Reading;

/* A job takes a whole row of tiles, so that no two write to one cache line. */
static void read_tile_row(void *context, size_t row, int worker)
{
    (void)worker;
    const Reading *reading = context;
    for (int column = 0; column < reading->tiles.columns; column++)
        tiles_read_color(&reading->tiles, (int)row * reading->tiles.columns + column, reading->rows);
}

void surfaces_read_level(Surfaces *surfaces, const Texels *texels, int face, int level, TexelRows rows)
{
    const Target target = {.width = rows.width, .height = rows.height, .has_alpha = texels->has_alpha};
    Reading reading = {tiles_join(target, find_colors(surfaces, texels, face, level), NULL), rows};
    jobs_run(surfaces->pool, (size_t)(reading.tiles.count / reading.tiles.columns), read_tile_row, &reading);
}

void surfaces_read_depth(Surfaces *surfaces, const Pass *pass, float *depths)
{
    const Tiles tiles = tiles_join(pass ? pass->target : surfaces->target, NULL, find_depths(surfaces, pass));
    tiles_read_depth(&tiles, depths);
}
