// The command card: what a player can tell a unit to do. Part of waygate.h.
#ifndef WAYGATE_CARD_H
#define WAYGATE_CARD_H

#define WG_CARD_COLUMNS 4
#define WG_CARD_ROWS 3

typedef enum {
    WG_MENU_MAIN,
    WG_MENU_BUILD,
    WG_MENU_LEARN,
    WG_MENU_INVENTORY, // two columns; a button's slot is row * 2 + column
    WG_MENU_BOOK,      // a spell book, which is the `id` of the button that opens it; see Wg_GetBookButtons
} wgMenu_t;

typedef enum {
    WG_BUTTON_COMMAND, // move, stop, attack, rally...
    WG_BUTTON_ABILITY,
    WG_BUTTON_PASSIVE, // only to be read
    WG_BUTTON_MENU,    // sends nothing; see `opens`
    WG_BUTTON_BUILD,
    WG_BUTTON_LEARN,
    WG_BUTTON_TRAIN,
    WG_BUTTON_RESEARCH,
    WG_BUTTON_UPGRADE,
    WG_BUTTON_REVIVE,
    WG_BUTTON_BUY,
    WG_BUTTON_ITEM,
    WG_BUTTON_CANCEL,
} wgButtonKind_t;

// What the player must still choose.
typedef enum {
    WG_TARGET_NONE,
    WG_TARGET_ENTITY,
    WG_TARGET_POINT,
    WG_TARGET_EITHER,
    WG_TARGET_SITE, // a point; see Wg_GetSite
} wgTarget_t;

typedef struct {
    wgButtonKind_t kind;
    uint32_t id;         // of the ability, unit type, upgrade or item; 0 for a command
    wgLabel_t label;     // a command gives up its usual hotkey to a button from the data that has the same
    int column;          // from the left. No two buttons of a menu share a place
    int row;             // from the top; WG_CARD_ROWS or more only if the card is full
    wgCommand_t command; // ready to send, once it has the aim that `target` asks for
    wgTarget_t target;
    wgMenu_t opens;
    float range;
    float area; // a radius
    wgCost_t cost;
    float cooldown;      // in seconds
    float cooldown_left; // for a ware, until the next one arrives
    int level;           // an ability's rank, or the one to be learned or researched
    int stock;           // a ware's, or an item's charges
    bool is_on;          // the command switches it off, or changes the unit back
    bool is_autocasting;
    uint32_t autocast_order; // in place of command.order and with no aim, switches autocast; 0 if there is none
    const char *refusal;     // why it would be refused now, whatever its aim; NULL if it would not
} wgButton_t;

// One menu of a unit's card. A player who does not control the unit gets only what it sells to them.
// Writes at most `capacity`, and returns how many there are.
int Wg_GetButtons(wgWorld_t *match, int player, wgEntity_t unit, wgMenu_t menu, wgButton_t *buttons, int capacity);

// The same for a spell book. Its spells are not on the main menu, and a book that an item gives opens from there.
int Wg_GetBookButtons(wgWorld_t *match, int player, wgEntity_t unit, uint32_t book, wgButton_t *buttons, int capacity);

#define WG_LARGEST_SITE 32

typedef enum {
    WG_SITE_OUTSIDE, // the building does not need this cell
    WG_SITE_LEGAL,
    WG_SITE_ILLEGAL,
} wgSiteCell_t;

typedef struct {
    float x; // where the building would stand
    float y;
    bool is_legal; // a mine or an enemy nearby may forbid a site whose cells are all legal
    float left;    // the south-west corner of the cells
    float bottom;
    int columns; // of WG_CELL_SIZE each
    int rows;
    uint8_t cells[WG_LARGEST_SITE][WG_LARGEST_SITE]; // wgSiteCell_t, by row and then column
} wgSite_t;

// A building's ghost near a point, whatever it costs. Unexplored ground is shown as illegal.
// False if there is no such player or type.
bool Wg_GetSite(wgWorld_t *match, int player, uint32_t type, float x, float y, wgSite_t *site);

#endif
