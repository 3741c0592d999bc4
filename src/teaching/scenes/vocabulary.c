#include "scenes/vocabulary.h"

#include <string.h>

#include "base/array.h"

extern const Topic topic_transforms, topic_values, topic_glm, topic_d3dx, topic_shapes, topic_props, topic_colors,
    topic_controls, topic_readouts, topic_lighting, topic_texture, topic_picture, topic_states, topic_homework,
    topic_numbers, topic_lua, topic_constants, topic_diagrams, topic_teaching;

const Topic *const vocabulary_topics[] = {&topic_transforms, &topic_values,   &topic_glm,       &topic_d3dx,
                                          &topic_shapes,     &topic_props,    &topic_diagrams,  &topic_colors,
                                          &topic_controls,   &topic_readouts, &topic_lighting,  &topic_texture,
                                          &topic_picture,    &topic_states,   &topic_teaching,  &topic_homework,
                                          &topic_numbers,    &topic_lua,      &topic_constants, NULL};

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->word->name, ((const Entry *)b)->word->name);
}

static const Entry *sorted_entries(void)
{
    static Entry *entries;
    if (entries)
        return entries;
    for (const Topic *const *topic = vocabulary_topics; *topic; topic++)
        for (const Word *word = (*topic)->words; word->name; word++)
            arrput(entries, ((Entry){word, *topic}));
    qsort(memory_require(entries), arrlenu(entries), sizeof *entries, compare_entries);
    return entries;
}

size_t vocabulary_count(void)
{
    const Entry *entries = sorted_entries();
    return arrlenu(entries);
}

Entry vocabulary_at(size_t index)
{
    return sorted_entries()[index];
}

static Entry find_exactly(const char *name)
{
    const Entry wanted = {.word = &(Word){.name = name}};
    const Entry *found = bsearch(&wanted, sorted_entries(), vocabulary_count(), sizeof wanted, compare_entries);
    return found ? *found : (Entry){0};
}

Entry vocabulary_find(const char *name)
{
    const Entry exact = find_exactly(name);
    const char *dot = strchr(name, '.');
    if (exact.word || !dot)
        return exact;
    const Entry bare = find_exactly(dot + 1);
    const char *prefix = bare.word ? bare.topic->prefix : NULL;
    const size_t length = (size_t)(dot - name);
    return prefix && strncmp(name, prefix, length) == 0 && !prefix[length] ? bare : (Entry){0};
}
