// Counting a search's work against its limits.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/limits.hpp>
#include <gridpuzzle/onet/playable.hpp>

namespace gridpuzzle::onet::detail {

/// The unit of work is one link test.
class Budget {
public:
    static constexpr std::uint64_t work_per_node = 32;

    explicit Budget(const Limits& limits)
        : limits_(limits),
          poll_(limits.stop, 0, 1024 * work_per_node),
          last_work_((std::min)(limits.max_nodes, std::uint64_t{1} << 58) * work_per_node) {}

    /// Says whether the search may go on. Once it has said no, it always does.
    bool spend(std::uint64_t work) {
        if (!spent()) poll_.stopped_after(work);
        return !spent();
    }

    /// Runs a search that may use only so much more work. Afterwards the budget is not spent on that account.
    template <class Search>
    void within(std::uint64_t more_work, Search search) {
        const std::uint64_t outer = std::exchange(last_work_, (std::min)(last_work_, work() + more_work));
        search();
        last_work_ = outer;
    }

    bool spent() const { return poll_.stopped() || work() > last_work_; }
    std::uint64_t work() const { return poll_.work(); }
    std::size_t table_bytes() const { return limits_.max_table_bytes; }
    std::uint64_t nodes() const { return (std::min)((work() + work_per_node - 1) / work_per_node, limits_.max_nodes); }

private:
    const Limits& limits_;
    StopPoll<> poll_;
    std::uint64_t last_work_;
};

/// Roughly what one leg of a Flood costs, counted in two-turn link tests.
constexpr std::uint64_t leg_cost(int rows) { return index(rows + 2); }

/// What listing and playing moves is charged, so that a node takes about the same time on any position.
/// Fitted to measurements. It depends on the position alone, so that node counts agree between platforms.
class MoveCosts {
public:
    template <class P>
    GRIDPUZZLE_COLD explicit MoveCosts(const P& position) {
        const std::uint64_t cells = grid_in(position).size();
        copy_ = 16 + cells / 8;
        play_ = 32 + cells / 4;
        list_ = 32 + 2 * cells;
        if constexpr (!OwnRule<P>) {
            const Census census(position.grid());
            const auto tiles = std::uint64_t{index(census.tiles)};
            const auto border = std::uint64_t{index(position.rows() + position.cols())};
            const int turns = position.rules().max_turns;
            std::uint64_t pairs = 0;
            for (const std::uint64_t count : census.counts) pairs += count * count / 2;
            // Without a fast index most tiles are enclosed, and cost little.
            if (BoardParts::has_fast_index(position)) list_ = 8 + pairs / 20;
            else if (turns <= 2) list_ = 8 + tiles + pairs / 16;
            else
                list_ =
                    8 + tiles + (tiles < border ? tiles : border) * leg_cost(position.rows()) * (turns == 3 ? 4 : 5);
            play_ = position.mechanics().gravity_cycle.empty() ? 4 + border / 2 : 16 + cells / 4;
        }
    }

    std::uint64_t copy() const { return copy_; }
    std::uint64_t play() const { return play_; }
    std::uint64_t list(std::size_t moves_found) const { return list_ + std::uint64_t{moves_found}; }

private:
    std::uint64_t copy_;
    std::uint64_t play_;
    std::uint64_t list_;
};

}  // namespace gridpuzzle::onet::detail
