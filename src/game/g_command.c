#include "game/g_command.h"

#include "game/g_player.h"

static bool Controls(playerId_t player, const edict_t *unit) {
    if (player < 0 || player >= G_PlayerCount() || G_Player(player)->result != RESULT_PLAYING)
        return false;
    return G_HasAlliance(unit->owner, player, ALLIANCE_SHARED_CONTROL);
}

static refusal_t CheckSender(const command_t *command) {
    const edict_t *self = G_Entity(command->unit);
    if (!self || !self->unit || !Controls(command->player, self))
        return REFUSED_NOT_YOURS;
    return self->hidden || self->status & (STATUS_PAUSED | STATUS_LOCUST) ? REFUSED_UNABLE : REFUSED_NOTHING;
}

refusal_t G_CheckCommand(const command_t *command) {
    const refusal_t refusal = CheckSender(command);
    return refusal ? refusal : G_CheckOrder(G_Entity(command->unit), command->order);
}

refusal_t G_Command(const command_t *command) {
    if (world->host->hooks.commanded)
        world->host->hooks.commanded(command);
    world->commands = Int_SaturatingAdd(world->commands, 1);
    const refusal_t refusal = CheckSender(command);
    if (refusal)
        return refusal;
    edict_t *self = G_Entity(command->unit);
    return command->queued ? G_QueueOrder(self, command->order) : G_IssueOrder(self, command->order);
}
