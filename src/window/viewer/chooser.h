/* chooser.h: the menu of lessons, by topic, each with a small picture of how it opens, and of new scenes. */
#pragma once
#include "classroom/player.h"
#include "renderer/renderer.h"
#include "ui/canvas.h"
#include "viewer/deck/presenter.h"

/* All zero at first. Nothing is drawn until the menu opens, and then a few pictures in each frame. */
typedef struct Chooser {
    UiImage *pictures; /* an array of base/array.h, of the first lessons' */
    Player *player;    /* these two last only while pictures are missing */
    Renderer *renderer;
} Chooser;

void chooser_free(Chooser *chooser); /* while the interface's context is current */

/* The popup's width, and its content. */
float chooser_width(void);
void chooser_menu(Chooser *chooser, Presenter *presenter);
