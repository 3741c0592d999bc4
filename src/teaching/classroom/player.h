/* player.h: runs a Slide's lesson or scene on a device that only records, and hands back the Frame for any renderer to
 * draw. The window and the command line both come this way, so they show the same picture. It needs no OpenGL. */
#pragma once
#include "classroom/slide.h"
#include "frame/frame.h"
#include "model/model.h"
#include "scenes/runner.h"

typedef struct Player Player;

typedef struct PlayerView {
    int width, height; /* 1 .. IMAGE_SIZE_LIMIT */
    bool has_cursor;
    float cursor[2];                    /* in the picture's pixels, y down */
    int stepped_draw, factors_left_out; /* for a scene: see SceneRequest */
} PlayerView;

/* One run of a lesson. */
typedef struct Take {
    const Frame *frame;
    LessonInput input;
    LessonOutput output;
    MistakeSet mistakes; /* for the GL path: the slide's, and those that the lesson asks for */
    Notation notation;
    const SceneRunner *runner; /* for a scene, each draw's line and factors; otherwise NULL */
} Take;

Player *player_create(void);
void player_destroy(Player *player);

/* The take lasts until the player records again or loads another model. If the slide's model is not the one loaded,
 * this waits for it; NULL means that it could not be loaded, that the size is past the limit, or that its scene failed.
 */
const Take *player_record(Player *player, const Slide *slide, PlayerView view, Problem *problem);

/* NULL unless that was why the last call failed. */
const SceneFault *player_scene_fault(const Player *player);

typedef enum PlayerLoad { PLAYER_READY, PLAYER_LOADING, PLAYER_FAILED } PlayerLoad;

/* For a window, which must not wait: call it in each frame until it answers READY, then record the slide. Meanwhile a
 * thread reads the slide's model, `fraction` rises to 1, and the player can still record the slide that was on show.
 * FAILED fills in `problem`; asking again after that tries again. */
PlayerLoad player_prepare(Player *player, const Slide *slide, float *fraction, Problem *problem);

/* Makes the next player_prepare read its model afresh, as when a changed file is dropped again. */
void player_forget_model(Player *player);

/* Sentences about what the model of the slide last prepared or recorded lacked, such as a texture; NULL past the last.
 */
const char *player_model_warning(const Player *player, int index);
