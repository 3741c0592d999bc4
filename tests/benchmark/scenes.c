/* scenes.c: what a typed scene costs, before rasterizing and from a keystroke to its picture. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "viewer/seat.h"

enum { RUNS = 200, KEYS = 40 };

static double milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void time_recording(const char *what, const char *text)
{
    Problem problem;
    const Slide slide = slide_for_scene(scene_open(text, strlen(text), NULL, &problem));
    Player *player = player_create();
    const double start = milliseconds();
    for (int run = 0; run < RUNS; run++)
        assert_non_null(player_record(player, &slide, (PlayerView){.width = 1280, .height = 720}, &problem));
    printf("%-52s %6.2f ms of processor\n", what, (milliseconds() - start) / RUNS);
    player_destroy(player);
}

static void time_typing(void)
{
    seat_start("orbit");
    seat_type("e");
    seat_click_at(ui_rect_at(seat_control("scene text"), 0.9f, 0.95f));
    int steps = 0;
    const double start = milliseconds();
    for (int key = 0; key < KEYS; key++) {
        const uint64_t version = seat.viewer->showing.version;
        window_post_event(seat.window, (Event){.kind = EVENT_CHARACTER, .character = ' '});
        for (; seat.viewer->showing.version == version; steps++) {
            seat.viewer->drawn_at = 0;
            viewer_step(seat.viewer);
        }
    }
    printf("%-52s %6.2f ms of processor, %.1f frames after the key's own\n", "from a keystroke to its picture",
           (milliseconds() - start) / KEYS, (double)steps / KEYS - 1);
}

int main(void)
{
    time_recording("an empty scene", "");
    time_recording("1,000 products and draws, in Direct3D's notation",
                   "for i = 1, 1000 do world(D3DXMatrixRotationY(i) * D3DXMatrixTranslation(i, 0, 0)) cube(RED) end");
    time_recording("the same in OpenGL's",
                   "notation 'opengl' for i = 1, 1000 do "
                   "model(glm.translate(vec3(i, 0, 0)) * glm.rotate(i, vec3(0, 1, 0))) cube(RED) end");
    if (seat_open(NULL) != 0)
        return 1;
    time_typing();
    return seat_close(NULL);
}
