// A position in 128 bits.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/playable.hpp>
#include <gridpuzzle/random.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace gridpuzzle::onet::detail {

/// A false proof would need a live position with the fingerprint of a dead one. All 128 bits are stored and compared,
/// so among even 2^40 positions the chance that any two agree is about 2^80 / 2^129, or 1 in 10^14.
struct Fingerprint {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    /// The result depends on every word so far, and on their order.
    void add(std::uint64_t word) {
        high = Rng(high ^ word)();
        low = Rng(low + high)();
    }

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
    friend auto operator<=>(const Fingerprint&, const Fingerprint&) = default;
};

template <class State>
void add_state(Fingerprint& fingerprint, const State& state) {
    if constexpr (AnyRange<const State>) {
        std::uint64_t length = 0;
        for (const auto& part : state) add_state<ValueOf<const State>>(fingerprint, part), ++length;
        fingerprint.add(length);
    } else {
        static_assert((std::is_integral_v<State> || std::is_enum_v<State>)&&sizeof(State) <= sizeof(std::uint64_t),
                      "state() must give a whole number of up to 64 bits, or a range of them");
        fingerprint.add(static_cast<std::uint64_t>(state));
    }
}

template <class P>
Fingerprint fingerprint_of(const P& position) {
    const Grid<Tile>& grid = position.grid();
    Fingerprint fingerprint;
    fingerprint.add(std::uint64_t{index(grid.rows())} << 32 | index(grid.cols()));
    std::uint64_t four_tiles = 0;
    std::size_t count = 0;
    for (const Tile tile : grid) {
        four_tiles = four_tiles << 16 | static_cast<std::uint16_t>(tile);
        if (++count % 4 == 0) fingerprint.add(four_tiles);
    }
    fingerprint.add(four_tiles);
    if constexpr (HasState<P>) add_state(fingerprint, position.state());
    return fingerprint;
}

}  // namespace gridpuzzle::onet::detail
