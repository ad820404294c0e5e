// Counting a search's work against its limits.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/limits.hpp>

#include <algorithm>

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
    std::uint64_t nodes() const { return begun() < limits_.max_nodes ? begun() : limits_.max_nodes; }

private:
    std::uint64_t begun() const { return (poll_.work() + work_per_node - 1) / work_per_node; }

    const Limits& limits_;
    StopPoll<> poll_;
    std::uint64_t last_work_;
};

}  // namespace gridpuzzle::onet::detail
