// The event stream: the game's events and the scripts' presentation calls, in one public form.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "api/api.h"
#include "game/g_event.h"

typedef struct {
    char text[2048];
} line_t;

static void Publish(const wgEvent_t *event) {
    const wgWorld_t *match = world->host->context;
    match->on_event(match->event_context, event);
}

void Api_Observe(const gameEvent_t *event) {
    const edict_t *subject = G_EntityOrRemoved(event->subject);
    Publish(&(wgEvent_t){
        .tick = world->tick,
        .kind = G_EventName(event->kind),
        .player = event->player,
        .subject = event->subject,
        .subject_type = subject ? G_TypeId(subject) : 0,
        .other = event->other ? event->other : event->order.target,
        .code = event->code ? event->code : event->order.id,
        .number = event->number,
        .amount = event->amount,
        .x = subject ? subject->origin.x : 0,
        .y = subject ? subject->origin.y : 0,
        .text = "",
    });
}

static PRINTF_LIKE(2, 3) void Append(line_t *line, const char *format, ...) {
    const size_t length = strlen(line->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text + length, sizeof line->text - length, format, arguments);
    va_end(arguments);
}

static void AppendValue(line_t *line, const presentedValue_t *value) {
    if (value->kind == JASS_REAL)
        Append(line, "%g", (double)value->real);
    else if (value->kind == JASS_BOOLEAN)
        Append(line, "%s", value->integer ? "true" : "false");
    else if (value->kind != JASS_STRING)
        Append(line, "%d", value->integer);
    else if (value->string)
        Append(line, "\"%s\"", value->string);
    else
        Append(line, "null");
}

void Api_Present(const presentation_t *presentation) {
    line_t line = { "" };
    Append(&line, "%s(", presentation->name);
    for (int i = 0; i < presentation->argument_count; i++) {
        Append(&line, "%s", i ? ", " : "");
        AppendValue(&line, &presentation->arguments[i]);
    }
    Append(&line, ")");
    Publish(&(wgEvent_t){
        .tick = world->tick, .kind = "presentation", .number = presentation->result.integer, .text = line.text });
}
