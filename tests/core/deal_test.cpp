#include <gridpuzzle/deal.hpp>

#include <algorithm>
#include <map>
#include <ranges>
#include <string>
#include <vector>

#include "support.hpp"

using gridpuzzle::paired_grid;
using gridpuzzle::random_grid;
using gridpuzzle::Rng;

TEST_CASE("a random grid is uniform among those with two different letters") {
    Rng rng(1);
    std::map<std::string, int> seen;
    for (int i = 0; i < 48000; ++i) {
        const auto grid = random_grid(1, 3, "ABCA", rng);
        ++seen[std::string(grid.begin(), grid.end())];
    }
    CHECK(seen.size() == 27 - 3);
    CHECK(!seen.contains("AAA"));
    for (const auto& entry : seen) CHECK(entry.second == doctest::Approx(2000).epsilon(0.08));
}

TEST_CASE("a paired grid gives its extra pairs to the first letters") {
    Rng rng(1);
    const auto grid = paired_grid(8, 8, "FEDCBAF", rng);
    for (const char letter : {'F', 'E'}) CHECK(std::ranges::count(grid, letter) == 12);
    for (const char letter : {'D', 'C', 'B', 'A'}) CHECK(std::ranges::count(grid, letter) == 10);
}

TEST_CASE("letters come from any range of any type") {
    Rng rng(1);
#if !defined(__clang__) || __clang_major__ >= 16  // Older ones cannot compile the standard views.
    CHECK(std::ranges::count(paired_grid(2, 4, std::views::iota(0, 4), rng), 0) == 2);
#endif
    CHECK(std::ranges::count(paired_grid(2, 2, {true, false}, rng), true) == 2);
    CHECK(std::ranges::count(paired_grid(2, 2, {0.5, 0.5, 1.5}, rng), 1.5) == 2);
    CHECK(std::ranges::count(paired_grid(2, 3, U"αβ", rng), U'α') == 4);
    CHECK(std::ranges::count(random_grid(1, 2, std::vector<std::string>{"fig", "kiwi"}, rng), "fig") == 1);
}

TEST_CASE("an impossible deal is an error that says why, and draws nothing") {
    Rng rng(1);
    CHECK_ERROR(random_grid(1, 1, "AB", rng),
                "a grid of 1 x 1 cannot hold two different letters: it needs at least 2 cells");
    CHECK_ERROR(random_grid(2, 2, "AAA", rng), "a deal needs at least 2 different letters, but got 1");
    CHECK_ERROR(paired_grid(2, 2, "", rng), "a deal needs at least 2 different letters, but got 0");
    CHECK_ERROR(paired_grid(3, 3, "AB", rng), "a grid of 3 x 3 cannot be dealt in pairs: its number of cells is odd");
    CHECK_ERROR(paired_grid(1, 2, "AB", rng),
                "a grid of 1 x 2 cannot hold two different pairs: it needs at least 4 cells");
    CHECK_ERROR(paired_grid(65536, 65536, "AB", rng),
                "a grid of 65536 x 65536 is too large: the limit is 67108864 cells");
    CHECK(rng == Rng(1));
}
