/* measure.c: times one contender on one scene and prints the median frame in milliseconds, how many cores it
 * had on average, and how many it wanted. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "contender.h"
#include "cores.h"

enum { WARM_UP_FRAMES = 2, TIMED_FRAMES = 9 };

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_doubles(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static void write_ppm(const char *path, Picture picture)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        fail("cannot create %s", path);
    fprintf(file, "P6\n%d %d\n255\n", WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
        const uint8_t *bgr = picture.bytes + y * picture.pitch;
        uint8_t rgb[WIDTH][3];
        for (int x = 0; x < WIDTH; x++)
            for (int channel = 0; channel < 3; channel++)
                rgb[x][channel] = bgr[4 * x + 2 - channel];
        fwrite(rgb, sizeof rgb, 1, file);
    }
    if (ferror(file) || fclose(file) != 0)
        fail("cannot write %s", path);
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--list") == 0) {
        for (int i = 0; scene_name(i); i++)
            puts(scene_name(i));
        return 0;
    }
    if (argc != 4 && argc != 5)
        fail("usage: %s (--list | DEVICE SCENE SEED [LAST_FRAME.ppm])", argv[0]);
    Scene *scene = scene_create(argv[2], (uint32_t)strtoul(argv[3], NULL, 10));
    if (!scene)
        fail("no scene is called %s; try --list", argv[2]);

    contender_open(argv[1], scene);
    for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
        scene_pose(scene, frame);
        contender_draw(scene);
    }
    double times[TIMED_FRAMES];
    Picture picture;
    CoreTime before = cores_so_far();
    double began = now_ms();
    for (int i = 0; i < TIMED_FRAMES; i++) {
        scene_pose(scene, WARM_UP_FRAMES + i);
        double start = now_ms();
        picture = contender_draw(scene);
        times[i] = now_ms() - start;
    }
    double elapsed = now_ms() - began;
    CoreTime after = cores_so_far();
    if (argc == 5)
        write_ppm(argv[4], picture);
    contender_close();
    scene_destroy(scene);

    qsort(times, TIMED_FRAMES, sizeof *times, compare_doubles);
    double had = (after.running_ms - before.running_ms) / elapsed;
    printf("%.3f %.2f %.2f\n", times[TIMED_FRAMES / 2], had, had + (after.waiting_ms - before.waiting_ms) / elapsed);
    return 0;
}
