// Blocks are cut from the top and recycled through one free list for each size class.
#include "base/arena.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "base/poison.h"

enum {
    ALIGNMENT = 16,
    CACHE_LINE = 64,  // a block of whole lines starts on one
    SMALL_POWER = 10, // up to 2^10 bytes, every multiple of the alignment is a class
    SMALL_CLASSES = (1 << SMALL_POWER) / ALIGNMENT + 1,
    STEPS_PER_POWER = 4,
    CLASS_COUNT = SMALL_CLASSES + (64 - SMALL_POWER) * STEPS_PER_POWER,
    GUARD_SIZE = 4096, // poisoned bytes kept above the top
};

typedef struct freeBlock_s {
    struct freeBlock_s *next;
} freeBlock_t;

struct arena_s {
    _Alignas(ALIGNMENT) size_t used;
    size_t limit;
    arenaFull_t on_full;
    void *context;
    freeBlock_t *free_lists[CLASS_COUNT];
};

typedef struct {
    size_t index;
    size_t size;
} sizeClass_t;

static sizeClass_t ClassOf(size_t size) {
    if (size <= 1 << SMALL_POWER) {
        const size_t index = size ? (size + ALIGNMENT - 1) / ALIGNMENT : 1;
        return (sizeClass_t){ index, index * ALIGNMENT };
    }
    const size_t power = (size_t)(63 - __builtin_clzll(size - 1));
    const size_t step = ((size_t)1 << power) / STEPS_PER_POWER;
    const size_t steps = (size - 1) / step;
    return (sizeClass_t){ SMALL_CLASSES + (power - SMALL_POWER - 1) * STEPS_PER_POWER + steps, (steps + 1) * step };
}

arena_t *Arena_Create(size_t limit, arenaFull_t on_full, void *context) {
    if (limit < sizeof(arena_t))
        return NULL;
    arena_t *arena =
        mmap(NULL, limit + GUARD_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (arena == MAP_FAILED)
        return NULL;
    arena->used = sizeof *arena;
    arena->limit = limit;
    arena->on_full = on_full;
    arena->context = context;
    return arena;
}

void Arena_Destroy(arena_t *arena) {
    if (!arena)
        return;
    UNPOISON(arena, arena->used + GUARD_SIZE);
    munmap(arena, arena->limit + GUARD_SIZE);
}

static _Noreturn void Overflow(const arena_t *arena) {
    if (arena->on_full)
        arena->on_full(arena->context);
    abort();
}

// Memory above the top is always zero, so a fresh block needs no clearing and its pages stay untouched.
static void *CutFromTop(arena_t *arena, size_t class_size, size_t size) {
    const size_t padding = class_size % CACHE_LINE ? 0 : -arena->used % CACHE_LINE;
    if (padding + class_size > arena->limit - arena->used)
        Overflow(arena);
    char *block = (char *)arena + arena->used + padding;
    arena->used += padding + class_size;
    POISON(block, class_size + GUARD_SIZE);
    UNPOISON(block, size);
    return block;
}

void *Arena_Alloc(arena_t *arena, size_t size) {
    if (size > arena->limit)
        Overflow(arena);
    const sizeClass_t class = ClassOf(size);
    freeBlock_t *block = arena->free_lists[class.index];
    if (!block)
        return CutFromTop(arena, class.size, size);
    UNPOISON(block, sizeof *block);
    arena->free_lists[class.index] = block->next;
    POISON(block, sizeof *block);
    UNPOISON(block, size);
    return memset(block, 0, size);
}

void *Arena_AllocArray(arena_t *arena, size_t count, size_t element_size) {
    size_t size;
    if (__builtin_mul_overflow(count, element_size, &size))
        Overflow(arena);
    return Arena_Alloc(arena, size);
}

void Arena_Free(arena_t *arena, void *block, size_t size) {
    if (!block)
        return;
    const sizeClass_t class = ClassOf(size);
    freeBlock_t *freed = block;
    UNPOISON(freed, sizeof *freed);
    freed->next = arena->free_lists[class.index];
    arena->free_lists[class.index] = freed;
    POISON(freed, class.size);
}

char *Arena_CopyText(arena_t *arena, const char *text, size_t length) {
    char *copy = Arena_Alloc(arena, length + 1);
    if (length)
        memcpy(copy, text, length);
    return copy;
}

char *Arena_CopyString(arena_t *arena, const char *string) {
    return Arena_CopyText(arena, string, strlen(string));
}

size_t Arena_Used(const arena_t *arena) {
    return arena->used;
}

size_t Arena_Limit(const arena_t *arena) {
    return arena->limit;
}

#ifdef POISONING

// The sanitizer keeps one byte of shadow for every few bytes of memory. An image has both, so that whatever was free
// when it was taken is poisoned again.
static size_t ShadowSize(size_t size) {
    size_t scale;
    size_t offset;
    __asan_get_shadow_mapping(&scale, &offset);
    return size >> scale;
}

static char *ShadowOf(const arena_t *arena) {
    size_t scale;
    size_t offset;
    __asan_get_shadow_mapping(&scale, &offset);
    return (char *)(((uintptr_t)arena >> scale) + offset);
}

// Volatile, or the compiler would make it a memcpy, which the sanitizer checks.
__attribute__((no_sanitize("address"))) static void CopyShadow(volatile char *to, const volatile char *from,
                                                               size_t size) {
    for (size_t i = 0; i < size; i++)
        to[i] = from[i];
}

#define SAVE_POISON(arena, image) \
    CopyShadow((char *)(image) + (arena)->used, ShadowOf(arena), ShadowSize((arena)->used))
#define RESTORE_POISON(arena, image) \
    CopyShadow(ShadowOf(arena), (const char *)(image) + (arena)->used, ShadowSize((arena)->used))
#define POISON_SIZE(arena) ShadowSize((arena)->used)
#else
#define SAVE_POISON(arena, image) ((void)0)
#define RESTORE_POISON(arena, image) ((void)0)
#define POISON_SIZE(arena) 0
#endif

size_t Arena_ImageSize(const arena_t *arena) {
    return arena->used + POISON_SIZE(arena);
}

void Arena_TakeImage(const arena_t *arena, void *image) {
    SAVE_POISON(arena, image);
    UNPOISON(arena, arena->used);
    memcpy(image, arena, arena->used);
    RESTORE_POISON(arena, image);
}

void Arena_RestoreImage(arena_t *arena, const void *image) {
    const size_t before = arena->used;
    const size_t used = ((const arena_t *)image)->used;
    UNPOISON(arena, (before > used ? before : used) + GUARD_SIZE);
    memcpy(arena, image, used);
    if (before > used)
        memset((char *)arena + used, 0, before - used);
    RESTORE_POISON(arena, image);
    POISON((char *)arena + used, GUARD_SIZE);
}
