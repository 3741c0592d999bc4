/* color_table.h: the 255 colours that best stand for those of some pictures, and pictures spelled in them. A pixel's
 * index depends only on its colour and its place, so what stands still in an animation cannot flicker. */
#pragma once
#include "base/image.h"

enum { COLOR_TABLE_SIZE = 255 }; /* a GIF keeps one index for "as in the frame before" */

/* All zero is empty. */
typedef struct ColorTable {
    uint8_t rgb[COLOR_TABLE_SIZE][3];
    int count;
    struct ColorBin *bins;
    struct ColorMatch *matches;
} ColorTable;

/* Count some pictures, choose once, and then spell any. `indices` has a byte for each pixel. */
void color_table_count(ColorTable *table, const Image *picture);
void color_table_choose(ColorTable *table);
void color_table_spell(ColorTable *table, const Image *picture, uint8_t *indices);
void color_table_free(ColorTable *table);
