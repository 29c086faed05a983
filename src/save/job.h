// One piece of work on a file. Its memory is one arena, so its first fault can unwind from any depth.
#pragma once

#include <setjmp.h>

#include "base/problem.h"
#include "base/text.h"
#include "base/vector.h"

typedef struct {
    arena_t *arena; // destroyed when the job ends
    jmp_buf escape;
    problem_t *problem;
} job_t;

// False, with the problem, if the task failed or ran out of memory.
bool Job_Run(void (*task)(job_t *job, void *context), void *context, problem_t *problem);
_Noreturn void Job_Fail(job_t *job, const char *format, ...) PRINTF_LIKE(2, 3);

// Fails with the problem that has already been set.
_Noreturn void Job_Abandon(job_t *job);

// Numbers are little-endian, and a name is its bytes and a terminator.

typedef struct {
    job_t *job;
    VECTOR(char) bytes;
} output_t;

void Output_Add(output_t *output, const void *bytes, size_t size);
void Output_AddCount(output_t *output, size_t count);
void Output_AddName(output_t *output, const char *name);
text_t Output_Text(const output_t *output);

typedef struct {
    job_t *job;
    text_t rest;
} input_t;

// Each fails the job at the end of the input, and returns a pointer into it.
static inline const char *Input_Take(input_t *input, size_t size) {
    if (size > input->rest.length)
        Job_Fail(input->job, "its contents end too soon");
    const char *taken = input->rest.start;
    input->rest = (text_t){ taken + size, input->rest.length - size };
    return taken;
}

const char *Input_TakeName(input_t *input);

// Fails the job if it is over `most`.
int Input_TakeCount(input_t *input, size_t most);
