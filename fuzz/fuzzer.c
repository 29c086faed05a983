// libFuzzer's entry points. WAYGATE_FUZZ_TARGET names the target; without it, the program lists them.
#include <stdio.h>
#include <stdlib.h>

#include "mutate.h"
#include "targets.h"

int LLVMFuzzerInitialize(const int *count, char **const *words);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

static const fuzzTarget_t *target;

static void WriteSeed(const char *path) {
    const text_t seed = target->make_seed();
    Fuzz_WriteFile(path, seed);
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

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    if (target->make_seed)
        return Mutate_Document(bytes, size, room, seed);
    return target->is_text ? Mutate_Text(bytes, size, room, seed) : LLVMFuzzerMutate(bytes, size, room);
}
