/* trace_cards.h: a vertex trace as a row of cards, each with up to four numbers from each path. */
#pragma once
#include "inspect/trace.h"
#include "renderer/renderer.h"

typedef enum TracePage { PAGE_POSITION, PAGE_BLENDING, PAGE_LIGHT, PAGE_COLOR, TRACE_PAGE_COUNT } TracePage;

enum { MOST_CARDS = 6, CARD_ROWS = 4 };

typedef struct Card {
    const char *title;
    const char *step;              /* NULL, or what leads from this card to the next: "× W →" */
    const char *labels[CARD_ROWS]; /* NULL past the last row */
    const char *help[CARD_ROWS];   /* a row without one has the first's; the position page has its own */
    const char *absence;           /* why a path has no numbers */
    int decimals;
    bool is_color;

    bool present[RENDERER_KIND_COUNT];
    float values[RENDERER_KIND_COUNT][CARD_ROWS];
    float faultless[CARD_ROWS]; /* Direct3D's numbers, as a right conversion would restate them */
} Card;

typedef struct Cards {
    int count; /* on the position page, one for each Space */
    Card cards[MOST_CARDS];
} Cards;

typedef struct TracedPair {
    FramePath paths[RENDERER_KIND_COUNT];
    const VertexTrace *traces; /* by RendererKind */
    const Draw *draw;
    Notation notation; /* the subject's */
} TracedPair;

Cards trace_cards(const TracedPair *pair, TracePage page, int light);

/* trace_working.c: fills a tooltip with the arithmetic that made one number of the position page. */
void trace_show_working(const TracedPair *pair, RendererKind kind, Space space, int row);
