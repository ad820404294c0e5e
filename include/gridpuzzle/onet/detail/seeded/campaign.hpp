// The layouts of a pack that is given none: what each level brings, and at which size.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>
#include <cstdlib>

namespace gridpuzzle::onet::detail {

/// Rows and columns, by area, which is even. All suit a phone.
inline constexpr std::array<std::pair<int, int>, 17> campaign_sizes = {{{4, 4},
                                                                        {4, 5},
                                                                        {4, 6},
                                                                        {5, 6},
                                                                        {6, 6},
                                                                        {6, 7},
                                                                        {6, 8},
                                                                        {7, 8},
                                                                        {8, 8},
                                                                        {8, 9},
                                                                        {8, 10},
                                                                        {9, 10},
                                                                        {8, 12},
                                                                        {9, 12},
                                                                        {10, 12},
                                                                        {9, 14},
                                                                        {9, 16}}};

/// What a level has beyond a full rectangle of tiles that stay where they are.
struct Features {
    enum Shape : std::uint8_t { full, round_corners, frame, halves, cross, diamond, shapes };

    Shape shape = full;
    bool walls = false;
    Gravity gravity = Gravity::none;
    bool ice = false;
    bool stones = false;
    bool turning = false;  ///< whether gravity turns round after each move
};

/// Brings features in one at a time. Each has its first levels to itself, and then mixes with the earlier ones.
class Syllabus {
public:
    explicit Syllabus(int levels) : solo_levels_(1 + levels / 30) {}

    /// `progress` runs from 0 to 1000 over the pack.
    Features next(std::int64_t progress, Rng& rng) {
        if (known_ < lessons && progress >= starts[index(known_)]) ++known_, since_news_ = 0;
        Features features;
        if (known_ == 0) return features;
        if (since_news_++ < solo_levels_) return add(known_ - 1, Gravity::down, features, rng), features;
        const auto gravity = static_cast<Gravity>(1 + rng.below(names_of<Gravity>.size() - 1));
        add(rng.below(known_), gravity, features, rng);
        add(rng.below(known_), gravity, features, rng);
        // A shape would collapse with the first move.
        if (features.gravity != Gravity::none) features.shape = Features::full;
        return features;
    }

private:
    enum Lesson : std::uint8_t { shapes, walls, falling, ice, stones, turning, lessons };
    static constexpr std::array<int, lessons> starts = {80, 200, 330, 490, 650, 810};

    static void add(int lesson, Gravity gravity, Features& features, Rng& rng) {
        if (lesson == shapes) features.shape = static_cast<Features::Shape>(1 + rng.below(Features::shapes - 1));
        if (lesson == falling || lesson == stones || lesson == turning) features.gravity = gravity;
        features.walls |= lesson == walls;
        features.ice |= lesson == ice;
        features.stones |= lesson == stones;
        features.turning |= lesson == turning;
    }

    int solo_levels_;
    int known_ = 0;
    int since_news_ = 0;
};

inline bool is_in_shape(Features::Shape shape, Cell cell, int rows, int cols) {
    // Steps from the nearer edge, so that each shape is symmetric both ways.
    const int down = (std::min)(cell.row, rows - 1 - cell.row);
    const int across = (std::min)(cell.col, cols - 1 - cell.col);
    if (shape == Features::round_corners) return down + across >= rows / 4;
    if (shape == Features::frame) return (std::min)(down, across) < (rows + 1) / 3;
    if (shape == Features::halves) return across < (cols - 1) / 2;
    if (shape == Features::cross) return down >= rows / 4 || across >= cols / 4;
    return shape != Features::diamond || down + across >= (rows - 1) / 2;
}

/// Up to `pairs` pairs of inner tiles, each opposite its twin. No two touch, nor touch a wall or a hole, even at a
/// corner: so walls there shut nothing in, and ice there has four neighbours to thaw it.
inline std::vector<Cell> scattered_cells(Grid<Tile> layout, int pairs, Rng& rng) {
    const auto has_room = [&](Cell cell) {
        for (const Cell step : CellRange(3, 3)) {
            const Cell other{cell.row + step.row - 1, cell.col + step.col - 1};
            if (!layout.contains(other) || !is_tile(layout[other])) return false;
        }
        return true;
    };
    std::vector<Cell> candidates(layout.cells().begin(), layout.cells().end());
    rng.shuffle(candidates);
    std::vector<Cell> chosen;
    for (const Cell cell : candidates) {
        const Cell twin{layout.rows() - 1 - cell.row, layout.cols() - 1 - cell.col};
        const bool apart = std::abs(cell.row - twin.row) > 1 || std::abs(cell.col - twin.col) > 1;
        if (chosen.size() == index(2 * pairs) || !apart || !has_room(cell) || !has_room(twin)) continue;
        for (const Cell each : {cell, twin}) layout[each] = wall, chosen.push_back(each);
    }
    return chosen;
}

/// The gravities come in opposite pairs.
constexpr Gravity opposite(Gravity gravity) { return static_cast<Gravity>(((static_cast<int>(gravity) - 1) ^ 1) + 1); }

/// A layout with these features, whose cells for tiles hold 1.
inline Board layout_with(const Features& features, int rows, int cols, Rng rng) {
    Grid<Tile> layout(rows, cols);
    for (const Cell cell : layout.cells()) layout[cell] = is_in_shape(features.shape, cell, rows, cols) ? 1 : empty;
    const auto put_walls = [&](int pairs) {
        std::vector<Cell> cells = scattered_cells(layout, pairs, rng);
        for (const Cell cell : cells) layout[cell] = wall;
        return cells;
    };
    Mechanics mechanics;
    if (features.stones) mechanics.stones = put_walls(1 + rows * cols / 128);
    if (features.walls) put_walls(features.gravity == Gravity::none ? 1 + rows * cols / 56 : 1);
    if (features.ice) mechanics.ice = scattered_cells(layout, rows * cols / 20, rng);
    if (features.turning) mechanics.gravity_cycle = {features.gravity, opposite(features.gravity)};
    return Board(std::move(layout), {.gravity = features.turning ? Gravity::none : features.gravity}, mechanics);
}

}  // namespace gridpuzzle::onet::detail
