// Someone at the keyboard. Their input goes through the X server to the client's real window.
//
// Time passes only in the calls that say so. Every other action takes one frame that lasts no time.
#pragma once

#include "client/display.h"
#include "client/shell/app.h"

extern app_t app;

// `options` are waygate-play's, separated by single spaces. A script's name is relative to tests/client.
void User_Launch(const char *options);
int User_Quit(void **state); // a teardown

void User_Wait(float seconds);
void User_Look(void); // draws a frame

// Keys go by their X names, such as "F5" and "Return".
void User_Press(const char *key);

void User_Click(point_t point, unsigned button);
void User_Drag(point_t from, point_t to);
void User_ClickButton(const char *label);
void User_ClickUnit(wgEntity_t id, unsigned button);
point_t User_PointAt(float x, float y); // where that spot of ground is on the screen

// The shown button with that label, or NULL.
const widget_t *User_FindButton(const char *label);

// What is true of the world, whatever the client shows.
wgWorld_t *World(void);
wgPlayer_t World_Player(int id);
wgUnit_t World_Unit(wgEntity_t id);
int World_Count(int owner, const char *type); // of the living
wgUnit_t World_Nearest(const char *type, float x, float y);
wgUnit_t World_NearHome(const char *type); // to player 0's start
int World_Tick(void);

// Waits a second at a time, and fails if it is still false after `limit` seconds.
#define WAIT_UNTIL(condition, limit)                       \
    for (int waited = 0; !(condition); waited++) {         \
        if (waited == (limit))                             \
            fail_msg("waited in vain for %s", #condition); \
        User_Wait(1);                                      \
    }
