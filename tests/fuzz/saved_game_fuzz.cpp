// Whatever Game::restore accepts must save and restore the same, and be safe to play on.
#include <gridpuzzle/detail/save_lines.hpp>
#include <gridpuzzle/onet/game.hpp>

#include <climits>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "checks.hpp"

namespace {

namespace onet = gridpuzzle::onet;

std::optional<onet::Game> try_restore(std::string_view text) {
    const gridpuzzle::Result<onet::Game> game = onet::Game::try_restore(text);
    fuzz::require(fuzz::is_printable(game.error()));
    const gridpuzzle::Result<std::string> note = onet::try_note_of(text);
    fuzz::require(fuzz::is_printable(note.error()) && (!game || (note && *note == game->note())));
    return game ? std::optional(*game) : std::nullopt;
}

void check(const onet::Game& game) {
    const std::string text = game.save();
    const onet::Game restored = onet::Game::restore(text);
    fuzz::require(restored == game && restored.save() == text && restored.tile_ids() == game.tile_ids());
    fuzz::require(restored.board() == game.board() && onet::note_of(text) == game.note());
    fuzz::require(game.score() >= 0 && game.hints_left() >= 0 && game.time_left().value_or(0) >= 0);
}

void act(onet::Game& game, gridpuzzle::Rng& rng) {
    const auto any_cell = [&] {
        return gridpuzzle::Cell{rng.below(game.board().rows()), rng.below(game.board().cols())};
    };
    switch (rng.below(18)) {
        case 0: game.undo(); break;
        case 1: game.redo(); break;
        case 2: game.shuffle(); break;
        case 3: game.hint(200); break;
        case 4: game.advance(rng.below(8) == 0 ? 1e300 : 0.7); break;
        case 5: rng.below(4) == 0 ? game.pause() : game.resume(); break;
        case 6: game.select(any_cell()); break;
        case 7:
            if (rng.below(4) == 0) game.restart();
            break;
        case 8: game.remove(any_cell(), any_cell()); break;
        case 9: game.place(1, any_cell(), any_cell()); break;
        case 10:
            if (game.time_left() && game.status() != onet::Status::won) game.add_time(rng.below(2) == 0 ? 2 : -30);
            break;
        case 11: game.add_points(rng.below(8) == 0 ? INT_MAX : rng.below(100) - 70); break;
        case 12: game.set_gravity(static_cast<onet::Gravity>(rng.below(9))); break;
        case 13:
            if (rng.below(4) == 0) game.give_up();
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
    if (!game) game = try_restore(gridpuzzle::detail::sealed(text.substr(0, text.rfind("checksum"))));
    if (!game) return 0;

    check(*game);
    gridpuzzle::Rng rng(gridpuzzle::detail::checksum(text));
    for (int action = 0; action < 12; ++action) {
        act(*game, rng);
        check(*game);
    }
    return 0;
}
