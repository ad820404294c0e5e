// Counting a search's work against its limits.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/limits.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>

namespace gridpuzzle::onet::detail {

/// The unit of work is one link test.
class Budget {
public:
    static constexpr std::uint64_t work_per_node = 32;

    explicit Budget(const Limits& limits) : limits_(limits), poll_(limits.stop, 0, 1024 * work_per_node) {}

    /// Says whether the search may go on. Once it has said no, it always does.
    bool spend(std::uint64_t work) {
        spent_ = spent_ || poll_.stopped_after(work) || begun() > limits_.max_nodes;
        return !spent_;
    }

    bool spent() const { return spent_; }
    std::size_t table_bytes() const { return limits_.max_table_bytes; }
    std::uint64_t nodes() const { return begun() < limits_.max_nodes ? begun() : limits_.max_nodes; }

private:
    std::uint64_t begun() const { return (poll_.work() + work_per_node - 1) / work_per_node; }

    const Limits& limits_;
    StopPoll<const std::function<bool()>> poll_;
    bool spent_ = false;
};

}  // namespace gridpuzzle::onet::detail
