/* why.c: `southpaw why`. */
#include <stdio.h>

#include "app/inspection.h"
#include "base/json.h"
#include "inspect/why.h"

/* Leaves the findings that were asked for. */
static void keep_wanted(Why *why, const Options *options)
{
    size_t kept = 0;
    for (size_t i = 0; i < arrlenu(why->findings); i++) {
        const WhyFinding *finding = &why->findings[i];
        if (options_have(options, OPTION_DRAW) ? finding->draw == options->draw : why_reports(why, finding))
            why->findings[kept++] = *finding;
    }
    arrsetlen(why->findings, kept);
}

static void print_json(const Why *why, const Frame *frame)
{
    cJSON *root = cJSON_CreateObject(), *findings = cJSON_AddArrayToObject(root, "findings");
    for (size_t i = 0; i < arrlenu(why->findings); i++) {
        const WhyFinding *finding = &why->findings[i];
        cJSON *item = cJSON_CreateObject();
        cJSON_AddItemToObject(item, "draw",
                              finding->draw == NO_DRAW ? cJSON_CreateNull() : cJSON_CreateNumber(finding->draw));
        inspection_add_target(item, frame, finding->draw == NO_DRAW ? NULL : frame->draws[finding->draw].pass);
        cJSON_AddStringToObject(item, "cause", why_cause_name(finding->cause));
        cJSON_AddStringToObject(item, "message", finding->message);
        cJSON_AddItemToArray(findings, item);
    }
    json_print(root);
}

static void print_text(const Why *why, const Options *options)
{
    for (size_t i = 0; i < arrlenu(why->findings);) {
        char draws[WHY_NAME_SIZE];
        const char *message = why->findings[i].message;
        i += why_name_draws(why, i, draws);
        printf("%s: %s\n", draws, message);
    }
    if (arrlenu(why->findings))
        return;
    if (options_have(options, OPTION_DRAW))
        printf("Draw %d shows.\n", options->draw);
    else
        printf("No draw is lost or black through a fault. For a picture that shows but is wrong, try compare.\n");
}

static bool answer(Exhibit *exhibit, Problem *problem)
{
    const Options *options = exhibit->options;
    FramePath path;
    if ((options_have(options, OPTION_DRAW) && !inspection_check_draw(exhibit->take->frame, options->draw, problem)) ||
        !survey_is_possible(exhibit->take->frame, problem))
        return false;
    Renderer *renderer = inspection_draw(exhibit, &path, problem);
    if (!renderer)
        return false;

    Survey survey = {0};
    Why why = {0};
    CpuRenderer *cpu = cpu_create(0);
    survey_take(&survey, path);
    why_find(&why, &survey, (Shot){renderer_picture(renderer), renderer_depths(renderer)}, cpu);
    keep_wanted(&why, options);
    if (options_have(options, OPTION_JSON))
        print_json(&why, path.frame);
    else
        print_text(&why, options);
    cpu_destroy(cpu);
    why_free(&why);
    survey_free(&survey);
    return true;
}

Status command_why(const Options *options, Problem *problem)
{
    Exhibit exhibit;
    const bool good = exhibit_open(&exhibit, options->arguments[0], options, problem) && answer(&exhibit, problem);
    exhibit_close(&exhibit);
    return good ? STATUS_DONE : STATUS_REFUSED;
}
