// The search behind find_path for any number of turns: breadth-first by legs.
//
// A leg that enters a straight run of free cells can go anywhere in it, so each run is searched once, as a whole, in
// the first round that touches it. A cell lies in two runs, one across and one down, and is read when a run first
// meets it: time and memory are linear in the cells reached.
#pragma once

#include <gridpuzzle/onet/detail/model/tiles.hpp>

#include <unordered_map>

namespace gridpuzzle::onet::detail {

/// A grid that takes memory only where it is used: square pages, each made when it is first touched. A reference to a
/// value stays valid. Rows and columns run from -32768 to 32767.
template <class T>
class SparseGrid {
public:
    SparseGrid() = default;
    SparseGrid(const SparseGrid&) = delete;
    SparseGrid& operator=(const SparseGrid&) = delete;

    GRIDPUZZLE_ALWAYS_INLINE T& operator[](Cell cell) {
        const std::uint32_t row = static_cast<std::uint16_t>(cell.row + margin);
        const std::uint32_t col = static_cast<std::uint16_t>(cell.col + margin);
        const std::uint32_t number = row / side << 16 | col / side;
        Recent& recent = recent_[row / side % 4 * 4 + col / side % 4];
        if (recent.number != number) [[unlikely]]
            recent = {number, &page(number)};
        return (*recent.page)[row % side * side + col % side];
    }

private:
    static constexpr std::uint32_t side = 16;
    static constexpr int margin = 2;  ///< so that a small board shares its pages with what lies around it
    using Page = std::array<T, std::size_t{side} * side>;

    struct Recent {
        std::uint32_t number = ~std::uint32_t{0};
        Page* page = nullptr;
    };

    GRIDPUZZLE_NOINLINE Page& page(std::uint32_t number) { return pages_[number]; }

    std::unordered_map<std::uint32_t, Page> pages_;
    std::array<Recent, 16> recent_;  ///< any square of four by four pages fits, which spares most lookups
};

template <class IsFree>
class PathSearch {
public:
    PathSearch(int rows, int cols, IsFree& is_free, bool outside)
        : rows_(rows), cols_(cols), outside_(outside), is_free_(is_free) {}

    /// Empty if there is no link. Call it once.
    GRIDPUZZLE_NOINLINE Path run(Cell start, Cell goal, int max_turns) {
        Node& first = nodes_[start];
        first.state = State::reached;
        nodes_[goal].state = State::blocked;
        if (!mark_cells_that_see(goal)) return {};

        Buffer<Corner> corners(1, {start, &first});
        for (int turns = 0; !corners.empty(); ++turns) {
            if (const std::optional<Cell> last = best_last_corner(corners, goal)) return trace_back(*last, turns, goal);
            if (turns == max_turns) break;
            reached_.clear();
            for (const Corner& corner : corners) {
                if (!corner.node->searched_across) search_run(corner, right);
                if (!corner.node->searched_down) search_run(corner, down);
            }
            std::swap(corners, reached_);
        }
        return {};
    }

private:
    enum class State : std::uint8_t { unread, blocked, open, reached };

    struct Node {
        int length;          ///< of the shortest way here with the fewest legs
        std::uint8_t round;  ///< those legs, modulo 256: along a run they differ by 1 at most
        State state;
        bool sees_goal;
        bool searched_across : 1;
        bool searched_down : 1;
    };

    struct Corner {
        Cell cell;
        Node* node;
    };

    static constexpr int unreachable = 1 << 30;
    static constexpr Cell right{0, 1};
    static constexpr Cell down{1, 0};
    static constexpr std::array<Cell, 4> directions{{right, {0, -1}, down, {-1, 0}}};

    static std::uint8_t next(std::uint8_t round) { return static_cast<std::uint8_t>(round + 1); }

    bool is_open(Cell cell) {
        if (on_board(cell, rows_, cols_)) return static_cast<bool>(is_free_(std::as_const(cell)));
        return outside_ && on_board({cell.row + 1, cell.col + 1}, rows_ + 2, cols_ + 2);
    }

    /// Null where the way is blocked.
    GRIDPUZZLE_ALWAYS_INLINE Node* open_node(Cell cell) {
        Node& node = nodes_[cell];
        if (node.state == State::unread) node.state = is_open(cell) ? State::open : State::blocked;
        return node.state != State::blocked ? &node : nullptr;
    }

    /// The last leg is found from the goal's side, which saves the largest round. Says whether any cell sees the goal.
    bool mark_cells_that_see(Cell goal) {
        bool any = false;
        for (const Cell step : directions)
            for (Cell at = moved(goal, step); Node* const node = open_node(at); at = moved(at, step))
                node->sees_goal = any = true;
        return any;
    }

    /// Gives each cell of the run through `corner` its distance from the best of the last round's corners in that run.
    GRIDPUZZLE_ALWAYS_INLINE void search_run(Corner corner, Cell step) {
        const std::uint8_t last_round = corner.node->round;
        const auto relax = [last_round](Node& node, int length) {
            if (node.round == last_round) return node.length < length ? node.length : length;
            node.length = node.length < length ? node.length : length;
            return length;
        };
        Cell at = corner.cell;
        while (open_node(moved(at, step, -1)) != nullptr) at = moved(at, step, -1);
        run_.clear();
        for (int length = unreachable; Node* const node = open_node(at); at = moved(at, step)) {
            if (step == right) node->searched_across = true;
            else node->searched_down = true;
            if (node->state == State::open) {
                node->state = State::reached;
                node->round = next(last_round);
                node->length = length;
                reached_.push_back({at, node});
            }
            length = relax(*node, length) + 1;
            run_.push_back(node);
        }
        int length = unreachable;
        for (std::size_t i = run_.size(); i-- > 0;) length = relax(*run_[i], length) + 1;
    }

    static std::optional<Cell> best_last_corner(const Buffer<Corner>& corners, Cell goal) {
        std::optional<Cell> best;
        int shortest = unreachable;
        for (const auto& [cell, node] : corners) {
            if (!node->sees_goal) continue;
            const int length = node->length + steps_between(cell, goal);
            if (length < shortest) best = cell, shortest = length;
        }
        return best;
    }

    Cell corner_before(Cell corner) {
        const Node end = nodes_[corner];
        for (const Cell step : directions)
            for (int back = 1; const Node* const node = open_node(moved(corner, step, back)); ++back)
                if (node->state == State::reached && next(node->round) == end.round &&
                    node->length + back == end.length)
                    return moved(corner, step, back);
        return corner;
    }

    Path trace_back(Cell corner, int turns, Cell goal) {
        Path path(index(turns) + 2, goal);
        for (std::size_t i = path.size() - 2; i > 0; --i, corner = corner_before(corner)) path[i] = corner;
        path.front() = corner;
        return path;
    }

    int rows_;
    int cols_;
    bool outside_;
    IsFree& is_free_;
    SparseGrid<Node> nodes_;
    Buffer<Corner> reached_;  ///< in this round, for the first time
    Buffer<Node*> run_;
};

}  // namespace gridpuzzle::onet::detail
