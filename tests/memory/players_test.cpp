#include <cstddef>
#include <map>
#include <utility>

#include "games.hpp"
#include "reference/memory.hpp"

using memory::Player;

TEST_CASE("a player makes no mistake, and uses just the last pieces that it saw") {
    Rng rng(6);
    for (int round = 0; round < 1000; ++round) {
        auto game = any_game(rng, 20);
        const int capacity = rng.below(10);
        Player player(game.view(), capacity);
        reference::RecentPieces recent{static_cast<std::size_t>(capacity)};
        while (game.status() == Status::playing) {
            const auto face_up = game.view().face_up();
            const int unknown = game.view().pieces_left() - static_cast<int>(recent.pieces.size());
            const auto flip = game.flip(player.choose(game.view(), rng));
            REQUIRE(flip.first);
            if (face_up && recent.knows_partner_of(*face_up)) {
                REQUIRE(flip.outcome == Outcome::match);
                REQUIRE(recent.knows(flip.cell));
            } else if (recent.knows(flip.cell)) {
                // Otherwise a known piece is turned only to take a known pair, or for want of any other.
                REQUIRE((face_up ? unknown <= 1 : recent.knows_partner_of(*flip.first)));
            }
            player.observe(flip);
            recent.observe(flip);
        }
    }
}

TEST_CASE("a player with no memory picks every two pieces equally often, whatever it saw") {
    Rng rng(7);
    std::map<std::pair<Cell, Cell>, int> picks;
    for (int round = 0; round < 12000; ++round) {
        auto game = game_of({"AB", "BA"});
        Player player(game.view(), 0);
        for (const Cell cell : {Cell{0, 0}, Cell{0, 1}}) player.observe(game.flip(cell));
        const Cell first = game.flip(player.choose(game.view(), rng)).cell;
        ++picks[{first, player.choose(game.view(), rng)}];
    }
    CHECK(picks.size() == 4 * 3);
    for (const auto& pick : picks) CHECK(pick.second == doctest::Approx(1000).epsilon(0.12));
}

TEST_CASE("a perfect memory wins any deal with two trials") {
    Rng rng(8);
    for (int round = 0; round < 2000; ++round) {
        auto game = any_game(rng, 2);
        Player player(game.view());
        while (game.status() == Status::playing) player.observe(game.flip(player.choose(game.view(), rng)));
        REQUIRE(game.status() == Status::won);
    }
}

TEST_CASE("a player joins in mid-turn, and learns from the flips of others") {
    Rng rng(9);
    auto game = game_of({"AABCDBCD"});
    turn(game, {0, 0}, {0, 1});
    game.flip({0, 2});
    Player player(game.view());
    for (int i = 0; i < 50; ++i) CHECK(player.choose(game.view(), rng).col > 2);
    player.observe(game.flip({0, 3}));
    player.observe(game.flip({0, 5}));
    CHECK(player.choose(game.view(), rng) == Cell{0, 2});
}

TEST_CASE("misusing a player is an error") {
    Rng rng(1);
    auto game = game_of({"AB", "BA"});
    CHECK_ERROR(Player(game.view(), -1), "a player remembers 0 or more pieces, but got a capacity of -1");
    Player player(game.view());

    auto wider = game_of({"ABBA"});
    wider.flip({0, 0});
    CHECK_ERROR(player.observe(wider.flip({0, 3})), "column 3 is off the board: columns run from 0 to 1");

    turn(game, {0, 0}, {1, 1});
    CHECK_ERROR(player.choose(game.view(), rng),
                "the player has lost track of this game: pass every flip to observe()");
    turn(game, {0, 1}, {1, 0});
    CHECK_ERROR(player.choose(game.view(), rng), "a player cannot choose a piece: the game is over");
}
