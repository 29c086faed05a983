// The objects that presentation natives keep.
#pragma once

#include "natives/object_state.h"
