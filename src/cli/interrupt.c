// Ctrl-C and SIGTERM: the first asks for a clean stop, and the second ends the process.
#include <signal.h>
#include <time.h>

#include "cli/cli.h"

// `timeout` signals both its child and its process group, and that is one request.
enum {
    ECHO_MILLISECONDS = 50
};

atomic_bool cli_interrupted;

static void OnSignal(int number) {
    static atomic_llong first_at;
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const long long now = clock.tv_sec * 1000LL + clock.tv_nsec / 1000000;
    long long first = 0;
    cli_interrupted = true;
    if (atomic_compare_exchange_strong(&first_at, &first, now) || now - first < ECHO_MILLISECONDS)
        return;
    signal(number, SIG_DFL);
    raise(number);
}

void Cli_CatchInterrupts(void) {
    const struct sigaction action = { .sa_handler = OnSignal, .sa_flags = SA_RESTART };
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}
