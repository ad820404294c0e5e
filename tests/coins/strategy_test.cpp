#include <gridpuzzle/coins.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <iterator>
#include <string>
#include <vector>

#include "reference/coins.hpp"
#include "support.hpp"

using gridpuzzle::Grid;
using gridpuzzle::Rng;
using gridpuzzle::coins::find_key;
using gridpuzzle::coins::flip_for;

namespace {

Grid<bool> grid_of(std::uint64_t word, int rows, int cols) {
    Grid<bool> coins(rows, cols);
    for (std::size_t square = 0; square < coins.size(); ++square) coins.begin()[square] = (word >> square & 1) != 0;
    return coins;
}

Grid<bool> drawn(const std::vector<std::string>& rows) {
    const Grid<char> faces(rows);
    Grid<bool> coins(faces.rows(), faces.cols());
    for (const gridpuzzle::Cell cell : coins.cells()) coins[cell] = faces[cell] == 'H';
    return coins;
}

/// Tails without end.
struct Endless {
    struct Iterator {
        using value_type = int;
        using difference_type = std::ptrdiff_t;
        int operator*() const { return 0; }
        Iterator& operator++() { return *this; }
        void operator++(int) {}
    };
    static Iterator begin() { return {}; }
    static std::unreachable_sentinel_t end() { return {}; }
};

}  // namespace

static_assert(find_key(0x945c0404468c46cc) == 52 && flip_for(0x945c0404468c46cc, 11) == 63);
static_assert(find_key(0x2000000000100088) == 45 && flip_for(0x2000000000100088, 8) == 37);
static_assert(find_key(Grid<bool, 2, 2>{{false, true}, {true, false}}) == 3);
static_assert(flip_for({0, 1, 1, 0}, 1) == 2);

TEST_CASE("the worked examples") {
    const auto first =
        drawn({"TTHHTTHH", "THHTTTHT", "TTHHTTTH", "THHTTTHT", "TTHTTTTT", "TTHTTTTT", "TTHHHTHT", "TTHTHTTH"});
    CHECK(first == grid_of(0x945c0404468c46cc, 8, 8));
    CHECK(find_key(first) == 52);
    CHECK(flip_for(first, 11) == 63);

    const auto second =
        drawn({"TTTHTTTH", "TTTTTTTT", "TTTTHTTT", "TTTTTTTT", "TTTTTTTT", "TTTTTTTT", "TTTTTTTT", "TTTTTHTT"});
    CHECK(find_key(second) == 45);
    CHECK(flip_for(second, 8) == 37);
}

TEST_CASE("one flip names the key, for every board and key up to 16 squares") {
    for (const int count : {1, 2, 4, 8, 16}) {
        int failures = 0;
        for (std::uint64_t word = 0; word < std::uint64_t{1} << count; ++word) {
            const Grid<bool> coins = grid_of(word, 1, count);
            if (find_key(coins) != reference::named_square(coins) || find_key(coins) != find_key(word)) ++failures;
            for (int key = 0; key < count; ++key) {
                const int flip = flip_for(coins, key);
                if (flip < 0 || flip >= count || find_key(word ^ std::uint64_t{1} << flip) != key) ++failures;
            }
        }
        CHECK(failures == 0);
    }
}

TEST_CASE("a word and a chessboard agree, and square 0 is flipped when the board already names the key") {
    Rng rng(1);
    for (int round = 0; round < 2000; ++round) {
        const std::uint64_t word = rng();
        const Grid<bool> coins = grid_of(word, 8, 8);
        const int key = rng.below(64);
        REQUIRE(find_key(word) == reference::named_square(coins));
        REQUIRE(flip_for(word, key) == flip_for(coins, key));
        REQUIRE(find_key(word ^ std::uint64_t{1} << flip_for(word, key)) == key);
        REQUIRE(flip_for(word, find_key(word)) == 0);
    }
}

TEST_CASE("coins come from any range, or range of rows") {
    const int plain[2][2] = {{0, 1}, {1, 0}};
    CHECK(find_key(plain) == 3);
    CHECK(find_key(std::vector<bool>{false, true, true, false}) == 3);
    CHECK(find_key(std::forward_list<double>{0, 1, 1, 0}) == 3);
    CHECK(find_key(std::array{std::byte{0}, std::byte{1}}) == 1);
    CHECK(find_key(std::vector<std::vector<bool>>{{false, true}, {true, false}}) == 3);
    CHECK(find_key({1}) == 0);
}

TEST_CASE("a size that is no power of two has no strategy") {
    const std::string why =
        "no strategy exists for 6 coins: each key must own an equal share of the 2^6 boards, so the number of coins "
        "must be a power of two";
    CHECK_ERROR(find_key(Grid<bool>(2, 3)), why);
    CHECK_ERROR(flip_for(std::forward_list<int>(6), 0), why);
    CHECK_ERROR(find_key(std::vector<int>{}), "no strategy exists for 0 coins: there is no coin to flip");
}

TEST_CASE("a key off the board, a stray value, ragged rows and too many coins are errors") {
    CHECK_ERROR(flip_for(0, 64), "key 64 is off the board: squares run from 0 to 63");
    CHECK_ERROR(flip_for(Grid<bool>(2, 2), -1), "key -1 is off the board: squares run from 0 to 3");
    CHECK_ERROR(find_key({0, 2}), "the coin on square 1 is neither 0 (tails) nor 1 (heads)");
    CHECK_ERROR(find_key(std::string("HT")), "the coin on square 0 is neither 0 (tails) nor 1 (heads)");
    CHECK_ERROR(find_key(std::vector<std::vector<int>>{{0, 1, 1}, {1}}), "row 1 has 1 coins, but row 0 has 3");
    CHECK_ERROR(find_key(std::vector<bool>(1 << 25)),
                "a board of 33554432 coins is too large: the limit is 16777216 coins");
    CHECK_ERROR(find_key(Endless{}), "the board is too large: the limit is 16777216 coins");
}
