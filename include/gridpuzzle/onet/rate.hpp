// Ratings, and deals that have a chosen one.
#pragma once

#include <gridpuzzle/onet/band.hpp>
#include <gridpuzzle/onet/rating.hpp>
