// The memory game: its rules, computer players, analysis and terminal dialogue.
#pragma once

#include <gridpuzzle/detail/standard.hpp>

#ifdef GRIDPUZZLE_CPP20
#include <gridpuzzle/memory/analysis.hpp>
#include <gridpuzzle/memory/detail/state.hpp>
#include <gridpuzzle/memory/draw.hpp>
#include <gridpuzzle/memory/game.hpp>
#include <gridpuzzle/memory/parse.hpp>
#include <gridpuzzle/memory/players.hpp>
#include <gridpuzzle/memory/text.hpp>
#include <gridpuzzle/memory/view.hpp>
#endif
