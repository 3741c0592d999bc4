/* gif.h: a looping GIF, made in memory a frame at a time. It first asks for a few frames from all over, to choose one
 * table of colours for the whole, and then for each in order:
 *
 *     while (!gif_is_whole(gif))
 *         gif_add(gif, picture_of(gif_wanted_frame(gif)), problem);
 */
#pragma once
#include "base/image.h"

enum { GIF_FRAMES_PER_SECOND = 25, GIF_MOST_SECONDS = 30, GIF_MOST_PIXELS = 1920 * 1080, GIF_MOST_MEGABYTES = 200 };

typedef struct Gif Gif;

/* Refuses a size past the limit, and a file that may not be replaced. `frame_count` is at least 1. */
Gif *gif_create(const char *filename, int width, int height, int frame_count, Problem *problem);
void gif_destroy(Gif *gif);

bool gif_is_whole(const Gif *gif);
bool gif_is_choosing_colors(const Gif *gif);
int gif_wanted_frame(const Gif *gif);
float gif_progress(const Gif *gif); /* 0 to 1 */

/* The file is written with the last frame, and is not touched before. */
bool gif_add(Gif *gif, const Image *picture, Problem *problem);
