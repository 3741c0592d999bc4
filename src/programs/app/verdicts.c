#include "app/verdicts.h"

#include <stdio.h>

#include "base/array.h"
#include "base/json.h"

static Difference total_of(const Verdict *verdicts)
{
    Difference total = {.agree = true};
    for (size_t i = 0; i < arrlenu(verdicts); i++) {
        const Difference *one = &verdicts[i].difference;
        total.agree &= one->agree || verdicts[i].excused;
        total.pixel_count += one->pixel_count;
        total.differing_pixels += one->differing_pixels;
        total.color_pixels += one->color_pixels;
        total.depth_pixels += one->depth_pixels;
        total.max_difference = GREATER(total.max_difference, one->max_difference);
        total.max_depth_difference = GREATER(total.max_depth_difference, one->max_depth_difference);
    }
    return total;
}

static void add_difference(cJSON *object, Difference difference)
{
    cJSON_AddBoolToObject(object, "agree", difference.agree);
    cJSON_AddNumberToObject(object, "differing_pixels", (double)difference.differing_pixels);
    cJSON_AddNumberToObject(object, "max_difference", difference.max_difference);
    cJSON_AddNumberToObject(object, "pixels", (double)difference.pixel_count);
    cJSON_AddNumberToObject(object, "differing_depths", (double)difference.depth_pixels);
    cJSON_AddItemToObject(object, "max_depth_difference", json_float(difference.max_depth_difference));
}

static void print_json(const Verdict *verdicts, Difference total)
{
    cJSON *root = cJSON_CreateObject();
    add_difference(root, total);
    cJSON *results = cJSON_AddArrayToObject(root, "results");
    for (const Verdict *verdict = verdicts; verdict < verdicts + arrlen(verdicts); verdict++) {
        cJSON *result = cJSON_CreateObject();
        if (verdict->slide)
            cJSON_AddNumberToObject(result, "slide", verdict->slide);
        if (verdict->lesson)
            cJSON_AddStringToObject(result, "lesson", verdict->lesson);
        add_difference(result, verdict->difference);
        if (verdict->excused)
            cJSON_AddTrueToObject(result, "excused");
        if (verdict->note)
            cJSON_AddStringToObject(result, "note", verdict->note);
        cJSON_AddItemToArray(results, result);
    }
    json_print(root);
}

static void print_verdict(const Verdict *verdict)
{
    const Difference *difference = &verdict->difference;
    printf("%s: %zu of %zu pixels differ (%.2f%%)", difference->agree ? "agree" : "DIFFER",
           difference->differing_pixels, difference->pixel_count,
           100.0 * (double)difference->differing_pixels / (double)difference->pixel_count);
    if (difference->differing_pixels > difference->color_pixels)
        printf(", %zu in depth alone", difference->differing_pixels - difference->color_pixels);
    printf(", largest difference %d of 255\n", difference->max_difference);
    if (verdict->note)
        printf("    %s%s\n", verdict->excused ? "Not counted. " : "", verdict->note);
}

static void print_lines(const Verdict *verdicts, const char *sides)
{
    if (arrlen(verdicts) == 1) {
        printf("%s ", sides);
        print_verdict(verdicts);
        return;
    }
    int agreeing = 0, excused = 0;
    for (const Verdict *verdict = verdicts; verdict < verdicts + arrlen(verdicts); verdict++) {
        if (verdict->slide)
            printf("slide %-3d ", verdict->slide);
        printf("%-11s ", verdict->lesson ? verdict->lesson : "");
        print_verdict(verdict);
        agreeing += verdict->difference.agree;
        excused += verdict->excused && !verdict->difference.agree;
    }
    printf("%s agree on %d of %d", sides, agreeing, (int)arrlen(verdicts));
    if (excused)
        printf("; %d more %s not counted", excused, excused == 1 ? "is" : "are");
    puts(".");
}

Status verdicts_print(const Verdict *verdicts, const char *sides, bool json)
{
    const Difference total = total_of(verdicts);
    if (json)
        print_json(verdicts, total);
    else
        print_lines(verdicts, sides);
    return total.agree ? STATUS_DONE : STATUS_DIFFERENT;
}
