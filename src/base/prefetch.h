#pragma once

// Asks for the cache line of an address that will soon be read. Any address is harmless.
static inline void Prefetch(const void *address) {
    __builtin_prefetch(address);
    // Without a side effect, gcc drops every call to a function that does nothing but prefetch.
    __asm__ volatile("");
}
