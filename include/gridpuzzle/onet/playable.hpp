// What a position under rules of your own must offer. docs/onet-rules.md teaches it.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/board.hpp>

#include <algorithm>

namespace gridpuzzle::onet {

template <class T>
class BoardOf;

/// What a position's `moves()` lists: `Move`, or a type of its own.
template <class Position>
using ActionOf = detail::ValueOf<decltype(std::declval<const Position&>().moves())>;

namespace detail {

template <class P>
concept HasGrid = requires(const P& position) {
    { position.grid() } -> std::convertible_to<const Grid<Tile>&>;
};
template <class P>
concept HasMoves = requires(const P& position, const ActionOf<P>& action) {
    { action == action } -> std::convertible_to<bool>;
};
template <class P>
concept HasPlay = requires(P& position, const ActionOf<P>& action) {
    position.play(action);
};
template <class P>
concept HasCleared = requires(const P& position) {
    { position.cleared() } -> std::convertible_to<bool>;
};

}  // namespace detail

/// A copyable position with `grid()`, `moves()`, `play(action)` and `cleared()`. Three more const members are optional:
/// - `state()`, a whole number or a range of them, is needed if anything but the grid decides what can happen next;
/// - `moves_never_close_links()` promises that a move takes two equal tiles off, and that taking tiles off never
///   makes another move illegal or spoils a win;
/// - `with_grid(Grid<Tile>)` gives the same position with other tiles, so that a game can shuffle it.
template <class P>
concept Playable =
    std::copyable<P> && detail::HasGrid<P> && detail::HasMoves<P> && detail::HasPlay<P> && detail::HasCleared<P>;

namespace detail {

/// `Playable<P>`. For any other type the compiler says, in one line, what it lacks.
template <class P>
constexpr bool check_playable() {
    static_assert(std::copyable<P>, "a Playable type must be copyable and assignable");
    static_assert(HasGrid<P>, "a Playable type needs the member: const Grid<Tile>& grid() const");
    static_assert(HasMoves<P>,
                  "a Playable type needs the member: std::vector<Action> moves() const, with == for Action");
    static_assert(HasPlay<P> || !HasMoves<P>, "a Playable type needs the member: void play(Action)");
    static_assert(HasCleared<P>, "a Playable type needs the member: bool cleared() const");
    return Playable<P>;
}

template <class P>
inline constexpr bool is_board = std::same_as<P, Board>;
template <class T>
inline constexpr bool is_board<BoardOf<T>> = true;

/// Any other type is played through the members of a Playable alone, and saves number its moves by their place.
template <class P>
concept OwnRule = !is_board<P>;

/// False for a class that only adds to a Board, which a function may then take as one.
template <class P>
concept HasOwnPlay =
    !std::convertible_to<const P&, const Board&> ||
    (std::derived_from<P, Board> &&
     !requires(std::vector<Move>(Board::*moves)() const, void (Board::*play)(Move), bool (Board::*cleared)() const) {
         moves = &P::moves;
         play = &P::play;
         cleared = &P::cleared;
     });

template <class P>
concept HasState = requires(const P& position) {
    position.state();
};

template <class P>
concept PlaysPairs = std::same_as<ActionOf<P>, Move>;

template <class P>
concept TakesOtherTiles = requires(const P& position) {
    { position.with_grid(Grid<Tile>()) } -> std::same_as<P>;
};

template <class P>
bool moves_never_close_links(const P& position) {
    if constexpr (!OwnRule<P>) return !BoardParts::anything_falls(position);
    else if constexpr (requires { position.moves_never_close_links(); }) return position.moves_never_close_links();
    else return false;
}

template <class P>
void list_moves(const P& position, std::vector<ActionOf<P>>& moves) {
    if constexpr (!OwnRule<P>) {
        position.moves(moves);
    } else {
        moves.clear();
        for (const auto& action : position.moves()) moves.push_back(action);
    }
}

template <class P>
bool is_legal(const P& position, const ActionOf<P>& action) {
    if constexpr (!OwnRule<P>) {
        const Grid<Tile>& grid = position.grid();
        return grid.contains(action.a) && grid.contains(action.b) && position.connects(action.a, action.b);
    } else {
        const auto& moves = position.moves();
        return std::find(std::begin(moves), std::end(moves), action) != std::end(moves);
    }
}

}  // namespace detail

}  // namespace gridpuzzle::onet
