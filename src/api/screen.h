// What presentation natives announce and the world does not keep. It holds no pointer, so a snapshot can copy it.
#pragma once

#include "natives/natives.h"

enum {
    KEPT_MESSAGES = 32,
    KEPT_PINGS = 16,
    KEPT_TAGS = 100,
    KEPT_QUEST_TEXTS = 128,
    KEPT_BOARDS = 8,
    KEPT_CELL_HANDLES = 1024,
    BOARD_ROWS = 32,
    BOARD_COLUMNS = 16,
    SHORT_TEXT = 96,
    LONG_TEXT = 1024,
};

typedef struct {
    gameTime_t begins;
    gameTime_t ends;
} showing_t;

typedef struct {
    showing_t showing;
    playerMask_t readers;
    playerId_t sender;
    char text[LONG_TEXT];
} keptMessage_t;

typedef struct {
    showing_t showing;
    vec2_t point;
    uint32_t color;
} keptPing_t;

typedef struct {
    char text[SHORT_TEXT];
    float size;
    vec2_t point;
    float altitude;
    vec2_t velocity;
    uint32_t color;
    float opacity;
    float fade_point; // 0 for none
    bool is_hidden;
} keptTag_t;

// Of a quest or one of its items.
typedef struct {
    int handle;
    char title[SHORT_TEXT];
    char description[LONG_TEXT];
} keptQuest_t;

typedef struct {
    int handle;
    char cells[BOARD_ROWS][BOARD_COLUMNS][SHORT_TEXT];
} keptBoard_t;

typedef struct {
    int handle;
    int board;
    int row;
    int column;
} keptCell_t;

typedef struct {
    keptMessage_t messages[KEPT_MESSAGES]; // rings
    keptPing_t pings[KEPT_PINGS];
    int next_message;
    int next_ping;
    keptTag_t tags[KEPT_TAGS]; // by id, less one
    keptQuest_t quests[KEPT_QUEST_TEXTS];
    keptBoard_t boards[KEPT_BOARDS];
    keptCell_t cells[KEPT_CELL_HANDLES]; // by handle, wrapped round
} screen_t;

void Screen_Note(screen_t *screen, const presentation_t *call);

// NULL if nothing was announced for that handle, or there is no screen.
keptQuest_t *Screen_FindQuest(screen_t *screen, int handle);
keptBoard_t *Screen_FindBoard(screen_t *screen, int handle);
