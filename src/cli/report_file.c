// The files that reports go to. One may be a pipe or a device, so it is written in place.
#include <errno.h>
#include <string.h>

#include "cli/cli.h"

FILE *Cli_OpenReport(const char *path) {
    FILE *file = fopen(path, "w");
    if (!file)
        Cli_Complain("%s: it cannot be written: %s", path, strerror(errno));
    return file;
}

bool Cli_CloseReport(FILE *file, const char *path) {
    const bool is_whole = !ferror(file);
    return (fclose(file) == 0 && is_whole) || Cli_Complain("%s: it cannot be written: %s", path, strerror(errno));
}
