#include "viewer/source.h"

const Lesson NO_LESSON = {.name = "", .title = "", .idea = ""};

static const Take *play_slide(void *player, const Slide *slide, PlayerView view, Problem *problem)
{
    return player_record(player, slide, view, problem);
}

static const SceneFault *fault_of(const void *player)
{
    return player_scene_fault(player);
}

Source source_of_slide(Player *player, const Slide *slide)
{
    return (Source){
        .title = slide_title(slide), .lesson = slide->lesson, .state = player, .record = play_slide, .fault = fault_of};
}

static const Take *hand_over(void *state, const Slide *slide, PlayerView view, Problem *problem)
{
    (void)view, (void)problem;
    Take *take = state;
    take->mistakes = slide->mistakes;
    return take;
}

Source source_of_frame(Take *take, const char *title)
{
    return (Source){.title = title, .lesson = &NO_LESSON, .has_own_size = true, .state = take, .record = hand_over};
}
