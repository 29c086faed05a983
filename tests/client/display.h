// A private Xvfb and a private home folder, for one test program.
#pragma once

#include "testing.h"

enum {
    EXIT_SKIPPED = 77
};

// Runs `tests` in that folder, with the environment pointing at both. Returns the program's exit status.
int Display_Run(int (*tests)(void));
