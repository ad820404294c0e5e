// The strategy of the coin-flip chessboard. A board names the XOR of the numbers of its squares that show heads.
// Flipping square s changes that name by s, so one flip can make it any key.
#pragma once

#include <gridpuzzle/error.hpp>

#include <bit>

namespace gridpuzzle::coins {

/// The most coins that a board may have: 4096 x 4096.
inline constexpr int max_coins = 1 << 24;

namespace detail {

using namespace gridpuzzle::detail;

/// A row or a whole board of values that can be 0 or 1.
template <class Range>
concept FlatCoins = AnyRange<Range> &&(std::is_arithmetic_v<ValueOf<Range>> || std::is_enum_v<ValueOf<Range>>);

template <class Range>
concept CoinRange = FlatCoins<Range> ||(AnyRange<Range>&& FlatCoins<ValueOf<Range>>);

constexpr void check_coin_count(std::uint64_t count) {
    if (count > max_coins) fail("a board of ", count, " coins is too large: the limit is ", max_coins, " coins");
    if (count == 0) fail("no strategy exists for 0 coins: there is no coin to flip");
    if (!std::has_single_bit(count))
        fail("no strategy exists for ", count, " coins: each key must own an equal share of the 2^", count,
             " boards, so the number of coins must be a power of two");
}

constexpr void check_key(int key, int count) {
    if (key < 0 || key >= count) fail("key ", key, " is off the board: squares run from 0 to ", count - 1);
}

/// Reads coins in one pass, so that any range will do.
struct NamedSquare {
    int count = 0;
    int named = 0;

    template <FlatCoins Range>
    constexpr void add(Range& coins) {
        using Coin = ValueOf<Range>;
        for (const Coin coin : coins) {
            if (count == max_coins) fail("the board is too large: the limit is ", max_coins, " coins");
            // Arithmetic, not branches: a processor cannot predict coin tosses.
            const int heads = coin == static_cast<Coin>(1);
            const int tails = coin == static_cast<Coin>(0);
            if (heads + tails == 0) fail("the coin on square ", count, " is neither 0 (tails) nor 1 (heads)");
            named ^= heads * count++;
        }
    }
};

template <CoinRange Range>
constexpr NamedSquare read_named_square(Range& coins) {
    NamedSquare result;
    if constexpr (FlatCoins<Range&>) {
        if constexpr (SizedRange<Range>) check_coin_count(static_cast<std::uint64_t>(std::size(coins)));
        result.add(coins);
    } else {
        int width = 0;
        int number = 0;
        for (auto&& row : coins) {
            const int before = result.count;
            result.add(row);
            const int length = result.count - before;
            if (number == 0) width = length;
            if (length != width) fail("row ", number, " has ", length, " coins, but row 0 has ", width);
            if (width == 0) fail("row 0 has no coins");
            ++number;
        }
    }
    check_coin_count(static_cast<std::uint64_t>(result.count));
    return result;
}

}  // namespace detail

/// The square that a chessboard names. Square i is bit i, and heads is 1.
constexpr int find_key(std::uint64_t coins) {
    // Bit b of the answer is the parity of the heads on the squares whose number has bit b.
    const auto parity = [coins](std::uint64_t region) { return std::popcount(coins & region) & 1; };
    return parity(0xaaaaaaaaaaaaaaaa) | parity(0xcccccccccccccccc) << 1 | parity(0xf0f0f0f0f0f0f0f0) << 2 |
           parity(0xff00ff00ff00ff00) << 3 | parity(0xffff0000ffff0000) << 4 | parity(0xffffffff00000000) << 5;
}

/// The one square to flip so that the board names `key` (0 to 63): square 0 if it already does.
constexpr int flip_for(std::uint64_t coins, int key) {
    detail::check_key(key, 64);
    return find_key(coins) ^ key;
}

/// The square that a grid, a range, a range of rows or a list in braces of 0s and 1s names, in linear time.
/// A size that is no power of two or above `max_coins`, or any other value, is an Error.
template <detail::CoinRange Coins = std::initializer_list<int>>
constexpr int find_key(Coins&& coins) {
    return detail::read_named_square(coins).named;
}

/// The one square to flip on a board of any size that `find_key` takes. A key off the board is an Error.
template <detail::CoinRange Coins = std::initializer_list<int>>
constexpr int flip_for(Coins&& coins, int key) {
    const detail::NamedSquare board = detail::read_named_square(coins);
    detail::check_key(key, board.count);
    return board.named ^ key;
}

}  // namespace gridpuzzle::coins
