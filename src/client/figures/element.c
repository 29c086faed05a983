#include "client/figures/element.h"

#include <SDL.h>

#include "client/core/list.h"

// The first that has a word of the name is chosen.
static const struct {
    const char *words[10];
    uint32_t color;
    drift_t drift;
    bool is_electric;
} elements[] = {
    { { "blizzard", "hail", "whiteout", "snow" }, 0xA8E0FF, DRIFT_DOWN, false },
    { { "rain of", "rainof", "meteor", "inferno" }, 0xFF7828, DRIFT_DOWN, false },
    { { "starfall", "spring rain", "tranquil" }, 0x90F0D8, DRIFT_DOWN, false },
    { { "heal", "mend", "holy", "divine", "resurrect", "rekindle", "devotion", "revive" }, 0xFFE070, DRIFT_UP, false },
    { { "lightning", "thunder", "storm", "shock", "purge", "bolt" }, 0x78B4FF, DRIFT_OUT, true },
    { { "fire", "flam", "burn", "immol", "explo", "torch", "lava", "phoenix", "doom" }, 0xFF7828, DRIFT_UP, false },
    { { "frost", "ice", "cold", "freez", "rime", "water", "wave" }, 0x70CCFF, DRIFT_OUT, false },
    { { "blood", "rage", "vampir", "roar", "berserk", "critical" }, 0xF03838, DRIFT_OUT, false },
    { { "poison", "acid", "venom", "disease", "death", "unholy", "bog", "carrion" }, 0x98E030, DRIFT_UP, false },
    { { "root", "thorn", "briar", "rejuv", "nature", "sap", "bristle", "regen" }, 0x58E070, DRIFT_UP, false },
    { { "shadow", "dark", "curse", "drain", "sleep", "soul", "banish" }, 0xA860F0, DRIFT_UP, false },
    { { "stomp", "stone", "quake", "impale", "dust", "rift", "mountain" }, 0xD8A860, DRIFT_OUT, false },
    { { "mana", "brillian", "teleport", "blink", "magic", "wind" }, 0x6890FF, DRIFT_UP, false },
};

bool Name_Mentions(const char *name, const char *word) {
    for (; *name; name++)
        if (SDL_strncasecmp(name, word, strlen(word)) == 0)
            return true;
    return false;
}

element_t Element_Of(const char *name) {
    static const uint32_t others[] = { 0xD890FF, 0x70E8E0, 0xFFC060, 0xFF88B8, 0x98B0FF };
    for (int i = 0; i < COUNT_OF(elements); i++)
        for (const char *const *word = elements[i].words; *word; word++)
            if (Name_Mentions(name, *word))
                return (element_t){ Color_Opaque(elements[i].color), elements[i].drift, elements[i].is_electric };
    const uint32_t hash = SDL_crc32(0, name, strlen(name));
    return (element_t){ Color_Opaque(others[hash % (uint32_t)COUNT_OF(others)]), .drift = DRIFT_UP };
}
