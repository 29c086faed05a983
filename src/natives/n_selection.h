// Which units each player has selected.
#pragma once

#include "natives/n_handle.h"

// Tells triggers what natives have done to the local player's selection since the last call.
void N_SyncSelections(void);
