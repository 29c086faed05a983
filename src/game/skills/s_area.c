// Spells that fall on an area.
#include "game/skills/s_delivery.h"

#define BLIZZARD_WAVES FIELD_DATA_A
#define BLIZZARD_DAMAGE FIELD_DATA_B
#define BLIZZARD_BUILDING_FACTOR FIELD_DATA_D
#define BLIZZARD_DAMAGE_PER_SECOND FIELD_DATA_E
#define BLIZZARD_WAVE_LIMIT FIELD_DATA_F
#define BLIZZARD_WAVE_GAP FIELD_CAST_TIME
#define BLIZZARD_FALL_TIME 0.9F

// Calls down waves of ice on friend and foe alike.
bool CAbilityBlizzard(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_CAST_TIME:
        call->seconds = 0;
        return true;
    case A_PLAN:
        call->plan->count = S_Integer(call, BLIZZARD_WAVES);
        call->plan->interval = S_Number(call, BLIZZARD_WAVE_GAP);
        call->plan->delay = BLIZZARD_FALL_TIME;
        call->plan->limit = S_Number(call, BLIZZARD_WAVE_LIMIT);
        call->plan->building_factor = S_Number(call, BLIZZARD_BUILDING_FACTOR);
        return S_PlanDamage(call, S_Number(call, BLIZZARD_DAMAGE), DAMAGE_COLD);
    case A_BUFF:
        call->new_buff->period = SECOND;
        return S_Number(call, BLIZZARD_DAMAGE_PER_SECOND) > 0 && S_DurationOn(call, call->target) > 0 &&
               S_Condition(call, BUFF_CURSE, 0);
    case A_BUFF_PULSE:
        S_Hurt(call, self, S_Number(call, BLIZZARD_DAMAGE_PER_SECOND), DAMAGE_COLD);
        return true;
    default:
        return CAbilityArea(self, message, call);
    }
}
