// Built with -fno-exceptions -fno-rtti. Plays all three puzzles, or makes the mistake that its argument names.
#include <gridpuzzle/gridpuzzle.hpp>

#include <cstdio>
#include <string>
#include <string_view>

namespace coins = gridpuzzle::coins;
namespace memory = gridpuzzle::memory;
namespace onet = gridpuzzle::onet;

namespace {

bool clears_onet(gridpuzzle::Rng& rng) {
    onet::Board board = onet::Board::parse(to_string(onet::generate(6, 8, 6, rng).board));
    for (const onet::Move move : onet::solve(board).moves) board.play(move);
    return board.cleared();
}

/// A damaged level file is a value, so it must not abort.
bool refuses_damaged_text() {
    for (const char* text : {"", "\xff", "1 2\n1", "1 2.5", "4 4\n1 1 1", "<?xml", "[[1, 1]]", "1 70000"})
        if (gridpuzzle::try_read_grid(text) || onet::Board::try_parse(text) || coins::try_read_coins(text))
            return false;
    if (onet::Board::try_parse(std::string(64, '1')) || memory::try_split_letters("\xff")) return false;
    return onet::Board::try_parse("1 1")->tiles_left() == 2;
}

bool restores_game() {
    const onet::Game game(onet::Level::easy, 1);
    const std::string text = game.save();
    for (std::size_t size = 0; size < text.size(); ++size)
        if (!onet::Game::try_restore(text.substr(0, size)).error().starts_with("line ")) return false;
    return *onet::Game::try_restore(text) == game;
}

/// A player's mistake is an outcome, so it must not abort.
bool wins_memory(gridpuzzle::Rng& rng) {
    if (memory::Game<char>::try_restore("gridpuzzle memory game 1\nsize 2")) return false;
    return memory::Game(rng).flip({9, 9}).outcome == memory::Outcome::off_board && memory::simulate(1, rng).wins == 1;
}

bool finds_key(gridpuzzle::Rng& rng) {
    const coins::Puzzle puzzle = coins::random_puzzle(rng);
    return coins::find_key(puzzle.flipped) == puzzle.key;
}

}  // namespace

int main(int argc, char** argv) {
    const std::string_view mistake = argc > 1 ? argv[1] : "";
    if (mistake == "move") onet::Board::parse("1 2 2 1").play({{0, 0}, {0, 1}});
    if (mistake == "text") onet::Board::parse("1 2 1\n2 3 3\n4 4");
    if (mistake == "key") coins::flip_for(0, 64);

    gridpuzzle::Rng rng(1);
    if (!clears_onet(rng) || !restores_game() || !wins_memory(rng) || !finds_key(rng)) return 1;
    if (!refuses_damaged_text()) return 1;
    std::puts("played all three puzzles");
}
