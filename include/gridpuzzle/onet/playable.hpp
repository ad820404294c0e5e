// What a position under rules of your own must offer. docs/onet-rules.md teaches it.
#pragma once

#include <gridpuzzle/onet/board.hpp>

namespace gridpuzzle::onet {

template <class T>
class BoardOf;

/// What a position's `moves()` lists: `Move`, or a type of its own.
template <class Position>
using ActionOf = detail::ValueOf<decltype(std::declval<const Position&>().moves())>;

namespace detail {

template <class P>
concept HoldsBoard = std::is_lvalue_reference_v<decltype(std::declval<const P&>().board())> &&
    std::derived_from<std::remove_cvref_t<decltype(std::declval<const P&>().board())>, Board>;
template <class P>
concept HasBoard = HoldsBoard<P> || std::derived_from<P, Board>;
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
template <class P>
concept HasState = requires(const P& position) {
    position.state();
};
template <class State>
constexpr bool is_whole_numbers() {
    if constexpr (AnyRange<const State>) return is_whole_numbers<ValueOf<const State>>();
    else return (std::is_integral_v<State> || std::is_enum_v<State>)&&sizeof(State) <= sizeof(std::uint64_t);
}
template <class P>
concept MayLose = requires(const P& position) {
    { position.lost() } -> std::convertible_to<bool>;
};
template <class P>
concept NamesLost = requires {
    &P::lost;
}
|| requires(P& position) { position.lost(); };

/// False for a class that only adds to a Board, which a function may then take as one.
template <class P>
concept HasOwnPlay =
    !std::convertible_to<const P&, const Board&> || HoldsBoard<P> || NamesLost<P> ||
    (std::derived_from<P, Board> &&
     !requires(std::vector<Move>(Board::*moves)() const, void (Board::*play)(Move), bool (Board::*cleared)() const) {
         moves = &P::moves;
         play = &P::play;
         cleared = &P::cleared;
     });

// The boosters that a rule merely inherits from Board would go round it.
template <class P>
concept Removes = requires(P& position) {
    position.remove(Move());
}
&&!(HasOwnPlay<P> && requires(void(Board::*inherited)(Move)) { inherited = &P::remove; });
template <class P>
concept Places = requires(P& position) {
    position.place(Tile(), Move());
}
&&!(HasOwnPlay<P> && requires(void(Board::*inherited)(Tile, Move)) { inherited = &P::place; });
template <class P>
concept TurnsGravity = requires(P& position) {
    position.set_gravity(Gravity());
}
&&!(HasOwnPlay<P> && requires(void(Board::*inherited)(Gravity)) { inherited = &P::set_gravity; });

}  // namespace detail

/// A copyable position with `board()`, `moves()`, `play(action)`, `cleared()` and `state()`. The last gives all that
/// decides play besides the board, as a whole number or a range of them. These members are optional:
/// - `lost()` ends the game, even on a board that is cleared;
/// - `with_grid(Grid<Tile>)` gives the same position with other tiles, so that a game can shuffle it;
/// - `remove(Move)`, `place(Tile, Move)` and `set_gravity(Gravity)` are a game's boosters; returning false refuses one;
/// - `moves_never_close_links()` promises that a move takes two equal tiles off, and that taking tiles off never
///   makes another move illegal or spoils a win.
template <class P>
concept Playable = std::copyable<P> && detail::HasBoard<P> && detail::HasMoves<P> && detail::HasPlay<P> &&
    detail::HasCleared<P> &&(detail::HasState<P> || !detail::HasOwnPlay<P>);

namespace detail {

/// `Playable<P>`. For any other type the compiler says, in one line, what it lacks.
template <class P>
constexpr bool check_playable() {
    static_assert(std::copyable<P>, "a Playable type must be copyable and assignable");
    static_assert(HasBoard<P>, "a Playable type needs the member: const Board& board() const");
    static_assert(HasMoves<P>,
                  "a Playable type needs the member: std::vector<Action> moves() const, with == for Action");
    static_assert(HasPlay<P> || !HasMoves<P>, "a Playable type needs the member: void play(Action)");
    static_assert(HasCleared<P>, "a Playable type needs the member: bool cleared() const");
    static_assert(HasState<P> || !HasOwnPlay<P>,
                  "a Playable type needs the member: int state() const, or the solver would take different positions "
                  "for one and give false proofs. Return all that decides play besides the board, or 0");
    if constexpr (HasState<P>)
        static_assert(is_whole_numbers<std::remove_cvref_t<decltype(std::declval<const P&>().state())>>(),
                      "state() must give a whole number of up to 64 bits, or a range of them");
    static_assert(MayLose<P> || !NamesLost<P>, "a Playable type declares its loss as: bool lost() const");
    static_assert(
        Removes<P> || !requires { &P::remove; }, "a Playable type declares this booster as: remove(Move)");
    static_assert(
        Places<P> || !requires { &P::place; }, "a Playable type declares this booster as: place(Tile, Move)");
    static_assert(
        TurnsGravity<P> || !requires { &P::set_gravity; },
        "a Playable type declares this booster as: set_gravity(Gravity)");
    return Playable<P>;
}

template <class P>
inline constexpr bool is_board = std::same_as<P, Board>;
template <class T>
inline constexpr bool is_board<BoardOf<T>> = true;

/// Any other type is played through the members of a Playable alone.
template <class P>
concept OwnRule = !is_board<P>;

template <class P>
concept PlaysPairs = std::same_as<ActionOf<P>, Move>;

template <class P>
concept TakesOtherTiles = requires(const P& position) {
    { position.with_grid(Grid<Tile>()) } -> std::same_as<P>;
};

template <class P>
const Board& board_in(const P& position) {
    if constexpr (HoldsBoard<P>) return position.board();
    else return position;
}

template <class P>
const Grid<Tile>& grid_in(const P& position) {
    return board_in(position).grid();
}

template <class P>
bool is_lost([[maybe_unused]] const P& position) {
    if constexpr (MayLose<P>) return position.lost();
    else return false;
}

template <class P>
bool is_won(const P& position) {
    return position.cleared() && !is_lost(position);
}

template <class P>
bool is_over(const P& position) {
    return position.cleared() || is_lost(position);
}

/// A fall can close a link, and a move can bring a loss nearer, whatever a rule promises.
template <class P>
bool moves_never_close_links(const P& position) {
    if (MayLose<P> || BoardParts::chutes(board_in(position)).any()) return false;
    if constexpr (requires { position.moves_never_close_links(); }) return position.moves_never_close_links();
    else return !OwnRule<P>;
}

/// A position that is lost has none.
template <class P>
void list_moves(const P& position, std::vector<ActionOf<P>>& moves) {
    if constexpr (!OwnRule<P>) {
        position.moves(moves);
    } else {
        moves.clear();
        if (is_lost(position)) return;
        for (const auto& action : position.moves()) moves.push_back(action);
    }
}

template <class P>
bool is_legal(const P& position, const ActionOf<P>& action) {
    if constexpr (!OwnRule<P>) {
        const Grid<Tile>& grid = position.grid();
        return grid.contains(action.a) && grid.contains(action.b) && position.connects(action.a, action.b);
    } else {
        if (is_lost(position)) return false;
        const auto& moves = position.moves();
        return std::find(std::begin(moves), std::end(moves), action) != std::end(moves);
    }
}

}  // namespace detail

}  // namespace gridpuzzle::onet
