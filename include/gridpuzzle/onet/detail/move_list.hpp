// Listing every legal move from the link table.
#pragma once

#include <gridpuzzle/onet/detail/kinds.hpp>
#include <gridpuzzle/onet/detail/link_table.hpp>

#include <array>
#include <cstddef>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Whether two tiles link is too random to predict, so nothing here branches on it: every pair is written to a buffer,
/// and the buffer's end advances only past those that link.
class MoveList {
public:
    static void fill(const LinkTable& table, const Kinds& kinds, std::vector<Move>& moves) {
        std::array<Pair, 2 * longest_run> buffer;  // NOLINT(*-member-init): zeroing it would cost more than the listing
        Pair* end = buffer.data();
        std::size_t listed = 0;
        const auto flush = [&] {
            moves.resize(listed + static_cast<std::size_t>(end - buffer.data()));
            Move* move = moves.data() + listed;
            for (const Pair* pair = buffer.data(); pair != end; ++pair) *move++ = {pair->a.cell(), pair->b.cell()};
            listed = moves.size();
            end = buffer.data();
        };
        const LinkTable::View view = table.view();
        for (const Kinds::Group group : kinds.groups()) {
            const Place* const places = kinds.places(group);
            switch (group.count) {
                case 0: break;
                case 2: end = test_all<2>(view, places, end); break;
                case 4: end = test_all<4>(view, places, end); break;
                case 6: end = test_all<6>(view, places, end); break;
                case 8: end = test_all<8>(view, places, end); break;
                case 10: end = test_all<10>(view, places, end); break;
                case 12: end = test_all<12>(view, places, end); break;
                default:
                    for (std::size_t i = 1; i < group.count; ++i) {
                        if (end > buffer.data() + longest_run) flush();
                        end = test_with_earlier(view, places, i, end);
                    }
            }
            if (end > buffer.data() + longest_run) flush();
        }
        flush();
    }

private:
    struct Pair {
        Place a;
        Place b;
    };

    /// More than the tiles on any board that has a table.
    static constexpr std::size_t longest_run = 256;

    GRIDPUZZLE_ALWAYS_INLINE static Pair* test_with_earlier(LinkTable::View view, const Place* places, std::size_t i,
                                                            Pair* end) {
        const Place a = places[i];
        const LinkTable::End from = view.end_at(a.row, a.col, view.reach_of(a.number));
#pragma GCC unroll 12
        for (std::size_t j = 0; j < i; ++j) {
            const Place& b = places[j];
            const bool linked = from.links(b.row, b.col, view.reach_of(b.number));
            *end = {b, a};
            end += linked;
        }
        return end;
    }

    template <std::size_t Count>
    GRIDPUZZLE_ALWAYS_INLINE static Pair* test_all(LinkTable::View view, const Place* places, Pair* end) {
#pragma GCC unroll 12
        for (std::size_t i = 1; i < Count; ++i) end = test_with_earlier(view, places, i, end);
        return end;
    }
};

}  // namespace gridpuzzle::onet::detail
