// What one player's machine tells the others. The local player is the only sender, and it arrives on a zero timer.
#include "natives/n_event.h"
#include "natives/n_native.h"
#include "natives/n_thread.h"

typedef struct {
    eventContext_t context;
    const char *prefix;
} message_t;

static void BlzTriggerRegisterPlayerSyncEvent(jassCall_t *call) {
    listener_t *listener = N_Player(call, 1) ? N_Listen(call, Jass_Handle(call, 1), JASS_EVENT_SYNC_DATA, false) : NULL;
    if (listener)
        listener->text = Jass_StringId(call, 2);
}

static void Hear(listener_t *listener, const void *argument) {
    const message_t *message = argument;
    const char *wanted = Jass_Text(&world->script->vm, listener->text).start;
    if (strcmp(wanted ? wanted : "", message->prefix) == 0)
        N_FireListenerLater(listener, &message->context);
}

static void BlzSendSyncData(jassCall_t *call) {
    const handleId_t sender = N_PlayerHandle(world->script->setup.local_player);
    const message_t message = { { .player = sender, .text = Jass_StringId(call, 1) }, Jass_String(call, 0) };
    N_VisitListeners(sender, JASS_EVENT_SYNC_DATA, Hear, &message);
    Jass_ReturnBoolean(call, true);
}

static void BlzGetTriggerSyncData(jassCall_t *call) {
    if (N_Context()->event == JASS_EVENT_SYNC_DATA)
        Jass_ReturnStringId(call, N_Context()->text);
}

static void BlzGetTriggerSyncPrefix(jassCall_t *call) {
    const listener_t *listener = N_FindListener(N_Context()->listener);
    if (listener && listener->event == JASS_EVENT_SYNC_DATA)
        Jass_ReturnStringId(call, listener->text);
}

static const jassNative_t natives[] = {
    NATIVE(BlzTriggerRegisterPlayerSyncEvent, "trigger, player, string, boolean -> event"),
    NATIVE(BlzSendSyncData, "string, string -> boolean"),
    NATIVE(BlzGetTriggerSyncData, "-> string"),
    NATIVE(BlzGetTriggerSyncPrefix, "-> string"),
};

const topic_t sync_topic = { natives, COUNT_OF(natives) };
