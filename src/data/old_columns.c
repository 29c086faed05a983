#include "data/old_columns.h"

#include "base/maths.h"

#define POWER_BUILD_RATE 0.6F

enum {
    UNIT_ID = DATA_COLUMNS
};

// Where the old schema has no column for the type that is summoned.
static const struct {
    const char *code;
    int column;
    const char *unit;
} implicit_units[] = {
    { "AEfn", UNIT_ID, "efon" }, { "Aeye", UNIT_ID, "oeye" }, { "Ahwd", UNIT_ID, "ohwd" }, { "AIfd", DATA_C, "nrdr" },
    { "AIff", DATA_C, "nfrl" },  { "AIfh", DATA_C, "nfel" },  { "AIfr", DATA_C, "ngst" },  { "AIfu", DATA_C, "nbal" },
    { "AIfs", DATA_C, "uske" },  { "AIfs", DATA_D, "nska" },
};

static dataValue_t Number(float number) {
    return (dataValue_t){ .number = number, .text = "" };
}

static void SupplyUnits(loader_t *loader, rawcode_t code, abilityRank_t *rank) {
    for (size_t i = 0; i < COUNT_OF(implicit_units); i++) {
        const int column = implicit_units[i].column;
        codeList_t *list = column == UNIT_ID ? &rank->units : &rank->data[column].codes;
        if (Rawcode_FromString(implicit_units[i].code) != code || list->count)
            continue;
        rawcode_t *unit = ARENA_NEW(loader->arena, rawcode_t);
        *unit = Rawcode_FromString(implicit_units[i].unit);
        *list = (codeList_t){ unit, 1 };
    }
}

static void MoveUnit(abilityRank_t *rank, dataColumn_t column) {
    if (rank->units.count)
        return;
    rank->units = rank->data[column].codes;
    rank->data[column] = Number(1);
}

static void ArrangeBlight(abilityRank_t *rank) {
    if (rank->area > 0)
        return;
    rank->duration = Math_Clamp(rank->data[DATA_A].number, 0, 1e6F);
    rank->area = Math_Clamp(rank->data[DATA_C].number, 0, 1e6F);
    rank->data[DATA_A] = rank->data[DATA_B];
    rank->data[DATA_B] = rank->data[DATA_D];
}

static void ArrangeEatTree(abilityRank_t *rank) {
    if (rank->duration > 0)
        return;
    const dataValue_t life = rank->data[DATA_A];
    rank->data[DATA_A] = rank->data[DATA_B];
    rank->data[DATA_B] = rank->data[DATA_C];
    rank->data[DATA_C] = life;
}

void OldColumns_Arrange(loader_t *loader, rawcode_t code, abilityRank_t *rank) {
    SupplyUnits(loader, code, rank);
    switch (code) {
    case RAWCODE('A', 'H', 'w', 'e'):
    case RAWCODE('A', 'E', 's', 't'):
    case RAWCODE('A', 'O', 's', 'f'):
        MoveUnit(rank, DATA_A);
        break;
    case RAWCODE('A', 'U', 'i', 'n'):
    case RAWCODE('A', 'N', 'i', 'n'):
        MoveUnit(rank, DATA_D);
        break;
    case RAWCODE('A', 'b', 'l', 'i'):
        ArrangeBlight(rank);
        break;
    case RAWCODE('A', 'e', 'a', 't'):
        ArrangeEatTree(rank);
        break;
    case RAWCODE('A', 'r', 'e', 'p'):
        if (rank->data[DATA_C].number > 0 && !rank->data[DATA_D].text[0])
            rank->data[DATA_D] = Number(POWER_BUILD_RATE);
        break;
    case RAWCODE('A', 'r', 'o', 'o'):
        if (!rank->data[DATA_D].text[0])
            rank->data[DATA_D] = Number(DEFENSE_LARGE);
        break;
    default:
        break;
    }
}
