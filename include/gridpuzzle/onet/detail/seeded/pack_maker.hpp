// Choosing each level's layout, kinds and effort, and dealing it.
#pragma once

#include <gridpuzzle/onet/detail/seeded/arrange.hpp>
#include <gridpuzzle/onet/detail/seeded/steering.hpp>
#include <gridpuzzle/onet/pack_level.hpp>
#include <gridpuzzle/onet/rating.hpp>

#include <cstdlib>

namespace gridpuzzle::onet::detail {

/// For a pack that is given no layouts: rows and columns, by area, which is even. All suit a phone.
inline constexpr std::pair<int, int> campaign_sizes[] = {
    {4, 4}, {4, 5},  {4, 6},  {5, 6},  {6, 6},  {6, 7},   {6, 8},  {7, 8},  {8, 8},
    {8, 9}, {8, 10}, {9, 10}, {8, 12}, {9, 12}, {10, 12}, {9, 14}, {9, 16},
};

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

class PackMaker {
public:
    /// A level before it is dealt. Its effort is in hundredths.
    struct Plan {
        Board layout;
        int kinds;
        std::int64_t effort;
        std::optional<int> number = {};  ///< of a user's layout
    };

    PackMaker(int levels, std::optional<int> kinds, Rng& rng, const std::function<bool()>& stop)
        : levels_(levels), kinds_(kinds), rng_(rng), stop_(stop), syllabus_(levels) {}

    /// From now on the levels use these, in the order of their usual effort.
    void use(const std::vector<Board>& layouts) {
        for (std::size_t number = 0; number < layouts.size() && number < index(levels_); ++number) {
            if (number > 0 && stop_()) break;
            check_layout(layouts[number], number);
            ranked_.emplace_back(usual_effort_of(layouts[number], kinds_for(layouts[number], 500)), number);
        }
        std::sort(ranked_.begin(), ranked_.end());
        layouts_ = layouts.data();
    }

    /// Deals the next level, with an effort that no level of `pack` has if a few tries find one.
    PackLevel next(const Pack& pack) {
        const auto number = static_cast<std::int64_t>(pack.size());
        const std::int64_t progress = levels_ == 1 ? 0 : 1000 * number / (levels_ - 1);
        const Plan plan = ranked_.empty() ? plan_campaign(progress) : plan_on_layout(pack.size(), progress);
        for (int tries = 1;; ++tries) {
            PackLevel level = deal_level(plan);
            const auto ties = [&](const PackLevel& other) { return other.effort == level.effort; };
            if (tries == 4 || std::none_of(pack.begin(), pack.end(), ties)) return level;
        }
    }

private:
    static constexpr int most_kinds = 36;

    void check_layout(const Board& layout, std::size_t number) {
        const int tiles = layout.tiles_left();
        if (tiles == 0 || tiles % 2 != 0)
            fail("layout ", number + 1, " has ", tiles, " cells for tiles, but needs an even number, and at least 2");
        if (kinds_ && 2 * std::int64_t{*kinds_} > tiles)
            fail("layout ", number + 1, " has ", tiles, " cells for tiles, too few for ", *kinds_, " kinds");
        // A trial deal, since the Error of `fill` could not say which layout is at fault.
        Grid<Tile> grid = layout.grid();
        const std::vector<Tile> pairs = paired_tiles(tiles, kinds_for(layout, 500));
        put_on_layout(pairs, grid);
        StopPoll poll = poll_for_dealing(stop_);
        if (!arrange(grid, pairs, rng_, layout.rules(), layout.mechanics(), effort_for_deal, poll) && !poll.stopped())
            fail("layout ", number + 1,
                 " has no deal that can be cleared: walls or ice may keep tiles apart, or the rules allow too few "
                 "turns");
    }

    /// A kind has seven tiles at first and four in the end, or six where walls already make dead ends likely.
    int kinds_for(const Board& layout, std::int64_t progress) const {
        const int growth = std::any_of(layout.grid().begin(), layout.grid().end(), is_wall) ? 27 : 110;
        const auto share = static_cast<int>(layout.tiles_left() * (140'000 + growth * progress) / 1'000'000);
        return (std::min)(kinds_.value_or(std::clamp(share, 4, most_kinds)), layout.tiles_left() / 2);
    }

    /// The median of a few deals.
    std::int64_t usual_effort_of(const Board& layout, int kinds) {
        std::vector<std::int64_t> efforts;
        while (efforts.size() < 5)
            efforts.push_back(look_through(deal_onto(layout, kinds).board, rng_, 8, stop_).effort());
        std::sort(efforts.begin(), efforts.end());
        return efforts[efforts.size() / 2];
    }

    /// Effort runs from 10 to 1,200, and each level takes the least size that gets there with little steering.
    Plan plan_campaign(std::int64_t progress) {
        const std::int64_t effort = 1000 + 22 * progress + 97 * progress * progress / 1000;
        const Features features = syllabus_.next(progress, rng_);
        const Rng scatter(rng_());
        for (size_ -= (std::min)(size_, std::size_t{3});; ++size_) {
            const auto [rows, cols] = campaign_sizes[size_];
            Board layout = layout_with(features, rows, cols, scatter);
            const int kinds = kinds_for(layout, progress);
            if (size_ + 1 == std::size(campaign_sizes) || 13 * usual_effort_of(layout, kinds) >= 10 * effort)
                return {std::move(layout), kinds, effort};
        }
    }

    /// Effort runs from 0.7 to 1.8 times what is usual for each layout.
    Plan plan_on_layout(std::size_t level, std::int64_t progress) const {
        const auto [usual, number] = ranked_[level * ranked_.size() / index(levels_)];
        const Board& layout = layouts_[number];
        return {layout, kinds_for(layout, progress), usual * (7000 + 11 * progress) / 10'000, static_cast<int>(number)};
    }

    Puzzle deal_onto(const Board& layout, int kinds) {
        return fill(layout.grid(), kinds, rng_, layout.rules(), layout.mechanics(), stop_);
    }

    /// The first deal that random play clears three times in four, or the best of twelve.
    Puzzle safe_deal(const Plan& plan) {
        constexpr int playouts = 24;
        std::optional<Puzzle> best;
        for (int deals = 0, most_cleared = -1; deals < 12 && 4 * most_cleared < 3 * playouts; ++deals) {
            Puzzle dealt = deal_onto(plan.layout, plan.kinds);
            const int cleared = look_through(dealt.board, rng_, playouts, stop_).cleared;
            if (cleared > most_cleared) best = std::move(dealt), most_cleared = cleared;
        }
        return *std::move(best);
    }

    PackLevel deal_level(const Plan& plan) {
        Steering steering(safe_deal(plan), (std::max)(plan.effort, one_look), rng_, stop_);
        const auto& [board, solution, looks] = steering.run(128);
        const double effort = stated_rating(board, stop_).effort;
        return {"",       board.grid(), board.rules(),          board.mechanics(),
                solution, effort,       time_limit_for(effort), plan.number};
    }

    int levels_;
    std::optional<int> kinds_;
    Rng& rng_;
    const std::function<bool()>& stop_;
    Syllabus syllabus_;
    std::size_t size_ = 0;
    const Board* layouts_ = nullptr;
    std::vector<std::pair<std::int64_t, std::size_t>> ranked_;  ///< each layout's usual effort, and its number
};

}  // namespace gridpuzzle::onet::detail
