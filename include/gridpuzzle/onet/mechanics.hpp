// The rules that real games add to Onet, for a Variant to play.
#pragma once

#include <gridpuzzle/onet/rules.hpp>

#include <vector>

namespace gridpuzzle::onet {

/// A rectangle, both corners included, whose tiles settle as if it were the whole board.
struct Region {
    Cell first;
    Cell last;
    Gravity gravity = Gravity::none;

    friend constexpr bool operator==(const Region&, const Region&) = default;
};

/// They combine freely, except that `regions`, `gravity_cycle` and the rules' own gravity exclude each other.
struct Mechanics {
    /// Tiles that cannot be matched, and fall with their ice, until a move removes one of their four neighbours.
    std::vector<Cell> ice = {};
    /// Walls that fall as tiles do.
    std::vector<Cell> stones = {};
    /// They must not overlap. Nothing outside them moves.
    std::vector<Region> regions = {};
    /// Move n, counted from 0, is followed by gravity n modulo their number.
    std::vector<Gravity> gravity_cycle = {};
    /// False bans the link of one step, as Four Rivers does. Neighbours may still match by a longer path.
    bool neighbours_match = true;

    friend bool operator==(const Mechanics&, const Mechanics&) = default;
};

namespace detail {

/// The one list of the mechanics, which saves and the bindings read. It does not compile while a member is missing.
template <class AnyMechanics, class Visit>
void for_each_mechanic(AnyMechanics& mechanics, Visit visit) {
    auto& [ice, stones, regions, gravity_cycle, neighbours_match] = mechanics;
    visit("ice", ice), visit("stones", stones), visit("regions", regions), visit("gravity_cycle", gravity_cycle);
    visit("neighbours_match", neighbours_match);
}

}  // namespace detail

}  // namespace gridpuzzle::onet
