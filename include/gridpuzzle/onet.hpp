// Onet: join equal tiles with a line of at most two turns.
#pragma once

#include <gridpuzzle/detail/standard.hpp>

#ifdef GRIDPUZZLE_CPP20
#include <gridpuzzle/deal.hpp>
#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/board_of.hpp>
#include <gridpuzzle/onet/game.hpp>
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/pack.hpp>
#include <gridpuzzle/onet/path.hpp>
#include <gridpuzzle/onet/rating.hpp>
#include <gridpuzzle/onet/rules.hpp>
#include <gridpuzzle/onet/solve.hpp>
#include <gridpuzzle/onet/steer.hpp>
#include <gridpuzzle/onet/svg.hpp>
#include <gridpuzzle/onet/text.hpp>
#endif
