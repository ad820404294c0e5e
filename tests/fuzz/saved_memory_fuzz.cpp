// Whatever memory::Game::restore accepts must save and restore the same, and be safe to draw and to play on.
#include <gridpuzzle/detail/save_lines.hpp>
#include <gridpuzzle/memory.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

#include "checks.hpp"

namespace memory = gridpuzzle::memory;
using Game = memory::Game<std::string>;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string text(data, data + size);
    // A mutation never hits the right checksum, so forge it to reach the checks behind it.
    if (!Game::try_restore(text)) text = gridpuzzle::detail::sealed(text.substr(0, text.rfind("checksum")));
    auto game = fuzz::unless_refused([&] { return Game::restore(text); });
    if (!game) return 0;
    fuzz::require(Game::restore(game->save()) == *game);
    fuzz::require(to_svg(game->view()).find("<script") == std::string::npos);

    gridpuzzle::Rng rng(gridpuzzle::detail::checksum(text));
    memory::Player player(game->view(), rng.below(8));
    for (int flips = 0; flips < 12 && game->status() == memory::Status::playing; ++flips) {
        const auto flip = game->flip(player.choose(game->view(), rng));
        fuzz::require(flip.first && fuzz::is_printable(describe(game->view(), flip)));
        player.observe(flip);
    }
    return 0;
}
