// Each step gives a task to some of the soldiers that have none yet, so the earlier steps are the more urgent.
#include "bot/b_army.h"

#include "bot/b_draft.h"
#include "bot/b_hero.h"
#include "bot/b_march.h"
#include "bot/b_memory.h"
#include "bot/b_search.h"
#include "bot/b_tactics.h"

static const skill_t skills[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = { .turns_to_act = 4,
                          .turns_to_cast = 4,
                          .first_attack = 660,
                          .opening_margin = 0.9F,
                          .camp_margin = 3 },
    [DIFFICULTY_NORMAL] = { .turns_to_act = 2,
                            .turns_to_cast = 4,
                            .first_attack = 540,
                            .opening_margin = 1.2F,
                            .camp_margin = 1.8F,
                            .retreats = true,
                            .scouts = true,
                            .drafts = true,
                            .saves_heroes = true,
                            .shops = true },
    [DIFFICULTY_HARD] = { .turns_to_act = 1,
                          .turns_to_cast = 1,
                          .first_attack = 540,
                          .opening_margin = 1.8F,
                          .camp_margin = 1.7F,
                          .retreats = true,
                          .scouts = true,
                          .drafts = true,
                          .focuses = true,
                          .saves_heroes = true,
                          .saves_soldiers = true,
                          .shops = true },
};

void B_RunArmy(turn_t *turn) {
    const skill_t *skill = &skills[turn->difficulty];
    if (turn->number % skill->turns_to_act)
        return;
    const force_t *force = B_CountForces(turn, skill);
    B_Remember(force);
    const threat_t threat = B_FindThreat(force);
    B_ChooseMission(force, threat);
    if (force->skill->drafts)
        B_Draft(force, threat);

    B_Cast(force);
    if (force->skill->scouts)
        B_Scout(force);
    B_SaveWounded(force);
    B_LeadHeroes(force);
    if (force->skill->focuses)
        B_FocusFire(force);
    if (force->army->mission.kind == MISSION_HUNT)
        B_Hunt(force);
    B_March(force);
}
