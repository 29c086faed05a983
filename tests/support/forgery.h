// Changes a save or a replay and gives it a valid checksum again.
#pragma once

#include "save/save.h"

// `edit` may change the manifest, the format and the bytes of the world.
void Forgery_Edit(const char *from, const char *to, void (*edit)(saveFile_t *file));
