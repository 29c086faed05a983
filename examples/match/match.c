// Drives a match of the built-in game from C: a bot plays one side, and this program sends the other side's workers
// to the gold. It tries a second plan from a snapshot first, as a search would.
//
//     cc match.c $(pkg-config --cflags --libs waygate) -o match
#include <stdio.h>
#include <stdlib.h>

#include <waygate.h>

enum {
    ME = 0,
    MOST_UNITS = 512,
    MINUTE = 60 * WG_TICKS_PER_SECOND
};

static wgError_t error;

static void Require(bool succeeded) {
    if (succeeded)
        return;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

// The engine refuses every pair but a worker and a mine, so there is no need to know which is which.
static int SendWorkersToMine(wgWorld_t *match) {
    static wgUnit_t units[MOST_UNITS];
    const int seen = Wg_GetUnits(match, ME, units, MOST_UNITS);
    const int count = seen < MOST_UNITS ? seen : MOST_UNITS;
    int sent = 0;
    for (int worker = 0; worker < count; worker++) {
        for (int mine = 0; mine < count && units[worker].owner == ME; mine++) {
            const wgCommand_t command = { .player = ME,
                                          .unit = units[worker].id,
                                          .order = Wg_OrderId("harvest"),
                                          .aim = WG_AIM_ENTITY,
                                          .target = units[mine].id };
            sent += Wg_Command(match, &command, NULL) == WG_OK;
        }
    }
    return sent;
}

static int GoldAfterAMinute(wgWorld_t *match) {
    wgPlayer_t me;
    Require(Wg_Step(match, MINUTE, &error) == WG_OK);
    return Wg_GetPlayer(match, ME, &me) ? me.gold : 0;
}

static bool ComparePlans(wgWorld_t *match) {
    wgSnapshot_t *start = Wg_CreateSnapshot();
    Require(start && Wg_TakeSnapshot(match, start, &error) == WG_OK);
    const int idle_gold = GoldAfterAMinute(match);
    Require(Wg_RestoreSnapshot(match, start, &error) == WG_OK);
    Wg_FreeSnapshot(start);

    const int workers = SendWorkersToMine(match);
    const int mined_gold = GoldAfterAMinute(match);
    printf("After a minute: %d gold if nobody works, %d with %d miners.\n", idle_gold, mined_gold, workers);
    return mined_gold > idle_gold;
}

int main(void) {
    wgGame_t *game = Wg_LoadGame(&(wgGameOptions_t){ 0 }, &error);
    Require(game);
    const wgSeat_t seats[] = { { "lantern", WG_USER }, { "thornfolk", WG_NORMAL_BOT } };
    wgWorld_t *match = Wg_CreateWorld(game, &(wgWorldOptions_t){ .seed = 1, .seats = seats, .seat_count = 2 }, &error);
    Require(match);

    const bool mining_pays = ComparePlans(match);
    Require(Wg_Step(match, 60 * MINUTE, &error) == WG_OK);
    wgPlayer_t player;
    for (int i = 0; Wg_GetPlayer(match, i, &player); i++)
        printf("%s: %s after %d minutes.\n", player.name, player.result, Wg_GetSummary(match).tick / MINUTE);

    Wg_FreeWorld(match);
    Wg_FreeGame(game);
    return mining_pays ? EXIT_SUCCESS : EXIT_FAILURE;
}
