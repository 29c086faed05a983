// Changes that keep more of an input well formed than libFuzzer's own do. Each returns the new size, at most `room`.
#pragma once

#include "base/common.h"

// libFuzzer's own.
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

// Puts one of the text's words, or an extreme number, in the place of a word; or does so with a line.
size_t Mutate_Text(uint8_t *bytes, size_t size, size_t room, unsigned seed);

// A document whose bytes have shifted is nearly always refused, so most changes to one are made in place.
size_t Mutate_Document(uint8_t *bytes, size_t size, size_t room, unsigned seed);
