#include "app/verdicts.h"

#include <stdio.h>

#include "base/array.h"
#include "base/json.h"

static Agreement total_of(const Verdict *verdicts)
{
    Agreement all = {.difference.agree = true};
    Difference *total = &all.difference;
    for (size_t i = 0; i < arrlenu(verdicts); i++) {
        const Difference *one = &verdicts[i].agreement.difference;
        total->agree &= one->agree;
        total->pixel_count += one->pixel_count;
        total->differing_pixels += one->differing_pixels;
        total->color_pixels += one->color_pixels;
        total->depth_pixels += one->depth_pixels;
        total->max_difference = GREATER(total->max_difference, one->max_difference);
        total->max_depth_difference = GREATER(total->max_depth_difference, one->max_depth_difference);
        all.driver_pixels += verdicts[i].agreement.driver_pixels;
        all.fight_pixels += verdicts[i].agreement.fight_pixels;
    }
    return all;
}

static void add_agreement(cJSON *object, Agreement agreement)
{
    const Difference difference = agreement.difference;
    cJSON_AddBoolToObject(object, "agree", difference.agree);
    cJSON_AddNumberToObject(object, "differing_pixels", (double)difference.differing_pixels);
    cJSON_AddNumberToObject(object, "max_difference", difference.max_difference);
    cJSON_AddNumberToObject(object, "pixels", (double)difference.pixel_count);
    cJSON_AddNumberToObject(object, "differing_depths", (double)difference.depth_pixels);
    cJSON_AddItemToObject(object, "max_depth_difference", json_float(difference.max_depth_difference));
    cJSON_AddNumberToObject(object, "allowed_pixels", (double)(agreement.driver_pixels + agreement.fight_pixels));
}

static void print_json(const Verdict *verdicts, Agreement total, const char *renderer)
{
    cJSON *root = cJSON_CreateObject();
    add_agreement(root, total);
    cJSON_AddStringToObject(root, "renderer", renderer);
    cJSON *results = cJSON_AddArrayToObject(root, "results");
    for (const Verdict *verdict = verdicts; verdict < verdicts + arrlen(verdicts); verdict++) {
        cJSON *result = cJSON_CreateObject();
        if (verdict->slide)
            cJSON_AddNumberToObject(result, "slide", verdict->slide);
        cJSON_AddStringToObject(result, "lesson", verdict->lesson);
        add_agreement(result, verdict->agreement);
        if (verdict->agreement.fight_pixels > 0)
            cJSON_AddTrueToObject(result, "excused");
        if (verdict->note)
            cJSON_AddStringToObject(result, "note", verdict->note);
        cJSON_AddItemToArray(results, result);
    }
    json_print(root);
}

static void print_verdict(const Verdict *verdict)
{
    const Difference *difference = &verdict->agreement.difference;
    printf("%s: %zu of %zu pixels differ (%.2f%%)", difference->agree ? "agree" : "DIFFER",
           difference->differing_pixels, difference->pixel_count,
           100.0 * (double)difference->differing_pixels / (double)difference->pixel_count);
    if (difference->differing_pixels > difference->color_pixels)
        printf(", %zu in depth alone", difference->differing_pixels - difference->color_pixels);
    printf(", largest difference %d of 255\n", difference->max_difference);
    Text allowances = {0};
    agreement_append_allowances(&verdict->agreement, "    ", "\n", &allowances);
    fputs(text_string(&allowances), stdout);
    text_free(&allowances);
    if (verdict->note)
        printf("    %s\n", verdict->note);
}

static void print_lines(const Verdict *verdicts, const char *renderer)
{
    const int count = (int)arrlen(verdicts);
    int agreeing = 0;
    for (const Verdict *verdict = verdicts; verdict < verdicts + count; verdict++) {
        if (count > 1 && verdict->slide)
            printf("slide %-3d ", verdict->slide);
        printf("%-*s ", count > 1 ? 11 : 0, count > 1 ? verdict->lesson : "GL and CPU");
        print_verdict(verdict);
        agreeing += verdict->agreement.difference.agree;
    }
    printf("GL was drawn by %s.\n", renderer);
    if (count > 1)
        printf("GL and CPU agree on %d of %d.\n", agreeing, count);
}

Status verdicts_print(const Verdict *verdicts, const char *renderer, bool json)
{
    const Agreement total = total_of(verdicts);
    if (json)
        print_json(verdicts, total, renderer);
    else
        print_lines(verdicts, renderer);
    return total.difference.agree ? STATUS_DONE : STATUS_DIFFERENT;
}
