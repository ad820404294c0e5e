// Hints to the optimiser. Each is empty or plain `inline` on a compiler that lacks it.
#pragma once

#if defined(__GNUC__)
#define GRIDPUZZLE_COLD [[gnu::cold, gnu::noinline]]
#define GRIDPUZZLE_NOINLINE [[gnu::noinline]]
#define GRIDPUZZLE_ALWAYS_INLINE [[gnu::always_inline]] inline
// Out of line, and known to write nothing, so that a loop around the call keeps its values in registers.
#define GRIDPUZZLE_PURE [[gnu::pure, gnu::noinline]]
#define GRIDPUZZLE_UNROLL _Pragma("GCC unroll 8")
#else
#define GRIDPUZZLE_COLD
#define GRIDPUZZLE_NOINLINE
#define GRIDPUZZLE_ALWAYS_INLINE inline
#define GRIDPUZZLE_PURE
#define GRIDPUZZLE_UNROLL
#endif
