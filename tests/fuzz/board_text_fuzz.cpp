// Any bytes are read or refused with a printable message, and what was read writes and reads back the same.
#include <gridpuzzle/coins/text.hpp>
#include <gridpuzzle/onet/text.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "checks.hpp"

namespace {

namespace onet = gridpuzzle::onet;
using fuzz::require;
using fuzz::unless_refused;

void check_board(const onet::Board& board) { require(onet::Board::parse(to_string(board)) == board); }

void check_labels(const gridpuzzle::LabeledGrid& grid) {
    for (const int tile : grid.cells)
        require(tile >= -1 && (tile <= 0 || !grid.labels.at(static_cast<std::size_t>(tile)).empty()));
    if (grid.cells.rows() <= onet::max_side && grid.cells.cols() <= onet::max_side)
        check_board(onet::Board(grid.cells));
}

void check_coins(const gridpuzzle::Grid<bool>& coins) {
    std::string text;
    for (const gridpuzzle::Cell cell : coins.cells()) {
        text += coins[cell] ? 'H' : 'T';
        text += cell.col + 1 < coins.cols() ? ' ' : '\n';
    }
    require(gridpuzzle::coins::read_coins(text) == coins);
}

/// The forms that return a refusal never throw.
void check_all_grids(std::string_view text, const gridpuzzle::ReadOptions& options) {
    const auto grids = gridpuzzle::try_read_grids(text, options);
    require(fuzz::is_printable(grids.error()));
    if (!grids) return;
    require(!grids->empty());
    for (const gridpuzzle::LabeledGrid& grid : *grids) {
        check_labels(grid);
        const auto [rows, cols] = options.shape;
        require(rows == 0 || (grid.cells.rows() == rows && grid.cells.cols() == cols));
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // A view of libFuzzer's own buffer, so that ASan sees a read of even one byte past the end.
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    if (const auto board = unless_refused([&] { return onet::Board::parse(text); })) check_board(*board);
    if (const auto grid = unless_refused([&] { return gridpuzzle::read_grid(text, {{"x"}, {"9"}}); }))
        check_labels(*grid);
    if (const auto coins = unless_refused([&] { return gridpuzzle::coins::read_coins(text); })) check_coins(*coins);
    check_all_grids(text, {.exact = size % 2 == 0});
    check_all_grids(text, {.shape = {2, 1 + static_cast<int>(size % 2)}});
    return 0;
}
