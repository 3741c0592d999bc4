/* capture.c: the frame-counting clock, and the ways in which a captured program ends. */
#include "host/capture.h"

#include <stdio.h>

#include "base/log.h"
#include "base/system.h"
#include "common/misuse.h"

enum {
    FAILED_STATUS = 2,
    LATEST_SECONDS = 3600,
    /* A loop has stopped presenting once it has gone round this often and for this long, or very often. */
    FRUITLESS_POLLS = 100,
    FRUITLESS_SECONDS = 4,
    HOPELESS_POLLS = 10000000,
    /* A program that reads the clock this often between two frames is waiting for it to move, and then for each tick.
     * So, much sooner, is one that goes round its message loop meanwhile. */
    READS_OF_A_WAIT = 1000000,
    POLLS_OF_A_WAIT = 10000,
    READS_OF_A_TICK = 1000,
};

static struct {
    const char *filename; /* NULL unless a capture is on */
    double wanted_seconds;
    uint64_t presents, ticks; /* the same, unless the program waits for the clock */
    uint64_t reads, polls;    /* since the last Present */
    double first_poll;
    bool is_over;
} capture;

/* The program's own destructors are not run: it is in the middle of a frame, and they may not expect that. */
static _Noreturn void end_program(int status)
{
    capture.is_over = true;
    fflush(NULL);
    _Exit(status);
}

static void fail_at_exit(void)
{
    if (capture.is_over) /* In a DLL this is run even after _Exit. */
        return;
    if (capture.presents == 0)
        ADVISE("capture-without-present",
               "Nothing was captured, because the program ended without presenting a frame; it must call Present.");
    else
        ADVISE("capture-too-late",
               "Nothing was captured, because the program ended at %.3f s; set SOUTHPAW_TIME to less than that.",
               (double)capture.ticks / 60);
    end_program(FAILED_STATUS);
}

/* Before main, so that a program which ends before it creates a device fails too. */
__attribute__((constructor)) static void begin(void)
{
    const char *filename = getenv("SOUTHPAW_CAPTURE"), *time = getenv("SOUTHPAW_TIME");
    if (!filename || !*filename)
        return;
    char *end = NULL;
    capture.wanted_seconds = time ? strtod(time, &end) : 0;
    if ((end && *end) || !(capture.wanted_seconds >= 0 && capture.wanted_seconds <= LATEST_SECONDS)) {
        ADVISE("environment-value", "SOUTHPAW_TIME is '%s'; set it to a number of seconds from 0 to %d, such as 1.5.",
               time, LATEST_SECONDS);
        end_program(FAILED_STATUS);
    }
    capture.filename = filename;
    atexit(fail_at_exit);
}

bool capture_is_on(void)
{
    return capture.filename;
}

static uint64_t milliseconds_now(void)
{
    return 1000 * capture.ticks / 60;
}

bool capture_wants_frame(void)
{
    return capture.filename && (double)milliseconds_now() / 1000 >= capture.wanted_seconds;
}

uint64_t capture_milliseconds(void)
{
    const bool waits = ++capture.reads >= READS_OF_A_WAIT || capture.polls >= POLLS_OF_A_WAIT;
    if (waits && capture.reads % READS_OF_A_TICK == 0)
        capture.ticks++;
    return milliseconds_now();
}

void capture_present(Renderer *renderer)
{
    if (capture_wants_frame()) {
        if (capture.ticks != capture.presents)
            ADVISE("capture-skipped-frames",
                   "The program waits for the clock, which under SOUTHPAW_CAPTURE moves only at Present, so frames "
                   "were skipped to end the wait; leave its frame limiter out for exact times.");
        Problem problem;
        bool saved = image_write_png(capture.filename, renderer_picture(renderer), &problem);
        if (!saved)
            log_problem(&problem);
        end_program(saved ? EXIT_SUCCESS : FAILED_STATUS);
    }
    capture.presents++;
    capture.ticks++;
    capture.reads = capture.polls = 0;
}

void capture_poll(void)
{
    if (!capture.filename)
        return;
    if (capture.polls++ == 0)
        capture.first_poll = system_seconds();
    bool too_long = capture.polls > FRUITLESS_POLLS && system_seconds() - capture.first_poll > FRUITLESS_SECONDS;
    if (too_long || capture.polls > HOPELESS_POLLS) {
        ADVISE("capture-loop-idle",
               "Nothing was captured, because the program's loop keeps going round without presenting a frame; it "
               "must call Present.");
        end_program(FAILED_STATUS);
    }
}
