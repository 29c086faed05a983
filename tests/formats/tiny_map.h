// The two files that every map needs, for a map of one tile, and the pieces to write others.
#pragma once

#define ZERO "\0\0\0\0"
#define ONE "\1\0\0\0"
#define ZEROS ZERO ZERO ZERO ZERO
#define CORNER "\0\x20\0\x20\0\0\3"
#define TINY_TERRAIN "W3E!\x0B\0\0\0L" ZERO ZERO ZERO "\2\0\0\0\2\0\0\0" ZERO ZERO CORNER CORNER CORNER CORNER

// Version 18: a custom map of Reign of Chaos, named by its first string.
#define TINY_INFO_BY(editor) "\x12\0\0\0" ZERO editor "TRIGSTR_1\0\0\0\0" ZEROS ZEROS ZEROS ZEROS ZERO ZERO ZERO
#define TINY_INFO TINY_INFO_BY(ZERO)
