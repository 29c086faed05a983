// Multiboards. One is shown at a time. No native reads a cell, so their contents are only in the event stream.
#include "natives/n_presentation.h"

static void ReleaseMultiboard(void *object) {
    const multiboard_t *board = object;
    if (world->script->screen.multiboard == board->id)
        world->script->screen.multiboard = 0;
}

const objectClass_t multiboard_class = { .release = ReleaseMultiboard };

static int Count(const jassCall_t *call, int index) {
    return Int_Max(Jass_Integer(call, index), 0);
}

CREATOR(CreateMultiboard, Multiboard)
SETTER(MultiboardMinimize, multiboard_t, N_Multiboard, minimized, Jass_Boolean)
SETTER(MultiboardSetTitleText, multiboard_t, N_Multiboard, title, Jass_StringId)
SETTER(MultiboardSetRowCount, multiboard_t, N_Multiboard, rows, Count)
SETTER(MultiboardSetColumnCount, multiboard_t, N_Multiboard, columns, Count)

#define BOARD_GETTER(Name, Result, value) GETTER(Name, multiboard_t, board, N_Multiboard, Jass_Return##Result, value)
BOARD_GETTER(IsMultiboardDisplayed, Boolean, world->script->screen.multiboard == board->id)
BOARD_GETTER(IsMultiboardMinimized, Boolean, board->minimized)
BOARD_GETTER(MultiboardGetTitleText, String, N_ShownText(board->title))
BOARD_GETTER(MultiboardGetRowCount, Integer, board->rows)
BOARD_GETTER(MultiboardGetColumnCount, Integer, board->columns)
BOARD_GETTER(MultiboardGetItem, Handle, N_NewMultiboardItem()->id)

// Hiding any board hides the one that is shown, as in the retail game.
static void MultiboardDisplay(jassCall_t *call) {
    const multiboard_t *board = N_Multiboard(call, 0);
    if (board)
        world->script->screen.multiboard = Jass_Boolean(call, 1) ? board->id : 0;
}

static void MultiboardClear(jassCall_t *call) {
    multiboard_t *board = N_Multiboard(call, 0);
    if (board)
        board->rows = board->columns = 0;
}

static const jassNative_t natives[] = {
    PRESENTATION(CreateMultiboard, "-> multiboard"),
    PRESENTATION_VARIANT(DestroyMultiboard, "multiboard", N_DestroyArgument, HANDLE_MULTIBOARD),
    PRESENTATION(MultiboardDisplay, "multiboard, boolean"),
    PRESENTATION(MultiboardMinimize, "multiboard, boolean"),
    PRESENTATION(MultiboardClear, "multiboard"),
    PRESENTATION(MultiboardSetTitleText, "multiboard, string"),
    PRESENTATION(MultiboardSetRowCount, "multiboard, integer"),
    PRESENTATION(MultiboardSetColumnCount, "multiboard, integer"),
    NATIVE(IsMultiboardDisplayed, "multiboard -> boolean"),
    NATIVE(IsMultiboardMinimized, "multiboard -> boolean"),
    NATIVE(MultiboardGetTitleText, "multiboard -> string"),
    NATIVE(MultiboardGetRowCount, "multiboard -> integer"),
    NATIVE(MultiboardGetColumnCount, "multiboard -> integer"),
    CUE(MultiboardSuppressDisplay, "boolean"),
    CUE(MultiboardSetTitleTextColor, "multiboard, integer, integer, integer, integer"),
    CUE(MultiboardSetItemsStyle, "multiboard, boolean, boolean"),
    CUE(MultiboardSetItemsValue, "multiboard, string"),
    CUE(MultiboardSetItemsValueColor, "multiboard, integer, integer, integer, integer"),
    CUE(MultiboardSetItemsWidth, "multiboard, real"),
    CUE(MultiboardSetItemsIcon, "multiboard, string"),

    PRESENTATION(MultiboardGetItem, "multiboard, integer, integer -> multiboarditem"),
    PRESENTATION_VARIANT(MultiboardReleaseItem, "multiboarditem", N_DestroyArgument, HANDLE_MULTIBOARD_ITEM),
    CUE(MultiboardSetItemStyle, "multiboarditem, boolean, boolean"),
    CUE(MultiboardSetItemValue, "multiboarditem, string"),
    CUE(MultiboardSetItemValueColor, "multiboarditem, integer, integer, integer, integer"),
    CUE(MultiboardSetItemWidth, "multiboarditem, real"),
    CUE(MultiboardSetItemIcon, "multiboarditem, string"),
};

const topic_t multiboard_topic = { natives, COUNT_OF(natives) };
