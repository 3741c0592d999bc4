#include "viewer/work/keeper.h"

#include <math.h>
#include <string.h>

#include "base/system.h"
#include "platform/page.h"
#include "ui/ui.h"
#include "viewer/work/record.h"

/* Writing takes at most this share of the time. A disk gets a rest besides; a page has no notice of a reload. */
#define SHARE_FOR_WRITING      0.05
#define SECONDS_BETWEEN_WRITES 0.25

void keeper_open(Keeper *keeper)
{
    keeper->locker = locker_open();
}

void keeper_close(Keeper *keeper)
{
    locker_close(keeper->locker);
    text_free(&keeper->kept);
    work_free(&keeper->found);
}

void keeper_expect_change(Keeper *keeper)
{
    if (keeper->locker && !keeper->is_behind) {
        keeper->is_behind = true;
        locker_expect_put(keeper->locker, true);
    }
}

static void put(Keeper *keeper, const UserWork *work, Message *message)
{
    Text record = {0};
    Problem problem;
    if (work)
        record_write(work, locker_filename(keeper->locker), &record);
    const bool had_failed = keeper->has_failed;
    if (had_failed || strcmp(text_string(&record), text_string(&keeper->kept)) != 0)
        keeper->has_failed = !locker_put(keeper->locker, text_string(&record), &problem);
    if (keeper->has_failed && !had_failed) {
        problem_reword(&problem, "Save often: no spare copy of your work can be kept (%s).", problem.text);
        message_complain(message, &problem);
        ui_request_frame();
    }
    text_free(&keeper->kept);
    keeper->kept = record;
}

void keeper_update(Keeper *keeper, const UserWork *work, Message *message)
{
    const double start = system_seconds();
    if (!keeper->is_behind || start < keeper->next_put)
        return;
    put(keeper, work, message);
    const double rest = fmin((system_seconds() - start) / SHARE_FOR_WRITING, 5);
    keeper->next_put = start + fmax(rest, page_is_present() ? 0 : SECONDS_BETWEEN_WRITES);
    keeper->is_behind = false;
    locker_expect_put(keeper->locker, false);
}

double keeper_sleep_limit(const Keeper *keeper)
{
    return keeper->is_behind ? fmax(keeper->next_put - system_seconds(), 0) : INFINITY;
}

void keeper_look(Keeper *keeper)
{
    Text record = {0};
    work_free(&keeper->found);
    keeper->unreadable = (Problem){0};
    keeper->has_found = keeper->locker && locker_find(keeper->locker, &record);
    if (keeper->has_found && record_read(&record, locker_filename(keeper->locker), &keeper->found, &keeper->unreadable))
        keeper->unreadable = (Problem){0};
    text_free(&record);
}

void keeper_finish_with_found(Keeper *keeper, const UserWork *work, Message *message)
{
    if (work)
        put(keeper, work, message);
    if (work && keeper->has_failed) { /* so it is still the only copy */
        keeper->has_found = false;
        return;
    }
    locker_discard_found(keeper->locker);
    keeper_look(keeper);
}
