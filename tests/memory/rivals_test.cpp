// The computer against other players.
#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "games.hpp"
#include "reference/memory.hpp"

using memory::Game;
using memory::Party;
using memory::unlimited_trials;

namespace {

/// The computer's wins less its losses against the plain opponent, who starts every other game.
int lead_over_plain(int side, const std::string& letters, int games) {
    Rng rng(1);
    int lead = 0;
    for (int round = 0; round < games; ++round) {
        const int seat = round % 2;
        Party party(Game({side, side, unlimited_trials, memory::Deal::paired, 2}, letters, rng), {{seat}}, Rng(rng()));
        reference::PlainOpponent plain;
        while (party.view().status() == Status::playing)
            plain.recent.observe(party.computer_to_move() ? party.play_computer()
                                                          : party.flip(plain.choose(party.view(), rng)));
        const std::vector<int> leaders = party.view().leaders();
        if (leaders.size() == 1) lead += leaders[0] == seat ? 1 : -1;
    }
    return lead;
}

}  // namespace

TEST_CASE("the two-player strategy is the best one that a search finds") {
    const auto leads = reference::memory_leads(40);
    for (std::size_t pairs = 1; pairs <= 40; ++pairs) {
        for (std::size_t known = 0; known < pairs; ++known) {
            const auto& lead = leads[pairs][known];
            const int looks = memory::detail::best_looks(static_cast<int>(pairs), static_cast<int>(known));
            REQUIRE(lead[static_cast<std::size_t>(looks)] > *std::max_element(lead.begin(), lead.end()) - 1e-9);
        }
    }
}

TEST_CASE("the computer beats a plain opponent") {
    const int games = support::rounds(2000);
    CHECK(lead_over_plain(8, "ABCDEF", games) > 0);
    CHECK(lead_over_plain(4, "ABCDEFGH", games) > games / 8);
    CHECK(lead_over_plain(8, "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456", games) > games / 8);
}

TEST_CASE("against others, the computer takes a known pair at once") {
    Party party(Game(Grid<char>(std::vector<std::string>{"ABACBCDD"}), unlimited_trials, 3), {{2}}, Rng(1));
    for (const int col : {0, 1, 3, 2}) party.flip({0, col});
    party.play_computer();
    CHECK(party.play_computer().outcome == Outcome::match);
    CHECK(party.view().removed({0, 0}));
}

TEST_CASE("computers of any memory make no mistake, and their games end") {
    Rng rng(2);
    for (int round = 0; round < support::rounds(2000); ++round) {
        const int players = rng.below(2) == 0 ? 2 : 2 + rng.below(7);
        const int trials = rng.below(2) == 0 ? unlimited_trials : 1 + rng.below(6);
        std::vector<memory::Computer> computers;
        computers.reserve(static_cast<std::size_t>(players));
        for (int seat = 0; seat < players; ++seat) computers.push_back({seat, rng.below(12)});
        Party party(Game(any_game(rng, 1).letters(), trials, players), computers, Rng(rng()));
        while (party.computer_to_move() && party.view().moves() < 5000) REQUIRE(party.play_computer().first);
        REQUIRE(party.view().status() != Status::playing);
    }
}

TEST_CASE("a computer needs a seat of its own") {
    const Game game(Grid<char>{{'A', 'A'}}, 5, 2);
    CHECK_ERROR(Party(game, {{2}}, Rng(1)), "there is no seat 2: seats run from 0 to 1");
    CHECK_ERROR(Party(game, {{1}, {1, 3}}, Rng(1)), "seat 1 is given to two computers");
    CHECK_ERROR(Party(game, {{1}}, Rng(1)).play_computer(), "it is the turn of seat 0, which is not a computer");
}
