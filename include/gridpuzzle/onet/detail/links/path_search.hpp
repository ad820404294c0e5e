// The search behind find_path: breadth-first by legs, over cell and direction.
//
// A leg that enters a straight run of free cells can go anywhere in it, so each run is searched once, as a whole, in
// the first round that touches it. A cell lies in two runs, one across and one down: the time is linear.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/model/tiles.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace gridpuzzle::onet::detail {

class PathSearch {
public:
    /// All cells start closed. Around the ring lies one more closed frame, so that no scan checks bounds.
    PathSearch(int rows, int cols, bool outside) : width_(cols + 4), nodes_(index(rows + 4) * index(width_)) {
        if (!outside) return;
        for (int row = -1; row <= rows; ++row) open({row, -1}), open({row, cols});
        for (int col = 0; col < cols; ++col) open({-1, col}), open({rows, col});
    }

    void open(Cell cell) { node(number_of(cell)).open = true; }

    std::optional<Path> run(Cell a, Cell b, int max_turns) {
        const int start = number_of(a);
        const int goal = number_of(b);
        node(start).open = true;
        node(start).round = 1;
        // The last leg is found from the goal's side, which saves the largest round.
        for (const int step : {1, -1, width_, -width_})
            for (int at = goal + step; node(at).open; at += step) node(at).sees_goal = true;

        std::vector<int> corners{start};
        for (int turns = 0; !corners.empty(); ++turns) {
            if (const int last = best_last_corner(corners, b); last != 0) return trace_back(last, b);
            if (turns == max_turns) break;
            reached_.clear();
            for (const int corner : corners) {
                if (!node(corner).searched_across) search_run(corner, 1);
                if (!node(corner).searched_down) search_run(corner, width_);
            }
            std::swap(corners, reached_);
        }
        return std::nullopt;
    }

private:
    struct Node {
        std::uint32_t round : 28;  ///< the legs that it takes to get here, plus 1; 0 until reached
        std::uint32_t open : 1;
        std::uint32_t sees_goal : 1;
        std::uint32_t searched_across : 1;
        std::uint32_t searched_down : 1;
        int length;  ///< of the shortest way here with that few legs
    };

    static constexpr int unreachable = 1 << 30;

    int number_of(Cell cell) const { return (cell.row + 2) * width_ + cell.col + 2; }
    Cell cell_of(int number) const { return {number / width_ - 2, number % width_ - 2}; }
    Node& node(int number) { return nodes_[index(number)]; }

    /// Gives each cell of the run through `corner` its distance from the best of the last round's corners in that run.
    void search_run(int corner, int step) {
        const std::uint32_t last_round = node(corner).round;
        int at = corner;
        while (node(at - step).open) at -= step;
        for (const int direction : {step, -step}) {
            for (int length = unreachable; node(at).open; at += direction, ++length) {
                Node& here = node(at);
                if (step == 1) here.searched_across = true;
                else here.searched_down = true;
                if (here.round == 0) {
                    here.round = (last_round + 1) & 0xfffffff;
                    here.length = length;
                    reached_.push_back(at);
                } else if (here.round == last_round) {
                    length = here.length < length ? here.length : length;
                } else if (length < here.length) {
                    here.length = length;
                }
            }
            at -= direction;
        }
    }

    int best_last_corner(const std::vector<int>& corners, Cell goal) {
        int best = 0;
        int shortest = unreachable;
        for (const int corner : corners) {
            if (!node(corner).sees_goal) continue;
            const int length = node(corner).length + steps_between(cell_of(corner), goal);
            if (length < shortest) best = corner, shortest = length;
        }
        return best;
    }

    int corner_before(int corner) {
        const Node end = node(corner);
        for (const int step : {1, -1, width_, -width_})
            for (int at = corner + step, length = end.length - 1; node(at).open; at += step, --length)
                if (node(at).round + 1 == end.round && node(at).length == length) return at;
        return 0;
    }

    Path trace_back(int corner, Cell goal) {
        Path path(std::size_t{node(corner).round} + 1, goal);
        for (std::size_t i = path.size() - 2; i > 0; --i, corner = corner_before(corner)) path[i] = cell_of(corner);
        path.front() = cell_of(corner);
        return path;
    }

    int width_;
    std::vector<Node> nodes_;
    std::vector<int> reached_;
};

}  // namespace gridpuzzle::onet::detail
