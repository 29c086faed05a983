// From the seats that a caller asks for to a started game.
#include <strings.h>

#include "api/api.h"

static const char *const race_names[] = { [RACE_HUMAN] = "human",
                                          [RACE_ORC] = "orc",
                                          [RACE_UNDEAD] = "undead",
                                          [RACE_NIGHTELF] = "nightelf",
                                          [RACE_DEMON] = "demon" };

static const difficulty_t difficulties[] = { [WG_NORMAL_BOT] = DIFFICULTY_NORMAL,
                                             [WG_EASY_BOT] = DIFFICULTY_EASY,
                                             [WG_HARD_BOT] = DIFFICULTY_HARD,
                                             [WG_USER] = DIFFICULTY_NORMAL };

const char *Api_RaceName(race_t race) {
    return race < COUNT_OF(race_names) && race_names[race] ? race_names[race] : "other";
}

static bool FindRace(const char *name, race_t *race) {
    for (*race = RACE_HUMAN; name && *race <= RACE_NIGHTELF; (*race)++)
        if (strcasecmp(name, race_names[*race]) == 0)
            return true;
    return false;
}

wgStatus_t Api_ReadSeats(const wgWorldOptions_t *options, seat_t seats[WG_MOST_SEATS], wgError_t *error) {
    if (options->seat_count < 0 || options->seat_count > WG_MOST_SEATS)
        return Api_Fail(error, WG_BAD_INPUT, "a match has at most %d players", WG_MOST_SEATS);
    for (int i = 0; i < options->seat_count; i++) {
        const wgSeat_t *seat = &options->seats[i];
        if ((size_t)seat->control >= COUNT_OF(difficulties))
            return Api_Fail(error, WG_BAD_INPUT, "a seat needs a wgControl_t");
        seats[i] = (seat_t){ .difficulty = difficulties[seat->control], .is_user = seat->control == WG_USER };
        if (!FindRace(seat->race, &seats[i].race))
            return Api_Fail(error, WG_BAD_INPUT, "there is no race named '%s': try human, orc, undead or nightelf",
                            seat->race ? seat->race : "");
    }
    return WG_OK;
}
