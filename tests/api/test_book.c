// Spell books on the command card.
#include <setjmp.h>
#include <stdarg.h>

#include "waygate.h"

#include <cmocka.h>

enum {
    ROOM = 16
};

#define BOOK WG_RAWCODE('A', 'b', 'o', 'k')
#define PAGE WG_RAWCODE('A', 'p', 'a', 'g')
#define NATIVE WG_RAWCODE('A', 'n', 'a', 't')

static const char abilities[] = "[Abok]\ncode=Aspb\nDataA1=Apag,Anat\n"
                                "[Apag]\ncode=ANcl\nOrder=channel\nDataC1=1\nDataF1=roar\n"
                                "[Anat]\ncode=ANcl\nOrder=channel\nDataC1=1\nDataF1=stomp\n";
static const char units[] = "[mage]\nHP=100\nabilList=Abok,Anat\n";
static const char script[] = "function scenario takes nothing returns nothing\n"
                             "    call CreateUnit(Player(0), 'mage', 0, 0, 0)\n"
                             "    call WgWait(1.)\n"
                             "    call SetPlayerAbilityAvailable(Player(0), 'Abok', false)\n"
                             "endfunction\n";

static const wgButton_t *Find(const wgButton_t *buttons, int count, uint32_t id) {
    for (int i = 0; i < count; i++)
        if (buttons[i].id == id)
            return &buttons[i];
    return NULL;
}

static void ABookHoldsItsSpellsAndHidesThemWhenDisabled(void **state) {
    (void)state;
    const wgFile_t data[] = { { "Units/Abilities.txt", abilities, sizeof abilities - 1 },
                              { "Units/Units.txt", units, sizeof units - 1 } };
    const wgFile_t file = { "book.j", script, sizeof script - 1 };
    wgError_t error;
    wgGame_t *game = Wg_LoadGame(
        &(wgGameOptions_t){
            .data_files = data, .data_file_count = 2, .scripts = &file, .script_count = 1, .mode = WG_MODE_TFT },
        &error);
    if (!game)
        fail_msg("%s", error.message);
    wgWorld_t *match = Wg_CreateWorld(game, &(wgWorldOptions_t){ 0 }, &error);
    wgUnit_t mage;
    assert_int_equal(Wg_GetUnits(match, 0, &mage, 1), 1);

    wgButton_t buttons[ROOM];
    int count = Wg_GetButtons(match, 0, mage.id, WG_MENU_MAIN, buttons, ROOM);
    const wgButton_t *book = Find(buttons, count, BOOK);
    assert_true(book && book->kind == WG_BUTTON_MENU && book->opens == WG_MENU_BOOK);
    assert_non_null(Find(buttons, count, NATIVE));
    assert_null(Find(buttons, count, PAGE));
    assert_int_equal(Wg_GetBookButtons(match, 1, mage.id, BOOK, buttons, ROOM), 0);
    assert_int_equal(Wg_GetBookButtons(match, 0, mage.id, BOOK, buttons, ROOM), 1);
    assert_int_equal(buttons[0].id, PAGE);
    assert_int_equal(Wg_Command(match, &buttons[0].command, &error), WG_OK);

    Wg_Step(match, 2 * WG_TICKS_PER_SECOND, &error);
    count = Wg_GetButtons(match, 0, mage.id, WG_MENU_MAIN, buttons, ROOM);
    assert_null(Find(buttons, count, BOOK));
    assert_null(Find(buttons, count, PAGE));
    Wg_FreeWorld(match);
    Wg_FreeGame(game);
}

int main(void) {
    const struct CMUnitTest tests[] = { cmocka_unit_test(ABookHoldsItsSpellsAndHidesThemWhenDisabled) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
