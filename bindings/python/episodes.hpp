// Episodes of any puzzle, side by side: their seeds, step limits, and what an agent sees of each.
#pragma once

#include <gridpuzzle/error.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace gridpuzzle::python {

/// What an agent sees: some numbers for each cell in reading order, and for each a 1 if it may be picked.
struct Screen {
    std::span<std::int16_t> observation;
    std::span<std::int8_t> mask;
};

struct Step {
    double reward = 0;
    bool terminated = false;
    bool truncated = false;
};

/// One game, in which an action picks a cell.
class Episode {
public:
    Episode() = default;
    Episode(const Episode&) = delete;
    Episode& operator=(const Episode&) = delete;
    virtual ~Episode() = default;

    virtual void show(Screen screen) = 0;

    /// Takes an action that the mask allows, and brings the screen up to date.
    virtual Step pick(int cell, Screen screen) = 0;

    virtual std::string draw() const = 0;
};

/// A puzzle with its settings.
struct Task {
    int rows;
    int cols;
    int planes;  ///< the numbers that an observation has for each cell
    std::function<std::unique_ptr<Episode>(Rng&, const std::function<bool()>& stop)> deal;
};

class Episodes {
public:
    /// All that it takes to play an episode again.
    struct Record {
        std::uint64_t seed = 0;
        std::int64_t steps = 0;
        std::vector<int> picks;
    };

    using Seeds = std::vector<std::pair<std::size_t, std::optional<std::uint64_t>>>;

    /// `time_limit` is Gymnasium's, which unlike `max_steps` also truncates an episode that has just ended.
    Episodes(Task task, std::size_t count, std::int64_t max_steps, std::int64_t time_limit)
        : task_(std::move(task)),
          max_steps_(max_steps),
          time_limit_(time_limit),
          slots_(count),
          observations_(count * observation_size()),
          masks_(count * cells()) {}

    const Task& task() const { return task_; }
    std::size_t count() const { return slots_.size(); }
    const std::vector<std::int16_t>& observations() const { return observations_; }
    const std::vector<std::int8_t>& masks() const { return masks_; }
    const Episode& episode(std::size_t slot) const { return *slots_.at(slot).episode; }
    const Record& record(std::size_t slot) const { return slots_.at(slot).record; }

    bool have_begun() const { return begun_ == count(); }

    /// Deals anew in these slots: from the seed, or else from where the last deal left off. An error changes nothing.
    void reset(const Seeds& seeds, const std::function<bool()>& stop) {
        std::vector<Deal> deals;
        for (const auto& [slot, seed] : seeds)
            deals.push_back(deal(slot, seed.value_or(slots_.at(slot).next_seed), stop));
        for (Deal& next : deals) begin(std::move(next));
    }

    /// An action that is not in the mask costs a little, and changes nothing else. So does any after the end.
    Step step(std::size_t slot, std::int64_t action) {
        Slot& now = slots_[slot];
        const Screen screen = screen_of(slot);
        const bool is_legal = static_cast<std::uint64_t>(action) < cells() && screen.mask[action] != 0;
        Step result{illegal_action, now.terminated};
        if (is_legal) {
            now.record.picks.push_back(static_cast<int>(action));
            result = now.episode->pick(static_cast<int>(action), screen);
            now.terminated = result.terminated;
            if (result.terminated) std::ranges::fill(screen.mask, 0);
        }
        ++now.record.steps;
        result.truncated = is_truncated(now);
        return result;
    }

    /// Steps each episode that is running, and replaces each that ended in the step before. An error changes nothing.
    template <class Report>
    void step_all(std::span<const std::int64_t> actions, const std::function<bool()>& stop, Report report) {
        std::vector<Deal> deals;
        for (std::size_t slot = 0; slot < count(); ++slot)
            if (slots_[slot].terminated || is_truncated(slots_[slot]))
                deals.push_back(deal(slot, slots_[slot].next_seed, stop));
        auto next = deals.begin();
        for (std::size_t slot = 0; slot < count(); ++slot) {
            if (next != deals.end() && next->slot == slot) begin(std::move(*next++)), report(slot, Step{});
            else report(slot, step(slot, actions[slot]));
        }
    }

    void replay(std::size_t slot, const Record& past, const std::function<bool()>& stop) {
        reset({{slot, past.seed}}, stop);
        for (const int pick : past.picks) step(slot, pick);
        if (record(slot).picks != past.picks) detail::fail("the saved episode has an action that is not legal");
        slots_[slot].record.steps = past.steps;
    }

private:
    static constexpr double illegal_action = -0.1;
    static constexpr unsigned deals_between_stops = 64;

    struct Slot {
        std::unique_ptr<Episode> episode;
        Record record;
        std::uint64_t next_seed = 0;
        bool terminated = false;
    };

    struct Deal {
        std::size_t slot;
        std::uint64_t seed;
        std::unique_ptr<Episode> episode;
        std::uint64_t next_seed;
    };

    std::size_t cells() const { return detail::index(task_.rows) * detail::index(task_.cols); }
    std::size_t observation_size() const { return cells() * detail::index(task_.planes); }

    Screen screen_of(std::size_t slot) {
        return {{&observations_[slot * observation_size()], observation_size()}, {&masks_[slot * cells()], cells()}};
    }

    bool is_truncated(const Slot& slot) const {
        return slot.record.steps >= time_limit_ || (slot.record.steps >= max_steps_ && !slot.terminated);
    }

    Deal deal(std::size_t slot, std::uint64_t seed, const std::function<bool()>& stop) {
        if (++deals_ % deals_between_stops == 0 && stop()) detail::fail("the deal was stopped");
        Rng rng(seed);
        std::unique_ptr<Episode> episode = task_.deal(rng, stop);
        return {slot, seed, std::move(episode), rng.state()};
    }

    void begin(Deal next) {
        Slot& slot = slots_[next.slot];
        begun_ += slot.episode == nullptr ? 1 : 0;
        slot.episode = std::move(next.episode);
        slot.record.seed = next.seed;
        slot.record.steps = 0;
        slot.record.picks.clear();
        slot.next_seed = next.next_seed;
        slot.terminated = false;
        slot.episode->show(screen_of(next.slot));
    }

    Task task_;
    std::int64_t max_steps_;
    std::int64_t time_limit_;
    std::vector<Slot> slots_;
    std::size_t begun_ = 0;
    unsigned deals_ = 0;
    std::vector<std::int16_t> observations_;
    std::vector<std::int8_t> masks_;
};

}  // namespace gridpuzzle::python
