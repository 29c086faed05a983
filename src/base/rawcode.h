// Four-character ids such as 'hfoo', first character in the most significant byte, as JASS reads them.
#pragma once

#include "base/common.h"

typedef uint32_t rawcode_t;

#define RAWCODE(a, b, c, d) ((rawcode_t)(a) << 24 | (rawcode_t)(b) << 16 | (rawcode_t)(c) << 8 | (rawcode_t)(d))

typedef struct {
    char text[5];
} rawcodeText_t;

// One to four characters; a short id is padded with zero bytes. Any other length gives 0.
rawcode_t Rawcode_FromText(const char *text, size_t length);
rawcode_t Rawcode_FromString(const char *string);

// For messages: Rawcode_Text(code).text. Bytes that cannot be printed become '?'.
rawcodeText_t Rawcode_Text(rawcode_t code);
