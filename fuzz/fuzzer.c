// libFuzzer's entry points. WAYGATE_FUZZ_TARGET names the target; without it, the program lists them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "targets.h"

enum {
    WIDEST_WINDOW = 8,
    RESIZING_PERIOD = 16,
    LONG_RUN = 64,
    MOST_PICKS = 8,
};

int LLVMFuzzerInitialize(const int *count, char **const *words);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

static const fuzzTarget_t *target;

static void WriteSeed(const char *path) {
    const text_t seed = target->make_seed();
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(seed.start, 1, seed.length, file) != seed.length || fclose(file) != 0) {
        perror(path);
        exit(1);
    }
    free((char *)seed.start);
}

int LLVMFuzzerInitialize(UNUSED const int *count, UNUSED char **const *words) {
    const char *name = getenv("WAYGATE_FUZZ_TARGET");
    target = name ? Fuzz_FindTarget(name) : NULL;
    if (!target) {
        for (const fuzzTarget_t *listed = fuzz_targets; listed->name; listed++)
            puts(listed->name);
        exit(name ? 2 : 0);
    }
    const char *seed_path = getenv("WAYGATE_FUZZ_SEED");
    if (seed_path && target->make_seed)
        WriteSeed(seed_path);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    target->run(target, (text_t){ (const char *)bytes, size });
    return 0;
}

// Most of a save is grids, in long runs of one byte, where one place is as good as another.
static size_t PickPlace(const uint8_t *bytes, size_t size, unsigned *seed) {
    size_t place = 0;
    for (int i = 0; i < MOST_PICKS; i++) {
        place = (size_t)rand_r(seed) % (size - LONG_RUN);
        if (memcmp(bytes + place, bytes + place + 1, LONG_RUN) != 0)
            break;
    }
    return place;
}

// A document whose bytes have shifted is nearly always refused, so most changes to one are made in place.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    if (!target->make_seed || size <= LONG_RUN || seed % RESIZING_PERIOD == 0)
        return LLVMFuzzerMutate(bytes, size, room);
    const size_t width = 1 + (size_t)rand_r(&seed) % WIDEST_WINDOW;
    LLVMFuzzerMutate(bytes + PickPlace(bytes, size, &seed), width, width);
    return size;
}
