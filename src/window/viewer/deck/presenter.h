/* presenter.h: holds the user's work, goes through its slides, and has the panels that go with that.
 *
 * The viewer owns the live Slide and passes it to each call. The presenter keeps its edits on leaving it, and when the
 * user moves on it hands over the next one through presenter_take_slide. */
#pragma once
#include "ui/geometry.h"
#include "viewer/inspector/shader_session.h"
#include "viewer/message.h"
#include "viewer/work/work.h"

typedef struct Presenter Presenter;

/* It starts on the lessons, with the first slide waiting to be taken. */
Presenter *presenter_create(void);
void presenter_destroy(Presenter *presenter);

/* The editor whose text is a part of the work. It is borrowed; NULL takes it away. */
void presenter_use_shaders(Presenter *presenter, ShaderSession *shaders);

/* Its panels keep pictures in OpenGL. The viewer calls this as it ends, while its context is still current. */
void presenter_release_pictures(Presenter *presenter);

/* ---- Moving about ---- */

/* Each frame: true if there is another slide to show. Once it is on show (its model may take a while), call
 * presenter_arrived; if it cannot be shown, keep the old one and do not call it. */
bool presenter_take_slide(Presenter *presenter, Slide *slide);
void presenter_arrived(Presenter *presenter);

/* Each step: the shader editor shows the live slide's own shaders, or else the window's, and its edits go there. */
void presenter_follow_shaders(Presenter *presenter, Slide *live);
/* The graphics have been reset, as an endless loop in a shader would cause. Any that may have one wait to be let run.
 */
void presenter_suspect_shaders(Presenter *presenter);

/* Each frame, after the user's edits and before any of the calls below. */
void presenter_follow(Presenter *presenter, const Slide *live);

/* A lesson, or a model file, outside any deck, which stays open. An exercise or a scene is work to be saved, so it
 * opens as a deck of one slide. */
void presenter_show(Presenter *presenter, const Slide *slide);
/* A scene joins the deck after the present slide, or else is a deck by itself. The second follows its file. */
void presenter_add_scene(Presenter *presenter, const Slide *slide);
void presenter_add_scene_file(Presenter *presenter, const Slide *slide, const char *filename);
/* Each step: true if the live slide's file has been saved, and its scene changed. */
bool presenter_follow_file(Presenter *presenter, Slide *live);
double presenter_sleep_limit(const Presenter *presenter, const Slide *live);
/* The only slide there will be, for a frozen frame. */
void presenter_show_frame(Presenter *presenter, const Slide *slide);
/* A lesson as the user last left it; for a scene's, the lesson that was last on show. */
void presenter_show_lesson(Presenter *presenter, const Lesson *lesson);
/* Presents a copy of the deck from slide `index`. `origin` is its file, the name of a lecture, or empty. */
void presenter_show_deck(Presenter *presenter, const Deck *deck, const char *origin, int index);
/* The quiz of that seed, with the answers that it has so far. */
void presenter_start_quiz(Presenter *presenter, uint32_t seed);
/* Whatever was dropped on the window: a model, a deck, a scene or a shader. A bad file leaves a message. */
void presenter_open(Presenter *presenter, const char *name);

/* The web page's address: the first opens what follows its "#", and the second, each frame, keeps it up to date. */
void presenter_open_fragment(Presenter *presenter, const char *fragment);
void presenter_update_page(const Presenter *presenter, const Slide *live);

TrackKind presenter_track(const Presenter *presenter);
int presenter_index(const Presenter *presenter); /* from 0 */
int presenter_count(const Presenter *presenter);
/* To a lesson, slide or question; nothing happens past either end. */
void presenter_go_to(Presenter *presenter, int index);
/* What R goes back to: the lesson as it opens, or the slide as it was last saved or added. */
Slide presenter_original(const Presenter *presenter, const Slide *live);

/* ---- Undo and recovery ---- */

const UserWork *presenter_work(Presenter *presenter);
/* Whether there is any that the user would miss after a crash. */
bool presenter_has_work(const Presenter *presenter);
/* Takes a copy in place of the present work. That can be undone. */
void presenter_restore(Presenter *presenter, const UserWork *work);

/* Between gestures: makes a step of whatever has been edited. */
void presenter_note_edits(Presenter *presenter);
/* -1 undoes and 1 redoes. */
void presenter_travel(Presenter *presenter, Slide *live, int by);
bool presenter_can_travel(const Presenter *presenter, int by);

/* ---- Saving and closing ---- */

void presenter_save(Presenter *presenter); /* Ctrl+S */
/* The text of the scene on show, as a .lua file. Unless it `asks`, to the file that it follows, if any. */
void presenter_save_scene(Presenter *presenter, bool asks);
/* The user asked to close the window. Do so once presenter_may_close says yes, which may be after a question. */
void presenter_ask_to_close(Presenter *presenter);
bool presenter_may_close(const Presenter *presenter);

/* Each frame: true if there is a sentence for the user. */
bool presenter_take_message(Presenter *presenter, Message *message);

/* ---- Panels. Each fills a panel that the viewer has begun, and may edit the live slide. ---- */

/* Above the lesson's idea: the slide's note and cue and, for an exercise, Reveal. Often nothing. */
void presenter_note_panel(Slide *live, bool hides_cue);
void presenter_reveal_buttons(Slide *live);
/* Over the camera's picture: the target to match, if the slide has one. `shaders` are those in use. */
void presenter_target_overlay(Presenter *presenter, const Slide *live, const GlShaders *shaders, UiRect picture);
/* What that had no room to say, on a phone. Often nothing. */
void presenter_target_remark(Presenter *presenter);
/* The Slides tab. */
void presenter_slides_panel(Presenter *presenter, Slide *live, bool hides_cue);
/* In place of the left column's tabs during the quiz. */
void presenter_quiz_panel(Presenter *presenter, Slide *live);

/* Each frame, inside a panel that is always there. While it returns true a question is open: let the keys rest. */
bool presenter_dialogs(Presenter *presenter);
