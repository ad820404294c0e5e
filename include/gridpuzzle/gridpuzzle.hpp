// The whole library.
#pragma once

#include <gridpuzzle/detail/standard.hpp>

#ifdef GRIDPUZZLE_CPP20
#include <gridpuzzle/coins.hpp>
#include <gridpuzzle/deal.hpp>
#include <gridpuzzle/error.hpp>
#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/memory.hpp>
#include <gridpuzzle/onet.hpp>
#include <gridpuzzle/random.hpp>
#include <gridpuzzle/text.hpp>
#include <gridpuzzle/version.hpp>
#endif
