#include "viewer/arrival.h"

#include <string.h>

#include "ui/ui.h"

static PlayerLoad load(Arrival *arrival, Player *player, bool waits, Problem *problem)
{
    if (!waits || !arrival->slide.model[0])
        return player_prepare(player, &arrival->slide, &arrival->fraction, problem);
    return player_record(player, &arrival->slide, (PlayerView){.width = 1, .height = 1}, problem) ? PLAYER_READY
                                                                                                  : PLAYER_FAILED;
}

bool arrival_advance(Arrival *arrival, Presenter *presenter, Player *player, bool waits, Message *message)
{
    arrival->pending = presenter_take_slide(presenter, &arrival->slide) || arrival->pending;
    if (!arrival->pending)
        return false;
    ui_request_frame();

    Problem problem;
    const PlayerLoad state = load(arrival, player, waits, &problem);
    arrival->pending = state == PLAYER_LOADING;
    if (state == PLAYER_FAILED)
        message_complain(message, &problem);
    if (state != PLAYER_READY)
        return false;

    presenter_arrived(presenter);
    if (message->is_error) /* it was about something else */
        *message = (Message){0};
    if (arrival->slide.model[0] && player_model_warning(player, 0))
        message_say(message, "%s%s", player_model_warning(player, 0),
                    player_model_warning(player, 1) ? " ('southpaw render' lists its other faults.)" : "");
    return true;
}

/* A model that is dropped again may have been changed meanwhile. */
void arrival_open(Presenter *presenter, Player *player, const Slide *live, const char *filename)
{
    if (strcmp(filename, live->model) == 0)
        player_forget_model(player);
    presenter_open(presenter, filename);
}
