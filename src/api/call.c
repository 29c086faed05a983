// The edge of the library: every failure inside becomes a value here.
#include <stdarg.h>
#include <stdio.h>

#include "api/api.h"

const char *Wg_Version(void) {
    return WAYGATE_VERSION;
}

wgStatus_t Api_Fail(wgError_t *error, wgStatus_t status, const char *format, ...) {
    if (!error)
        return status;
    error->status = status;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return status;
}

static void Guard(wgWorld_t *match, void (*task)(wgWorld_t *match, void *context), void *context) {
    jmp_buf escape;
    match->host.escape = &escape;
    if (!setjmp(escape))
        task(match, context);
    match->host.escape = NULL;
}

wgStatus_t Api_Run(wgWorld_t *match, void (*task)(wgWorld_t *match, void *context), void *context, wgError_t *error) {
    if (match->host.escape)
        return Api_Fail(error, WG_BAD_INPUT, "a world cannot be changed from inside one of its own callbacks");
    if (!match->host.failed) {
        world_t *const outer = Api_Bind(match);
        Guard(match, task, context);
        Api_Unbind(&outer);
    }
    return match->host.failed ? Api_Fail(error, WG_WORLD_FAILED, "%s", match->host.failure.message) : WG_OK;
}
