// What a seed names, for good: deals around holes, deals of a deck, and the play of computers against each other.
#include <string>
#include <vector>

#include "games.hpp"

using memory::Game;

namespace {

std::string pieces_of(const Game<char>& game) {
    std::string text;
    for (const Cell cell : game.view().cells()) text += game.view().hole(cell) ? '#' : game.letters()[cell];
    return text;
}

std::string result_of(int players, int trials, int capacity) {
    Rng rng(7);
    const Game game({6, 6, trials, memory::Deal::paired, players}, "ABCDEFGHIJKLMNOPQR", rng);
    std::vector<memory::Computer> computers{{0, capacity}};
    for (int seat = 1; seat < players; ++seat) computers.push_back({seat});
    memory::Party party(game, computers, rng);
    while (party.computer_to_move()) party.play_computer();
    std::string text;
    for (const int pairs : party.view().pairs()) text += std::to_string(pairs) + ' ';
    return text + "in " + std::to_string(party.view().moves());
}

}  // namespace

TEST_CASE("golden memory deals") {
    Rng rng(7);
    CHECK(pieces_of(Game({3, 3}, "ABC", rng, {{1, 1}})) == "ACAA#BCAB");
    CHECK(pieces_of(Game({2, 3, 5, memory::Deal::random}, "ABC", rng, {{0, 0}})) == "#AABAC");
    const auto deck = memory::Deck<char>::of_pairs({{'A', 'a'}, {'B', 'b'}, {'C', 'c'}, {'D', 'd'}, {'E', 'E'}});
    CHECK(pieces_of(Game<char>::from_deck(deck, rng)) == "ACEBacbDdE##");
    rng = Rng(7);
    CHECK(pieces_of(Game({2, 2}, deck, rng)) == "EEDd");
}

TEST_CASE("golden games of computers") {
    CHECK(result_of(2, memory::unlimited_trials, memory::perfect_memory) == "7 11 in 41");
    CHECK(result_of(2, 4, 6) == "0 18 in 39");
    CHECK(result_of(3, memory::unlimited_trials, 6) == "2 3 13 in 29");
}
