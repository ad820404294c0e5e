// Any bytes are read or refused with a printable message, and a board that was read writes and reads back the same.
#include <gridpuzzle/coins/text.hpp>
#include <gridpuzzle/onet/text.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace {

namespace onet = gridpuzzle::onet;

void require(bool condition) {
    if (!condition) std::abort();
}

/// What `read` returns, or nothing if it refuses the text.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const gridpuzzle::ParseError& error) {
        require(gridpuzzle::detail::utf8::printable(error.what()) == error.what());
        return std::nullopt;
    }
}

void check_labels(const gridpuzzle::LabeledGrid& grid) {
    for (const int tile : grid.cells)
        require(tile >= -1 && (tile <= 0 || !grid.labels.at(static_cast<std::size_t>(tile)).empty()));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    if (const auto board = unless_refused([&] { return onet::Board::parse(text); }))
        require(onet::Board::parse(to_string(*board)) == *board);
    if (const auto grid = unless_refused([&] { return gridpuzzle::read_grid(text, {{"x"}, {"9"}}); }))
        check_labels(*grid);
    unless_refused([&] { return gridpuzzle::coins::read_coins(text); });
    return 0;
}
