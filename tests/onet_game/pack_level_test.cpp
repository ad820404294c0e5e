#include <gridpuzzle/onet/game.hpp>
#include <gridpuzzle/onet/pack.hpp>

#include "support.hpp"

namespace onet = gridpuzzle::onet;

TEST_CASE("a game starts from a pack's level, and its solution wins it") {
    for (const onet::PackLevel& level : onet::read_pack(support::read_data("packs/version-1.json"))) {
        onet::Game game(level.settings(), 1);
        CHECK(game.position() == level.position());
        CHECK(game.time_left() == level.time_limit);
        CHECK(game.settings().name == level.name);
        CHECK(game.settings().solution == level.solution);
        for (const onet::Move move : level.solution) game.play(move);
        CHECK(game.status() == onet::Status::won);
    }
}
