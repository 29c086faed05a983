#include "game/g_command.h"

#include "game/g_player.h"

static bool Controls(playerId_t player, const edict_t *unit) {
    if (player < 0 || player >= G_PlayerCount() || G_Player(player)->result != RESULT_PLAYING)
        return false;
    return G_HasAlliance(unit->owner, player, ALLIANCE_SHARED_CONTROL);
}

refusal_t G_Command(const command_t *command) {
    world->commands = Int_SaturatingAdd(world->commands, 1);
    edict_t *self = G_Entity(command->unit);
    if (!self || !self->unit || !Controls(command->player, self))
        return REFUSED_NOT_YOURS;
    if (self->hidden || self->status & (STATUS_PAUSED | STATUS_LOCUST))
        return REFUSED_UNABLE;
    return command->queued ? G_QueueOrder(self, command->order) : G_IssueOrder(self, command->order);
}
