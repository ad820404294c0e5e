// An Onet position, and the moves that can be made in it.
#pragma once

#include <gridpuzzle/detail/move_safe.hpp>
#include <gridpuzzle/onet/detail/links/link_index.hpp>
#include <gridpuzzle/onet/path.hpp>
#include <gridpuzzle/text.hpp>

namespace gridpuzzle::onet {
namespace detail {
struct BoardParts;
}

/// Tiles, walls, and the rules and mechanics that they are played by. A value type; threads may share a const Board.
/// Every member that takes a cell, but for `operator[]`, throws an Error if it is off the board.
/// A Board that was moved from has no cells.
class Board {
public:
    /// Keeps the tiles as given, in mid-air too. A side outside 1 to `max_side`, a value below `wall`, and mechanics
    /// that do not suit the grid are an Error.
    explicit Board(Grid<Tile> grid, Rules rules = {}, const Mechanics& mechanics = {});

    /// The same from `{{1, 2}, {2, 1}}`. Rows of different lengths are an Error.
    explicit Board(std::initializer_list<std::initializer_list<Tile>> rows, Rules rules = {},
                   const Mechanics& mechanics = {})
        : Board(Grid<Tile>(rows), rules, mechanics) {}

    // Out of line, or every file that copies a Board would compile its three indexes.
    Board(const Board& other);
    Board(Board&& other) noexcept;
    Board& operator=(const Board& other);
    Board& operator=(Board&& other) noexcept;
    ~Board();

    /// Reads any text that `read_grid` does, or throws a ParseError. Gravity beside an empty margin needs `exact`, or
    /// the library's own text.
    static Board parse(std::string_view text, Rules rules = {}, const Mechanics& mechanics = {},
                       const ReadOptions& options = {});

    /// `parse`, with a refusal of the text as a value.
    static Result<Board> try_parse(std::string_view text, Rules rules = {}, const Mechanics& mechanics = {},
                                   const ReadOptions& options = {});

    int rows() const { return grid_.rows(); }                 ///< from 1 to `max_side`, without the ring
    int cols() const { return grid_.cols(); }                 ///< likewise
    const Grid<Tile>& grid() const { return grid_; }          ///< as it is now; ice and stones do not show in it
    const Rules& rules() const { return rules_; }             ///< their gravity is `none` under regions or a cycle
    Tile operator[](Cell cell) const { return grid_[cell]; }  ///< unchecked
    Tile at(Cell cell) const { return grid_.at(cell); }       ///< `empty`, `wall` or a kind

    /// Ice and stones move as they fall. Both of these are false for an empty cell.
    bool frozen(Cell cell) const { return detail::is_tile(at(cell)) && pieces_.is_marked(cell); }
    bool is_stone(Cell cell) const { return detail::is_wall(at(cell)) && pieces_.is_marked(cell); }

    /// Which tile or wall lies there, or -1. Its number is its first cell's place in reading order, and stays with it
    /// when it moves; tiles that join later go on counting. Numbers take no part in `==`.
    int number(Cell cell) const { return detail::blocks(at(cell)) ? pieces_.number(cell, grid_) : detail::no_number; }

    /// As they are now: ice and stones where they lie, in reading order, and the next move's gravity first.
    Mechanics mechanics() const;

    /// Whether no mechanic is left.
    bool is_plain() const {
        return !bans_links() && !pieces_.has_stones() && chutes_.regions().empty() && chutes_.cycle().empty();
    }

    int tiles_left() const { return index_.tiles(); }   ///< frozen ones too, in constant time
    bool cleared() const { return tiles_left() == 0; }  ///< walls and stones may be left

    /// Whether tiles are left but no move is.
    bool stuck() const { return !cleared() && (bans_links() ? moves().empty() : !index_.any_move(grid_)); }

    /// Whether the two cells are a legal move, in either order: never for an empty cell, a wall, or a cell and itself.
    /// Allocates only for neighbours that may not match with one step.
    GRIDPUZZLE_ALWAYS_INLINE bool connects(Cell a, Cell b) const {
        if (!index_.has_shortcut(a) || !index_.has_shortcut(b)) [[unlikely]] {
            check_ends(a, b);
            return connects_out_of_line(a.row, a.col, b.row, b.col);
        }
        return index_.shortcut().connects(a, b);
    }

    /// The best link between two cells that `connects`: fewest turns first, then shortest.
    std::optional<Path> path(Cell a, Cell b) const {
        Path corners;
        if (!path(a, b, corners)) return std::nullopt;
        return corners;
    }

    /// Replaces the contents of `corners` with that link, or with nothing, and says whether there is one.
    /// For a link of up to two turns it allocates no more than `connects` does, and to grow the vector.
    GRIDPUZZLE_ALWAYS_INLINE bool path(Cell a, Cell b, Path& corners) const {
        if (!index_.has_shortcut(a) || !index_.has_shortcut(b)) [[unlikely]]
            return path_out_of_line(a.row, a.col, b.row, b.col, corners);
        const bool linked = index_.shortcut().path(a, b, corners);
        if (!linked) corners.clear();
        return linked;
    }

    /// Replaces the vector's contents with each legal pair once, in no set order. It allocates no more than
    /// `connects` does, and to grow the vector.
    void moves(std::vector<Move>& found) const {
        index_.list_moves(grid_, found);
        if (bans_links()) drop_banned(found);
    }

    /// The same in a new vector.
    std::vector<Move> moves() const {
        std::vector<Move> found;
        moves(found);
        return found;
    }

    /// Removes the pair, thaws its neighbours and lets the rest fall. An IllegalMove says why, and changes nothing.
    void play(Move move) { play_pair(move.a, move.b, nullptr); }

    /// Also replaces the vector's contents with the tiles and stones that fell, each before any that lands on it.
    void play(Move move, std::vector<Shift>& shifts) { play_pair(move.a, move.b, &shifts); }

    /// Plays an equal pair that needs no link, as a rocket does. A frozen tile is still an IllegalMove.
    /// This, `place` and `set_gravity` may be given a vector for what fell, as `play` may.
    void remove(Move pair) { play_pair(pair.a, pair.b, nullptr, false); }
    void remove(Move pair, std::vector<Shift>& shifts) { play_pair(pair.a, pair.b, &shifts, false); }

    /// Puts a new pair on two empty cells. It falls at once, except under a cycle, whose gravities follow only moves.
    /// Any other cells are an IllegalMove. This and `set_gravity` build the index anew.
    void place(Tile kind, Move pair) { place_pair(kind, pair, nullptr); }
    void place(Tile kind, Move pair, std::vector<Shift>& shifts) { place_pair(kind, pair, &shifts); }

    /// Everything falls this way, at once and from now on. It ends a cycle; regions stay, and each takes this gravity.
    void set_gravity(Gravity gravity) { aim(gravity), fall(nullptr); }
    void set_gravity(Gravity gravity, std::vector<Shift>& shifts) { aim(gravity), fall(&shifts); }

    /// Takes a tile or a wall off; a tile thaws its neighbours. Nothing falls after this or the next two, which are
    /// for rules of your own. Each costs about as much as a new Board. An empty cell is an IllegalMove.
    void take(Cell cell);

    /// Puts a tile or a wall, which gets a new number, on an empty cell. Any other cell is an IllegalMove.
    void put(Cell cell, Tile tile);

    /// What lies on the two cells changes places, with its number and its ice.
    void move(Cell from, Cell to);

    /// Does what follows a move: everything falls, and a cycle goes on to its next gravity.
    void settle();

    /// The same position with other tiles. Ice stays on its cells, so those must still hold tiles, and stones walls.
    /// In a shuffle the tiles of a kind hand on their numbers in reading order, and otherwise to the nearest.
    Board with_grid(Grid<Tile> tiles) const;

    /// Plays the same tiles, which keep their numbers, by other rules from now on. Errors are as for a new Board.
    void set_rules(Rules rules, const Mechanics& mechanics);

    /// Compares the grids, the rules and the mechanics.
    friend bool operator==(const Board& a, const Board& b) {
        return a.rules_ == b.rules_ && a.grid_ == b.grid_ &&
               ((a.is_plain() && b.is_plain()) || a.mechanics() == b.mechanics());
    }

private:
    friend struct detail::BoardParts;

    GRIDPUZZLE_ALWAYS_INLINE void check_ends(Cell a, Cell b) const {
        detail::check_on_board(a, rows(), cols());
        detail::check_on_board(b, rows(), cols());
    }

    bool bans_links() const { return pieces_.frozen_tiles() > 0 || !neighbours_match_; }
    bool needs_detour(Cell a, Cell b) const { return !neighbours_match_ && detail::steps_between(a, b) == 1; }
    void update_shortcut() { index_.open_shortcut(bans_links() ? 0 : rows()); }

    detail::Falling falling(std::vector<Shift>* shifts) { return {grid_, chutes_, pieces_.plane(), shifts}; }

    // Two Cells would make a caller's loop pack them, even where it never comes here.
    GRIDPUZZLE_PURE bool connects_out_of_line(int a_row, int a_col, int b_row, int b_col) const;
    bool path_out_of_line(int a_row, int a_col, int b_row, int b_col, Path& corners) const;

    bool bans(Cell a, Cell b) const;
    bool connects_in_full(int a_row, int a_col, int b_row, int b_col) const;
    void drop_banned(std::vector<Move>& moves) const;
    void play_pair(Cell a, Cell b, std::vector<Shift>* shifts, bool needs_link = true);
    void add(const Mechanics& mechanics);
    void check_empty(Cell cell) const;
    void place_pair(Tile kind, Move pair, std::vector<Shift>* shifts);
    void aim(Gravity gravity);
    void fall(std::vector<Shift>* shifts);
    void reindex(bool has_fallen = false);
    Grid<int> numbers() const;
    void take_numbers(const Board& before, const Grid<int>& numbers);
    void inherit_numbers(const Board& before);

    Grid<Tile> grid_;
    Rules rules_;
    bool neighbours_match_ = true;
    bool settled_ = true;  ///< false under a cycle, and before the first move if tiles were given in mid-air
    detail::MoveSafe<detail::Pieces> pieces_;
    detail::MoveSafe<detail::Chutes> chutes_;
    detail::MoveSafe<detail::LinkIndex> index_;
};

/// What the rest of the library may know of a Board's inside.
struct detail::BoardParts {
    static bool has_fast_index(const Board& board) { return board.index_.is_fast(); }
    static const Chutes& chutes(const Board& board) { return board.chutes_; }
    static bool is_settled(const Board& board) { return board.settled_; }
    static int unchecked_number(const Board& board, Cell cell) { return board.pieces_.number(cell, board.grid_); }
    static int numbers_given(const Board& board) { return board.pieces_.numbers_given(board.grid_); }
    static void inherit_numbers(Board& board, const Board& before) { board.inherit_numbers(before); }
    static void aim(Board& board, Gravity gravity) { board.aim(gravity); }

    /// What moves change besides the grid: the cycle, and the cells of ice and stones.
    static std::vector<int> state(const Board& board);
};

}  // namespace gridpuzzle::onet

/// Lets positions be kept in an unordered_set. It is partial so that a program's own specialisation still wins.
template <std::same_as<gridpuzzle::onet::Board> Board>
struct std::hash<Board> {
    std::size_t operator()(const Board& board) const noexcept {
        const auto* const bytes = reinterpret_cast<const char*>(board.grid().begin());
        return hash<string_view>{}({bytes, board.grid().size() * sizeof(gridpuzzle::onet::Tile)});
    }
};

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/onet/detail/links/detour.hpp>
#include <gridpuzzle/onet/detail/model/handover.hpp>
#include <gridpuzzle/onet/detail/model/refusal.hpp>

namespace gridpuzzle::onet {

GRIDPUZZLE_INLINE Board::Board(Grid<Tile> grid, Rules rules, const Mechanics& mechanics)
    : grid_(std::move(grid)),
      rules_((detail::check_rules(rules), rules)),
      chutes_(grid_, rules.gravity),
      index_(grid_, rules, !mechanics.gravity_cycle.empty()) {
    if (!detail::is_plain(mechanics)) add(mechanics);
    if (chutes_.any()) {
        pieces_.lay_out(grid_);
        settled_ = chutes_.cycle().empty() && falling(nullptr).is_settled();
    }
    update_shortcut();
}

GRIDPUZZLE_INLINE Board::Board(const Board& other) = default;
GRIDPUZZLE_INLINE Board::Board(Board&& other) noexcept = default;
GRIDPUZZLE_INLINE Board& Board::operator=(const Board& other) = default;
GRIDPUZZLE_INLINE Board& Board::operator=(Board&& other) noexcept = default;
GRIDPUZZLE_INLINE Board::~Board() = default;

GRIDPUZZLE_INLINE void Board::add(const Mechanics& mechanics) {
    if (const std::string fault = detail::mechanics_fault(grid_, rules_, mechanics); !fault.empty())
        detail::fail(fault);
    for (const Gravity gravity : mechanics.gravity_cycle) detail::check_rules({.gravity = gravity});
    for (const Region region : mechanics.regions) detail::check_rules({.gravity = region.gravity});
    neighbours_match_ = mechanics.neighbours_match;
    chutes_.add(mechanics, grid_);
    pieces_.lay_out(grid_);
    pieces_.mark(mechanics);
}

GRIDPUZZLE_INLINE Board Board::parse(std::string_view text, Rules rules, const Mechanics& mechanics,
                                     const ReadOptions& options) {
    return try_parse(text, rules, mechanics, options).value();
}

GRIDPUZZLE_INLINE Result<Board> Board::try_parse(std::string_view text, Rules rules, const Mechanics& mechanics,
                                                 const ReadOptions& options) {
    namespace reading = gridpuzzle::detail::reading;
    bool is_sure = false;
    const auto read = reading::only_grid(reading::tables_in(text), options, &is_sure);
    if (!read) return detail::Failure{read.error()};
    const Grid<Tile>& cells = read->cells;
    if (cells.rows() > max_side || cells.cols() > max_side)
        return detail::Failure{detail::concat("the text has ", cells.rows(), " x ", cells.cols(),
                                              " cells, but a board's rows and columns run from 1 to ", max_side)};
    if (rules == Rules() && detail::is_plain(mechanics) && reading::contains(text, "\n// gridpuzzle {"))
        return detail::Failure{
            "the text gives its rules in a comment: pass them too, or use `read_grid` for the cells"};
    std::string fault = detail::mechanics_fault(cells, rules, mechanics);
    if (fault.empty() && !options.exact && !is_sure) fault = detail::margin_fault(cells, rules, mechanics);
    if (!fault.empty()) return detail::Failure{std::move(fault)};
    return Board(cells, rules, mechanics);
}

GRIDPUZZLE_INLINE Mechanics Board::mechanics() const {
    Mechanics now{{}, {}, chutes_.regions(), chutes_.cycle(), neighbours_match_};
    for (const Cell cell : grid_.cells())
        if (pieces_.is_marked(cell)) (frozen(cell) ? now.ice : now.stones).push_back(cell);
    return now;
}

GRIDPUZZLE_INLINE std::vector<int> detail::BoardParts::state(const Board& board) {
    std::vector<int> numbers;
    for (const Gravity gravity : board.chutes_.cycle()) numbers.push_back(static_cast<int>(gravity));
    if (board.pieces_.frozen_tiles() == 0 && !board.pieces_.has_stones()) return numbers;
    for (const Cell cell : board.grid_.cells())
        if (board.pieces_.is_marked(cell)) numbers.push_back(place_of(cell, board.grid_));
    return numbers;
}

/// For a pair that the index links.
GRIDPUZZLE_INLINE bool Board::bans(Cell a, Cell b) const {
    return pieces_.is_marked(a) || pieces_.is_marked(b) || (needs_detour(a, b) && !detail::detour(grid_, a, b, rules_));
}

GRIDPUZZLE_NOINLINE GRIDPUZZLE_INLINE bool Board::connects_in_full(int a_row, int a_col, int b_row, int b_col) const {
    const Cell a{a_row, a_col};
    const Cell b{b_row, b_col};
    return index_.connects(grid_, a, b) && !bans(a, b);
}

GRIDPUZZLE_NOINLINE GRIDPUZZLE_INLINE bool Board::connects_out_of_line(int a_row, int a_col, int b_row,
                                                                       int b_col) const {
    const Cell a{a_row, a_col};
    const Cell b{b_row, b_col};
    return index_.has_wide_shortcut() ? index_.wide_shortcut().connects(a, b)
                                      : connects_in_full(a_row, a_col, b_row, b_col);
}

GRIDPUZZLE_NOINLINE GRIDPUZZLE_INLINE bool Board::path_out_of_line(int a_row, int a_col, int b_row, int b_col,
                                                                   Path& corners) const {
    const Cell a{a_row, a_col};
    const Cell b{b_row, b_col};
    check_ends(a, b);
    const bool linked = (!bans_links() || connects(a, b)) && index_.path(grid_, a, b, corners);
    if (!linked) corners.clear();
    else if (needs_detour(a, b)) corners = *detail::detour(grid_, a, b, rules_);
    return linked;
}

GRIDPUZZLE_NOINLINE GRIDPUZZLE_INLINE void Board::drop_banned(std::vector<Move>& moves) const {
    std::erase_if(moves, [this](Move move) { return bans(move.a, move.b); });
}

/// Given a Move, GCC stores its two halves and loads them as one vector, which stalls the processor.
GRIDPUZZLE_NOINLINE GRIDPUZZLE_INLINE void Board::play_pair(Cell a, Cell b, std::vector<Shift>* shifts,
                                                            bool needs_link) {
    if (!connects(a, b)) [[unlikely]]
        if (needs_link || detail::refusal_to_pair(*this, {a, b}))
            detail::fail<IllegalMove>(detail::refusal_in_words(*this, {a, b}));
    if (shifts != nullptr) shifts->clear();
    if (pieces_.frozen_tiles() > 0) [[unlikely]] {
        for (const Cell cell : {a, b}) pieces_.thaw_around(cell, grid_);
        update_shortcut();
    }
    if (settled_) [[likely]]
        return index_.remove_from_settled(falling(shifts), a, b);
    grid_[a] = grid_[b] = empty;
    if (chutes_.cycle().empty()) return fall(shifts);
    index_.remove_and_settle(falling(shifts), a, b);
    chutes_.turn_to_next_gravity();
}

GRIDPUZZLE_INLINE void Board::reindex(bool has_fallen) {
    index_ = detail::LinkIndex(grid_, rules_, !chutes_.cycle().empty());
    settled_ = chutes_.cycle().empty() && (has_fallen || falling(nullptr).is_settled());
    update_shortcut();
}

GRIDPUZZLE_INLINE void Board::fall(std::vector<Shift>* shifts) {
    if (shifts != nullptr) shifts->clear();
    detail::Occupancy occupancy(grid_, rules_.outside);
    falling(shifts).settle(occupancy);
    reindex(true);
}

GRIDPUZZLE_INLINE void Board::settle() {
    fall(nullptr);
    chutes_.turn_to_next_gravity();
}

GRIDPUZZLE_INLINE void Board::check_empty(Cell cell) const {
    if (detail::blocks(at(cell))) detail::fail<IllegalMove>(cell, " is not an empty cell");
}

GRIDPUZZLE_INLINE void Board::take(Cell cell) {
    if (!detail::blocks(at(cell))) detail::fail<IllegalMove>(cell, " is an empty cell");
    pieces_.unmark(cell, grid_);
    if (detail::is_tile(std::exchange(grid_[cell], empty))) pieces_.thaw_around(cell, grid_);
    reindex();
}

GRIDPUZZLE_INLINE void Board::put(Cell cell, Tile tile) {
    if (!detail::is_wall(tile)) detail::check_kind(tile);
    check_empty(cell);
    pieces_.lay_out(grid_);
    grid_[cell] = tile;
    pieces_.set_number(cell);
    reindex();
}

GRIDPUZZLE_INLINE void Board::move(Cell from, Cell to) {
    check_ends(from, to);
    pieces_.lay_out(grid_);
    std::swap(grid_[from], grid_[to]);
    pieces_.swap(from, to);
    reindex();
}

GRIDPUZZLE_INLINE void Board::place_pair(Tile kind, Move pair, std::vector<Shift>* shifts) {
    detail::check_kind(kind);
    for (const Cell cell : {pair.a, pair.b}) check_empty(cell);
    if (pair.a == pair.b) detail::fail<IllegalMove>("both tiles of a pair cannot go on ", pair.a);
    for (const Cell cell : {pair.a, pair.b}) put(cell, kind);
    if (chutes_.cycle().empty()) fall(shifts);
    else if (shifts != nullptr) shifts->clear();
}

/// Sets the gravity of the next fall.
GRIDPUZZLE_INLINE void Board::aim(Gravity gravity) {
    Mechanics next = mechanics();
    next.gravity_cycle.clear();
    for (Region& region : next.regions) region.gravity = gravity;
    set_rules({rules_.max_turns, rules_.outside, next.regions.empty() ? gravity : Gravity::none}, next);
}

GRIDPUZZLE_INLINE Grid<int> Board::numbers() const {
    Grid<int> all(rows(), cols());
    for (const Cell cell : all.cells()) all[cell] = number(cell);
    return all;
}

/// Whatever has no number in the grid gets one that `before` has not given.
GRIDPUZZLE_INLINE void Board::take_numbers(const Board& before, const Grid<int>& numbers) {
    pieces_.lay_out(grid_);
    pieces_.continue_after(before.pieces_.numbers_given(before.grid_));
    for (const Cell cell : grid_.cells())
        if (detail::blocks(grid_[cell])) pieces_.set_number(cell, numbers[cell]);
}

/// Stones hand on their numbers in reading order, and other walls keep theirs.
GRIDPUZZLE_INLINE void Board::inherit_numbers(const Board& before) {
    detail::Handover tiles(before.numbers(), before.grid_, grid_);
    Grid<int> numbers =
        detail::has_same_tiles(before.grid_, grid_) ? std::move(tiles).in_order() : std::move(tiles).by_nearness();
    const std::vector<Cell> stones = before.mechanics().stones;
    std::size_t next_stone = 0;
    for (const Cell cell : grid_.cells()) {
        if (is_stone(cell) && next_stone < stones.size()) numbers[cell] = before.number(stones[next_stone++]);
        else if (detail::is_wall(grid_[cell]) && before.grid_.contains(cell) && detail::is_wall(before[cell]))
            numbers[cell] = before.number(cell);
    }
    take_numbers(before, numbers);
}

GRIDPUZZLE_INLINE Board Board::with_grid(Grid<Tile> tiles) const {
    Board next(std::move(tiles), rules_, mechanics());
    next.inherit_numbers(*this);
    return next;
}

GRIDPUZZLE_INLINE void Board::set_rules(Rules rules, const Mechanics& mechanics) {
    Board next(grid_, rules, mechanics);
    next.take_numbers(*this, numbers());
    *this = std::move(next);
}

}  // namespace gridpuzzle::onet
#endif
