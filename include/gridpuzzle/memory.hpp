// The memory game: its rules, computer players, analysis, pictures and terminal games.
#pragma once

#include <gridpuzzle/detail/standard.hpp>

#ifdef GRIDPUZZLE_CPP20
#include <gridpuzzle/memory/analysis.hpp>
#include <gridpuzzle/memory/deck.hpp>
#include <gridpuzzle/memory/draw.hpp>
#include <gridpuzzle/memory/game.hpp>
#include <gridpuzzle/memory/parse.hpp>
#include <gridpuzzle/memory/party.hpp>
#include <gridpuzzle/memory/players.hpp>
#include <gridpuzzle/memory/screen.hpp>
#include <gridpuzzle/memory/settings.hpp>
#include <gridpuzzle/memory/spelling.hpp>
#include <gridpuzzle/memory/svg.hpp>
#include <gridpuzzle/memory/text.hpp>
#include <gridpuzzle/memory/view.hpp>
#endif
