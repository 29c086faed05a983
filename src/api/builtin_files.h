// The built-in game: every file under data/, named relative to that folder. The build generates the definitions.
#pragma once

#include "formats/files.h"

extern const memoryFile_t builtin_files[];
extern const size_t builtin_file_count;
