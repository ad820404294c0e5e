// Choosing each level's layout, kinds and effort, and dealing it.
#pragma once

#include <gridpuzzle/onet/detail/seeded/arrange.hpp>
#include <gridpuzzle/onet/detail/seeded/campaign.hpp>
#include <gridpuzzle/onet/detail/seeded/steering.hpp>
#include <gridpuzzle/onet/pack_level.hpp>
#include <gridpuzzle/onet/rating.hpp>

#include <algorithm>
#include <functional>

namespace gridpuzzle::onet::detail {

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
            if (size_ + 1 == campaign_sizes.size() || 13 * usual_effort_of(layout, kinds) >= 10 * effort)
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
