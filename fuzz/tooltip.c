// A map's text on its way to the screen: the built-in game's numbers are put in, and then its markup is read.
#include <stdlib.h>
#include <string.h>

#include "client/core/markup.h"
#include "targets.h"
#include "waygate.h"

static void ReadToEnd(const char *text) {
    markup_t markup = { .next = text };
    for (uint32_t character = Markup_Read(&markup); character; character = Markup_Read(&markup))
        assert(character == '\n' || (character >= ' ' && character <= 0x10FFFF));
    assert(markup.next == text + strlen(text));
}

// The buffer has no spare byte, so that a sanitizer sees a write past its end.
static void Show(const wgGame_t *game, const char *text, size_t room) {
    char *buffer = malloc(room);
    ReadToEnd(Wg_ExpandText(game, text, buffer, room));
    free(buffer);
}

bool Fuzz_Tooltip(UNUSED const fuzzTarget_t *target, text_t bytes) {
    static wgGame_t *game;
    if (!game)
        game = Wg_LoadGame(&(wgGameOptions_t){ 0 }, NULL);
    assert(game);
    char *text = strndup(bytes.start, bytes.length);
    ReadToEnd(text);
    Show(game, text, bytes.length / 2 + 1);
    Show(game, text, bytes.length * 2 + 1);
    free(text);
    return true;
}
