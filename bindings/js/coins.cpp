// The coin-flip chessboard for WebAssembly. src/coins-types.ts declares and explains these names.
#include <gridpuzzle/coins.hpp>
#include <gridpuzzle/detail/names.hpp>

#include <optional>
#include <string>

#include "exports.hpp"

namespace gridpuzzle::js {

using Coins = Grid<bool>;

template <>
inline constexpr bool is_options<coins::Highlights> = true;

constexpr detail::Names axes{"Axis", {"columns", "rows"}};

const detail::Names& names_in(Names /*tag*/, coins::Axis /*value*/) { return axes; }

/// A coin may also be given as 1 or 0.
template <>
void read(const Given& given, Coins& board) {
    const int width = width_of(given);
    board = Coins(given.length(), width);
    for (const Cell cell : board.cells()) {
        const Given coin = given[cell.row][cell.col];
        board[cell] = coin.value.isTrue() || coin.value.strictlyEquals(val(1));
        coin.demand(board[cell] || coin.value.isFalse() || coin.value.strictlyEquals(val(0)),
                    "true or 1 for heads, or false or 0 for tails");
    }
}

// Structured bindings do not compile while a member is missing.

void fields_of(coins::Puzzle& puzzle, auto& visit) {
    auto& [board, key, flip, flipped] = puzzle;
    visit("coins", board)("key", key)("flip", flip)("flipped", flipped);
}

void fields_of(coins::Region& region, auto& visit) {
    auto& [axis, stripe, lines] = region;
    visit("axis", axis)("stripe", stripe)("lines", lines);
}

void fields_of(coins::Step& step, auto& visit) {
    auto& [bit, region, heads, parity, key_bit, flip_bit] = step;
    visit("bit", bit)("region", region)("heads", heads)("parity", parity)("key_bit", key_bit)("flip_bit", flip_bit);
}

void fields_of(coins::Feedback& feedback, auto& visit) {
    auto& [correct, answer, miscounted, message] = feedback;
    visit("correct", correct)("answer", answer)("miscounted", miscounted)("message", message);
}

void fields_of(coins::Highlights& marks, auto& visit) {
    auto& [key, flip, region] = marks;
    visit("key", key)("flip", flip)("region", region);
}

namespace {

void offer_puzzles() {
    offer("findKey", {"coins"}, [](const Coins& board) { return coins::find_key(board); });
    offer("flipFor", {"coins", "key"}, [](const Coins& board, int key) { return coins::flip_for(board, key); });
    offer("makePuzzle", {"coins", "key"}, [](const Coins& board, int key) { return coins::make_puzzle(board, key); });
    offer("randomPuzzle", {"options"}, [](const Given& options) {
        Seed seed;
        int rows = 8;
        int cols = 8;
        read_options(options, [&](Reader& reader) { reader("seed", seed)("rows", rows)("cols", cols); });
        Rng rng(seed.value());
        return Writer{to_js(coins::random_puzzle(rows, cols, rng))}("seed", seed);
    });
    offer("squareOf", {"coins", "cell"}, [](const Coins& board, Cell cell) { return coins::square_of(board, cell); });
    offer("cellOf", {"coins", "square"}, [](const Coins& board, int square) { return coins::cell_of(board, square); });
}

void offer_teaching() {
    offer("explain", {"coins", "key"}, [](const Coins& board, std::optional<int> key) {
        return key ? coins::explain(board, *key) : coins::explain(board);
    });
    offer("working", {"coins", "key"}, [](const Coins& board, std::optional<int> key) {
        return key ? coins::working(board, *key) : coins::working(board);
    });
    offer("contains", {"region", "cell"}, [](coins::Region region, Cell cell) { return region.contains(cell); });
    offer("regionName", {"region"}, [](coins::Region region) { return coins::to_string(region); });
    offer("checkFlip", {"coins", "key", "flip"},
          [](const Coins& board, int key, int flip) { return coins::check_flip(board, key, flip); });
    offer("checkGuess", {"coins", "guess"},
          [](const Coins& board, int guess) { return coins::check_guess(board, guess); });
}

void offer_text() {
    offer("readCoins", {"the text"}, [](const std::string& text) { return coins::read_coins(text); });
    offer("writeCoins", {"coins"}, [](const Coins& board) { return coins::write_coins(board); });
    offer("draw", {"coins", "options"},
          [](const Coins& board, const coins::Highlights& marks) { return coins::draw(board, marks); });
    offer("toSvg", {"coins", "options"},
          [](const Coins& board, const coins::Highlights& marks) { return coins::to_svg(board, marks); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(coins) {
    offer_value(":enums", [] { return Writer()(axes.type, array_of(axes.begin(), axes.end())); });
    offer_puzzles();
    offer_teaching();
    offer_text();
    publish();
}

}  // namespace gridpuzzle::js
