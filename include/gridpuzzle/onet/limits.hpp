// What a search may cost, and what it may answer.
#pragma once

#include <gridpuzzle/onet/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

namespace gridpuzzle::onet {

/// `unsolvable` is proved; `unknown` means only that a limit ran out.
enum class Verdict : std::uint8_t { solvable, unsolvable, unknown };

namespace detail {
template <>
inline constexpr Names names_of<Verdict>{"Verdict", {"solvable", "unsolvable", "unknown"}};
}

/// The name that a verdict has in the source.
constexpr std::string_view to_string(Verdict verdict) { return detail::names_of<Verdict>.of(verdict); }

/// When `solve` gives up and answers `unknown`.
struct Limits {
    /// A node is a move tried, or as much other work, so that it takes about the same time on any board.
    std::uint64_t max_nodes = 50'000'000;
    /// Asked at the start and then every thousand nodes or so; true ends the search.
    std::function<bool()> stop = nullptr;
    /// For what the search remembers. A small table makes it slower, never wrong.
    std::size_t max_table_bytes = std::size_t{256} << 20;
};

namespace detail {

/// Counts work against the limits. The unit of work is one link test.
class Budget {
public:
    static constexpr std::uint64_t work_per_node = 32;

    explicit Budget(const Limits& limits) : limits_(limits) {}

    /// Says whether the search may go on. Once it has said no, it always does.
    bool spend(std::uint64_t work) {
        work_ += work;
        if (work_ >= next_check_) check();
        return !spent_;
    }

    bool spent() const { return spent_; }
    std::size_t table_bytes() const { return limits_.max_table_bytes; }
    std::uint64_t nodes() const { return begun() < limits_.max_nodes ? begun() : limits_.max_nodes; }

private:
    std::uint64_t begun() const { return (work_ + work_per_node - 1) / work_per_node; }

    void check() {
        spent_ = spent_ || begun() > limits_.max_nodes || (limits_.stop && limits_.stop());
        const std::uint64_t left = limits_.max_nodes - nodes();
        next_check_ = (begun() + (left < 1024 ? left : 1024)) * work_per_node + 1;
    }

    const Limits& limits_;
    std::uint64_t work_ = 0;
    std::uint64_t next_check_ = 0;
    bool spent_ = false;
};

}  // namespace detail
}  // namespace gridpuzzle::onet
