// Listing every legal move.
#pragma once

#include <gridpuzzle/onet/detail/flood.hpp>
#include <gridpuzzle/onet/detail/kinds.hpp>
#include <gridpuzzle/onet/detail/link_table.hpp>
#include <gridpuzzle/onet/detail/position.hpp>

#include <array>
#include <cstddef>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Calls `visit(move)` for each legal move, until it returns false. Says whether it went through all of them.
template <class Visit>
bool for_each_move(const Position& position, const Kinds& kinds, Visit visit) {
    const Occupancy& occupancy = position.occupancy();
    const int max_turns = position.rules().max_turns;
    for (const Kinds::Group group : kinds.groups()) {
        const Place* const places = kinds.places(group);
        for (std::size_t i = 1; i < group.count; ++i) {
            const Cell a = places[i].cell();
            const Reach from_a = occupancy.reach_of(a);
            if (max_turns > 2 && !occupancy.enclosed(a)) {
                Flood flood(occupancy, a);
                flood.turn_up_to(max_turns);
                for (std::size_t j = 0; j < i; ++j)
                    if (flood.reaches(places[j].cell()) && !visit(Move{places[j].cell(), a})) return false;
                continue;
            }
            for (std::size_t j = 0; j < i; ++j) {
                const Cell b = places[j].cell();
                if (occupancy.links(a, from_a, b, occupancy.reach_of(b), max_turns) && !visit(Move{b, a})) return false;
            }
        }
    }
    return true;
}

inline void list_moves(const LinkTable& table, const Kinds& kinds, std::vector<Move>& moves) {
    struct Pair {
        Place a, b;
    };
    std::array<Pair, 512> found;
    std::size_t count = 0;
    std::size_t listed = 0;
    const auto flush = [&] {
        moves.resize(listed + count);
        for (std::size_t i = 0; i < count; ++i) moves[listed + i] = {found[i].a.cell(), found[i].b.cell()};
        listed += count;
        count = 0;
    };
    for (const Kinds::Group group : kinds.groups()) {
        const Place* const places = kinds.places(group);
        for (std::size_t i = 1; i < group.count; ++i) {
            if (count > 256) flush();
            const Place a = places[i];
            const auto end = table.end_at(a.row, a.col, table.reach_of(a.number));
            for (std::size_t j = 0; j < i; ++j) {
                const Place b = places[j];
                found[count] = {b, a};
                count += end.links(b.row, b.col, table.reach_of(b.number));
            }
        }
    }
    flush();
}

}  // namespace gridpuzzle::onet::detail
