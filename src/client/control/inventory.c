// Using an item, and carrying one on the pointer to the ground, a unit, a shop or another slot.
#include "client/control/control_internal.h"

enum {
    INVENTORY_COLUMNS = 2
};

static void Use(play_t *play, int slot) {
    wgButton_t buttons[WG_INVENTORY_SIZE];
    const int count = Wg_GetButtons(play->session.world, play->session.viewer, play->selection.leader,
                                    WG_MENU_INVENTORY, buttons, WG_INVENTORY_SIZE);
    for (int i = 0; i < count && i < WG_INVENTORY_SIZE; i++)
        if (buttons[i].row * INVENTORY_COLUMNS + buttons[i].column == slot)
            Card_Press(play, &buttons[i]);
}

static void Carry(play_t *play, const wgItem_t *item) {
    const wgCommand_t drop = { .unit = play->selection.leader, .order = Wg_OrderId("dropitem"), .item = item->id };
    Aim_Begin(play,
              &(wgButton_t){ .kind = WG_BUTTON_ITEM, .id = item->type, .command = drop, .target = WG_TARGET_EITHER });
}

static void PutDown(play_t *play, int slot) {
    Orders_Send(play, (wgCommand_t){ .unit = play->selection.leader,
                                     .order = WG_ORDER_MOVE_ITEM + (uint32_t)slot,
                                     .aim = WG_AIM_ENTITY,
                                     .target = play->control->aim.button.command.item });
    Aim_Cancel(play);
}

void Control_ClickItem(play_t *play, int inventory_slot, int mouse_button) {
    const wgUnit_t *carrier = Selection_Eligible(play, play->selection.leader);
    if (!play->session.is_playing || !carrier || !carrier->is_controlled || inventory_slot < 0 ||
        inventory_slot >= WG_INVENTORY_SIZE)
        return;
    wgItem_t items[WG_INVENTORY_SIZE] = { 0 };
    Wg_GetInventory(play->session.world, play->session.viewer, carrier->id, items, WG_INVENTORY_SIZE);
    const wgItem_t *item = &items[inventory_slot];
    const aim_t *aim = &play->control->aim;
    if (mouse_button == SDL_BUTTON_RIGHT) {
        if (!Aim_Cancel(play) && item->id)
            Carry(play, item);
    } else if (aim->button.command.item) {
        PutDown(play, inventory_slot);
    } else if (!aim->is_active) {
        Use(play, inventory_slot);
    } else if (item->id) {
        Aim_Finish(play, (spot_t){ item->id, item->x, item->y, { { item->x, item->y } } });
    }
}
