// Spells that fall on an area.
#include "game/g_buff.h"
#include "game/g_grid.h"
#include "game/g_thinker.h"
#include "game/skills/s_call.h"

#define BLIZZARD_WAVES FIELD_DATA_A
#define BLIZZARD_DAMAGE FIELD_DATA_B
#define BLIZZARD_BUILDING_FACTOR FIELD_DATA_D
#define BLIZZARD_DAMAGE_PER_SECOND FIELD_DATA_E
#define BLIZZARD_WAVE_LIMIT FIELD_DATA_F
#define BLIZZARD_WAVE_GAP FIELD_CAST_TIME
#define BLIZZARD_FALL_TIME 0.9F

static found_t FindVictims(const abilityCall_t *call, playerId_t owner) {
    const targetFilter_t filter = S_Filter(call, owner);
    found_t near = G_FindTouching(FIND_WIDGETS, call->point, S_Number(call, FIELD_AREA));
    int kept = 0;
    for (int i = 0; i < near.count; i++)
        if (G_Passes(&filter, near.items[i]) && !S_IsResisted(call, near.items[i]))
            near.items[kept++] = near.items[i];
    near.count = kept;
    return near;
}

static void Chill(const abilityCall_t *call, edict_t *victim) {
    if (!victim->unit || S_Number(call, BLIZZARD_DAMAGE_PER_SECOND) <= 0 || S_DurationOn(call, victim) <= 0)
        return;
    buff_t chill = S_Buff(call, 0, victim);
    chill.flags = BUFF_NEGATIVE | BUFF_DISPELLABLE;
    chill.period = SECOND;
    G_AddBuff(victim, &chill);
}

// Over the limit for a wave, the victims share it.
static void LandWave(edict_t *self) {
    const abilityCall_t call = S_ThinkerCall(self);
    const found_t victims = FindVictims(&call, self->owner);
    const float limit = S_Number(&call, BLIZZARD_WAVE_LIMIT);
    float damage = S_Number(&call, BLIZZARD_DAMAGE);
    if (limit > 0 && victims.count)
        damage = Math_Min(damage, limit / (float)victims.count);
    for (int i = 0; i < victims.count; i++) {
        edict_t *victim = victims.items[i];
        S_Hurt(&call, victim,
               G_HasClass(victim, CLASS_STRUCTURE) ? damage * S_Number(&call, BLIZZARD_BUILDING_FACTOR) : damage,
               DAMAGE_COLD);
        Chill(&call, victim);
    }
}

const think_t think_blizzard_wave = { "blizzard.wave", LandWave };

// A wave that has started falls even if the channel stops.
static void StartWave(edict_t *self) {
    const abilityCall_t call = S_ThinkerCall(self);
    if (!S_IsChannelled(self) || self->thinker->count >= S_Integer(&call, BLIZZARD_WAVES))
        return;
    self->thinker->count++;
    G_ThinkAt(S_SpawnThinker(&call, &think_blizzard_wave, self->origin), G_After(BLIZZARD_FALL_TIME));
    G_ThinkAt(self, G_After(S_Number(&call, BLIZZARD_WAVE_GAP)));
}

const think_t think_blizzard = { "blizzard.storm", StartWave };

// Calls down waves of ice on friend and foe alike.
bool CAbilityBlizzard(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_CAST_TIME:
        call->seconds = 0;
        return true;
    case A_CHANNEL_TIME:
        call->seconds =
            S_Number(call, BLIZZARD_WAVES) * Math_Max(S_Number(call, BLIZZARD_WAVE_GAP), 2.F / TICKS_PER_SECOND);
        return true;
    case A_EXECUTE:
        S_SpawnThinker(call, &think_blizzard, call->point);
        return true;
    case A_BUFF_PULSE:
        S_Hurt(call, self, S_Number(call, BLIZZARD_DAMAGE_PER_SECOND), DAMAGE_COLD);
        return true;
    default:
        return CAbilitySimpleSpell(self, message, call);
    }
}
