// Many results in one number, for the golden tests.
#pragma once

#include <gridpuzzle/onet/rules.hpp>
#include <gridpuzzle/random.hpp>

#include <cstdint>
#include <type_traits>

namespace support {

struct Digest {
    std::uint64_t value = 0;

    /// Takes whole numbers, fractions to six places, cells, moves, and ranges of these.
    template <class Value>
    Digest& add(const Value& given) {
        if constexpr (std::is_floating_point_v<Value>) add(static_cast<std::int64_t>(given * 1e6));
        else if constexpr (std::is_integral_v<Value>)
            value = gridpuzzle::Rng(value ^ static_cast<std::uint64_t>(given))();
        else if constexpr (std::is_same_v<Value, gridpuzzle::Cell>) add(given.row).add(given.col);
        else if constexpr (std::is_same_v<Value, gridpuzzle::onet::Move>) add(given.a).add(given.b);
        else
            for (const auto& each : given) add(each);
        return *this;
    }
};

}  // namespace support
