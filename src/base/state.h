// The vocabulary of saved state.
//
// A world's state is declared in headers named *_state.h. The build derives a field schema from them, and that
// schema drives the state hash. A member is a scalar (bool, char, int, float, a sized integer), an enum, a
// fixed array, a nested struct or a VECTOR. There are no unions and no bit fields. A pointer must begin with
// one of the words below, or the build fails.
#pragma once

#include "base/vector.h"

// The schema generator reads preprocessed text, in which these words have to survive.
#ifndef SCHEMA_SCAN

// Belongs to this process: a cache or a link to loaded data. It is neither hashed nor saved, so it must be a
// function of the rest of the state that can be worked out again.
#define TRANSIENT

// Points at one struct that nothing else owns, or is NULL. The struct counts as part of its owner.
#define OWNED

// Like OWNED, but the struct lives in one of the world's pools.
#define POOLED

// Points at something immutable that has a stable name (a table row, a move, a callback), or is NULL.
#define NAMED

#endif
