// Bad input as a value. A function that can meet bad input takes a problem_t and returns false or NULL.
#pragma once

#include "base/common.h"

typedef struct {
    char message[1024]; // names the file, the place and the cause
} problem_t;

// Both return false, so that a caller can write `return Problem_Set(...)`.
bool Problem_Set(problem_t *problem, const char *format, ...) PRINTF_LIKE(2, 3);
bool Problem_Prefix(problem_t *problem, const char *format, ...) PRINTF_LIKE(2, 3);

// Where warnings go. The library never prints; a zeroed logger discards.
typedef struct {
    void (*write)(void *context, const char *line);
    void *context;
} logger_t;

void Log_Print(const logger_t *logger, const char *format, ...) PRINTF_LIKE(2, 3);
