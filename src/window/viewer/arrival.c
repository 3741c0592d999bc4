#include "viewer/arrival.h"

#include "base/array.h"
#include "ui/ui.h"
#include "viewer/drop.h"

static PlayerLoad load(Arrival *arrival, Player *player, bool waits, Problem *problem)
{
    if (!waits || !arrival->slide.model[0])
        return player_prepare(player, &arrival->slide, &arrival->fraction, problem);
    return player_record(player, &arrival->slide, (PlayerView){.width = 1, .height = 1}, problem) ? PLAYER_READY
                                                                                                  : PLAYER_FAILED;
}

void arrival_note_drop(Arrival *arrival, const char *filename)
{
    arrput(arrival->dropped, memory_copy_string(filename));
    ui_request_frame();
}

/* What is dropped may be a new version of the model, or of a file that it names. */
static void open_dropped(Arrival *arrival, Presenter *presenter, Player *player)
{
    const char *chosen = drop_choose(arrival->dropped, arrlenu(arrival->dropped), arrival->last_model);
    if (chosen) {
        player_forget_model(player);
        presenter_open(presenter, chosen);
    }
    for (size_t i = 0; i < arrlenu(arrival->dropped); i++) {
        if (text_ends_with(arrival->dropped[i], ".glsl"))
            presenter_open(presenter, arrival->dropped[i]);
        free(arrival->dropped[i]);
    }
    arrfree(arrival->dropped);
}

static bool is_at_model_lesson(const Presenter *presenter)
{
    return presenter_track(presenter) == TRACK_LESSONS &&
           presenter_index(presenter) == work_lesson_index(slide_model_lesson());
}

bool arrival_advance(Arrival *arrival, Presenter *presenter, Player *player, bool waits, Message *message)
{
    open_dropped(arrival, presenter, player);
    arrival->pending = presenter_take_slide(presenter, &arrival->slide) || arrival->pending;
    if (!arrival->pending)
        return false;
    if (arrival->slide.model[0])
        text_copy_if_fits(arrival->last_model, sizeof arrival->last_model, arrival->slide.model);
    ui_request_frame();

    Problem problem;
    const PlayerLoad state = load(arrival, player, waits, &problem);
    arrival->pending = state == PLAYER_LOADING;
    if (state == PLAYER_FAILED)
        message_complain(message, &problem);
    if (state == PLAYER_FAILED && is_at_model_lesson(presenter) && !arrival->at_model_lesson)
        arrival->slide.model[0] = '\0'; /* a file that has gone bad must not shut the lesson to one who steps there */
    else if (state != PLAYER_READY)
        return false;
    else if (message->is_error) /* it was about something else */
        *message = (Message){0};

    presenter_arrived(presenter);
    arrival->at_model_lesson = is_at_model_lesson(presenter);
    if (arrival->slide.model[0] && player_model_warning(player, 0))
        message_say(message, "%s%s", player_model_warning(player, 0),
                    player_model_warning(player, 1) ? " ('southpaw render' lists its other faults.)" : "");
    return true;
}
