/* captions.h: the words that go with the picture. They lie over it rather than beside it, so that it holds still when
 * one comes or goes. */
#pragma once
#include "viewer/arrival.h"
#include "viewer/shown.h"

/* What else the window has in this frame. */
typedef struct CaptionSetting {
    bool has_lesson_tab; /* where a caption goes that would hide too much of the picture */
    bool has_other_lessons;
    bool quiz_explains;
} CaptionSetting;

typedef enum RemarkKind {
    REMARK_FAILURE,
    REMARK_SHADER,
    REMARK_FACTORS,
    REMARK_NOTICE,
    REMARK_BLANK,
    REMARK_COUNT
} RemarkKind;

/* A caption that comes by itself. Once closed it stays so, until it has something else to say. */
typedef struct Remark {
    uint32_t gist; /* a hash of its words, without its numbers; 0 while it has none */
    bool closed, on_show;
} Remark;

/* All zero is as a slide opens. */
typedef struct Captions {
    CaptionSetting setting;
    Switch switched;
    double switch_until;        /* on the wall clock; 0 when there is no switch to explain */
    bool wants_inset;           /* from its second frame on, so that the switch itself shows at once */
    MistakeSet latest_mistakes; /* the last that the user switched */
    bool mistakes_folded, mistakes_on_show;
    Remark remarks[REMARK_COUNT];
} Captions;

void captions_over_picture(Captions *captions, const Shown *shown, UiRect rect);
/* The remarks and a mistake's explanation, as of the last frame. A mistake's title stays, since it is still on. */
bool captions_are_open(const Captions *captions);
void captions_close(Captions *captions);
/* Closes what the lesson and its mistakes have to say of the present picture, for which a slide has its own words. */
void captions_leave_to_note(Captions *captions, const Shown *shown);
/* The latest message, and the progress of a model. */
void captions_news(Message *message, const Arrival *arrival, UiRect rect);

/* switch_caption.c and mistake_caption.c. Over the picture, each cuts its place from `room`. */
void switch_caption_over_picture(Captions *captions, const Shown *shown, UiRect *room);
void switch_caption_in_panel(Captions *captions, const Shown *shown);
void mistake_caption_over_picture(Captions *captions, const Shown *shown, UiRect *room);
void mistake_caption_in_panel(Captions *captions, const Shown *shown);

void switch_caption_open(Captions *captions, Switch which);
void switch_caption_end_frame(Captions *captions);
bool switch_caption_is_about(const Captions *captions, Switch which);
/* Its small picture: the size, and the mistakes to draw it with, which are none while it wants no picture. */
UiRect switch_caption_inset(const Layout *places);
MistakeSet switch_caption_forgotten(const Captions *captions);
