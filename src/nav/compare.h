// For recounts: whether what was kept up to date agrees with what is built afresh. The two must be of one size.
#pragma once

#include "nav/crowd.h"

bool Nav_HaveSameFootprints(const navMap_t *first, const navMap_t *second);
bool Nav_HaveSameBodies(const navCrowd_t *first, const navCrowd_t *second);
