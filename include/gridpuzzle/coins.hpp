// The coin-flip chessboard: one flip of a coin tells a partner which square hides the key.
#pragma once

#include <gridpuzzle/detail/standard.hpp>

#ifdef GRIDPUZZLE_CPP20
#include <gridpuzzle/coins/draw.hpp>
#include <gridpuzzle/coins/explain.hpp>
#include <gridpuzzle/coins/puzzle.hpp>
#include <gridpuzzle/coins/strategy.hpp>
#include <gridpuzzle/coins/svg.hpp>
#include <gridpuzzle/coins/text.hpp>
#include <gridpuzzle/coins/working.hpp>
#endif
