#include "data/orders.h"

// Sorted by name, as the list is.
static const struct {
    const char *name;
    orderId_t id;
} orders[] = {
#define ORDER(constant, name, id) { name, id },
#include "data/order_list.inc"
#undef ORDER
};

static int Compare(text_t text, const char *name) {
    size_t at = 0;
    while (at < text.length && name[at] && Char_Lower(text.start[at]) == Char_Lower(name[at]))
        at++;
    if (at == text.length)
        return name[at] ? -1 : 0;
    return name[at] ? (uint8_t)Char_Lower(text.start[at]) - (uint8_t)Char_Lower(name[at]) : 1;
}

orderId_t D_OrderId(text_t name) {
    size_t low = 0;
    size_t high = COUNT_OF(orders);
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const int order = Compare(name, orders[middle].name);
        if (order == 0)
            return orders[middle].id;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return ORDER_NONE;
}

const char *D_OrderName(orderId_t id) {
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i].id == id)
            return orders[i].name;
    return NULL;
}
