/* showing.h: from a Source and the live slide to the frame on show, its pictures, and what the panels see of them. */
#pragma once
#include "viewer/shown.h"
#include "viewer/source.h"

typedef struct ShowingOrder {
    Source source;
    PlayerView view;
    MistakeSet forgotten;       /* unless 0, a small picture is drawn too, with these mistakes and ... */
    PlayerView inset_view;      /* ... at this size */
    SampleCount figure_samples; /* 0 unless the picture is for a figure */
} ShowingOrder;

typedef struct Showing {
    const Take *take; /* never NULL, though its frame may be */
    uint64_t version;
    Pictures pictures;
    Inspector *inspector;
    Answers answers;
    Renderer *inset_renderer;
    UiImage inset;

    /* What it was recorded from. */
    ShowingOrder order;
    Slide slide;
    bool stale;

    bool has_fault;
    SceneFault fault;
    Slide last_good;    /* its lesson is NULL if there is none */
    int slow_pictures;  /* in a row */
    double rests_until; /* on the wall clock; until then a slow scene is not drawn again */
} Showing;

/* `shader_folder` may be NULL. Destroy it even if this fails. */
bool showing_create(Showing *showing, const char *shader_folder, Problem *problem);
void showing_destroy(Showing *showing);

/* For a context that is lost: the first lets go of all that lives in it, and the second starts again in a new one. */
void showing_release_graphics(Showing *showing);
bool showing_renew_graphics(Showing *showing, Problem *problem);

/* Another slide has arrived. */
void showing_start_afresh(Showing *showing);
/* The source that it was last recorded from is gone. */
void showing_forget(Showing *showing);
/* Takes up the shaders if they have been edited. */
void showing_update_shaders(Showing *showing);

/* Made when first asked for. NULL if it cannot be. */
Renderer *showing_inset_renderer(Showing *showing);

/* Records the frame if anything that it depends on has changed. */
void showing_record(Showing *showing, const ShowingOrder *order, const Slide *slide, Message *message);

/* A scene that takes long to draw leaves the window time to answer: it rests between pictures, and while keys come. */
void showing_note_picture_time(Showing *showing, double seconds);
void showing_note_input(Showing *showing);

/* While a scene fails only at this time or with these values, the clock waits there. */
bool showing_holds_clock(const Showing *showing);

/* Draws what was recorded, and fills in all of `shown` that is about it and the slide. */
void showing_draw(Showing *showing, Slide *slide, bool is_timed, Shown *shown);
