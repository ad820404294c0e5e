// What a search may cost, and what it may answer.
#pragma once

#include <gridpuzzle/onet/rules.hpp>

#include <functional>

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
    /// A node is a fixed amount of work, so that it takes about the same time on any board and under any rules.
    std::uint64_t max_nodes = 50'000'000;
    /// Asked at the start and then every thousand nodes or so; true ends the search.
    std::function<bool()> stop = nullptr;
    /// For what the search remembers. A small table makes it slower, never wrong.
    std::size_t max_table_bytes = std::size_t{256} << 20;
};

}  // namespace gridpuzzle::onet
