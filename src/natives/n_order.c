// Orders from scripts. Argument 1 is the order, by id or name, and what it aims at follows.
#include "game/g_order.h"
#include "natives/n_native.h"
#include "natives/n_thread.h"

enum {
    AIM_MASK = 3,
    GROUP_ORDER_LIMIT = 12, // the size of a selection
};

// A unit type's name stands for the order to train or build it.
static orderId_t ReadId(const jassCall_t *call, int index) {
    if (!N_HasTag(call, BY_NAME))
        return N_Rawcode(call, index);
    const orderId_t id = D_OrderId(Text_FromString(Jass_String(call, index)));
    const unitType_t *type = id ? NULL : N_UnitType(call, index);
    return type ? type->id : id;
}

static bool ReadOrder(const jassCall_t *call, order_t *order) {
    *order = (order_t){ .id = ReadId(call, 1), .aim = (aim_t)(N_Tag(call) & AIM_MASK) };
    if (order->aim == AIM_POINT)
        return N_Place(call, 2, &order->point);
    if (order->aim == AIM_NONE)
        return true;
    const edict_t *target = N_Widget(call, 2);
    if (target)
        *order = G_TargetOrder(order->id, target);
    return target;
}

static bool Give(edict_t *self, order_t order) {
    return self && order.id != ORDER_NONE && G_IssueOrder(self, order) == REFUSED_NOTHING;
}

static void OrderUnit(jassCall_t *call) {
    order_t order;
    Jass_ReturnBoolean(call, ReadOrder(call, &order) && Give(N_Unit(call, 0), order));
}

static void OrderGroup(jassCall_t *call) {
    const unitGroup_t *group = N_Group(call, 0);
    order_t order;
    if (!group || !ReadOrder(call, &order))
        return;
    const int base = N_WorkTop();
    int taken = 0;
    N_PushList(&group->units);
    for (int i = base; i < N_WorkTop() && taken < GROUP_ORDER_LIMIT; i++)
        taken += Give(N_UnlessRemoved(N_Lookup(N_WorkItem(i), HANDLE_UNIT)), order);
    N_PopWork(base);
    Jass_ReturnBoolean(call, taken > 0);
}

static void OrderId(jassCall_t *call) {
    N_ReturnRawcode(call, D_OrderId(Text_FromString(Jass_String(call, 0))));
}

static void OrderId2String(jassCall_t *call) {
    Jass_ReturnString(call, D_OrderName(N_Rawcode(call, 0)));
}

#define ORDER_NATIVES(Prefix, who, Function)                                                                         \
    VARIANT(Prefix##ImmediateOrder, who ", string -> boolean", Function, AIM_NONE | BY_NAME),                        \
        VARIANT(Prefix##ImmediateOrderById, who ", integer -> boolean", Function, AIM_NONE),                         \
        VARIANT(Prefix##PointOrder, who ", string, real, real -> boolean", Function, AIM_POINT | BY_NAME),           \
        VARIANT(Prefix##PointOrderById, who ", integer, real, real -> boolean", Function, AIM_POINT),                \
        VARIANT(Prefix##PointOrderLoc, who ", string, location -> boolean", Function,                                \
                AIM_POINT | BY_NAME | BY_LOCATION),                                                                  \
        VARIANT(Prefix##PointOrderByIdLoc, who ", integer, location -> boolean", Function, AIM_POINT | BY_LOCATION), \
        VARIANT(Prefix##TargetOrder, who ", string, widget -> boolean", Function, AIM_ENTITY | BY_NAME),             \
        VARIANT(Prefix##TargetOrderById, who ", integer, widget -> boolean", Function, AIM_ENTITY)

static const jassNative_t natives[] = {
    ORDER_NATIVES(Issue, "unit", OrderUnit),
    ORDER_NATIVES(Group, "group", OrderGroup),
    NATIVE(OrderId, "string -> integer"),
    NATIVE(OrderId2String, "integer -> string"),
};

const topic_t order_topic = { natives, COUNT_OF(natives) };
