// A whole match of the built-in game against an easy bot, won with mouse and keyboard. The player reads the world to
// decide, and touches it only through the window.
#include "client/user.h"

#define MINIMAP_MARGIN 8.F
#define TURN_SECONDS 3.F

enum {
    MOST_THINGS = 4096,
    MINERS = 5,
    WORKERS = 9,
    YARDS = 2,
    ARMY = 24,
    MOST_FOOD = 60,
    MOST_TURNS = 1000,
};

static wgUnit_t units[MOST_THINGS];
static int unit_count;

static point_t OnMinimap(float x, float y) {
    const wgBox_t *area = &app.match.play.ground.terrain.playable;
    const float side = CONSOLE_HEIGHT - 2 * MINIMAP_MARGIN;
    return (point_t){ MINIMAP_MARGIN + side * (x - area->left) / (area->right - area->left),
                      app.window.height - MINIMAP_MARGIN - side * (y - area->bottom) / (area->top - area->bottom) };
}

static point_t LookAt(float x, float y) {
    User_Click(OnMinimap(x, y), SDL_BUTTON_LEFT);
    return User_PointAt(x, y);
}

static void BoxSelect(const wgUnit_t *unit, float reach) {
    const point_t point = LookAt(unit->x, unit->y);
    User_Drag((point_t){ point.x - reach, point.y - reach }, (point_t){ point.x + reach, point.y + reach });
}

static void ClickOn(const wgUnit_t *unit, unsigned button) {
    LookAt(unit->x, unit->y);
    User_ClickUnit(unit->id, button);
}

static bool IsOwn(const wgUnit_t *unit, const char *type) {
    return unit->owner == 0 && !unit->is_dead && unit->type == WG_RAWCODE(type[0], type[1], type[2], type[3]);
}

static void SendToTree(const wgUnit_t *hall) {
    static wgDestructable_t trees[MOST_THINGS];
    const int count = Wg_GetDestructables(World(), trees, MOST_THINGS);
    wgDestructable_t nearest = { .x = INFINITY };
    for (const wgDestructable_t *tree = trees; tree < trees + count; tree++)
        if (tree->is_tree && !tree->is_dead &&
            hypotf(tree->x - hall->x, tree->y - hall->y) < hypotf(nearest.x - hall->x, nearest.y - hall->y))
            nearest = *tree;
    User_Click(LookAt(nearest.x, nearest.y), SDL_BUTTON_RIGHT);
}

// Spaced out on the side away from the mine, so that the lanes stay open.
static wgSite_t FindSite(const char *type) {
    const wgUnit_t hall = World_NearHome("lhal");
    const wgUnit_t mine = World_NearHome("wmin");
    wgSite_t site = { 0 };
    for (int reach = 1; reach <= 3; reach++)
        for (int column = -reach; column <= reach; column++)
            for (int row = -reach; row <= reach; row++) {
                const float x = hall.x + 416 * (float)column;
                const float y = hall.y + 416 * (float)row;
                Wg_GetSite(World(), 0, WG_RAWCODE(type[0], type[1], type[2], type[3]), x, y, &site);
                if (site.is_legal && hypotf(x - mine.x, y - mine.y) > 700)
                    return site;
            }
    fail_msg("there is no room for %s", type);
    return site;
}

static const wgUnit_t *FindBuilder(void) {
    const wgUnit_t *builder = NULL;
    for (const wgUnit_t *unit = units; unit < units + unit_count; unit++) {
        if (unit->owner == 0 && unit->construction < 1 && !unit->is_dead)
            return NULL;
        if (IsOwn(unit, "lwic") && !unit->is_hidden && (!builder || unit->carried_lumber))
            builder = unit;
    }
    return builder;
}

static void Build(const char *type, const char *key) {
    const wgUnit_t *builder = FindBuilder();
    if (!builder)
        return;
    const int before = World_Count(0, type);
    const wgSite_t site = FindSite(type);
    ClickOn(builder, SDL_BUTTON_LEFT);
    const point_t point = LookAt(site.x, site.y);
    User_Press("b");
    User_Press(key);
    User_Click(point, SDL_BUTTON_LEFT);
    for (int waited = 0; waited < 10 && World_Count(0, type) == before; waited++)
        User_Wait(1);
}

static void Train(const char *building, const char *key) {
    for (const wgUnit_t *unit = units; unit < units + unit_count; unit++)
        if (IsOwn(unit, building) && unit->construction >= 1 && !Wg_GetProduction(World(), 0, unit->id, NULL, 0)) {
            ClickOn(unit, SDL_BUTTON_LEFT);
            User_Press(key);
        }
}

static void RunEconomy(void) {
    const wgPlayer_t user = World_Player(0);
    const wgUnit_t hall = World_NearHome("lhal");
    for (const wgUnit_t *unit = units; unit < units + unit_count; unit++)
        if (unit->owner == 0 && unit->is_idle_worker) {
            User_Press("F8");
            SendToTree(&hall);
            break;
        }
    if (World_Count(0, "lwic") < WORKERS)
        Train("lhal", "q");
    if (user.food_cap < MOST_FOOD && user.food_cap - user.food_used < 6) {
        if (user.gold >= 90 && user.lumber >= 30)
            Build("lcot", "w");
    } else if (World_Count(0, "lyar") < YARDS) {
        if (user.gold >= 170 && user.lumber >= 50)
            Build("lyar", "e");
    } else if (user.gold >= 270 && user.food_used + 2 <= user.food_cap) {
        Train("lyar", "q");
    }
}

static void AttackWithIdleSoldiers(void) {
    const wgUnit_t *target = NULL;
    for (const wgUnit_t *unit = units; unit < units + unit_count && !target; unit++)
        if (unit->owner == 1 && unit->is_structure && !unit->is_dead)
            target = unit;
    for (const wgUnit_t *unit = units; unit < units + unit_count && target; unit++)
        if (IsOwn(unit, "lpik") && !World_Unit(unit->id).order) {
            BoxSelect(unit, 30);
            User_Press("a");
            User_Click(OnMinimap(target->x, target->y), SDL_BUTTON_LEFT);
        }
}

static void StartMining(void) {
    const wgUnit_t worker = World_NearHome("lwic");
    const wgUnit_t mine = World_NearHome("wmin");
    BoxSelect(&worker, 150);
    assert_int_equal(app.match.play.selection.count, MINERS);
    ClickOn(&mine, SDL_BUTTON_RIGHT);
}

TEST(BeatsAnEasyBot) {
    User_Launch("");
    User_ClickButton("Easy");
    User_ClickButton("Play");
    StartMining();
    bool is_attacking = false;
    for (int turn = 0; turn < MOST_TURNS && app.screen != &result_screen; turn++) {
        unit_count = Wg_GetUnits(World(), WG_ALL_SEEING, units, MOST_THINGS);
        const int soldiers = World_Count(0, "lpik");
        is_attacking = soldiers >= (is_attacking ? ARMY / 4 : ARMY);
        if (is_attacking)
            AttackWithIdleSoldiers();
        RunEconomy();
        User_Wait(TURN_SECONDS);
    }
    assert_string_equal(World_Player(0).result, "victory");
    assert_ptr_equal(app.screen, &result_screen);
}

static int RunTests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(BeatsAnEasyBot, User_Quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void) {
    return Display_Run(RunTests);
}
