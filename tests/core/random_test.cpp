#include <gridpuzzle/random.hpp>

#include <array>
#include <map>
#include <random>

#include "support.hpp"

using gridpuzzle::Rng;

static_assert(std::uniform_random_bit_generator<Rng>);

TEST_CASE("the generator gives the published values of SplitMix64") {
    Rng rng(1234567);
    CHECK(rng() == 6457827717110365317U);
    CHECK(rng() == 3203168211198807973U);
    CHECK(rng() == 9817491932198370423U);
}

TEST_CASE("a generator goes on from its state, and skips ahead") {
    Rng rng(5);
    for (int i = 0; i < 10; ++i) rng();
    Rng skipped(5);
    skipped.discard(10);
    Rng resumed(rng.state());
    const auto next = rng();
    CHECK(skipped() == next);
    CHECK(resumed() == next);
}

TEST_CASE("a bounded draw has no bias, even for a bound near its limit") {
    // Scaling 32 bits to this bound without redrawing gives multiples of three half the time.
    Rng rng(1);
    int multiples = 0;
    for (int i = 0; i < 30000; ++i) multiples += rng.below(3U << 30) % 3 == 0 ? 1 : 0;
    CHECK(multiples == doctest::Approx(10000).epsilon(0.03));
    CHECK_ERROR(rng.below(0), "a draw below 0 needs a bound from 1 to 4294967295");
    CHECK_ERROR(rng.below(1LL << 32), "a draw below 4294967296 needs a bound from 1 to 4294967295");
}

TEST_CASE("a shuffle gives every order equally often") {
    Rng rng(2);
    std::map<std::array<int, 4>, int> seen;
    for (int i = 0; i < 48000; ++i) {
        std::array order{1, 2, 3, 4};
        rng.shuffle(order);
        ++seen[order];
    }
    CHECK(seen.size() == 24);
    for (const auto& entry : seen) CHECK(entry.second == doctest::Approx(2000).epsilon(0.08));
}
