#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool Problem_Set(problem_t *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
    return false;
}

bool Problem_Prefix(problem_t *problem, const char *format, ...) {
    const problem_t cause = *problem;
    problem_t place;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place.message, sizeof place.message, format, arguments);
    va_end(arguments);
    return Problem_Set(problem, "%s: %s", place.message, cause.message);
}

void Log_Print(const logger_t *logger, const char *format, ...) {
    if (!logger || !logger->write)
        return;
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *at = line; (at = strpbrk(at, "\r\n"));)
        *at = ' ';
    logger->write(logger->context, line);
}
