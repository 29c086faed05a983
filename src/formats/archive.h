// Writes MPQ archives.
#pragma once

#include "formats/files.h"

// Names have backslashes, and no two differ only in letter case. Whatever happens, `path` afterwards holds either
// what it held before or the whole new archive.
bool Archive_Write(const char *path, const memoryFile_t *list, int count, problem_t *problem);
