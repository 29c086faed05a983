// One contiguous block of address space with its own allocator.
//
// The allocator's books are inside the block and the block never moves, so a copy of the part in use is a
// complete snapshot, and destroying the arena frees everything. Pages cost nothing until they are touched.
#pragma once

#include "base/common.h"

#define MEBIBYTE ((size_t)1 << 20)

typedef struct arena_s arena_t;

// Called when an allocation would pass the limit. It must not return.
typedef void (*arenaFull_t)(void *context);

// Returns NULL if the system refuses the address space. Without `on_full`, a full arena aborts.
arena_t *Arena_Create(size_t limit, arenaFull_t on_full, void *context);
void Arena_Destroy(arena_t *arena);

// Zeroed, aligned to 16 bytes, never NULL.
void *Arena_Alloc(arena_t *arena, size_t size) __attribute__((returns_nonnull));
void *Arena_AllocArray(arena_t *arena, size_t count, size_t element_size) __attribute__((returns_nonnull));
#define ARENA_NEW(arena, type) ((type *)Arena_Alloc(arena, sizeof(type)))
#define ARENA_ARRAY(arena, type, count) ((type *)Arena_AllocArray(arena, count, sizeof(type)))

// `size` is the size that was allocated. NULL is ignored.
void Arena_Free(arena_t *arena, void *block, size_t size);

// A terminated copy of `length` bytes.
char *Arena_CopyText(arena_t *arena, const char *text, size_t length);
char *Arena_CopyString(arena_t *arena, const char *string);

// Bytes from the arena's own address to the end of its last block.
size_t Arena_Used(const arena_t *arena);
size_t Arena_Limit(const arena_t *arena);

// An image is a copy of all that is in use. It can be restored only into the arena that it was taken from.
size_t Arena_ImageSize(const arena_t *arena);
void Arena_TakeImage(const arena_t *arena, void *image);
void Arena_RestoreImage(arena_t *arena, const void *image);
