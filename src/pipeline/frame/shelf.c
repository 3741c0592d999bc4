#include "frame/shelf.h"

#include "base/array.h"

Shelved *shelf_find(Shelf *shelf, Block *name)
{
    if (hmgeti(shelf->entries, name->serial) < 0) {
        Shelved fresh = {.key = name->serial, .name = block_retain(name), .needs_clearing = true};
        name->shelves++;
        hmputs(shelf->entries, fresh);
    }
    return hmgetp(shelf->entries, name->serial);
}

void shelf_start_anew(Shelf *shelf)
{
    for (size_t i = 0; i < hmlenu(shelf->entries); i++)
        shelf->entries[i].needs_clearing = true;
}

static void let_go(Shelved entry, Discard *discard)
{
    if (entry.storage)
        discard(entry.storage);
    entry.name->shelves--;
    block_release(entry.name);
}

void shelf_tidy(Shelf *shelf, Discard *discard)
{
    for (size_t i = hmlenu(shelf->entries); i-- > 0;) { /* backwards, since deleting moves the last entry */
        Shelved entry = shelf->entries[i];
        if (entry.name->references == entry.name->shelves) {
            (void)hmdel(shelf->entries, entry.key);
            let_go(entry, discard);
        }
    }
}

void shelf_free(Shelf *shelf, Discard *discard)
{
    for (size_t i = 0; i < hmlenu(shelf->entries); i++)
        let_go(shelf->entries[i], discard);
    hmfree(shelf->entries);
}
