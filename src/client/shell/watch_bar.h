// A watcher's controls, just above the console: pause, speed, the seek bar and whose eyes to see with.
#pragma once

#include "client/shell/app.h"

void WatchBar_Arrange(app_t *app);
bool WatchBar_Handle(app_t *app, const SDL_Event *event);
void WatchBar_Draw(app_t *app);

// The seek bar itself.
rect_t WatchBar_Track(const window_t *window);
