#include "formats/lines.h"

#include <string.h>

static size_t PutUtf8(char *out, uint32_t point) {
    static const uint8_t leads[] = { 0, 0xC0, 0xE0, 0xF0 };
    const size_t trailing = (size_t)(point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    for (size_t i = trailing; i > 0; i--, point >>= 6)
        out[i] = (char)(0x80 | (point & 0x3F));
    out[0] = (char)(leads[trailing] | point);
    return trailing + 1;
}

static uint32_t UnitAt(text_t bytes, size_t at, bool big_endian) {
    if (at + 1 >= bytes.length)
        return 0;
    return (uint32_t)(uint8_t)bytes.start[at + !big_endian] << 8 | (uint8_t)bytes.start[at + big_endian];
}

static text_t FromUtf16(arena_t *arena, text_t bytes, bool big_endian) {
    char *out = Arena_AllocArray(arena, bytes.length, 2);
    size_t length = 0;
    for (size_t at = 0; at + 1 < bytes.length; at += 2) {
        uint32_t point = UnitAt(bytes, at, big_endian);
        const uint32_t next = UnitAt(bytes, at + 2, big_endian);
        if ((point & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            point = 0x10000 + ((point & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        }
        length += PutUtf8(out + length, point);
    }
    return (text_t){ out, length };
}

// Without a byte order mark, UTF-16 is known by its first two characters, which are ASCII in every format.
static bool IsUtf16(text_t bytes, bool big_endian) {
    const uint32_t first = UnitAt(bytes, 0, big_endian);
    const uint32_t second = UnitAt(bytes, 2, big_endian);
    return first == 0xFEFF || (first && first < 0x80 && second && second < 0x80);
}

text_t Lines_Decode(arena_t *arena, text_t bytes) {
    const bool big_endian = IsUtf16(bytes, true);
    if (big_endian || IsUtf16(bytes, false))
        bytes = FromUtf16(arena, bytes, big_endian);
    return Text_StartsWith(bytes, "\xEF\xBB\xBF") ? Text_After(bytes, 3) : bytes;
}

// Searches a short window at a time, so that a file with only one kind of line end is not scanned again and again.
static const char *FindLineEnd(const char *at, const char *end) {
    const size_t window = 64;
    while (at < end) {
        const size_t size = (size_t)(end - at) < window ? (size_t)(end - at) : window;
        const char *feed = memchr(at, '\n', size);
        const char *carriage = memchr(at, '\r', feed ? (size_t)(feed - at) : size);
        if (carriage || feed)
            return carriage ? carriage : feed;
        at += size;
    }
    return end;
}

bool Lines_Next(text_t *rest, text_t *line) {
    if (!rest->length)
        return false;
    const char *const end = rest->start + rest->length;
    const char *at = FindLineEnd(rest->start, end);
    *line = (text_t){ rest->start, (size_t)(at - rest->start) };
    if (at < end && *at == '\r')
        at++;
    if (at < end && *at == '\n')
        at++;
    *rest = (text_t){ at, (size_t)(end - at) };
    return true;
}
