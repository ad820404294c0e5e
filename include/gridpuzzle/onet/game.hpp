// A whole game of Onet under the library's own rules. game_of.hpp has its members.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/events.hpp>
#include <gridpuzzle/onet/game_of.hpp>
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/settings.hpp>
#include <gridpuzzle/onet/solve.hpp>
#include <gridpuzzle/onet/variant.hpp>

#include <concepts>
#include <cstdint>
#include <string_view>
#include <utility>

namespace gridpuzzle::onet {

namespace detail {

template <class T>
concept BoardOrVariant = std::same_as<T, Board> || std::same_as<T, Variant>;

template <class T>
concept BoardOrDeal = BoardOrVariant<T> ||(BoardOrVariant<decltype(T::board)>&& requires { &T::solution; });

}  // namespace detail

/// A GameOf that deals its own board, and whose save holds all of it.
class Game : public GameOf<Variant> {
public:
    /// Deals the board that `generate` does with `Rng(seed)`.
    Game(Level level, std::uint64_t seed) : Game(settings_for(level), seed) {}

    /// The seed names the deal and the shuffles. Settings that allow no game are an Error.
    Game(Settings settings, std::uint64_t seed) : Game(dealt(std::move(settings), seed)) {}

    /// Plays a Board, a Variant or a deal of either as given, with no time limit. Odd counts are an Error.
    template <detail::BoardOrDeal Given>  // GCC would take `{.board = grid}` for a plain `const Board&` too
    Game(const Given& given, std::uint64_t seed) : GameOf(as_deal(given), {}, seed) {}

    /// The game that `save` wrote. Damaged text, or that of a newer format, is a ParseError that names the line.
    static Game restore(std::string_view text) { return *try_restore(text); }

    /// The same, with the error as a value.
    static Result<Game> try_restore(std::string_view text) {
        return load<Game>(text, [](detail::SaveReader& /*in*/, const detail::GameState& saved) {
            return Variant(saved.start, saved.settings.rules, saved.settings.mechanics);
        });
    }

    /// The tiles and walls. With mechanics, ask `position()` for the moves.
    const Board& board() const { return position().board(); }

    friend bool operator==(const Game& a, const Game& b) {
        return static_cast<const GameOf&>(a) == static_cast<const GameOf&>(b);
    }

private:
    friend class GameOf<Variant>;

    explicit Game(Loaded loaded) : GameOf(std::move(loaded)) {}

    template <class Given>
    static PuzzleOf<Variant> as_deal(const Given& given) {
        if constexpr (!detail::BoardOrVariant<Given>) return {Variant(given.board), given.solution};
        else return {Variant(given), {}};
    }

    static Loaded dealt(Settings settings, std::uint64_t seed) {
        detail::check_settings(settings);
        Rng rng(seed);
        const PuzzleOf<Variant> deal =
            settings.board
                ? PuzzleOf<Variant>{Variant(*settings.board, settings.rules, settings.mechanics), settings.solution}
                : fill(settings.layout ? *settings.layout : detail::full_layout(settings.rows, settings.cols),
                       settings.kinds, rng, settings.rules, settings.mechanics);
        return begin(std::move(settings), deal, seed);
    }
};

}  // namespace gridpuzzle::onet
