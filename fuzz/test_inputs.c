// Runs every seed and every kept finding, without libFuzzer. A seed must be accepted; a finding must do no harm.
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "targets.h"
#include "testing.h"

static bool Feed(const fuzzTarget_t *target, text_t bytes) {
    const bool accepted = target->run(target, bytes);
    free((char *)bytes.start);
    return accepted;
}

// Returns how many seeds the folder has.
static int FeedFolder(const fuzzTarget_t *target) {
    char path[FUZZ_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", FUZZ_INPUTS, target->name);
    DIR *folder = opendir(path);
    if (!folder)
        return 0;
    int seeds = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (entry->d_name[0] == '.')
            continue;
        print_message("%s/%s\n", target->name, entry->d_name);
        const bool is_seed = strncmp(entry->d_name, "seed", strlen("seed")) == 0;
        const bool accepted = Feed(target, Fuzz_ReadInput(target->name, entry->d_name));
        assert_true(accepted || !is_seed);
        seeds += is_seed;
    }
    closedir(folder);
    return seeds;
}

TEST(seeds_are_accepted_and_findings_are_harmless) {
    for (const fuzzTarget_t *target = fuzz_targets; target->name; target++) {
        const int seeds = FeedFolder(target);
        assert_true(target->make_seed ? Feed(target, target->make_seed()) : seeds > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = { cmocka_unit_test(seeds_are_accepted_and_findings_are_harmless) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
