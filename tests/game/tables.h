// The tables that the sweeping tests run on.
#pragma once

#include "waygate.h"

// The folder that WAYGATE_TABLES names, or NULL. A user's own tables go there.
const char *Tables_Folder(void);

// Those tables if there are any. Otherwise every row that the gameplay tests author, in this mode's schema.
wgGame_t *Tables_Load(wgMode_t mode);
