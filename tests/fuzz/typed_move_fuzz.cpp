// Types any bytes into a memory game, line by line, and aborts if a rule of the dialogue breaks.
#include <gridpuzzle/memory.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "checks.hpp"

namespace memory = gridpuzzle::memory;

namespace {

using fuzz::require;

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(line.size() < text.size() ? line.size() + 1 : line.size());
    return line;
}

void check_line(memory::Game<char32_t>& game, std::string_view line) {
    const memory::TypedMove move = memory::parse_move(line);
    memory::Game<char32_t> expected = game;
    if (move.kind == memory::Typed::cell) {
        require(memory::parse_move(std::to_string(move.cell.row + 1) + ' ' + std::to_string(move.cell.col + 1)) ==
                move);
        expected.flip(move.cell);
    }

    const memory::Reply reply = memory::respond(game, line);
    require(game == expected);
    require(memory::Game<char32_t>::restore(game.save()) == game);
    require(reply.prompt.empty() == (move.kind == memory::Typed::quit || game.status() != memory::Status::playing));
    require(reply.text.ends_with('\n') && reply.text.size() < 1000);
    for (std::string_view rest = reply.text; !rest.empty();) require(fuzz::is_printable(take_line(rest)));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    memory::Game game(gridpuzzle::Grid<char32_t>{{U'A', U'猫', U'\x1b'}, {U'猫', U'\x1b', U'A'}}, 2);
    for (std::string_view rest = bytes; !rest.empty();) check_line(game, take_line(rest));
    return 0;
}
