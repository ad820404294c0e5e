// Whatever Game::restore accepts must save and restore the same, and be safe to play on.
#include <gridpuzzle/onet/game.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "checks.hpp"

namespace {

namespace onet = gridpuzzle::onet;

std::optional<onet::Game> try_restore(std::string_view text) {
    return fuzz::unless_refused([&] { return onet::Game::restore(text); });
}

void check(const onet::Game& game) {
    const std::string text = game.save();
    const onet::Game restored = onet::Game::restore(text);
    fuzz::require(restored == game && restored.save() == text);
    fuzz::require(game.score() >= 0 && game.hints_left() >= 0 && game.time_left().value_or(0) >= 0);
}

void act(onet::Game& game, gridpuzzle::Rng& rng) {
    switch (rng.below(12)) {
        case 0: game.undo(); break;
        case 1: game.redo(); break;
        case 2: game.shuffle(); break;
        case 3: game.hint(200); break;
        case 4: game.advance(rng.below(8) == 0 ? 1e300 : 0.7); break;
        case 5: rng.below(4) == 0 ? game.pause() : game.resume(); break;
        case 6: game.select({rng.below(game.board().rows()), rng.below(game.board().cols())}); break;
        case 7:
            if (rng.below(4) == 0) game.restart();
            break;
        default:
            if (const auto moves = game.board().moves(); !moves.empty()) {
                const onet::Move move = moves[rng.below(moves.size())];
                game.select(move.a);
                game.select(move.b);
            }
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    std::optional<onet::Game> game = try_restore(text);
    // A mutation never hits the right checksum, so forge it to reach the checks behind it.
    if (!game) game = try_restore(onet::detail::sealed(text.substr(0, text.rfind("checksum"))));
    if (!game) return 0;

    check(*game);
    gridpuzzle::Rng rng(onet::detail::checksum(text));
    for (int action = 0; action < 12; ++action) {
        act(*game, rng);
        check(*game);
    }
    return 0;
}
